/* The cross-checks that run a rewritten copy of the program. They need clang, whose syntax tree
 * says where to edit, and build nothing for a program that has no such place. */
#include "runner/languages/c/checker.h"
#include "runner/languages/c/tree.h"

#include <string.h>

#define ORDER_CHECK "another order of evaluation"
#define ORDER_CAUSE "the result depends on an order of evaluation that the language leaves open"

enum { MOST_LINES_TRIED = 8 };

static Rewriter *rewrite_wholly(const Tree *tree, const GPtrArray *open, bool with_traps) {
    Rewriter *rewrite = rewrite_new(tree);
    if (with_traps) {
        traps_add(rewrite, tree);
        order_trap_aliases(rewrite, tree, open);
    }
    for (unsigned i = 0; i < open->len; i++)
        order_reverse(rewrite, open->pdata[i]);
    return rewrite;
}

const char *c_rewrite(Worker *worker, const Job *job, Build build) {
    g_autoptr(Tree) tree = tree_new(worker, job, build);
    if (!tree)
        return NULL;
    g_autoptr(GPtrArray) open = order_find_open(tree);
    g_autoptr(Rewriter) rewrite = rewrite_wholly(tree, open, true);
    return rewrite_save(rewrite, worker);
}

static OtherBuild plan_watched(const Checker *checker, const Toolchain *clang,
                               const char *const *flags, bool sanitized) {
    OtherBuild other = checker_plan(checker, clang, flags, sanitized);
    other.build.shims |= SHIM_WATCH;
    return other;
}

static Observation *try_rewrite(Checker *checker, const Toolchain *clang, Rewriter *rewrite,
                                const char *const *flags) {
    g_auto(OtherBuild) other = plan_watched(checker, clang, flags, flags != NULL);
    other.build.source = rewrite_save(rewrite, checker->worker);
    other.build.unit = checker->unit;
    return checker_try_alone(checker, &other);
}

/* ---- Order and traps ------------------------------------------------------------------------ */

/* The first line whose reversal alone changes the result, or 0. */
static unsigned find_deciding_line(Checker *checker, const Toolchain *clang, const Tree *tree,
                                   const GPtrArray *open, const Observation *unchanged) {
    for (unsigned i = 0, tried = 0; i < open->len && tried < MOST_LINES_TRIED; tried++) {
        unsigned line = node_line(tree, open->pdata[i]);
        if (tried == 0 && line == node_line(tree, open->pdata[open->len - 1]))
            return line;
        g_autoptr(Rewriter) rewrite = rewrite_new(tree);
        for (; i < open->len && node_line(tree, open->pdata[i]) == line; i++)
            order_reverse(rewrite, open->pdata[i]);
        g_autoptr(Observation) run = try_rewrite(checker, clang, rewrite, NULL);
        if (!results_agree(unchanged, run))
            return line;
    }
    return 0;
}

/* A difference that clang gives without the edits is left to the check of compilers. */
static void weigh_order(Checker *checker, const Toolchain *clang, const Tree *tree,
                        const GPtrArray *open, Observation *run) {
    if (checker_differs(checker, run)) {
        if (checker->seen->outcome == OUTCOME_VARIES)
            return;
        g_autoptr(Observation) unchanged = checker_try_flags(checker, clang, NULL);
        if (results_agree(unchanged, run))
            return;
        run->line = find_deciding_line(checker, clang, tree, open, unchanged);
    }
    checker_weigh_experiment(checker, run, ORDER_CHECK, ORDER_CAUSE);
}

/* NULL if there is nothing to edit. A trap may not compile, as where a goto jumps over it. */
static Observation *try_wholly(Checker *checker, const Toolchain *clang, const Tree *tree,
                               const GPtrArray *open, bool with_traps) {
    g_autoptr(Rewriter) rewrite = rewrite_wholly(tree, open, with_traps);
    if (rewrite_is_empty(rewrite))
        return NULL;
    g_autoptr(Observation) run = try_rewrite(checker, clang, rewrite, NULL);
    return with_traps && run->outcome == OUTCOME_COMPILE_ERROR
               ? try_wholly(checker, clang, tree, open, false)
               : g_steal_pointer(&run);
}

static void check_order_and_traps(Checker *checker, const Toolchain *clang, const Tree *tree) {
    g_autoptr(GPtrArray) open = order_find_open(tree);
    g_autoptr(Observation) run = try_wholly(checker, clang, tree, open, true);
    if (!run)
        observation_add_check(checker->seen, ORDER_CHECK, NULL);
    else if (run->outcome == OUTCOME_UNDEFINED)
        checker_weigh(checker, run, "traps", NULL);
    else if (run->outcome != OUTCOME_COMPILE_ERROR)
        weigh_order(checker, clang, tree, open, run);
    else if (open->len > 0 && checker->seen->outcome != OUTCOME_VARIES)
        observation_remark(checker->seen,
                           (Remark){REMARK_WARNING, .line = node_line(tree, open->pdata[0])},
                           "the language leaves an order of evaluation open, and the other order "
                           "could not be tried");
}

/* ---- C++'s types ---------------------------------------------------------------------------- */

static bool can_trap_types(Checker *checker, const Toolchain *clang) {
    bool works = c_can_sanitize(checker->worker, clang, ADDRESS);
    if (!works)
        c_note_missing_sanitizer(clang, "traps for C++'s types", checker->seen);
    return works;
}

/* The padding may change what the program does, so only this one fault counts. */
static void check_deletes(Checker *checker, const Toolchain *clang, const Tree *tree) {
    g_autoptr(Rewriter) rewrite = rewrite_new(tree);
    traps_pad_classes(rewrite, tree);
    if (rewrite_is_empty(rewrite) || !strstr(checker->symbols, "imports _ZdlPv") ||
        !can_trap_types(checker, clang))
        return;
    g_autoptr(Observation) run = try_rewrite(
        checker, clang, rewrite, WORDS(DEBUG_INFO, "-fsanitize=address", "-fsized-deallocation"));
    if (run->outcome == OUTCOME_UNDEFINED && g_str_equal(run->cause, WRONG_DELETE))
        checker_weigh(checker, run, "traps", NULL);
}

static void check_function_types(Checker *checker, const Toolchain *clang, const Tree *tree) {
    if (!traps_converts_function(tree) || !can_trap_types(checker, clang))
        return;
    g_auto(OtherBuild) other = checker_plan(checker, clang, WORDS("-fsanitize=function"), true);
    g_autoptr(Observation) run = checker_try_alone(checker, &other);
    if (run->outcome == OUTCOME_UNDEFINED)
        checker_weigh(checker, run, "traps", NULL);
}

static void forget_tree(void *tree) {
    if (tree)
        tree_free(tree);
}

/* The trees serve every test. The sources are checked in order, so theirs is that order too. */
static const Tree *tree_of_source(Checker *checker, Build build, unsigned source) {
    if (!checker->trees)
        checker->trees = g_ptr_array_new_with_free_func(forget_tree);
    if (source == checker->trees->len)
        g_ptr_array_add(checker->trees, tree_new(checker->worker, checker->worker->job, build));
    return checker->trees->pdata[source];
}

static void check_source(Checker *checker, Build build, unsigned source) {
    const Tree *tree = tree_of_source(checker, build, source);
    if (!tree) {
        observation_skip_check(checker->seen, "order of evaluation and traps",
                               "%s gave no syntax tree that runkey can read. Use shorter "
                               "expressions, and only code that it accepts",
                               build.toolchain->name);
        return;
    }
    check_order_and_traps(checker, build.toolchain, tree);
    if (tree->is_cpp) {
        check_deletes(checker, build.toolchain, tree);
        check_function_types(checker, build.toolchain, tree);
    }
}

void check_rewritten(Checker *checker) {
    const Toolchain *own = checker->job->toolchain, *clang = c_is_clang(own) ? own : own->partner;
    if (!clang || checker->overflowed)
        return;
    g_auto(OtherBuild) other = plan_watched(checker, clang, NULL, false);
    other.build.source = REWRITTEN_SOURCE;
    g_autoptr(Observation) cleared = checker_try_shared(checker, &other);
    if (cleared) {
        observation_add_check(checker->seen, ORDER_CHECK, NULL);
        return;
    }
    g_autoptr(GPtrArray) sources = c_sources(checker->job);
    for (unsigned i = 0; i < sources->len && !observation_is_settled(checker->seen); i++) {
        other.build.source = checker->unit = i ? sources->pdata[i] : NULL;
        check_source(checker, other.build, i);
    }
    checker->unit = NULL;
}
