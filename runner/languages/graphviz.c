/* Graphviz lays out figures. It is no language that a question can name: a job's code is a graph,
 * and its output is the layout, as the JSON of `dot -Tjson`.
 *
 * dot is given only its layout plugins. Without the others it cannot load an image, it starts in a
 * twentieth of the time, and it measures text by its own tables and not by the machine's fonts. */
#include "runner/languages/language.h"

static const Limits layout_limits = {
    .milliseconds = 5000, .memory_mib = 256, .processes = 8, .output_kib = 4096, .disk_mib = 1};

/* The entries of the plugins that are wanted, each with its whole path. */
static char *choose_plugins(const char *configuration) {
    g_autofree char *folder = g_path_get_dirname(configuration), *text = NULL;
    g_file_get_contents(configuration, &text, NULL, NULL);
    g_autoptr(GPtrArray) entries = regex_find_all(
        "(?ms)^libgvplugin_(?:core|dot_layout|neato_layout)\\..*?^}\\n", text ? text : "");
    GString *chosen = g_string_new(NULL);
    for (unsigned i = 0; i < entries->len; i++)
        g_string_append_printf(chosen, "%s/%s", folder, ((GStrv)entries->pdata[i])[0]);
    return g_string_free(chosen, false);
}

static bool survey(Toolchain *toolchain, GError **error) {
    g_autofree char *about =
        toolchain_ask(WORDS("sh", "-c", "\"$0\" -v </dev/null 2>&1", toolchain->command), error);
    g_auto(GStrv) found =
        about ? regex_find("(?s)version (\\S+).*?configuration file:\\s+([^\\n]+)", about) : NULL;
    if (about && !found)
        g_set_error(error, RUNNER_ERROR, RUNNER_ERROR_NO_TOOLCHAIN,
                    "`dot -v` does not say where its plugins are configured");
    if (!found)
        return false;
    g_autofree char *name = g_strconcat("Graphviz ", found[1], NULL);
    g_autofree char *plugins = choose_plugins(found[2]), *file = g_path_get_basename(found[2]);
    toolchain_learn(toolchain, "name", name);
    toolchain_learn(toolchain, "version", found[1]);
    toolchain_learn(toolchain, "plugins", plugins);
    toolchain_learn(toolchain, "plugins file", file);
    toolchain_depend_on(toolchain, found[2]);
    toolchain_let_read_prefix(toolchain, toolchain->command);
    return true;
}

static void read_ending(const Ending *ending, Observation *seen) {
    if (breach_is_external(ending->breach) || ending->failure)
        observation_find(seen, OUTCOME_BROKEN, 0, NULL,
                         "dot was stopped by something outside runkey");
    else if (ending->breach)
        observation_find(seen, OUTCOME_LIMIT, 0, NULL,
                         "it is too large: dot gets %u seconds and %u MiB",
                         layout_limits.milliseconds / 1000, layout_limits.memory_mib);
    else if (ending->signal)
        observation_find(seen, OUTCOME_CRASH, 0, NULL, "dot crashes on it");
    else if (ending->exit_status)
        observation_find(seen, OUTCOME_COMPILE_ERROR, 0, NULL, "dot refuses it");
    g_bytes_unref(seen->output);
    g_bytes_unref(seen->errors);
    seen->output = g_bytes_ref(ending->output);
    seen->errors = g_bytes_ref(ending->errors);
}

static Ending *lay_out(Worker *worker, const Toolchain *toolchain, const char *code, bool as_tree) {
    g_autofree char *plugins = g_strconcat("GVBINDIR=", worker->build_folder, NULL);
    Launch launch = {
        .program = toolchain->command,
        .arguments =
            WORDS("dot", "-Tjson", "-Gfontname=Helvetica", "-Nfontname=Helvetica",
                  "-Efontname=Helvetica", as_tree ? "-Gordering=out" : NULL, "-Granksep=0.3"),
        .environment = WORDS(plugins, "LC_ALL=C"),
        .folder = worker->build_folder,
        .readable = (const char *const *)toolchain->readable,
        .input = code,
        .limits = layout_limits,
    };
    return worker_launch(worker, &launch);
}

/* ---- Trees ----------------------------------------------------------------------------------
 * Left to itself, dot may swap the children of a node, or put a child whose sibling is invisible
 * straight below their parent. Either shows another tree than the key is for. */

static json_int_t end_of(const json_t *edge, const char *end) {
    return json_integer_value(json_object_get(edge, end));
}

/* Whether it has several edges, and no two that lead to one node. */
static bool is_forest(const json_t *edges) {
    g_autoptr(GHashTable) heads = g_hash_table_new(NULL, NULL);
    for (size_t i = 0; i < json_array_size(edges); i++)
        if (!g_hash_table_add(heads, GINT_TO_POINTER(end_of(json_array_get(edges, i), "head"))))
            return false;
    return json_array_size(edges) > 1;
}

static bool is_invisible(const json_t *edge) {
    return strstr(json_text_or_empty(edge, "style"), "invis") ||
           regex_occurs("^(white|none|transparent|invis)$", json_text_or_empty(edge, "color"));
}

static bool has_one_visible_sibling(const json_t *edges, const json_t *edge) {
    unsigned siblings = 0, seen = 0;
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *other = json_array_get(edges, i);
        bool sibling = other != edge && end_of(other, "tail") == end_of(edge, "tail");
        siblings += sibling;
        seen += sibling && !is_invisible(other);
    }
    return siblings == 1 && seen == 1;
}

static char *quote_end(const json_t *layout, const json_t *edge, const char *end) {
    const json_t *node = json_array_get(json_object_get(layout, "objects"), end_of(edge, end));
    return regex_substitute("\"", json_text_or_empty(node, "name"), "\\\"");
}

/* A heavy edge puts the parent above its invisible child, and so the other child to its side. */
static char *weigh_placeholders(const char *code, const json_t *layout) {
    const json_t *edges = json_object_get(layout, "edges");
    const char *closing = strrchr(code, '}');
    GString *weighed = g_string_new_len(code, closing - code);
    for (size_t i = 0; i < json_array_size(edges); i++) {
        const json_t *edge = json_array_get(edges, i);
        if (!is_invisible(edge) || !has_one_visible_sibling(edges, edge))
            continue;
        g_autofree char *tail = quote_end(layout, edge, "tail");
        g_autofree char *head = quote_end(layout, edge, "head");
        g_string_append_printf(weighed, " \"%s\" %s \"%s\" [style=invis, label=\"\", weight=100]",
                               tail, json_flag(layout, "directed") ? "->" : "--", head);
    }
    return g_string_free(g_string_append(weighed, closing), false);
}

/* Only a forest is laid out again. In other graphs, keeping the written order would make edges
 * cross. */
static Ending *lay_out_as_tree(Worker *worker, const Job *job, const Ending *first) {
    json_auto_t *layout = ending_is_success(first) ? json_loads(first->output_text, 0, NULL) : NULL;
    if (!is_forest(json_object_get(layout, "edges")))
        return NULL;
    g_autofree char *weighed = weigh_placeholders(job->snippet.code, layout);
    return lay_out(worker, job->toolchain, weighed, true);
}

static void observe(Worker *worker, const Job *job, Observation *seen) {
    seen->build = describe_build(job->toolchain, NULL, NULL);
    worker_write(worker, toolchain_fact(job->toolchain, "plugins file"),
                 toolchain_fact(job->toolchain, "plugins"));
    g_autoptr(Ending) first = lay_out(worker, job->toolchain, job->snippet.code, false);
    g_autoptr(Ending) second = lay_out_as_tree(worker, job, first);
    read_ending(second ? second : first, seen);
}

const Language language_graphviz = {
    .traits = {.name = "Graphviz", .title = "Graphviz"},
    .compiler = "dot",
    .asks = ASKS(ASK_OUTPUT),
    .survey = survey,
    .observe = observe,
};
