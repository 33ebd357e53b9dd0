/* A language from a language file, which is only commands. */
#include "runner/languages/language.h"

#include <string.h>
#include <sys/stat.h>

enum { REPEATS = 16, SCHEDULES = 16 };

/* Matches the tool's own message, and not a line of the code that it quotes. */
#define DENIED "(?m)^[^\\s|][^|\\n]*[:(] ?Permission denied"

void recipe_free(Recipe *recipe) {
    if (!recipe)
        return;
    g_free(recipe->name);
    g_free(recipe->extension);
    g_strfreev(recipe->version);
    g_strfreev(recipe->root);
    g_strfreev(recipe->build);
    g_strfreev(recipe->rebuild);
    g_strfreev(recipe->run);
    g_strfreev(recipe->flags);
    g_free(recipe->sample);
    g_free(recipe->string);
    g_free(recipe->directive);
    g_free(recipe->title);
    g_free(recipe->like);
    g_strfreev(recipe->aliases);
    g_strfreev(recipe->keywords);
    g_strfreev(recipe->types);
    g_strfreev(recipe->standard_error);
    g_free(recipe);
}

/* The command with its placeholders filled in, and its program found. */
static GPtrArray *expand(const Toolchain *toolchain, GStrv command, const char *source,
                         const char *program) {
    GPtrArray *words = words_new();
    for (char **word = command; *word; word++) {
        g_autoptr(GString) text = g_string_new(*word);
        g_string_replace(text, "{root}", toolchain_fact(toolchain, "root"), 0);
        g_string_replace(text, "{source}", source, 0);
        g_string_replace(text, "{program}", program, 0);
        char *found = word == command ? g_find_program_in_path(text->str) : NULL;
        g_ptr_array_add(words, found ? found : g_strdup(text->str));
    }
    return words;
}

/* The commands are part of what the toolchain is, so editing one discards its cached runs. */
static void survey_command(Toolchain *toolchain, GStrv command, GString *about) {
    if (!command)
        return;
    g_autoptr(GPtrArray) words = expand(toolchain, command, "", "");
    g_autofree char *line = g_strjoinv("\t", command);
    g_string_append_printf(about, "\n%s", line);
    toolchain_depend_on(toolchain, words->pdata[0]);
    toolchain_let_read_prefix(toolchain, words->pdata[0]);
}

static bool survey(Toolchain *toolchain, GError **error) {
    const Recipe *recipe = toolchain->language->recipe;
    g_autofree char *banner = toolchain_ask((const char *const *)recipe->version, error);
    g_autofree char *root =
        banner && recipe->root ? toolchain_ask((const char *const *)recipe->root, error) : NULL;
    if (!banner || (recipe->root && !root))
        return false;
    if (root)
        toolchain_learn(toolchain, "root", root);
    if (root && !g_str_equal(root, "/usr")) /* whose programs and libraries every run may read */
        toolchain_let_read(toolchain, root);
    g_autoptr(GString) about = g_string_new(banner);
    g_string_append_printf(about, "\n%s %d", recipe->extension, recipe->crash_status);
    survey_command(toolchain, recipe->build, about);
    survey_command(toolchain, recipe->rebuild, about);
    survey_command(toolchain, recipe->run, about);

    g_auto(GStrv) version = regex_find("\\d+(\\.\\d+)+", banner);
    g_autofree char *name = g_strjoin(" ", recipe->name, version ? version[0] : NULL, NULL);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", version ? version[0] : "0");
    toolchain_learn(toolchain, "about", about->str);
    return true;
}

/* A failure that names no line of the snippet is not known to be the snippet's. */
static void read_errors(const Ending *ending, Observation *seen) {
    g_autofree char *messages = g_strconcat(ending->error_text, ending->output_text, NULL);
    g_autofree char *detail = first_lines(messages, 20);
    g_auto(GStrv) headline = regex_find("(?im)^(?![\\s\\d]*\\||warning:).*error.*", messages);
    unsigned line = headline ? snippet_line_in(strstr(messages, headline[0])) : 0;
    line = line ? line : snippet_line_in(messages);
    if (!line || regex_occurs(DENIED, messages)) {
        observation_blame_compiler(seen, line, detail);
        return;
    }
    observation_find(seen, OUTCOME_COMPILE_ERROR, line, detail, "%s",
                     headline ? headline[0] : "it does not compile");
    observation_remark(seen, (Remark){REMARK_ERROR, .line = line}, "%s", seen->cause);
}

/* A status alone does not tell a program's own exit from an error, such as one of syntax. An
 * interpreter may also have more than one status for errors, as Perl does. */
static void read_crash(const Execution *run, Observation *seen) {
    const Recipe *recipe = run->job->toolchain->language->recipe;
    int status = run->ending->exit_status;
    const char *errors = run->ending->error_text;
    g_autofree char *detail = first_lines(errors, 10);
    if (status && status == recipe->crash_status)
        observation_find(seen, OUTCOME_CRASH, snippet_line_in(errors), detail,
                         "it ended with status %d, which means a crash", status);
    else if (status && (!recipe->crash_status || (!recipe->build && strstr(errors, "snippet."))))
        observation_find(seen, OUTCOME_UNMEASURED, snippet_line_in(errors), detail,
                         "it ended with status %d, which may mean an error; if that is how %s ends "
                         "in a crash, say `crash_status: %d` in its language file",
                         status, recipe->name, status);
}

static bool build(Worker *worker, const Job *job, GStrv command, const char *source,
                  Observation *seen) {
    g_autofree char *program = worker_path(worker, "program");
    g_autoptr(GPtrArray) words = expand(job->toolchain, command, source, program);
    words_add_all(words, (const char *const *)job->snippet.flags);
    g_autoptr(Ending) ending =
        worker_build(worker, (Step){job->toolchain, .command = AS_WORDS(words)});
    if (!build_was_cut_short(ending, seen) && ending->exit_status != 0)
        read_errors(ending, seen);
    chmod(program, 0700);
    return seen->outcome == OUTCOME_OK;
}

/* A test that has already failed needs no cross-checks. */
static bool wants_checks(const Job *job, const Observation *seen) {
    return !job->quick &&
           (job->test_count ? seen->outcome == OUTCOME_OK : seen->outcome != OUTCOME_UNMEASURED);
}

static void run_and_repeat(Worker *worker, const Job *job, Observation *seen, void *data) {
    const Executable *executable = data;
    execute_own(worker, job, executable, seen);
    if (!wants_checks(job, seen))
        return;
    check_repeats(worker, job, executable, (Repeats){"repeat", .runs = REPEATS}, seen);
    Executable staggered = *executable;
    staggered.staggered = true;
    if (worker->effects & EFFECT_TASKS)
        check_repeats(
            worker, job, &staggered,
            (Repeats){"staggered start", SCHEDULES,
                      .cause = "the result depends on which process or thread runs first"},
            seen);
}

typedef struct {
    const Executable *executable;
    const char *source;
    Observation *whole; /* of the job */
    Observation *build; /* the second one, once it has been made */
} RecipeRebuild;

/* The second build takes the place of the first, so this is a second pass over the tests. */
static void check_rebuilt(Worker *worker, const Job *job, Observation *unused G_GNUC_UNUSED,
                          void *data) {
    RecipeRebuild *again = data;
    Observation *own = worker->test ? again->whole->tests->pdata[worker->test - 1] : again->whole;
    if (!wants_checks(job, own) || observation_is_settled(own))
        return;
    if (!again->build)
        build(worker, job, job->toolchain->language->recipe->rebuild, again->source,
              again->build = observation_new());
    g_autoptr(Observation) other = again->build->outcome == OUTCOME_OK
                                       ? execute_again(worker, job, again->executable, NULL, own)
                                       : NULL;
    compare_result(own, other ? other : again->build, "another build", BETWEEN_BUILDS,
                   "the result depends on how it is built");
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    const Recipe *recipe = job->toolchain->language->recipe;
    g_autofree char *name = g_strconcat("snippet.", recipe->extension, NULL);
    seen->build = describe_build(job->toolchain, (const char *const *)job->snippet.flags, NULL);
    worker_write(worker, name, job->snippet.code);
    if (refuse_statements(job, seen) ||
        (recipe->build && !build(worker, job, recipe->build, name, seen)))
        return;

    g_autofree char *source = worker_path(worker, name);
    g_autofree char *program = worker_path(worker, "program");
    g_autoptr(GPtrArray) words = expand(job->toolchain, recipe->run, source, program);
    Executable executable = {job->toolchain, words->pdata[0], AS_WORDS(words),
                             .readable = worker->build_folder, .read = read_crash};
    observe_tests(worker, job, seen, run_and_repeat, &executable);
    if (!recipe->rebuild)
        return;
    RecipeRebuild again = {&executable, name, seen, NULL};
    g_autoptr(Observation) unused = observation_new();
    observe_tests(worker, job, unused, check_rebuilt, &again);
    observation_free(again.build);
}

static char *join(GStrv words, const char *before, const char *each) {
    GString *joined = g_string_new(before);
    for (; *words; words++)
        g_string_append_printf(joined, each, *words);
    return g_string_free(joined, false);
}

/* What the file does not say is taken from the language that it is like. */
static LanguageTraits traits_of(const Recipe *recipe) {
    const LanguageTraits *like = language_traits(recipe->like ? recipe->like : recipe->name);
    LanguageSyntax syntax =
        like->syntax ? *like->syntax : (LanguageSyntax){"(?!)", C_STRING, "(?!)", " ", " "};
    syntax.string = recipe->string ? recipe->string : syntax.string;
    syntax.directive = recipe->directive ? recipe->directive : syntax.directive;
    if (recipe->keywords)
        syntax.keywords = join(recipe->keywords, " ", "%s ");
    if (recipe->types)
        syntax.types = join(recipe->types, " ", "%s ");
    for (char **name = recipe->standard_error; name && *name; name++) {
        g_autofree char *literal = *name;
        *name = regex_escape(literal);
    }
    const char *title = recipe->title ? recipe->title : recipe->name;
    bool highlighted = like->syntax || recipe->keywords || recipe->types;
    return (LanguageTraits){
        recipe->name, title,
        recipe->aliases || recipe->like ? (const char *const *)recipe->aliases : like->aliases,
        highlighted ? g_memdup2(&syntax, sizeof syntax) : NULL,
        .standard_error = recipe->standard_error ? join(recipe->standard_error, "(?!)", "|%s")
                                                 : like->standard_error};
}

Language *recipe_language_new(Recipe *recipe) {
    const Language language = {
        .traits = traits_of(recipe),
        .extensions = g_memdup2(WORDS(recipe->extension), 2 * sizeof(char *)),
        .compiler = recipe->version[0],
        .asks = ASKS_BEHAVIOUR,
        .sample = recipe->sample,
        .sample_output = "42",
        .recipe = recipe,
        .survey = survey,
        .observe = observe,
    };
    return g_memdup2(&language, sizeof language);
}
