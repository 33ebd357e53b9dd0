/* The judge derives a question's key from runs, or says why it has none. It is the only caller of
 * the runner. Use a Judge from one thread at a time. */
#pragma once

#include "engine/judge/answers.h"
#include "engine/judge/verdict.h"
#include "engine/store/cache.h"

typedef struct Judge Judge;

typedef struct {
    const char *cache_folder;
    const char *config_folder; /* holds languages/, the user's own language files */
    unsigned workers;          /* 0 for one a core */
    bool quick;                /* skip the cross-checks; such verdicts give no Item */
    bool timed;                /* time each measured statement, for the evidence */
    bool no_cache;
    unsigned cache_mib; /* 0 for the default */
    /* Called on the judging thread as runs end, and last with `done` at `total`; may be NULL. */
    void (*progress)(size_t done, size_t total, void *data);
    void *progress_data;
} JudgeSettings;

Judge *judge_new(const JudgeSettings *settings, GError **error);
void judge_free(Judge *judge);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Judge, judge_free)

/* From any thread: makes the current call and all later ones fail promptly. */
void judge_cancel(Judge *judge);

bool judge_is_quick(const Judge *judge);
Cache *judge_cache(const Judge *judge); /* NULL for no_cache */

/* Replaces the `progress` of its settings. Call it while the judge is idle. */
void judge_set_progress(Judge *judge, void (*progress)(size_t, size_t, void *), void *data);

/* When a task takes many calls, the part of its progress that the next call covers. */
typedef struct {
    size_t start, length, whole;
} Stage;

void judge_set_stage(Judge *judge, Stage stage); /* a stage of zeroes ends the task */

/* Mistakes that take knowledge of the languages, but no run: a flag not allowed, for one. */
void judge_lint(const Judge *judge, const Question *question, Diagnostics *diagnostics);
/* The same for a program outside any question. */
void judge_lint_program(const Judge *judge, const Program *program, const char *file,
                        Diagnostics *diagnostics);

/* Runs each Trial. Pass many at once: their runs share the cores. */
bool judge_try(Judge *judge, const GPtrArray *trials, GError **error);

/* ---- Languages ------------------------------------------------------------------------------ */

GStrv judge_languages(const Judge *judge);
const char *judge_language_of_file(const Judge *judge, const char *path); /* or NULL */
const char *judge_extension(const Judge *judge, const char *language);    /* without the dot */
bool judge_answers(const Judge *judge, const char *language, Ask ask);
/* "gcc 12.2.0", and a digest that changes whenever that toolchain does. A NULL compiler is the
 * language's default. Both give NULL if it is not installed. */
const char *judge_toolchain_name(Judge *judge, const char *language, const char *compiler);
const char *judge_toolchain_identity(Judge *judge, const char *language, const char *compiler);
/* The language of a compiler that the user named. Fails if it is unknown or not installed. */
const char *judge_language_of_compiler(Judge *judge, const char *compiler, GError **error);

/* ---- Questions ------------------------------------------------------------------------------ */

typedef struct {
    const Question *question;
    guint64 variant;
    const char *compiler; /* in place of its language's default, unless one is pinned; or NULL */
} Case;

/* Takes out each Entry whose `requires` this machine does not meet, and returns how many. */
unsigned judge_drop_unmet(Judge *judge, GPtrArray *entries);

/* One Verdict for each case, in order. Pass many at once: their runs share the cores. */
GPtrArray *judge_cases(Judge *judge, const Case *cases, size_t count, GError **error);
Verdict *judge_case(Judge *judge, const Question *question, guint64 variant, GError **error);
