/* The scope is the set of topics that a learner is studying. The quiz, the plan and the statistics
 * are limited to it. Each bank has its own scope, and the learner's own questions are always in
 * it. */
#pragma once

#include "engine/store/index.h"
#include "engine/store/record.h"

typedef struct {
    char *name;   /* "GATE CS", "Go", "Everything" */
    GStrv topics; /* "." stands for all */
    unsigned questions;
} ScopeChoice;

/* Each ScopeChoice to offer: the exam that most questions come from, each subject that is a
 * language, and everything. The first is the default. */
GPtrArray *scope_choices(const Index *index);
/* Whether to ask the learner: the shipped bank is in use, and no scope was ever saved for it. */
bool scope_is_unset(const Index *index, const Goals *goals);
/* Saves the scope of the index's banks. Each name is a topic or a choice's name. A misspelt name is
 * an error that suggests the nearest. */
bool scope_save(Record *record, const Index *index, const char *const *names, GError **error);

char *scope_subject(const char *topic); /* its topmost folder */

/* The saved topics that these banks still have. None means everything. */
GStrv scope_topics(const Index *index, const Goals *goals);
char *scope_describe(const Index *index, const Goals *goals); /* NULL for everything */
void scope_narrow(GPtrArray *entries, const Index *index, const Goals *goals);
