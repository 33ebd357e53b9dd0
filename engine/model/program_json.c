/* What is absent or has its default is left out. */
#include "engine/model/program_json.h"

#include "engine/base/json.h"
#include "engine/base/text.h"

static json_t *limit(double value) {
    return value ? json_sprintf("%g", value) : NULL;
}

/* A list of names and texts, as a mapping. */
static json_t *files_of(GStrv files) {
    json_t *texts = files ? json_object() : NULL;
    for (; files && *files; files += 2)
        json_object_set_new(texts, files[0], json_string(files[1]));
    return texts;
}

json_t *program_to_json(const Program *program) {
    const Snippet *snippet = &program->snippet;
    const Limits *limits = &snippet->limits;
    json_auto_t *set =
        json_pack("{so* so* so* so* so*}", "seconds", limit(limits->milliseconds / 1000.0),
                  "memory", limit(limits->memory_mib), "processes", limit(limits->processes),
                  "output", limit(limits->output_kib), "disk", limit(limits->disk_mib));
    return json_pack(
        "{ss ss* ss* ss ss* so* so* ss* ss* so* so* sO* ss* so* ss* so* ss* ss* ss*}", "language",
        program->language, "dialect", snippet->dialect ? dialect_names[snippet->dialect] : NULL,
        "before", snippet->before, "code", snippet->code, "after", snippet->after, "files",
        files_of(snippet->files), "uses", files_of(snippet->uses), "stdin", snippet->input, "ask",
        snippet->ask ? ask_traits(snippet->ask)->name : NULL, "of",
        snippet->of ? texts_to_json(snippet->of) : NULL, "flags",
        snippet->flags ? texts_to_json(snippet->flags) : NULL, "limits",
        json_object_size(set) ? set : NULL, "buffering",
        snippet->buffering ? buffering_names[snippet->buffering] : NULL, "inline",
        snippet->inlining ? json_true() : NULL, "ends", program->ends_in_crash ? "crash" : NULL,
        "silent", program->silent ? json_true() : NULL, "requires", program->requires, "toolchain",
        program->toolchain, "assumes", program->assumes);
}

static char *read_field(const json_t *fields, const char *name) {
    return g_strdup(json_text(fields, name));
}

static GStrv read_list(const json_t *list, bool *valid) {
    GStrv texts = list ? g_new0(char *, json_array_size(list) + 1) : NULL;
    for (size_t i = 0; *valid && i < json_array_size(list); i++)
        *valid = (texts[i] = g_strdup(json_string_value(json_array_get(list, i))));
    return texts;
}

/* A stored program may come from anywhere, so its names are checked as a bank's are. */
static GStrv read_files(json_t *texts, bool *valid) {
    g_autoptr(GStrvBuilder) files = g_strv_builder_new();
    const char *name;
    json_t *text;
    json_object_foreach(texts, name, text) {
        *valid &= json_is_string(text) && !file_name_fault(name);
        g_strv_builder_add_many(files, name, json_string_value(text), NULL);
    }
    return json_object_size(texts) ? g_strv_builder_end(files) : NULL;
}

static int read_choice(const json_t *word, const char *const *words, bool *valid) {
    int index = word ? text_index(words, json_string_value(word)) : 0;
    *valid &= index >= 0;
    return MAX(index, 0);
}

static unsigned read_limit(const json_t *limits, const char *name, unsigned scale) {
    const char *text = json_text(limits, name);
    double value = text ? g_ascii_strtod(text, NULL) * scale + 0.5 : 0;
    return value > 0 && value < G_MAXUINT ? (unsigned)value : 0;
}

Program *program_from_json(const json_t *fields) {
    g_autoptr(Program) program = program_new();
    Snippet *snippet = &program->snippet;
    const json_t *limits = json_object_get(fields, "limits");
    bool valid = true;
    program->language = read_field(fields, "language");
    program->requires = read_field(fields, "requires");
    program->toolchain = read_field(fields, "toolchain");
    program->assumes = read_field(fields, "assumes");
    program->ends_in_crash = json_object_get(fields, "ends");
    program->silent = json_flag(fields, "silent");
    snippet->code = read_field(fields, "code");
    snippet->before = read_field(fields, "before");
    snippet->after = read_field(fields, "after");
    snippet->files = read_files(json_object_get(fields, "files"), &valid);
    snippet->uses = read_files(json_object_get(fields, "uses"), &valid);
    snippet->input = read_field(fields, "stdin");
    snippet->of = read_list(json_object_get(fields, "of"), &valid);
    snippet->flags = read_list(json_object_get(fields, "flags"), &valid);
    snippet->ask = read_choice(json_object_get(fields, "ask"), ask_words(), &valid);
    snippet->dialect = read_choice(json_object_get(fields, "dialect"), dialect_names, &valid);
    snippet->buffering = read_choice(json_object_get(fields, "buffering"), buffering_names, &valid);
    snippet->inlining = json_flag(fields, "inline");
    snippet->limits = (Limits){read_limit(limits, "seconds", 1000), read_limit(limits, "memory", 1),
                               read_limit(limits, "processes", 1), read_limit(limits, "output", 1),
                               read_limit(limits, "disk", 1)};
    valid &= !program->requires || requirement_is_valid(program->requires);
    return valid && program->language && snippet->code ? g_steal_pointer(&program) : NULL;
}
