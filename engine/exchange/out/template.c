/* Each test is a program of its own, as it is a process of its own in runkey. A template has only
 * the few tags that are defined here, so that it can be expanded and tried without Twig. */
#include "engine/exchange/out/template.h"

#include "engine/base/text.h"
#include "runner/regex.h"

#include <string.h>

extern const char engine_exchange_out_query_py[];

#define BRACE "{{ '{' }}"
#define ANSWER "{{ STUDENT_ANSWER }}"
#define STATEMENTS "{{ TEST.testcode }}"
#define FOR_PYTHON(name) "{{ " name " | e('py') }}"
#define ANSWER_REPLACING(from, to) "{{ STUDENT_ANSWER | replace({\"" from "\": \"" to "\"}) }}"
#define WITH_STATEMENTS(text) "{% if TEST.testcode %}" text "{% endif %}"

/* ---- Writing -------------------------------------------------------------------------------- */

static char *escape_python(const char *text) {
    return regex_substitute("[\\\\\"]", text, "\\$0");
}

/* A brace at the end would join the tag that follows. */
static void add_text(GString *twig, const char *text, char *(*change)(const char *)) {
    g_autofree char *changed = change ? change(text ? text : "") : g_strdup(text ? text : "");
    g_autofree char *escaped = regex_substitute("\\{(?=[{%#]|\\z)", changed, BRACE);
    g_string_append(twig, escaped);
}

/* The code, with the tag in its blank or else after it. */
static void add_code(GString *twig, const Item *item, const char *tag,
                     char *(*change)(const char *)) {
    const char *code = item->program->snippet.code;
    GStrv names = item->exercise->blanks;
    g_autofree char *blank = g_strdup_printf("${%s}", names ? *names : "");
    const char *at = names ? strstr(code, blank) : NULL;
    g_autofree char *start = at ? g_strndup(code, at - code) : g_strconcat(code, "\n", NULL);
    add_text(twig, start, change);
    add_text(g_string_append(twig, tag), at ? at + strlen(blank) : "", change);
    g_string_append_c(twig, '\n');
}

static void add_program(GString *twig, const Item *item, const char *tag,
                        char *(*change)(const char *)) {
    add_text(twig, item->program->snippet.before, change);
    add_code(g_string_append_c(twig, '\n'), item, tag, change);
    add_text(twig, item->program->snippet.after, change);
    g_string_append_c(twig, '\n');
}

static void write_c(GString *twig, const Item *item) {
    g_string_append(twig, WITH_STATEMENTS("#define main replaced_main\n"));
    add_program(twig, item, ANSWER, NULL);
    g_string_append(twig,
                    WITH_STATEMENTS("#undef main\n#include <stdio.h>\nint main(void) {\n" STATEMENTS
                                    "\n;\nreturn 0;\n}\n"));
}

/* The answer's later lines are indented as the line of its blank is. */
static void write_python(GString *twig, const Item *item) {
    GStrv names = item->exercise->blanks;
    g_autofree char *line = g_strdup_printf("(?m)^( *+).*\\$\\{\\Q%s\\E\\}", names ? *names : "");
    g_auto(GStrv) found = regex_find(line, item->program->snippet.code);
    g_autofree char *tag = g_strdup_printf(ANSWER_REPLACING("\\n", "\\n%s"), found ? found[1] : "");
    g_string_append(
        twig,
        WITH_STATEMENTS("__name__ = \"snippet\"  # as if it were imported\n"
                        "__import__(\"sys\").modules[__name__] = __import__(\"__main__\")\n"));
    add_program(twig, item, found ? tag : ANSWER, NULL);
    g_string_append(twig, STATEMENTS "\n");
}

static char *demote_classes(const char *code) {
    return regex_substitute("(?m)^public (?=(\\w++ )*?(class|interface|enum|record) )", code, "");
}

static bool has_statements(const Exercise *exercise) {
    bool any = false;
    for (unsigned i = 0; i < exercise->tests->len; i++)
        any |= ((const ExerciseTest *)exercise->tests->pdata[i])->run != NULL;
    return any;
}

static const char java_tester[] =
    "public class __tester__ {\n"
    "public static void main(String[] args) throws Throwable {\n"
    "{% if not TEST.testcode %}HOST.main(args);{% endif %}"
    "{% if TEST.testcode %}__test__.__run__(args);\n}\n}\n"
    "class __test__ extends HOST {\n"
    "static void __run__(String[] args) throws Throwable {\n" STATEMENTS "\n;{% endif %}}\n}\n";

/* CodeRunner starts the one public class. The statements are in a subclass of the code's last
 * class, so that they can call its methods by name. */
static void write_java(GString *twig, const Item *item) {
    const Snippet *snippet = &item->program->snippet;
    const char *solution = *item->exercise->solution;
    if (!has_statements(item->exercise) && regex_occurs("(?m)^public class ", solution) &&
        !item->exercise->blanks) {
        add_program(twig, item, ANSWER, NULL);
        return;
    }
    g_autofree char *all = g_strjoin("\n", snippet->before ? snippet->before : "", snippet->code,
                                     item->exercise->blanks ? NULL : solution, NULL);
    g_auto(GStrv) host = regex_find("(?ms)\\A.*^(?:public )?class (\\w+)", all);
    g_string_append(twig, "import java.util.*;\n");
    add_program(twig, item, ANSWER_REPLACING("public class ", "class "), demote_classes);
    g_autofree char *tester = regex_substitute("HOST", java_tester, host ? host[1] : "Object");
    g_string_append(twig, tester);
}

/* CodeRunner's own type for SQL needs a database file, and compares rows in the order given. */
static void write_sql(GString *twig, const Item *item) {
    const Snippet *snippet = &item->program->snippet;
    add_text(twig, engine_exchange_out_query_py, NULL);
    add_text(g_string_append(twig, "\n\nshow(\"\"\""), snippet->before, escape_python);
    g_string_append(twig, "\n;" FOR_PYTHON("TEST.testcode") "\n\"\"\", \"\"\"");
    add_code(twig, item, FOR_PYTHON("STUDENT_ANSWER"), escape_python);
    add_text(g_string_append(twig, ";"), snippet->after, escape_python);
    g_string_append_printf(twig, "\n\"\"\", in_order=%s, may_write=%s)\n",
                           item->compare == COMPARE_ROWS ? "False" : "True",
                           snippet->after ? "True" : "False");
}

static const TemplateRules languages[] = {
    {"c", "c_program", "c", "c", "-std=gnu17", write_c},
    {"cpp", "cpp_program", "cpp", "cpp", "-std=gnu++17", write_c},
    {"python", "python3", "python3", "python", NULL, write_python},
    {"java", "java_program", "java", "java", NULL, write_java},
    {"sql", "python3", "sql", "python", NULL, write_sql},
};

const TemplateRules *template_rules(const char *language) {
    for (size_t i = 0; i < G_N_ELEMENTS(languages); i++)
        if (g_str_equal(languages[i].language, language))
            return &languages[i];
    return NULL;
}

char *template_write(const Item *item) {
    GString *twig = g_string_new(NULL);
    template_rules(item->program->language)->write(twig, item);
    return g_string_free(twig, false);
}

/* ---- Expanding ------------------------------------------------------------------------------ */

static char *value_of(const char *tag, const char *answer, const char *statements) {
    const char *text = strstr(tag, "STUDENT_ANSWER") ? answer : statements ? statements : "";
    g_auto(GStrv) pair = regex_find("replace\\(\\{\"(.*)\": \"(.*)\"\\}\\)", tag);
    if (!pair)
        return strstr(tag, "e('py')") ? escape_python(text)
                                      : g_strdup(g_str_equal(tag, BRACE) ? "{" : text);
    g_autofree char *from = g_strcompress(pair[1]), *to = g_strcompress(pair[2]);
    GString *value = g_string_new(text);
    g_string_replace(value, from, to, 0);
    return g_string_free(value, false);
}

/* Twig drops the line break that follows a block's tag. */
char *template_expand(const char *twig, const char *answer, const char *statements) {
    g_auto(GStrv) pieces = regex_split("(\\{\\{ .*? \\}\\}|\\{% .*? %\\}\n?)", twig);
    GString *program = g_string_new(NULL);
    bool is_skipped = false;
    for (unsigned i = 0; pieces[i]; i++) {
        if (i % 2 && pieces[i][1] == '%') {
            is_skipped = strstr(pieces[i], " if ") && !statements == !strstr(pieces[i], " not ");
        } else if (!is_skipped) {
            g_autofree char *value = i % 2 ? value_of(pieces[i], answer, statements) : NULL;
            g_string_append(program, value ? value : pieces[i]);
        }
    }
    return g_string_free(program, false);
}
