/* Audits a bank. A question that is as it was last time is not even parsed. The others are judged
 * in batches: large ones, since the runner shares work within a batch, but bounded, so that memory
 * does not grow with the bank. */
#include "engine/audit/audit_private.h"

#include "engine/base/error.h"
#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/judge/figures.h"
#include "engine/judge/proof.h"
#include "engine/judge/shortlist.h"

enum { CASES_IN_A_BATCH = 512 };

typedef struct {
    const Entry *entry;
    Result *result;
    GBytes *summary; /* from last time, or NULL */
    const char *key; /* of the summary */
    unsigned first_case, rows, columns;
} Pending;

typedef struct {
    Judge *judge;
    Index *index;
    const AuditScope *scope;
    Audit *audit;
    GPtrArray *languages; /* of each of the scope's compilers */
} Work;

/* ---- The cases of one question -------------------------------------------------------------- */

static bool may_use(const Program *program, const char *language) {
    return program && !program->toolchain && g_str_equal(program->language, language);
}

static bool question_may_use(const Question *question, const char *language) {
    for (unsigned i = 0; i < question->statements->len; i++)
        if (may_use(((const Statement *)question->statements->pdata[i])->witness, language))
            return true;
    return may_use(question->program, language);
}

static GPtrArray *compilers_for(const Work *work, const Question *question) {
    GPtrArray *compilers = g_ptr_array_new();
    for (unsigned i = 0; i < work->languages->len; i++)
        if (question_may_use(question, work->languages->pdata[i]))
            g_ptr_array_add(compilers, (void *)work->scope->compilers[i]);
    if (compilers->len == 0)
        g_ptr_array_add(compilers, NULL);
    return compilers;
}

static void add_cases(const Work *work, GArray *cases, const Shortlist *list, Pending *pending) {
    const Question *question = list->question;
    const GArray *variants = list->variants;
    g_autoptr(GPtrArray) compilers = compilers_for(work, question);
    pending->first_case = cases->len;
    pending->rows = variants->len;
    pending->columns = compilers->len;
    for (unsigned row = 0; row < variants->len; row++)
        for (unsigned column = 0; column < compilers->len; column++) {
            Case one = {question, g_array_index(variants, guint64, row), compilers->pdata[column]};
            g_array_append_val(cases, one);
        }
}

/* ---- The result of one question ------------------------------------------------------------- */

static const char *keep_printable(Audit *audit, const char *text) {
    g_autofree char *printable = text ? text_printable(text, -1) : NULL;
    return audit_keep(audit, printable);
}

static void note_question(Audit *audit, Result *result, const Question *question) {
    g_autofree char *source = source_describe(&question->source);
    result->source = keep_printable(audit, source);
    result->ask = question->program ? ask_traits(question->program->snippet.ask)->name : NULL;
}

/* A mutant may need a run, but its cross-checks say nothing of the answer. */
static void note_trials(Result *result, const Verdict *verdict, GPtrArray *checks,
                        GPtrArray *skipped) {
    g_autoptr(GPtrArray) trials = verdict_trials(verdict, true);
    for (unsigned i = 0; i < trials->len; i++) {
        const Trial *trial = trials->pdata[i];
        result->cached &= !trial->seen || trial->cached;
        if (trial->seen && (!trial->code || verdict->model))
            names_add_checks(checks, trial->seen);
        if (trial->seen)
            names_add_skipped_checks(skipped, trial->seen);
    }
    result->cached &= !verdict->ran_others;
}

static void note_runs(Audit *audit, Result *result, const Grid *grid) {
    g_autoptr(GPtrArray) checks = g_ptr_array_new_null_terminated(1, g_free, true);
    g_autoptr(GPtrArray) skipped = g_ptr_array_new_null_terminated(1, g_free, true);
    result->cached = true;
    result->runs = json_array();
    for (unsigned i = 0; i < grid->rows * grid->columns; i++) {
        const Verdict *verdict = grid->verdicts[i];
        note_trials(result, verdict, checks, skipped);
        if (i >= grid->columns || !verdict->toolchain || verdict->status == STATUS_SKIPPED)
            continue;
        json_array_append_new(result->runs, json_pack("{ss ss?}", "toolchain",
                                                      keep_printable(audit, verdict->toolchain),
                                                      "answer", verdict->answer));
    }
    result->checks = texts_to_json((GStrv)checks->pdata);
    result->skipped_checks = texts_to_json((GStrv)skipped->pdata);
}

static void note_verdict(Audit *audit, Result *result, const Verdict *verdict) {
    const char *variant = verdict->question->variant;
    g_autofree char *message = verdict->message && variant
                                   ? g_strdup_printf("with %s: %s", variant, verdict->message)
                                   : g_strdup(verdict->message);
    result->status = verdict->status;
    result->reason = verdict->reason;
    result->message = keep_printable(audit, message);
}

/* Returns whether there was nothing to remark on. */
static bool conclude(Audit *audit, Result *result, const Grid *grid) {
    note_question(audit, result, grid->verdicts[0]->question);
    note_runs(audit, result, grid);
    g_autoptr(GPtrArray) settled = g_ptr_array_new();
    for (unsigned row = 0; row < grid->rows; row++)
        g_ptr_array_add(settled, matrix_settle(grid->verdicts + (size_t)row * grid->columns,
                                               grid->columns, &result->drift));
    note_verdict(audit, result, verdicts_worst((Verdict **)settled->pdata, settled->len));
    result->answer = audit_keep(audit, ((const Verdict *)settled->pdata[0])->answer);
    result->variants = grid->rows;

    unsigned before = audit->diagnostics->len;
    variants_gather(audit->diagnostics, grid);
    variants_review(audit->diagnostics, settled);
    return audit->diagnostics->len == before && result->status != STATUS_FAILED;
}

/* ---- Batches -------------------------------------------------------------------------------- */

static void conclude_batch(const Work *work, const Pending *batch, unsigned count,
                           const GPtrArray *verdicts) {
    g_autoptr(GHashTable) summaries = cache_batch_new();
    for (const Pending *one = batch; one < batch + count; one++) {
        Grid grid = {(Verdict **)verdicts->pdata + one->first_case, one->rows, one->columns};
        bool reusable = conclude(work->audit, one->result, &grid);
        for (unsigned i = 0; reusable && i < grid.rows * grid.columns; i++)
            reusable = !verdict_shows_images(grid.verdicts[i]);
        if (one->result->reason != REASON_LIMIT && one->result->reason != REASON_BROKEN)
            g_hash_table_insert(
                summaries, g_strdup(one->key),
                summary_make(work->judge, one->entry, &grid, one->result, reusable));
        /* The summary is made first, so that a change is reported only once. */
        summary_compare(one->summary, one->entry, one->result);
    }
    if (judge_cache(work->judge))
        cache_put(judge_cache(work->judge), summaries);
}

static GPtrArray *judge_lists(const Work *work, const GArray *lists, Pending *batch,
                              GError **error) {
    if (!judge_shortlist(work->judge, (const Shortlist *)lists->data, lists->len, error))
        return NULL;
    g_autoptr(GArray) cases = g_array_new(false, false, sizeof(Case));
    for (unsigned i = 0; i < lists->len; i++)
        add_cases(work, cases, &g_array_index(lists, Shortlist, i), batch + i);
    g_autoptr(GPtrArray) verdicts =
        judge_cases(work->judge, (const Case *)cases->data, cases->len, error);
    /* Variants share their tests, so the first stands for them all. */
    g_autoptr(GPtrArray) firsts = g_ptr_array_new();
    for (unsigned i = 0; verdicts && i < lists->len; i++)
        g_ptr_array_add(firsts, verdicts->pdata[batch[i].first_case]);
    return judge_try_mutants(work->judge, (Verdict **)firsts->pdata, firsts->len, error)
               ? g_steal_pointer(&verdicts)
               : NULL;
}

/* Judges as many as fill a batch, from `*done` on. */
static bool judge_batch(const Work *work, GArray *pending, unsigned *done, GError **error) {
    g_autoptr(GPtrArray) questions = g_ptr_array_new_with_free_func((GDestroyNotify)question_free);
    g_autoptr(GArray) lists = shortlists_new();
    Pending *batch = &g_array_index(pending, Pending, *done);
    for (unsigned cases = 0; *done + questions->len < pending->len && cases < CASES_IN_A_BATCH;) {
        Pending *next = batch + questions->len;
        Question *question = index_load(work->index, next->entry, error);
        if (!question)
            return false;
        g_ptr_array_add(questions, question);
        GArray *variants = variants_choose(question, work->scope->variants);
        g_array_append_vals(lists, &(Shortlist){question, variants, variants->len}, 1);
        cases += variants->len * MAX(work->languages->len, 1);
    }
    judge_set_stage(work->judge, (Stage){*done, questions->len, pending->len});
    g_autoptr(GPtrArray) verdicts = judge_lists(work, lists, batch, error);
    if (verdicts)
        conclude_batch(work, batch, questions->len, verdicts);
    *done += questions->len;
    return verdicts;
}

static bool judge_pending(const Work *work, GArray *pending, GError **error) {
    bool well = true;
    for (unsigned done = 0; well && done < pending->len;)
        well = judge_batch(work, pending, &done, error);
    judge_set_stage(work->judge, (Stage){0});
    return well;
}

/* ---- The whole ------------------------------------------------------------------------------ */

/* A summary is kept by id and not by text, so that an edit replaces it. */
static GPtrArray *summary_keys(const Work *work, const GPtrArray *entries) {
    const AuditScope *scope = work->scope;
    g_autofree char *compilers = scope->compilers ? g_strjoinv(" ", (GStrv)scope->compilers) : NULL;
    g_autofree char *prefix =
        g_strdup_printf("%s %u %s\n", work->audit->quick ? "quick" : "checked", scope->variants,
                        compilers ? compilers : "");
    GPtrArray *keys = g_ptr_array_new_full(entries->len, g_free);
    for (unsigned i = 0; i < entries->len; i++)
        g_ptr_array_add(keys, g_strconcat(prefix, ((const Entry *)entries->pdata[i])->id, NULL));
    return keys;
}

static void add_result(Audit *audit, const Entry *entry) {
    Result *result = audit_add(audit);
    result->id = audit_keep(audit, entry->id);
    result->file = keep_printable(audit, entry->file);
    result->line = entry->line;
    result->topic = keep_printable(audit, entry->topic);
    result->language = *entry->language ? keep_printable(audit, entry->language) : NULL;
    result->basis = entry->basis;
}

static bool audit_entries(const Work *work, const GPtrArray *entries, GError **error) {
    for (unsigned i = 0; i < entries->len; i++)
        add_result(work->audit, entries->pdata[i]);
    g_autoptr(GPtrArray) keys = summary_keys(work, entries);
    g_autoptr(GPtrArray) summaries =
        judge_cache(work->judge) ? cache_get(judge_cache(work->judge), keys) : NULL;
    g_autoptr(GHashTable) memo =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)json_decref);
    g_autoptr(GArray) pending = g_array_new(false, false, sizeof(Pending));
    for (unsigned i = 0; i < entries->len; i++) {
        Pending one = {.entry = entries->pdata[i],
                       .result = audit_result(work->audit, i),
                       .summary = summaries ? summaries->pdata[i] : NULL,
                       .key = keys->pdata[i]};
        if (!summary_recall(work->judge, memo, one.summary, one.entry, work->audit, one.result))
            g_array_append_val(pending, one);
    }
    return judge_pending(work, pending, error);
}

static bool find_compilers(const Work *work, GError **error) {
    for (const char *const *compiler = work->scope->compilers; compiler && *compiler; compiler++) {
        const char *language = judge_language_of_compiler(work->judge, *compiler, error);
        if (!language)
            return false;
        const char *name = judge_toolchain_name(work->judge, language, *compiler);
        g_ptr_array_add(work->languages, (void *)language);
        if (!g_ptr_array_find_with_equal_func(work->audit->toolchains, name, g_str_equal, NULL))
            g_ptr_array_add(work->audit->toolchains, (void *)keep_printable(work->audit, name));
    }
    return true;
}

Audit *judge_audit(Judge *judge, Index *index, const AuditScope *scope, GError **error) {
    g_autoptr(Audit) audit = audit_new();
    g_autoptr(GPtrArray) languages = g_ptr_array_new();
    g_autoptr(GPtrArray) entries = index_entries(index, scope->filter);
    const Work work = {judge, index, scope, audit, languages};
    audit->quick = judge_is_quick(judge);
    audit->shard = scope->shard;
    diagnostics_extend(audit->diagnostics, index_diagnostics(index));
    if (entries->len == 0 && audit_passes(audit)) {
        fail(error, "there is nothing to verify: %s",
             filter_is_empty(scope->filter) ? "no question was found"
                                            : "no question passes the filters");
        return NULL;
    }
    if (scope->shard.count) {
        g_autofree char *whole = shard_digest_whole(entries, audit, scope->variants);
        audit->whole = audit_keep(audit, whole);
    }
    g_autoptr(GPtrArray) mine = shard_choose(entries, scope->shard);
    if (!find_compilers(&work, error) || !audit_entries(&work, mine, error))
        return NULL;
    audit_sort(audit);
    return g_steal_pointer(&audit);
}
