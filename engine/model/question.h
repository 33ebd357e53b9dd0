/* A question as its author wrote it. It holds no answer unless it has no code to run.
 *
 * Text is UTF-8 and owned; what the author left out is NULL. Lists are never NULL, but for GStrv.
 * Prose is Markdown. */
#pragma once

#include "engine/base/diagnostic.h"
#include "engine/base/fraction.h"
#include "engine/model/members.h"
#include "runner/runner.h"

/* How a question is answered. A row gives the constant, and the name that `type` takes. The kind's
 * rules are kind_NAME, in kinds/NAME.c. */
#define EACH_KIND(ROW)                                                                             \
    ROW(KIND_TYPED, typed)                                                                         \
    ROW(KIND_NUMERIC, nat)                                                                         \
    ROW(KIND_SINGLE, mcq)                                                                          \
    ROW(KIND_MULTIPLE, msq)                                                                        \
    ROW(KIND_CODE, code)                                                                           \
    ROW(KIND_WRITTEN, written)

#define KIND_CONSTANT(constant, name) constant,
typedef enum { EACH_KIND(KIND_CONSTANT) KIND_COUNT } Kind;

typedef enum { BASIS_RUN, BASIS_WITNESS, BASIS_CITED, BASIS_SOLVED } Basis;
typedef enum { DIFFICULTY_EASY, DIFFICULTY_MEDIUM, DIFFICULTY_HARD } Difficulty;
/* What `shuffle` says: nothing, false or true. */
typedef enum { ORDER_NATURAL, ORDER_KEPT, ORDER_SHUFFLED } ChoiceOrder;

/* When two answers are the same. The last is not written: it is that of a query which sorts. */
typedef enum {
    COMPARE_WORDS,
    COMPARE_EXACT, /* white space counts */
    COMPARE_SET,
    COMPARE_ROWS,
    COMPARE_ORDERED_ROWS,
} CompareRule;

/* Each ends in NULL. */
extern const char *const compare_rule_names[];
extern const char *const kind_names[];
extern const char *const basis_names[];
extern const char *const difficulty_names[];

/* The code of a question, a witness or a solver, and the terms on which its run counts. */
typedef struct {
    char *language;
    Snippet snippet;
    bool ends_in_crash;
    bool silent;
    char *requires;  /* ">=1.22", or ">=1.19, <1.25" */
    char *toolchain; /* a compiler's name */
    char *assumes;   /* prose */
    GStrv uses;      /* names in the bank's lib folder, whose texts the snippet gets for a run */
    char *library;   /* that folder, as the user would name it */

    Position at;        /* of the mapping that holds these fields */
    Position code_at;   /* of the first line of code, at its left margin */
    bool code_is_block; /* a literal block, so that its lines are the file's lines */
    Position language_at, ask_at, flags_at, toolchain_at, uses_at;
    Position before_at, after_at; /* of their first lines */
    GArray *of_at;                /* Position, for each entry of `of` */
    GArray *files_at;             /* Position, for the first line of each of `files` */
} Program;

/* How an option comes to be right. */
typedef enum {
    OPTION_TEXT,       /* its text is the answer */
    OPTION_VALUE,      /* `value` is */
    OPTION_MATCH,      /* `value` is a pattern for it */
    OPTION_OUTCOME,    /* the program has that outcome */
    OPTION_STATEMENTS, /* `value` is the true statements, ascending: "2 5", or "none" */
    OPTION_OTHERWISE,  /* no other option is right */
    OPTION_MUTANT,     /* a distractor: the answer of the code with `from` replaced by `to` */
} OptionRule;

typedef struct {
    OptionRule rule;
    char *text;
    char *value;
    Outcome outcome;
    char *from, *to;
    GStrv fill; /* in an exercise, a text for each blank */
    char *why;
    bool pinned;
    Position at;
} Option;

typedef struct {
    char *text;
    Program *witness; /* NULL for a cited statement */
    char *pattern;    /* on the witness's answer */
    bool truth;       /* the cited truth, or the truth if the pattern matches */
    char *holds;      /* in place of both, `true` or `false` as the solver gave it */
    char *because;
    Position at;
} Statement;

/* A key that someone wrote down: one or more texts, or an inclusive range. */
typedef struct {
    GStrv texts;
    char *from, *to;
    Position at;
} WrittenKey;

typedef struct {
    char *when; /* a pattern on the answer, or NULL for always */
    char *text;
} Paragraph;

/* A list of values, or the whole numbers from..to in steps. */
typedef struct {
    char *name;
    GStrv values;
    gint64 from, to;
    unsigned step;
} Param;

/* A ${name} in a question with a solver. */
typedef struct {
    char *name;
    Position at;
} NameMention;

typedef struct Exercise Exercise; /* see exercise.h */

typedef struct {
    char *exam, *year, *set, *number, *url, *citation;
} Source;

typedef struct {
    char *id;
    char *file;  /* as the user would name it */
    Position at; /* of its id */
    char *topic; /* its folder within the bank: "go/escape", or "" */

    char *whole, *stem; /* for a part, the id and the prompt of the question that holds it */

    char *title, *prompt, *hint;
    GPtrArray *explanation; /* Paragraph */
    GStrv tags;
    Difficulty difficulty; /* medium unless given */
    Fraction marks;        /* 1 unless given */
    Source source;

    Program *program;      /* at most one of these three gives the answer */
    GPtrArray *statements; /* Statement */
    WrittenKey *key;
    Exercise *exercise; /* with one, `program` has the blanks, and is not run as it is */
    Program *solver;    /* gives further names, and the answer if none of those three does */
    char *answer;       /* the solver's ${name} that is the key, in place of its `answer` */
    Position answer_at;
    GPtrArray *mentions; /* NameMention */

    char *model, *rubric; /* for a written answer */

    Kind kind;
    GPtrArray *options;     /* Option; at most one of these two has entries */
    GPtrArray *distractors; /* Option */
    ChoiceOrder order;
    CompareRule compare;
    char *tolerance;
    char *accept;

    WrittenKey *published;
    char *disputed;

    GPtrArray *params; /* Param */
    char *variant;     /* in a variant, the values that it has: "n=3, area=heap" */
} Question;

/* A member that owns memory has a row in its struct's layout, by which it is freed, and copied
 * into a variant with each ${name} replaced. */
extern const StructLayout question_layout, program_layout, key_layout, option_layout,
    statement_layout, paragraph_layout;

/* Each is empty, with its lists made and its defaults set. */
Question *question_new(void);
Program *program_new(void);
void question_free(Question *question);
void program_free(Program *program);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Question, question_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Program, program_free)

/* A question with this tag is never asked. */
#define TAG_UNCONFIRMED "unconfirmed"

/* Its own or its witnesses, and then its solver. They are borrowed. */
GPtrArray *question_programs(const Question *question);
bool question_is_solved(const Question *question); /* its key is its solver's answer */
Basis question_basis(const Question *question);
/* The question's own language, or that of its first witness, or NULL. */
const char *question_language(const Question *question);

guint64 param_count(const Param *param); /* of its values */
/* Variants are numbered from 0, and a question without params has one. */
guint64 question_variant_count(const Question *question);
/* A copy with no params, and each ${name} replaced. In a pattern the value stands for itself, as
 * plain text. The number wraps around. */
Question *question_variant(const Question *question, guint64 number);
/* The same, with the members that its solver printed too: their texts, by name. */
Question *question_solved_variant(const Question *question, guint64 number, GHashTable *members);
GHashTable *question_param_values(const Question *question, guint64 number); /* by name */
/* Whether `published` is of one variant alone, as it is unless it has a ${name}. Only variant 0
 * then keeps it. */
bool question_binds_published(const Question *question);

/* Where a line and column of the code, as a Remark has them, lie in the question's file. The
 * column given counts bytes, as compilers do. */
Position program_locate(const Program *program, unsigned line, unsigned column);

/* A bound is compared in as many parts as it has: 1.22.5 meets "<=1.22", and not ">1.22". */
bool requirement_is_valid(const char *requirement);
bool requirement_is_met(const char *requirement, const char *version);

/* A line for each of its programs that has `requires`: the language, the requirement and any pinned
 * compiler, with tabs between. */
char *question_needs(const Question *question);

/* "GATE CS 2014, set 3, question 18", with any citation after it in parentheses. With no exam,
 * the citation, or the URL; or NULL. */
char *source_describe(const Source *source);
