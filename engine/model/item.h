/* An item is a question as it is asked: one variant, with its verified key, its choices
 * in the order shown, and its evidence. It stands alone, so quizzes, exams, papers and exports
 * need neither the bank nor a compiler to show or grade it.
 *
 * Text is owned, and what is absent is NULL. */
#pragma once

#include "engine/base/random.h"
#include "engine/model/compare.h"
#include "engine/model/evidence.h"
#include "engine/model/question.h"

#include <jansson.h>

enum { MOST_CHOICES = 26 };

typedef struct {
    char *text;
    bool literal; /* a program's answer, shown as it is; otherwise inline Markdown */
    char *value;  /* the answer that it stands for, where that is not its text */
    char *why;    /* Markdown */
    char *mutant; /* the edited code whose answer this is */
    bool right;
    bool pinned;
} Choice;

/* Exact decimals, ends included. */
typedef struct {
    char *low, *high;
} Range;

typedef struct {
    char *id, *title, *topic, *variant;
    GStrv tags;
    Difficulty difficulty;
    Fraction marks;
    char *source;
    char *source_url; /* as written, so it may be no web address; only for after the answer */
    char *whole;      /* for a part, the id of the question that holds it */

    /* What is shown before the answer. None of it gives the key away. */
    char *stem;   /* Markdown: what the parts of a question share, which comes before the prompt */
    char *prompt; /* Markdown, never NULL: what is asked, with `of`, statements and assumptions */
    char *language, *code, *input;
    GStrv files;     /* the name and the text of each further file */
    char *holds_for; /* the toolchain and flags */
    char *hint;      /* Markdown */

    /* The key. */
    Kind kind;
    Basis basis;
    char *answer;       /* printable, never NULL: what was observed, or the cited key */
    GPtrArray *choices; /* Choice, for single and multiple choice */
    bool fixed_order;   /* the choices are never shuffled */
    GStrv accepted;     /* typed: each text that is right */
    char *accept;       /* typed: a pattern for more */
    CompareRule compare;
    bool listed;       /* the answer is a list of values, such as counts or storage areas */
    GPtrArray *ranges; /* Range, for numeric */

    /* What is shown afterwards. */
    Evidence *evidence;
    Program *program; /* how its code is run, for a trace; NULL too in one stored before traces */
    Program *solver;
    Exercise *exercise;           /* its starter and shown tests are for before the answer */
    char *explanation, *disputed; /* Markdown */
    char *model, *rubric;         /* Markdown, for a written answer; the rubric may be absent */
} Item;

Item *item_new(void);
Item *item_copy(const Item *item);
void item_free(Item *item);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Item, item_free)

/* Pinned choices stay put, and all do in an item of fixed order. */
void item_shuffle(Item *item, Random *random);

/* The key as a response that is right: "A;C", "0 1 1 1", "1.5". */
char *item_key(const Item *item);

/* The stored form, in papers and exams. Users keep it, so later releases must read it. */
json_t *item_to_json(const Item *item);
Item *item_from_json(const json_t *json, GError **error);

/* ---- Grading -------------------------------------------------------------------------------- */

typedef enum {
    GRADE_RIGHT,
    GRADE_WRONG,
    GRADE_BLANK,
    GRADE_UNREADABLE, /* not a number, or not a choice of this item: ask again, or report it */
    GRADE_UNDECIDED,  /* a pattern reached its limit: "could not grade" */
} Grade;

/* The response to a multiple select that chooses nothing, as against leaving it blank. */
#define NO_CHOICE "none"
/* Likewise, the response that a program prints nothing. */
#define NO_OUTPUT "nothing"

/* A response is text. For choices it is their letters, in either case: "b", "A;C", "a, c", "AC";
 * or "none" for a multiple select. NULL is blank. So is white space, unless it is the typed key. */
Grade item_grade(const Item *item, const char *response);

/* The choices that a response names, as bit i for choice i. False if it is unreadable. */
bool item_read_letters(const Item *item, const char *response, guint32 *chosen);
char *item_write_letters(guint32 chosen); /* "A;C" */

/* Whether what someone typed is that answer, by the item's rules. */
bool item_answers_equal(const Item *item, const char *answer, const char *typed);
/* The choice whose text, or else whose value, is closest to what was written; or -1. */
int item_find_choice(const Item *item, const char *written);
