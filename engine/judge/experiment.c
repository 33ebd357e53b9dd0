/* Plans the trials of an experiment, and runs them as one batch. */
#include "engine/judge/experiment.h"

static void comparison_clear(void *data) {
    g_ptr_array_unref(((Comparison *)data)->trials);
}

/* A sibling shares all but its flags with the program that it was made from. */
static void sibling_free(void *data) {
    g_strfreev(((Program *)data)->snippet.flags);
    g_free(data);
}

static Trial *add_trial(Experiment *experiment, const Program *program, const char *compiler) {
    Trial *trial = trial_new(program, NULL);
    trial->compiler = compiler;
    g_ptr_array_add(experiment->trials, trial);
    return trial;
}

static Program *sibling_of(Experiment *experiment, const Program *program, const char *flag) {
    Program *sibling = g_memdup2(program, sizeof *sibling);
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    if (sibling->snippet.flags)
        g_strv_builder_addv(flags, (const char **)sibling->snippet.flags);
    if (flag)
        g_strv_builder_add(flags, flag);
    sibling->snippet.flags = g_strv_builder_end(flags);
    g_ptr_array_add(experiment->programs, sibling);
    return sibling;
}

static void add_comparison(Experiment *experiment, const char *name, const char *const *values) {
    const Snippet *snippet = &experiment->asked->program->snippet;
    g_autofree char *prefix = g_strdup_printf("--%s=", name);
    for (char **flag = snippet->flags; flag && *flag; flag++)
        if (g_str_has_prefix(*flag, prefix))
            return;
    Comparison comparison = {name, values, g_ptr_array_new()};
    for (; *values; values++) {
        g_autofree char *flag = g_strconcat(prefix, *values, NULL);
        g_ptr_array_add(comparison.trials,
                        add_trial(experiment,
                                  sibling_of(experiment, experiment->asked->program, flag),
                                  experiment->asked->compiler));
    }
    g_array_append_val(experiment->comparisons, comparison);
}

const Trial *experiment_measured(const Experiment *experiment) {
    return experiment->counted ? experiment->counted : experiment->asked;
}

static Trial *add_under_each(Experiment *experiment, const Program *program,
                             const char *const *compilers, GPtrArray *trials) {
    do
        g_ptr_array_add(trials, add_trial(experiment, program, compilers ? *compilers : NULL));
    while (compilers && *++compilers);
    return trials->pdata[0];
}

static void add_uninlined(Experiment *experiment) {
    const Trial *measured = experiment_measured(experiment);
    const char *const *flags = (const char *const *)measured->program->snippet.flags;
    if (trial_ask(measured)->family == FAMILY_BEHAVIOUR || g_strv_contains(flags, "-l"))
        return;
    Program *sibling = sibling_of(experiment, measured->program, NULL);
    sibling->snippet.inlining = sibling->snippet.calls_kept = false;
    experiment->uninlined = add_trial(experiment, sibling, measured->compiler);
}

static void plan(Experiment *experiment, const Judge *judge, const Program *program,
                 const char *const *compilers) {
    bool inlines = language_traits(program->language)->has_inlining;
    Program *asked = sibling_of(experiment, program, NULL);
    asked->snippet.inlining = asked->snippet.calls_kept = inlines;
    experiment->asked = add_under_each(experiment, asked, compilers, experiment->asked_by_compiler);
    if (program->snippet.ask == ASK_OUTPUT && judge_answers(judge, program->language, ASK_ALLOCS)) {
        Program *counted = sibling_of(experiment, asked, NULL);
        counted->snippet.ask = ASK_ALLOCS;
        experiment->counted =
            add_under_each(experiment, counted, compilers, experiment->counted_by_compiler);
    }
    if (inlines && !program->snippet.inlining)
        add_uninlined(experiment);
    for (const LanguagePolicy *policy = language_traits(program->language)->policies;
         policy && policy->name; policy++)
        add_comparison(experiment, policy->name, policy->values);
}

Experiment *judge_experiment(Judge *judge, const Program *program, const char *const *compilers,
                             GError **error) {
    g_autoptr(Experiment) experiment = g_new0(Experiment, 1);
    experiment->comparisons = g_array_new(false, false, sizeof(Comparison));
    g_array_set_clear_func(experiment->comparisons, comparison_clear);
    experiment->trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    experiment->programs = g_ptr_array_new_with_free_func(sibling_free);
    experiment->asked_by_compiler = g_ptr_array_new();
    experiment->counted_by_compiler = g_ptr_array_new();
    plan(experiment, judge, program, compilers);
    return judge_try(judge, experiment->trials, error) ? g_steal_pointer(&experiment) : NULL;
}

void experiment_free(Experiment *experiment) {
    if (!experiment)
        return;
    g_array_unref(experiment->comparisons);
    g_ptr_array_unref(experiment->asked_by_compiler);
    g_ptr_array_unref(experiment->counted_by_compiler);
    g_ptr_array_unref(experiment->trials);
    g_ptr_array_unref(experiment->programs);
    g_free(experiment);
}
