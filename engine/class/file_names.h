/* Finds the student and the question from the name of a submitted file or folder. */
#pragma once

#include "engine/paper/draw.h"

enum {
    NO_QUESTION = -1,   /* the name does not say */
    OTHER_QUESTION = -2 /* it has a number, but not that of an exercise */
};

typedef struct Namer Namer;

Namer *namer_new(const Draw *draw); /* which it borrows */
void namer_free(Namer *namer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Namer, namer_free)

typedef struct {
    const Paper *paper; /* NULL unless it fits exactly one */
    bool ambiguous;
    int place;
} NameMatch;

/* For an entry at the top of the folder. */
NameMatch namer_match(const Namer *namer, const char *name, bool is_folder);
/* The place that an entry within a student's own folder names. */
int namer_place(const Namer *namer, const Paper *paper, const char *name, bool is_folder);
/* The place of the paper's one exercise, or NO_QUESTION if it has several or none. */
int only_exercise(const Draw *draw, const Paper *paper);
