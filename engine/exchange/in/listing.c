/* Finding the code that can be run, and reading what a question asks of it. */
#include "engine/exchange/in/listing.h"

#include "engine/exchange/in/regex.h"

#include <string.h>

/* The first that fits. `names` are those that an author's own label may have. */
static const struct {
    const char *language, *names, *signs;
} languages[] = {
    {"go", "^(go|golang)$", "\\A(?=.*\\bpackage main\\b).*\\bfunc main\\("},
    {NULL, NULL, "\\b(public|static) (static )?\\w+ [mM]ain\\b|\\b(fn|fun|func) main\\("},
    {"cpp", "(?i)^(c|(c_)?cpp|c\\+\\+|cxx|clike)$",
     "\\A(?=.*(std::|using namespace|cout *<<|#include ?<\\w+>)).*\\bmain\\s*\\("},
    {NULL, NULL, "std::|cout *<<|\\$\\w+ *="},
    {"c", "(?i)^(c|clike|(c_)?cpp)$", "(?<!def )" C_MAIN "|" C_PRINTS},
    {"python", "(?i)^(py|python3?)$", "(?m)\\A(?!.*[;{] *$).*^[ \t]*+print\\("},
};

/* Of the question's words, with TeX's commands taken out. The first that fits. */
static const struct {
    const char *words, *obstacle;
} obstacles[] = {
    {"(?i)\\s-(?!std=gnu(\\+\\+)?17\\b|O0\\b|lm\\b)[a-z]\\w*+(?![-+*/])",
     "it names compiler flags"},
    {"\\(missing: ", "a part of it is missing"},
    {"(?i)\\b(java\\w*|swift|lua|ruby|python ?2|pseudo\\w*|frames)\\b",
     "it names another language"},
    {"(?i)\\b(how (many|much|often)|number of times|why|(?<!or )not|cannot|never|except|unless|"
     "instead|were|(replac|chang|remov|scop)\\w*|by (name|reference|value|need)|fill(?! in the "
     "blank\\W)|so that|in order to|complexity|compile-error)\\b",
     "it asks for something other than the output"},
};
static const char asks_for_output[] =
    "(?i)\\A[\\W\\d]*\\z|\\b(print|out "
    "?put|o/p|display|result|outcome|happen|produce|write|written)";
static const char sets_terms[] =
    "(?i)\\b(if(?! any| (you|we) (compile|run|execute))|possible|(assum|suppos|buffer|invok)\\w*|"
    "called|input|enter\\w*|first|second|last|before|lines?|(value|sum|number) of|bits?|bytes?|"
    "turbo|dos|endian)\\b|\\w\\([^()]*\\d\\)|=";
/* A getchar() whose value nobody takes only keeps a window open. */
static const char reads_input[] =
    "\\b(f?scanf|Scan\\w*|f?gets|cin *>>|stdin|Stdin|getch(ar|e)?\\b(?! *\\( *\\) *;)|argv *\\[ "
    "*[^] ])"
    "|= *(getch|input\\b)|\\binput\\(";

static const char *language_of(const Line *line) {
    for (size_t i = 0; line->kind == LINE_CODE && i < G_N_ELEMENTS(languages); i++) {
        if (!regex_finds(languages[i].signs, line->plain->str))
            continue;
        bool unnamed = !line->language || regex_finds("^(text|none|plain\\w*)$", line->language);
        bool fits =
            languages[i].names && (unnamed || regex_finds(languages[i].names, line->language));
        return fits ? languages[i].language : NULL;
    }
    return NULL;
}

void listing_name_languages(Passage *passage) {
    for (unsigned i = 0; i < passage->lines->len; i++) {
        Line *line = passage->lines->pdata[i];
        const char *language = language_of(line);
        if (language && !line->language && !g_str_equal(language, "python"))
            line->language = g_strdup(language);
    }
}

static char *take_block(Passage *passage, unsigned index) {
    char *text = g_strdup(((const Line *)passage->lines->pdata[index])->plain->str);
    g_ptr_array_remove_index(passage->lines, index);
    if (index < passage->lines->len)
        ((Line *)passage->lines->pdata[index])->opens = true;
    return text;
}

static char *take_input(Passage *passage) {
    static const char caption[] = "(?i)^(standard )?input: *$";
    for (unsigned i = 1; i < passage->lines->len; i++) {
        const Line *before = passage->lines->pdata[i - 1], *line = passage->lines->pdata[i];
        if (line->kind == LINE_CODE && regex_finds(caption, before->plain->str)) {
            char *input = take_block(passage, i);
            g_ptr_array_remove_index(passage->lines, i - 1);
            return input;
        }
    }
    return NULL;
}

static char *without_line_numbers(char *code) {
    g_autofree char *numbered = code;
    bool all_are = regex_finds("\\A(\\s*+" LINE_NUMBER "[^\n]*+\n){2,}+\\s*+\\z", numbered);
    return all_are ? regex_replace("(?m)^[ \t]*+" LINE_NUMBER " ?", numbered, "")
                   : g_strdup(numbered);
}

/* "What does f(5) print?" shows only f. */
static bool add_main(Snippet *snippet, const char *words) {
    g_auto(GStrv) call = regex_groups("\\A[^()]*?\\b((\\w++) ?\\([-\\d, ]*+\\))[^()]*+\\z", words);
    if (!call || regex_finds("\\bmain\\b", snippet->code) || !strstr(snippet->code, call[2]))
        return false;
    g_autofree char *functions = snippet->code;
    snippet->code = g_strdup_printf("%s\nint main(void) {\n    %s;\n}\n", functions, call[1]);
    return true;
}

static bool shows_code(const Passage *passage) {
    for (unsigned i = 0; i < passage->lines->len; i++)
        if (((const Line *)passage->lines->pdata[i])->kind == LINE_CODE)
            return true;
    return false;
}

static const char *find_obstacle(const Snippet *snippet, const char *words) {
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles); i++)
        if (regex_finds(obstacles[i].words, words))
            return obstacles[i].obstacle;
    return !snippet->input && regex_finds(reads_input, snippet->code) ? "it reads input" : NULL;
}

static void read_words(Listing *listing, const Passage *rest) {
    Snippet *snippet = &listing->program->snippet;
    g_autofree char *plain = passage_plain(rest);
    g_autofree char *words = regex_replace("\\\\[a-z]++|\\\\[()]|[${}`]", plain, "");
    bool is_c = g_str_equal(listing->program->language, "c");
    listing->obstacle = find_obstacle(snippet, words);
    listing->given_main = is_c && add_main(snippet, words);
    if (!snippet->input && strstr(snippet->code, "getchar"))
        snippet->input = g_strdup("");
    if (shows_code(rest) || !regex_finds(asks_for_output, words))
        listing->asking = ASKS_UNKNOWN;
    else if (regex_finds(sets_terms, words) || (is_c && strstr(words, "C++")))
        listing->asking = ASKS_OUTPUT_GIVEN;
}

static void take_program(Listing *listing, Passage *passage, unsigned place) {
    const Line *block = passage->lines->pdata[place];
    listing->program = program_new();
    listing->program->language = g_strdup(language_of(block));
    listing->language_is_guessed = !block->language;
    listing->program->snippet.code = without_line_numbers(take_block(passage, place));
    listing->program->snippet.input = take_input(passage);
    read_words(listing, passage);
    passage_remove(passage, "^Toolchain: ");
    g_autofree char *prompt = passage_markdown(passage, true);
    listing->prompt = *prompt ? g_strdup(prompt) : NULL;
}

Listing *listing_take(Passage *passage) {
    if (!shows_code(passage))
        return NULL;
    unsigned count = 0, place = 0;
    for (unsigned i = 0; i < passage->lines->len; i++)
        if (language_of(passage->lines->pdata[i]) && count++ == 0)
            place = i;
    Listing *listing = g_new0(Listing, 1);
    if (count == 1)
        take_program(listing, passage, place);
    else
        listing->obstacle = count ? "it shows more than one program"
                                  : "it is no whole program in C, C++, Go or Python";
    return listing;
}

void listing_free(Listing *listing) {
    if (!listing)
        return;
    g_clear_pointer(&listing->program, program_free);
    g_free(listing->prompt);
    g_free(listing);
}
