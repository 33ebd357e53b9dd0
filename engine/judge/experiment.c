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

static Trial *add_trial(Experiment *experiment, const Program *program) {
    Trial *trial = trial_new(program, NULL);
    g_ptr_array_add(experiment->trials, trial);
    return trial;
}

static Trial *add_sibling(Experiment *experiment, Ask ask, const char *flag) {
    Program *sibling = g_memdup2(experiment->asked->program, sizeof *sibling);
    g_autoptr(GStrvBuilder) flags = g_strv_builder_new();
    if (sibling->snippet.flags)
        g_strv_builder_addv(flags, (const char **)sibling->snippet.flags);
    if (flag)
        g_strv_builder_add(flags, flag);
    sibling->snippet.flags = g_strv_builder_end(flags);
    sibling->snippet.ask = ask;
    g_ptr_array_add(experiment->programs, sibling);
    return add_trial(experiment, sibling);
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
        g_ptr_array_add(comparison.trials, add_sibling(experiment, snippet->ask, flag));
    }
    g_array_append_val(experiment->comparisons, comparison);
}

static void plan(Experiment *experiment, const Judge *judge, const Program *program) {
    experiment->asked = add_trial(experiment, program);
    if (program->snippet.ask == ASK_OUTPUT && judge_answers(judge, program->language, ASK_ALLOCS))
        experiment->counted = add_sibling(experiment, ASK_ALLOCS, NULL);
    for (const LanguagePolicy *policy = language_traits(program->language)->policies;
         policy && policy->name; policy++)
        add_comparison(experiment, policy->name, policy->values);
}

Experiment *judge_experiment(Judge *judge, const Program *program, const char *compiler,
                             GError **error) {
    g_autoptr(Experiment) experiment = g_new0(Experiment, 1);
    experiment->comparisons = g_array_new(false, false, sizeof(Comparison));
    g_array_set_clear_func(experiment->comparisons, comparison_clear);
    experiment->trials = g_ptr_array_new_with_free_func((GDestroyNotify)trial_free);
    experiment->programs = g_ptr_array_new_with_free_func(sibling_free);
    plan(experiment, judge, program);
    for (unsigned i = 0; i < experiment->trials->len; i++)
        ((Trial *)experiment->trials->pdata[i])->compiler = compiler;
    return judge_try(judge, experiment->trials, error) ? g_steal_pointer(&experiment) : NULL;
}

void experiment_free(Experiment *experiment) {
    if (!experiment)
        return;
    g_array_unref(experiment->comparisons);
    g_ptr_array_unref(experiment->trials);
    g_ptr_array_unref(experiment->programs);
    g_free(experiment);
}
