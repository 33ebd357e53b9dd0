/* An audit is what `verify` finds: one result for each question, over all its variants and
 * toolchains. It keeps no evidence, so that ten thousand results are small. */
#pragma once

#include "engine/judge/judge.h"
#include "engine/store/index.h"

enum { DEFAULT_VARIANTS = 16, MOST_VARIANTS = 1000, MOST_SHARDS = 10000 };

/* Text is printable, and belongs to the audit. What is absent is NULL. */
typedef struct {
    const char *id, *file, *topic, *language, *ask, *source;
    unsigned line;
    Basis basis;
    Status status;
    Reason reason;
    const char *message, *answer;
    json_t *runs;           /* {toolchain, answer, was?} for the first variant on each toolchain */
    json_t *checks;         /* the names of the cross-checks that ran */
    json_t *skipped_checks; /* those that could not start, each with its cause; or NULL */
    unsigned variants;      /* how many were tried */
    bool drift;             /* toolchains differ on an answer that is a fact about a toolchain */
    bool cached;            /* no run was needed */
} Result;

typedef struct {
    unsigned number, count; /* from 1; a count of 0 is the whole bank */
} Shard;

typedef struct {
    GArray *results; /* Result, by file and line */
    Diagnostics *diagnostics;
    bool quick;
    GPtrArray *toolchains; /* the names of those that the user chose */
    Shard shard;
    const char *whole; /* a digest of the questions and settings that all shards share */
    GStringChunk *texts;
} Audit;

Audit *audit_new(void);
void audit_free(Audit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Audit, audit_free)

const char *audit_keep(Audit *audit, const char *text); /* the audit's own copy; NULL for NULL */
Result *audit_add(Audit *audit);                        /* an empty one, valid until the next */
void audit_sort(Audit *audit);
unsigned audit_count(const Audit *audit, Status status);
unsigned audit_count_broken(const Audit *audit); /* those that failed as runkey could not work */
bool audit_passes(const Audit *audit);

static inline Result *audit_result(const Audit *audit, unsigned index) {
    return &g_array_index(audit->results, Result, index);
}

/* ---- Making one ----------------------------------------------------------------------------- */

typedef struct {
    const Filter *filter;
    const char *const *compilers; /* each stands in for its language's default; or NULL */
    unsigned variants;            /* at most this many of each question, and at least one */
    Shard shard;
} AuditScope;

Audit *judge_audit(Judge *judge, Index *index, const AuditScope *scope, GError **error);

/* Whether these are all the shards of one audit, each once. `names` has where each came from. */
bool shards_are_complete(const GPtrArray *shards, const GPtrArray *names, GError **error);
/* One audit of them all, which borrows their text. */
Audit *shards_join(const GPtrArray *shards);
