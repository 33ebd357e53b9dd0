/* Drawing papers from a bank by a blueprint.
 *
 * A paper follows from the bank, the blueprint, the seed and its student's id, and from nothing
 * else: not the machine, and not who else is on the roster. No question is on a paper twice.
 * Papers share their items, and each keeps only which ones it has and the order of their choices.
 */
#pragma once

#include "engine/judge/judge.h"
#include "engine/model/blueprint.h"
#include "engine/store/index.h"

/* A section of the blueprint, as drawn. It is as long on every paper. */
typedef struct {
    char *title;           /* or NULL */
    unsigned first, count; /* its places on a paper, which count from 0 */
    bool has_marks;
    Fraction marks; /* for each question, in place of its own */
} DrawnSection;

/* One place on one paper. */
typedef struct {
    unsigned item; /* in the draw's items */
    /* The item's own letters, as this paper orders them: "CAB" shows its third choice first. */
    char order[MOST_CHOICES + 1];
} Slot;

typedef struct {
    char *student;
    char *name;  /* or NULL */
    Slot *slots; /* as many as the draw's length */
    char *set;   /* "A", where the class shares a few papers; or NULL */
    char *room;  /* or NULL */
} Paper;

typedef struct {
    unsigned length;     /* the questions on each paper */
    GPtrArray *sections; /* DrawnSection */
    GPtrArray *items;    /* Item: each variant that some paper has, verified, and not shuffled */
    GPtrArray *papers;   /* Paper, in the order of the students */
} Draw;

typedef struct {
    guint64 seed;
    const char *const *students; /* ends in NULL */
    unsigned most_variants;      /* of one question over all papers; 0 for no bound */
    /* Leave out a question that does not verify on this machine, and draw again. This suits a mock
     * exam, but the papers then depend on the machine and the roster. */
    bool replace_unfit;
    /* Give everyone as many choices, and warn of all that `verify` would. A warning may give a key
     * away, so this does not suit a mock exam. It needs `most_variants`. */
    bool for_class;
    GHashTable *avoided; /* ids to draw only where a section has no others; or NULL */
} DrawSettings;

/* Each section that is short and each question that is faulty goes into `diagnostics`, all at once,
 * and the result is then NULL with a RUNKEY_ERROR_FAULTY. A draw may also come with warnings. */
Draw *draw_papers(const Blueprint *blueprint, Index *index, Judge *judge,
                  const DrawSettings *settings, Diagnostics *diagnostics, GError **error);

/* The same draw as far as it takes no run: each item has only its kind and its marks. The real one
 * differs if it replaces an unfit question. NULL if the bank cannot fill the blueprint. */
Draw *draw_outline(const Blueprint *blueprint, Index *index, const DrawSettings *settings);

/* What can be told without a run: unknown ids, and sections that are short. */
void draw_lint(const Blueprint *blueprint, const Index *index, Diagnostics *diagnostics);

Draw *draw_new(void); /* empty; its lists free their entries */
void draw_free(Draw *draw);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draw, draw_free)

/* The question at a place as that paper has it: shuffled, with its section's marks. The caller's.
 */
Item *draw_item(const Draw *draw, const Paper *paper, unsigned place);
const Item *draw_item_at(const Draw *draw, const Paper *paper, unsigned place); /* not shuffled */
const DrawnSection *draw_section(const Draw *draw, unsigned place);
Fraction draw_marks(const Draw *draw, const Paper *paper, unsigned place);
Fraction draw_total(const Draw *draw, const Paper *paper);
