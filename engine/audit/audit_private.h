/* What the files that make an audit share:
 *
 *   shards.c    which questions are this machine's?
 *   summary.c   which of them are as they were last time?
 *   verify.c    judge the others, in batches
 *   matrix.c    one variant on each toolchain: do they agree?
 *   variants.c  all the variants: is the question a good one in each? */
#pragma once

#include "engine/audit/audit.h"

/* The verdicts on one question: a row for each variant, and a column for each toolchain. */
typedef struct {
    Verdict **verdicts;
    unsigned rows, columns;
} Grid;

/* shards.c: the entries of one shard, in their order */
GPtrArray *shard_choose(const GPtrArray *entries, Shard shard);
char *shard_digest_whole(const GPtrArray *entries, const Audit *audit, unsigned variants);

/* matrix.c: the verdict to report for the row, to which any difference has been added. */
Verdict *matrix_settle(Verdict **row, unsigned columns, bool *drift);
/* The first that failed, or else the first that is ok, or else the first. */
Verdict *verdicts_worst(Verdict **verdicts, unsigned count);

/* variants.c: up to `most` variant numbers, as guint64, with 0 first */
GArray *variants_choose(const Question *question, unsigned most);
/* Adds the grid's diagnostics, each once, and says in which variants they arose. */
void variants_gather(Diagnostics *diagnostics, const Grid *grid);
/* Warns of what only shows over many variants. `verdicts` has one for each. */
void variants_review(Diagnostics *diagnostics, const GPtrArray *verdicts);

/* report_json.c. A result's findings are the members that its Entry does not give. Of those,
 * `answer` and `runs` are read from `answers`. */
json_t *result_to_json(const Result *result);
bool result_findings_from_json(Audit *audit, json_t *answers, json_t *json, Result *result);

/* summary.c: a result as it is cached. */
GBytes *summary_make(Judge *judge, const Entry *entry, const Grid *grid, const Result *result,
                     bool reusable);
/* False unless it still holds for the entry. The memo maps text, which it borrows, to its JSON. */
bool summary_recall(Judge *judge, GHashTable *memo, GBytes *summary, const Entry *entry,
                    Audit *audit, Result *result);
/* Adds `was` to each run of a result that was judged afresh, if its answer has changed. */
void summary_compare(GBytes *summary, const Entry *entry, Result *result);
