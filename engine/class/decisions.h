/* Decisions on keys and marks. They are a log beside the frozen record, which never changes. */
#pragma once

#include "engine/paper/draw.h"

#define DECISIONS_FILE "decisions.json"

typedef enum {
    REMEDY_ACCEPT,   /* another answer is right too */
    REMEDY_ALL,      /* full marks, whatever was answered */
    REMEDY_DROP,     /* the question counts for nothing */
    REMEDY_UNDO,     /* the decisions on its key so far no longer hold */
    REMEDY_WITHDRAW, /* the key that was set is wrong, so only accepted answers are right */
    REMEDY_REPLACE,  /* this answer is right, and no other */
    REMEDY_MARK,     /* one student's marks, as a person gave them */
    REMEDY_REVERT,   /* one earlier decision no longer holds */
} Remedy;
extern const char *const remedy_names[];

typedef struct {
    Remedy remedy;
    char *id;
    char *variant; /* NULL for every variant */
    /* To accept or replace: typed answers, or the texts of choices, since letters differ from paper
     * to paper. For a multiple select they are together one answer. Otherwise NULL. */
    GStrv answers;
    char *student;    /* whose marks these are; otherwise NULL */
    Fraction marks;   /* with `student` */
    unsigned reverts; /* the number of a decision, counted from 1; otherwise 0 */
    char *reason;     /* or NULL */
    char *time;       /* ISO 8601 */
} Decision;

void decision_free(Decision *decision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Decision, decision_free)

/* Each Decision in the folder, oldest first; there may be none. */
GPtrArray *decisions_load(const char *folder, GError **error);
/* Adds one to the log on the disk, and gives its number, or 0. Threads and processes take turns. */
unsigned decisions_add(const char *folder, const Decision *decision, GError **error);
/* For each decision, whether it is still in force: it is, unless a later one in force undoes it. */
bool *decisions_standing(const GPtrArray *decisions);

/* `answer` is a number, or a range: "1.4 to 1.6". With no `number`, whether it is valid. */
bool number_is_within(const char *number, const char *answer);

/* The combined effect of the decisions on one item. Decisions are borrowed. */
typedef struct {
    bool dropped, to_all; /* the later of the two holds */
    bool withdrawn;       /* the item's own key is wrong */
    GPtrArray *accepts;   /* Decision */
    GPtrArray *on_key;    /* Decision: all that hold for everyone, oldest first */
    GHashTable *marks;    /* from a student's id to the latest Decision on their marks */
} Ruling;

/* A Ruling for each of the draw's items. */
GArray *decisions_rule(const GPtrArray *decisions, const Draw *draw);
/* `chosen` is what the response names among the item's choices, if it has any. */
bool ruling_accepts(const Ruling *ruling, const Item *item, const char *response, guint32 chosen);
/* The answers that are now right, with the letters of a shuffled item: "B or D". It is "no answer
 * is right" if the key is withdrawn and nothing accepted. */
char *ruling_key(const Ruling *ruling, const Item *item);
