/* A CodeRunner question's type names the template that builds a program round the answer. Only the
 * templates known here are read: any other could do anything with the answer. */
#include "engine/exchange/in/coderunner.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/exchange/carried.h"
#include "engine/model/exercise.h"

#include <string.h>

#define INCLUDE(header) "#include <" header ">\n"
#define AS_WRITTEN "$2"

typedef struct {
    const char *type, *language, *before, *code;
    const char *run; /* a test's statements, from its extra ($1) and its code ($2); or NULL */
} Prototype;

static const Prototype prototypes[] = {
    {"c_function", "c",
     INCLUDE("ctype.h") INCLUDE("math.h") INCLUDE("stdbool.h") INCLUDE("stdio.h")
         INCLUDE("stdlib.h") INCLUDE("string.h"),
     .run = "$2;"},
    {"cpp_function", "cpp",
     INCLUDE("algorithm") INCLUDE("cmath") INCLUDE("fstream") INCLUDE("iostream") INCLUDE("string")
         INCLUDE("vector") "using namespace std;\n",
     .run = "$1;\n$2;"},
    {"c_program", .language = "c"},
    {"cpp_program", .language = "cpp"},
    {"python3", "python", .run = AS_WRITTEN},
    {"java_method", "java", .code = "class Answer {\n    ${blank}\n}\n",
     .run = "new Answer() {{\n$2;\n}};"},
    {"java_class", "java", .run = "$2;"},
    {"java_program", .language = "java"},
};

/* Each setting must have a value that leaves the marking to the template and the outputs. */
static const struct {
    const char *element, *usual, *otherwise;
} settings[] = {
    {"prototypetype", "0?", "it is a CodeRunner prototype, not a question"},
    {"twigall", "0?", "it uses Twig to give each student different text"},
    {"pertesttemplate", "", "it has a template of its own"},
    {"combinatortemplate", "", "it has a template of its own"},
    {"grader", "(EqualityGrader)?", "it has a grader of its own"},
    {"uiplugin", "(?i)(ace|none)?", "its answer is not typed as code"},
    {"attachmentsrequired", "0?", "its answer is an attached file"},
};

/* NULL for a blank. Text of several lines ends in a line break, as a block of YAML does. */
static char *code_of(const xmlNode *parent, const char *name) {
    char *text = xml_text(xml_child(parent, name));
    substitute(&text, "\r\n?", "\n");
    substitute(&text, "\\A\\s*\n|(?<!\\s)\\s++\\z|\\A\\s++\\z", "");
    if (strchr(text, '\n'))
        substitute(&text, "\\z", "\n");
    text_set(&text, *text ? text_printable(text, -1) : NULL);
    return text;
}

static void set_code(json_t *fields, const char *field, const xmlNode *parent, const char *name) {
    g_autofree char *code = code_of(parent, name);
    if (code)
        json_object_set_new(fields, field, json_string(code));
}

static bool setting_is(const xmlNode *node, const char *element, const char *pattern) {
    g_autofree char *text = g_strstrip(xml_text(xml_child(node, element)));
    return text_matches(text, pattern);
}

/* ---- Tests ---------------------------------------------------------------------------------- */

static char *statements_of(const xmlNode *node, const char *form) {
    if (g_str_equal(form, AS_WRITTEN))
        return code_of(node, "testcode");
    g_autofree char *extra = code_of(node, "extra"), *code = code_of(node, "testcode");
    g_autofree char *both =
        g_strconcat(extra ? g_strchomp(extra) : "", "\x01", code ? g_strchomp(code) : "", NULL);
    char *run = regex_substitute("(?s)\\A(.*?);?\x01(.*?);?\\z", both, form);
    if (strchr(substitute(&run, "\\A;\n", ""), '\n'))
        substitute(&run, "\\z", "\n");
    return run;
}

static void read_test(OldQuestion *old, const xmlNode *node, const char *form) {
    g_autofree char *run = form ? statements_of(node, form) : NULL;
    g_autofree char *input = xml_text(xml_child(node, "stdin"));
    g_autofree char *output =
        xml_text(xml_child(node, xml_child(node, "output") ? "output" : "expected"));
    const char *mark = xml_attribute(node, "mark");
    g_autofree char *marks = decimal_add(decimal_is_valid(mark) ? mark : "1", "0");
    bool hidden = !g_str_equal(xml_attribute(node, "useasexample"), "1") &&
                  (g_str_equal(xml_attribute(node, "hidden"), "1") ||
                   !setting_is(node, "display", "(SHOW|HIDE_IF_SUCCEED)?"));
    substitute(&input, "\r\n?", "\n");
    json_array_append_new(
        json_object_get(old->exercise, "tests"),
        json_pack("{ss* ss* so* ss*}", "run", run, "stdin", *input || !run ? input : NULL, "hidden",
                  hidden ? json_true() : NULL, "marks", g_str_equal(marks, "1") ? NULL : marks));
    json_array_append_new(old->outputs, json_string(output));
}

/* A test of type 1 is only for the precheck, where the question selects its tests. */
static void read_tests(OldQuestion *old, const xmlNode *node, const char *form) {
    bool selects = setting_is(node, "precheck", "3");
    json_object_set_new(old->exercise, "tests", json_array());
    for (const xmlNode *test = xml_child(xml_child(node, "testcases"), "testcase");
         test && json_array_size(old->outputs) <= MOST_TESTS; test = xml_next(test))
        if (!selects || !g_str_equal(xml_attribute(test, "testtype"), "1"))
            read_test(old, test, form);
    if (json_array_size(old->outputs) == 0)
        old_note(old, NOTE_FAULTY, "it has no test");
    if (json_array_size(old->outputs) > 1 && setting_is(node, "allornothing", "1?"))
        old_note(old, NOTE_CHANGED, "it was marked all or nothing, and is now marked by test");
}

static void read_support_files(OldQuestion *old, const xmlNode *node) {
    json_auto_t *files = json_object();
    for (const xmlNode *file = xml_child(xml_child(node, "testcases"), "file"); file;
         file = xml_next(file)) {
        g_autofree char *text = xml_text(file);
        gsize length = 0;
        if (strlen(text) > 1)
            g_base64_decode_inplace(text, &length);
        if (length > LARGEST_OLD_TEXT_KIB << 10 || !g_utf8_validate_len(text, length, NULL))
            old_note(old, NOTE_LEFT_OUT, "its support file %.60s is not text of at most %d KiB",
                     xml_attribute(file, "name"), LARGEST_OLD_TEXT_KIB);
        json_object_set_new(files, xml_attribute(file, "name"), json_stringn(text, length));
    }
    if (json_object_size(files) == 0)
        return;
    json_object_set(old->exercise, "files", files);
    old_note(old, NOTE_CHANGED, "its support files are now shown to the learner");
}

/* ---- Questions ------------------------------------------------------------------------------ */

/* Returns the form of a test's statements. */
static const char *read_prototype(OldQuestion *old, const xmlNode *node) {
    g_autofree char *type = g_strstrip(xml_text(xml_child(node, "coderunnertype")));
    const Prototype *known = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(prototypes); i++)
        known = g_str_equal(prototypes[i].type, type) ? &prototypes[i] : known;
    if (g_str_equal(type, "sql"))
        old_note(old, NOTE_LEFT_OUT,
                 "its tables are a database file, and its outputs are in sqlite3's own layout");
    if (!known) {
        old_note(old, NOTE_LEFT_OUT, "runkey does not know CodeRunner's type `%.60s`", type);
        return NULL;
    }
    if (!setting_is(node, "template", ""))
        old_note(old, NOTE_LEFT_OUT, "it has a template of its own");
    if (!setting_is(node, "sandboxparams", "(\\{\"linkargs\": \\[\"-lm\"\\]\\})?"))
        old_note(old, NOTE_CHANGED, "its sandbox parameters are left out");
    json_object_update_new(old->exercise, json_pack("{ss ss* ss*}", "language", known->language,
                                                    "before", known->before, "code", known->code));
    read_support_files(old, node);
    return known->run;
}

static void read_exported(OldQuestion *old, const xmlNode *node) {
    g_autofree char *template = xml_text(xml_child(node, "template"));
    g_autofree char *digest = carried_digest(template);
    if (json_flag(old->carried, "needs_library"))
        old_note(old, NOTE_LEFT_OUT,
                 "it needs files from the `lib` folder of the bank that it came from");
    if (!g_str_equal(digest, json_text_or_empty(old->carried, "template")))
        old_note(old, NOTE_LEFT_OUT, "its template has been edited since runkey wrote it");
    json_object_update(old->exercise, json_object_get(old->carried, "exercise"));
}

void coderunner_read(OldQuestion *old, const xmlNode *node) {
    bool is_exported = json_object_get(old->carried, "exercise");
    old->exercise = json_object();
    old->outputs = json_array();
    old->obstacle = NULL;
    old->is_exported = false;
    g_clear_pointer(&old->program, program_free);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        if (!setting_is(node, settings[i].element, settings[i].usual))
            old_note(old, NOTE_LEFT_OUT, "%s", settings[i].otherwise);
    if (is_exported)
        read_exported(old, node);
    const char *form = is_exported ? AS_WRITTEN : read_prototype(old, node);
    set_code(old->exercise, "starter", node, "answerpreload");
    set_code(old->exercise, "solution", node, "answer");
    if (!json_object_get(old->exercise, "solution"))
        old_note(old, NOTE_LEFT_OUT,
                 "it has no sample answer, from which runkey would take its expected results");
    read_tests(old, node, form);
}
