/* Regrading decisions. They are a log beside the frozen record, which itself never changes. */
#pragma once

#include "engine/paper/draw.h"

typedef enum {
    REMEDY_ACCEPT, /* another answer is right too */
    REMEDY_ALL,    /* full marks, whatever was answered */
    REMEDY_DROP,   /* the question counts for nothing */
    REMEDY_UNDO,   /* the decisions on it so far no longer hold */
} Remedy;
extern const char *const remedy_names[];

typedef struct {
    Remedy remedy;
    char *id;
    char *variant; /* NULL for every variant */
    /* To accept: typed answers, or the texts of choices, since letters differ from paper to paper.
     * For a multiple select they are together one answer. Otherwise NULL. */
    GStrv answers;
    char *reason; /* or NULL */
    char *time;   /* ISO 8601 */
} Decision;

void decision_free(Decision *decision);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Decision, decision_free)

/* Each Decision in the folder, oldest first; there may be none. */
GPtrArray *decisions_load(const char *folder, GError **error);
bool decisions_save(const GPtrArray *decisions, const char *folder, GError **error);

/* What the log comes to for one item. */
typedef struct {
    bool dropped, to_all; /* the later of the two holds */
    GPtrArray *accepts;   /* Decision, borrowed */
} Ruling;

/* A Ruling for each of the draw's items. */
GArray *decisions_rule(const GPtrArray *decisions, const Draw *draw);
/* `chosen` is what the response names among the item's choices, if it has any. */
bool ruling_accepts(const Ruling *ruling, const Item *item, const char *response, guint32 chosen);
