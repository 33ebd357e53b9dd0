/* The marks that a bank's papers give to each topic. The papers are the blueprints marked
 * `original` (past papers), or all of the bank's blueprints if none is marked so. */
#pragma once

#include "engine/store/index.h"

/* In an average paper. */
typedef struct {
    double marks;
    double penalty; /* the marks that would be lost if every answer were wrong */
} TopicWeight;

typedef struct {
    GHashTable *topics; /* TopicWeight, by name */
    double marks;       /* of an average paper */
    unsigned papers;
    char *title; /* the words that all their titles start with, "GATE CS"; or "" */
} Weights;

Weights *weights_new(const Index *index);
void weights_free(Weights *weights);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Weights, weights_free)

TopicWeight weights_of(const Weights *weights, const char *topic);
/* Interleaves the topics so that, wherever the learner stops, each has had a share of the questions
 * in proportion to its marks. Within a topic, questions from past exams come first, and the order
 * is otherwise kept. */
void weights_sort(const Weights *weights, GPtrArray *entries);
