/* Searches for variants that solvers keep, in rounds that each run many solvers at once. What is
 * found depends only on the order of the candidates, never on the size of a round. */
#include "engine/judge/shortlist.h"

#include "engine/judge/private.h"
#include "engine/judge/solution.h"

enum {
    FEWEST_TRIES = 500, /* before it is said that a solver keeps nothing */
    TRIES_FOR_EACH = 40,
    FIRST_ROUND = 4,
    FIRST_IN_ORDER = 200, /* variants, after which a late param is given other values */
};

typedef struct {
    const Shortlist *list;
    GArray *kept;     /* guint64 */
    GHashTable *seen; /* guint64: each that was tried */
    unsigned listed;  /* how many candidates were taken */
    guint64 count, stride, last;
    GArray *numbers;     /* guint64: those of this round */
    GPtrArray *verdicts; /* likewise */
} VariantSearch;

static bool are_coprime(guint64 a, guint64 b) {
    return b ? are_coprime(b, a % b) : a == 1;
}

/* Steps of the golden ratio scatter well, and they reach every variant once. */
static guint64 stride_for(guint64 count) {
    guint64 stride = (guint64)((double)count * 0.6180339887) + 1;
    while (!are_coprime(count, stride))
        stride++;
    return stride % count;
}

static void search_clear(void *data) {
    VariantSearch *search = data;
    g_array_unref(search->kept);
    g_hash_table_unref(search->seen);
    g_array_unref(search->numbers);
    g_ptr_array_unref(search->verdicts);
}

static VariantSearch search_new(const Shortlist *list) {
    guint64 count = question_variant_count(list->question);
    return (VariantSearch){
        .list = list,
        .kept = g_array_new(false, false, sizeof(guint64)),
        .seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
        .count = count,
        .stride = stride_for(count),
        .numbers = g_array_new(false, false, sizeof(guint64)),
        .verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free),
    };
}

static guint64 next_candidate(VariantSearch *search) {
    const GArray *listed = search->list->variants;
    guint64 rest = search->count - search->stride;
    do {
        if (search->listed < listed->len)
            search->last = g_array_index(listed, guint64, search->listed++) % search->count;
        else
            search->last =
                search->last >= rest ? search->last - rest : search->last + search->stride;
    } while (!g_hash_table_add(search->seen, g_memdup2(&search->last, sizeof search->last)));
    return search->last;
}

/* A round tries as many as are missing, or half as many as were tried, so that a solver that keeps
 * little needs few rounds. */
static unsigned round_size(const VariantSearch *search) {
    guint64 tried = g_hash_table_size(search->seen), wanted = search->list->wanted;
    guint64 most = MIN(search->count, FEWEST_TRIES + (guint64)TRIES_FOR_EACH * search->kept->len);
    if (search->kept->len >= wanted || tried >= most)
        return 0;
    guint64 missing = wanted - search->kept->len;
    if (tried == 0)
        return MIN(most, MIN(missing, FIRST_ROUND));
    guint64 likely = search->kept->len ? missing * tried / search->kept->len : G_MAXUINT;
    return MIN(most - tried, MAX(missing, MIN(likely, tried / 2)));
}

/* Cross-checks would be wasted on a variant that is skipped, and one that is kept gets them when
 * it is judged. But while a solver keeps everything, its one run here may as well be that one. */
static void plan_round(const Judge *judge, VariantSearch *search, GPtrArray *quick,
                       GPtrArray *checked) {
    bool keeps_all = search->kept->len > 0 && search->kept->len == g_hash_table_size(search->seen);
    GPtrArray *trials = keeps_all ? checked : quick;
    g_array_set_size(search->numbers, 0);
    g_ptr_array_set_size(search->verdicts, 0);
    for (unsigned left = round_size(search); left > 0; left--) {
        guint64 number = next_candidate(search);
        Verdict *verdict = verdict_new(search->list->question, number);
        g_array_append_val(search->numbers, number);
        g_ptr_array_add(search->verdicts, verdict);
        if (solution_plan(judge, verdict))
            g_ptr_array_add(trials, verdict->solver);
    }
}

/* To skip the published variant is a fault. */
static void end_round(VariantSearch *search) {
    for (unsigned i = 0; i < search->verdicts->len; i++) {
        const Verdict *verdict = search->verdicts->pdata[i];
        guint64 number = g_array_index(search->numbers, guint64, i);
        if (search->kept->len < search->list->wanted &&
            (question_binds_published(verdict->question) || !solution_skips(verdict)))
            g_array_append_val(search->kept, number);
    }
}

static bool search_all(Judge *judge, GArray *searches, GError **error) {
    for (;;) {
        g_autoptr(GPtrArray) quick = g_ptr_array_new();
        g_autoptr(GPtrArray) checked = g_ptr_array_new();
        unsigned planned = 0;
        for (unsigned i = 0; i < searches->len; i++) {
            VariantSearch *search = &g_array_index(searches, VariantSearch, i);
            plan_round(judge, search, quick, checked);
            planned += search->numbers->len;
        }
        if (planned == 0)
            return true;
        if (!judge_try_solvers(judge, quick, true, error) ||
            !judge_try_solvers(judge, checked, false, error))
            return false;
        for (unsigned i = 0; i < searches->len; i++)
            end_round(&g_array_index(searches, VariantSearch, i));
    }
}

static void store_kept(const VariantSearch *search) {
    GArray *variants = g_array_set_size(search->list->variants, 0);
    if (search->kept->len > 0)
        g_array_append_vals(variants, search->kept->data, search->kept->len);
    else
        g_array_append_vals(variants, &(guint64){NO_VARIANT}, 1);
}

/* Where the solver cannot be run, or skips its only variant, judge_cases() will say so. */
static bool can_run_solver(Judge *judge, const Question *question) {
    if (!question->solver)
        return false;
    const char *language = question->solver->language, *compiler = question->solver->toolchain;
    return judge_answers(judge, language, ASK_OUTPUT) &&
           (!compiler || runner_allows_compiler(judge->runner, language, compiler)) &&
           judge_toolchain_name(judge, language, compiler);
}

bool judge_shortlist(Judge *judge, const Shortlist *lists, size_t count, GError **error) {
    g_autoptr(GArray) searches = g_array_new(false, false, sizeof(VariantSearch));
    g_array_set_clear_func(searches, search_clear);
    for (const Shortlist *list = lists; list < lists + count; list++)
        if (question_variant_count(list->question) > 1 && can_run_solver(judge, list->question)) {
            VariantSearch search = search_new(list);
            g_array_append_val(searches, search);
        } else {
            g_array_set_size(list->variants, MIN(list->variants->len, list->wanted));
        }
    if (!search_all(judge, searches, error))
        return false;
    for (unsigned i = 0; i < searches->len; i++)
        store_kept(&g_array_index(searches, VariantSearch, i));
    return true;
}

static bool solve_first_variants(Judge *judge, const Shortlist *lists, size_t count,
                                 GError **error) {
    g_autoptr(GPtrArray) verdicts = g_ptr_array_new_with_free_func((GDestroyNotify)verdict_free);
    g_autoptr(GPtrArray) trials = g_ptr_array_new();
    for (const Shortlist *list = lists; list < lists + count; list++) {
        guint64 first = g_array_index(list->variants, guint64, 0);
        if (first == NO_VARIANT || !can_run_solver(judge, list->question))
            continue;
        Verdict *verdict = verdict_new(list->question, first);
        g_ptr_array_add(verdicts, verdict);
        if (solution_plan(judge, verdict))
            g_ptr_array_add(trials, verdict->solver);
    }
    return judge_try_solvers(judge, trials, false, error);
}

/* A solver that never mentions `skip` very likely keeps its first candidate. It is searched last,
 * when the cache already has the cross-checked run, so it needs no quick run of its own. */
bool judge_shortlist_and_solve(Judge *judge, const Shortlist *lists, size_t count, GError **error) {
    g_autoptr(GArray) early = g_array_new(false, false, sizeof(Shortlist));
    g_autoptr(GArray) late = g_array_new(false, false, sizeof(Shortlist));
    for (const Shortlist *list = lists; list < lists + count; list++) {
        const Program *solver = list->question->solver;
        g_array_append_vals(solver && strstr(solver->snippet.code, "skip") ? early : late, list, 1);
    }
    return judge_shortlist(judge, (const Shortlist *)early->data, early->len, error) &&
           solve_first_variants(judge, lists, count, error) &&
           judge_shortlist(judge, (const Shortlist *)late->data, late->len, error);
}

static void shortlist_clear(void *list) {
    g_array_unref(((Shortlist *)list)->variants);
}

GArray *shortlists_new(void) {
    GArray *lists = g_array_new(false, false, sizeof(Shortlist));
    g_array_set_clear_func(lists, shortlist_clear);
    return lists;
}

Shortlist shortlist_of_first(const Question *question, unsigned wanted) {
    GArray *variants = g_array_new(false, false, sizeof(guint64));
    guint64 listed = question->solver ? MAX(wanted, FIRST_IN_ORDER) : wanted;
    for (guint64 number = 0; number < MIN(question_variant_count(question), listed); number++)
        g_array_append_val(variants, number);
    return (Shortlist){question, variants, wanted};
}

bool judge_first_variant(Judge *judge, const Question *question, guint64 *variant, GError **error) {
    Shortlist list = shortlist_of_first(question, 1);
    g_autoptr(GArray) variants = list.variants;
    bool found = judge_shortlist(judge, &list, 1, error);
    *variant = g_array_index(variants, guint64, 0);
    return found;
}

bool shortlist_fail_empty(Verdict *verdict, const Question *original) {
    guint64 count = question_variant_count(original);
    g_clear_pointer(&verdict->question->variant, g_free);
    if (count <= FEWEST_TRIES)
        return verdict_fail(verdict, REASON_SKIPPED, original->solver->code_at,
                            "let some values of the params through",
                            "the solver skips every variant");
    return verdict_fail(verdict, REASON_SKIPPED, original->solver->code_at,
                        "narrow the params, or let the solver derive values that fit",
                        "the solver skips every variant of the %d that were tried", FEWEST_TRIES);
}
