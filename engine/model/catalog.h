/* What a bank holds, in brief: enough to list and choose questions without loading them. */
#pragma once

#include "engine/model/question.h"

typedef struct {
    char *name; /* "shipped", "mine", or that of its folder; it comes before the colon in mine:q1 */
    char *path; /* a folder or one file, as the user would name it */
    bool is_personal;
    bool is_extra; /* nobody named it: it is loaded beside the shipped one */
} Bank;

/* The strings belong to whatever gave the entry. Those that may be absent are "". */
typedef struct {
    const char *id, *file, *topic;
    unsigned line;
    const char *title; /* the title, or else the start of the prompt */
    const char *language, *exam, *year;
    const char *tags;  /* one a line */
    const char *needs; /* as question_needs() gives them */
    Kind kind;
    Basis basis;
    Difficulty difficulty;
    Fraction marks;
    guint64 variants;
    const char *digest; /* of the question's text: it changes with any edit */
    const char *whole;  /* for a part, the id of the question that holds it; otherwise NULL */
    const Bank *bank;
    /* As its file has it. `id` is the same, unless an earlier bank has that too: then `id` and
     * `whole` start with this bank's name, so that no two entries share an id. */
    const char *own_id;
} Entry;

/* An entry passes if it has one of the values in each list that is not NULL. A topic takes in the
 * folders below it, an exam those whose names start with its words, and a year may be a range.
 * Letter case counts only in ids, and the id of a whole names all its parts. */
typedef struct {
    GStrv ids, topics, tags, languages, exams, years, difficulties, kinds;
    GHashTable *among; /* if not NULL, only the entries in this set can pass */
} Filter;

bool filter_passes(const Filter *filter, const Entry *entry);
/* The first place among the ids that names the entry or its whole, as a blueprint of its bank
 * would; or -1. */
int entry_place_in(const Entry *entry, GStrv ids);
bool entry_is_unconfirmed(const Entry *entry);
bool filter_is_empty(const Filter *filter);
void filter_clear(Filter *filter);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Filter, filter_clear)

/* A folder's topic.yaml. Prose is Markdown, and what is absent is NULL. */
typedef struct {
    char *name; /* the folder: "go/escape" */
    char *file;
    char *title;
    GStrv prerequisites; /* names of topics */
    Position prerequisites_at;
    char *notes;
    GStrv traps;
    char *card;
} Topic;

/* The topic that was most likely meant: one whose path ends in the name, or one spelt alike. */
const char *topic_nearest(const char *const *names, const char *name);
void topic_free(Topic *topic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Topic, topic_free)
