/* An old bank: the questions of a file in another program's format, as that file gives them.
 * Text is owned and printable, prose is Markdown, and what is absent is NULL. */
#pragma once

#include "engine/exchange/in/listing.h"
#include "engine/exchange/notes.h"
#include "engine/model/question.h"

enum { MOST_OLD_QUESTIONS = 20000, MOST_OLD_ANSWERS = 100, LARGEST_OLD_TEXT_KIB = 256 };

typedef struct {
    char *topic; /* a folder: "c/pointers", or "" */
    char *title, *notes;
} Category;

typedef struct {
    char *markdown, *plain;
    char *feedback;
    double weight;   /* a percentage of the marks */
    char *tolerance; /* of a number */
    bool right;      /* as old_settle() finds */

    /* What it says of a run, unless it is the output itself: at most one of these. */
    Outcome outcome; /* other than OUTCOME_OK */
    char *output;    /* the output that it stands for */
    bool otherwise;  /* "none of these" */
} OldAnswer;

typedef struct {
    unsigned line;
    const Category *category;
    char *id, *name;
    GPtrArray *tags;
    char *marks, *difficulty, *source;

    char *prompt;
    char *opening;    /* its first words, as plain text */
    Listing *listing; /* the code in the prompt, if it holds any */
    char *hint, *explanation;

    Kind kind;
    GPtrArray *answers; /* OldAnswer */
    bool shuffles, exact;
    bool all_or_nothing;              /* its format has no part marks */
    bool ignores_case, has_wildcards; /* as Moodle compares typed answers */
    char *accept;                     /* those two as a pattern, from old_settle() */
    char *low, *high;                 /* the right numbers, where a tolerance cannot give them */

    GPtrArray *changes; /* how it will differ in runkey */
    char *refusal;      /* why it cannot be imported */
    NoteKind refusal_kind;

    bool by_run;   /* as the audit finds */
    char *finding; /* what puts its key in doubt, or why no run has checked it */
    NoteKind finding_kind;
} OldQuestion;

typedef struct {
    char *file;
    GPtrArray *categories; /* Category; the last is the current one */
    GPtrArray *questions;  /* OldQuestion */
    Notes *notes;          /* about the file as a whole; borrowed */
} OldBank;

OldBank *old_bank_new(const char *file, Notes *notes);
void old_bank_free(OldBank *bank);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(OldBank, old_bank_free)

/* `path` is as Moodle writes it: "$course$/top/C/Pointers", with // for a slash. */
const Category *old_bank_enter(OldBank *bank, const char *path, GError **error);
/* Gives the current category its notes. */
void old_bank_describe(OldBank *bank, unsigned line, const char *text, Markup markup);
/* An empty question in the current category. Fails past MOST_OLD_QUESTIONS. */
OldQuestion *old_bank_add(OldBank *bank, unsigned line, GError **error);

/* These take any UTF-8, and NULL for none. */
char *old_label(const char *text); /* on one line; NULL if it is blank */
char *old_prose(OldQuestion *old, const char *text, Markup markup); /* NULL if it is blank */
void old_set_prompt(OldQuestion *old, const char *text, Markup markup);
void old_add_tag(OldQuestion *old, const char *tag);
/* Adds a paragraph to the hint or the explanation. Both are Markdown. */
void old_extend(char **prose, const char *label, const char *paragraph);

/* A choice is prose, and a typed answer or a number is taken as it is, so `kind` comes first. */
OldAnswer *old_add_answer(OldQuestion *old, const char *text, Markup markup, double weight);
OldAnswer *old_answer(const OldQuestion *old, unsigned index);
OldAnswer *old_key(const OldQuestion *old); /* the first right one, once it is settled */
bool old_has_choices(const OldQuestion *old);

void old_change(OldQuestion *old, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The first refusal stands. `kind` is NOTE_FAULTY or NOTE_LEFT_OUT. */
void old_refuse(OldQuestion *old, NoteKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* The gravest finding stands. */
void old_find(OldQuestion *old, NoteKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
void old_refuse_kind(OldQuestion *old, const char *kind);

/* In settle.c: turns weights into right and wrong, or refuses the question. */
void old_settle(OldQuestion *old);

/* In names.c. */
char *name_slug(const char *text);
void old_bank_give_ids(OldBank *bank); /* each differs, and is the same on a second import */
