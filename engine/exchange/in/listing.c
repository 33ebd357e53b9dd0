/* Finding the code that can be run, and reading what a question asks of it. */
#include "engine/base/text.h"
#include "engine/exchange/in/old.h"

#include <string.h>

/* Of the question's words, with TeX's commands taken out. The first that fits. */
static const struct {
    const char *words, *obstacle;
} obstacles[] = {
    {"(?i)\\s-(?!std=gnu(\\+\\+)?17\\b|O0\\b|lm\\b)[a-z]\\w*+(?![-+*/])",
     "it names compiler flags"},
    {"\\(missing: ", "a part of it is missing"},
    {"(?i)\\b(how (many|much|often)|number of times|why|(?<!or )not|cannot|never|except|unless|"
     "instead|were|(replac|chang|remov|scop)\\w*|by (name|reference|value|need)|fill(?! in(:| the "
     "blank\\W))|so that|in order to|complexity|compile-error)\\b",
     "it asks for something other than the output"},
};
/* A version is named too, since the installed one may differ. */
static const char names_a_language[] =
    "(?i)\\b(java(?: ?\\d++|\\w*)|swift|lua|ruby|python ?2|pseudo\\w*|frames)\\b";
static const char asks_for_output[] =
    REGEX_UNICODE "(?i)\\A[\\W\\d]*\\z|"
                  "\\b(print|out ?put|o/p|display|result|outcome|happen|produce|write|written)";
static const char sets_terms[] =
    "(?i)\\b(if(?! any| (you|we) (compile|run|execute))|possible|(assum|suppos|buffer|invok)\\w*|"
    "called|input|enter\\w*|first|second|last|before|lines?|(value|sum|number) of|bits?|bytes?|"
    "turbo|dos|endian)\\b|\\w\\([^()]*\\d\\)|=";
/* A getchar() whose value nobody takes only keeps a window open. */
static const char reads_input[] =
    "\\b(f?scanf|Scan\\w*|f?gets|cin *>>|System\\.in|stdin|Stdin|getch(ar|e)?\\b(?! *\\( *\\) "
    "*;)|arg[sv] *\\[ "
    "*[^] ])"
    "|= *(getch|input\\b)|\\binput\\(";

/* The language of a block that is a whole program, unless its author has named another; or NULL. */
static const LanguageTraits *language_of(const Line *line) {
    const LanguageTraits *language;
    bool unnamed = !line->language || regex_occurs("^(text|none|plain\\w*)$", line->language);
    for (size_t i = 0; line->kind == LINE_CODE && (language = language_built_in(i)); i++)
        if (language->signs && regex_occurs(language->signs, line->plain->str) &&
            !(language->signs_against && regex_occurs(language->signs_against, line->plain->str)))
            return unnamed || regex_occurs(language->labels, line->language) ? language : NULL;
    return NULL;
}

/* The place of the first block from `index` on, or else the number of lines. */
static unsigned next_block(const Passage *passage, unsigned index) {
    while (index < passage->lines->len && passage_line(passage, index)->kind != LINE_CODE)
        index++;
    return index;
}

static char *take_line(Passage *passage, unsigned index) {
    char *text = g_strdup(passage_line(passage, index)->plain->str);
    g_ptr_array_remove_index(passage->lines, index);
    if (index < passage->lines->len)
        passage_line(passage, index)->opens = true;
    return text;
}

static char *take_input(Passage *passage) {
    for (unsigned i = 0; (i = next_block(passage, i + 1)) < passage->lines->len;)
        if (regex_occurs("(?i)^(standard )?input: *$", passage_line(passage, i - 1)->plain->str)) {
            g_ptr_array_remove_index(passage->lines, i - 1);
            return take_line(passage, i - 1);
        }
    return NULL;
}

/* "What does f(5) print?" shows only f. */
static bool add_main(Snippet *snippet, const char *words) {
    g_auto(GStrv) call = regex_find("\\A[^()]*?\\b((\\w++) ?\\([-\\d, ]*+\\))[^()]*+\\z", words);
    if (!call || regex_occurs("\\bmain\\b", snippet->code) || !strstr(snippet->code, call[2]))
        return false;
    text_set(&snippet->code,
             g_strdup_printf("%s\nint main(void) {\n    %s;\n}\n", snippet->code, call[1]));
    return true;
}

static bool names_another_language(const char *words, const char *language) {
    g_autoptr(GPtrArray) names = regex_find_all(names_a_language, words);
    for (unsigned i = 0; i < names->len; i++)
        if (g_ascii_strcasecmp(*(GStrv)names->pdata[i], language) != 0)
            return true;
    return false;
}

/* Only a language with an exam dialect can run the fragments that exams show. */
static void read_words(OldQuestion *old, const Passage *rest, bool takes_fragments) {
    Snippet *snippet = &old->program->snippet;
    g_autofree char *plain = passage_plain(rest);
    g_autofree char *words =
        regex_substitute("\\\\[a-z]++|\\\\[()]|[${}`]", plain ? plain : "", "");
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles) && !old->obstacle; i++)
        old->obstacle = regex_occurs(obstacles[i].words, words) ? obstacles[i].obstacle : NULL;
    if (!old->obstacle && names_another_language(words, old->program->language))
        old->obstacle = "it names another language";
    if (!old->obstacle && !snippet->input && regex_occurs(reads_input, snippet->code))
        old->obstacle = "it reads input";
    old->given_main = takes_fragments && add_main(snippet, words);
    if (!snippet->input && strstr(snippet->code, "getchar"))
        snippet->input = g_strdup("");
    if (next_block(rest, 0) < rest->lines->len || g_hash_table_size(rest->pictures) ||
        !regex_occurs(asks_for_output, words))
        old->asking = ASKS_UNKNOWN;
    else if (regex_occurs(sets_terms, words) || (takes_fragments && strstr(words, "C++")))
        old->asking = ASKS_OUTPUT_GIVEN;
}

static void take_program(OldQuestion *old, Passage *passage, unsigned place) {
    const LanguageTraits *language = language_of(passage_line(passage, place));
    old->language_is_guessed = !passage_line(passage, place)->language;
    old->program = program_new();
    old->program->language = g_strdup(language->name);
    char **code = &old->program->snippet.code;
    *code = take_line(passage, place);
    if (regex_occurs("\\A(\\s*+" LINE_NUMBER "[^\n]*+\n){2,}+\\s*+\\z", *code))
        substitute(code, "(?m)^[ \t]*+" LINE_NUMBER " ?", "");
    old->program->snippet.input = take_input(passage);
    read_words(old, passage, language->has_dialects);
}

/* Tables that plain statements make and fill, and then one query. Databases differ in division,
 * letter case and much else, so a run may confirm the key but never overrule it. */
static bool take_query(OldQuestion *old, Passage *passage) {
    static const char script[] =
        "(?is)\\A(?=.*\\binsert\\b)((?:\\s*+(?:create\\s++table|insert\\s++into)\\b"
        "(?:'[^']*+'|(?!\\bselect\\b)[^;'])*+;)++)\\s*+((?:select|with)\\b[^;]*+;?\\s*+)\\z";
    g_autoptr(GString) blocks = g_string_new(NULL);
    for (unsigned i = 0; (i = next_block(passage, i)) < passage->lines->len; i++)
        g_string_append(blocks, passage_line(passage, i)->plain->str);
    g_auto(GStrv) found = regex_find(script, blocks->str);
    if (!found)
        return false;
    for (unsigned i = 0; (i = next_block(passage, i)) < passage->lines->len;)
        g_free(take_line(passage, i));
    old->program = program_new();
    old->program->language = g_strdup("sql");
    old->program->snippet.before = g_strconcat(found[1], "\n", NULL);
    old->program->snippet.code = g_strdup(found[2]);
    old->asking = ASKS_UNKNOWN;
    return true;
}

/* Code and input are taken as they are shown, since a teacher may have edited them. The carried
 * input stands if it is the same, because a page does not show the white space round it. */
static bool take_exported(OldQuestion *old, Passage *passage) {
    json_t *fields = json_object_get(old->carried, "program");
    const char *input = json_text(fields, "stdin");
    json_object_del(fields, "code");
    for (unsigned i = passage->lines->len; fields && i-- > 0;) {
        const Line *line = passage_line(passage, i);
        if (!line->of_program)
            continue;
        if (line->kind == LINE_CODE && line->language)
            json_object_set_new(fields, "code", json_string(line->plain->str));
        else if (line->kind == LINE_CODE && input && !answers_equal(input, line->plain->str, false))
            json_object_set_new(fields, "stdin", json_string(line->plain->str));
        input = line->kind == LINE_CODE ? NULL : input;
        g_ptr_array_remove_index(passage->lines, i);
    }
    return old->is_exported = json_object_get(fields, "code") != NULL;
}

void old_take_prompt(OldQuestion *old, Passage *passage) {
    unsigned count = 0, place = 0;
    for (unsigned i = 0; i < passage->lines->len; i++) {
        Line *line = passage_line(passage, i);
        const LanguageTraits *language = language_of(line);
        if (language && !line->language && !language->signs_are_weak)
            line->language = g_strdup(language->name);
        place = language ? i : place;
        count += language != NULL;
    }
    old_set(old, "prompt", passage_markdown(passage, true));
    unsigned lines = passage->lines->len;
    if (json_flag(old->carried, "has_blanks"))
        old->obstacle = "the tests of its choices were not exported";
    else if (!take_exported(old, passage) && count == 1 && lines == passage->lines->len)
        take_program(old, passage, place);
    else if (json_flag(old->carried, "needs_library"))
        old->obstacle = "it needs files from the `lib` folder of the bank that it came from";
    else if (!old->is_exported && !take_query(old, passage) &&
             next_block(passage, 0) < passage->lines->len)
        old->obstacle = count > 1 ? "it shows more than one program"
                                  : "it is not a whole program in C, C++, Go, Java, Python or SQL";
    old->run_prompt = passage_markdown(passage, true);
}
