/* Finds code that was typed as prose, and makes a block of it. */
#include "engine/exchange/in/passage.h"

#include "engine/exchange/in/regex.h"

#include <string.h>

#define C_KEYWORD                                                                                  \
    "(?:int|void|char|float|double|long|short|(?:un)?signed|static|const|extern|register|auto|"    \
    "volatile|struct|union|enum|typedef|using)\\b"

#define SENTENCE "[ \t>]*+(?:Q?\\d++[.):] *+)?[A-Z][a-z]++(?: [a-zC]++){2}"

static const char code_line[] =
    "^(?!" SENTENCE ").*[;{}]\\)?\\s*+(//.*|/\\*.*)?$"
    "|^\\s*+(#\\s*(include|define|undef|if|ifn?def|else|endif|pragma)\\b|package \\w+\\s*$"
    "|import [\"(]|(from \\S+ )?import [\\w., ]+$|" C_KEYWORD "( \\w++\\s*+$|.*[=(\\[].*[^.?:]$)"
    "|(for|if|elif|else|while|def|class|try|except|finally|with)\\b.*:\\s*$"
    "|(let |var )?[a-z_][\\w.,\\[\\]]*+(, ?\\w+)* ?[-+*/:]?= "
    "|([a-z_]\\w*+[ *]++){0,3}[a-z_][\\w.]*+ ?\\(.*\\)\\s*+(#.*|//.*)?$)";
/* What may stand between lines of code, but shows nothing by itself. */
static const char filler_line[] = "^(\\s|$|//|/\\*|#|\\)|(else|do|[a-z]\\w*+:)\\s*+$)";
static const char only_in_code[] = "[({=#]";
static const char runnable[] = C_MAIN "|" C_PRINTS;

/* Words, then C, and perhaps more words: Aiken and many spreadsheets have one line for it all. */
static const char code_in_a_line[] =
    "^(?!\\s*+(?://|/"
    "?\\*))(|(?=[\\W\\d]{0,8}+[A-Z]|wh)[^{};#=]*?(?:[?:.]|\\b(?:of|does|will|code|program|snippet)"
    "\\b(?!"
    " *+[?:.])))"
    " *+(?:`++(?:c )?)?((?:#\\s*+(?:include|define)|" C_KEYWORD "[^?`]*?[;{(]|"
    "(?:main|printf|for|while|if) ?\\(|^\\})[^`]*?)(?:(?:`++|(?<=[;}]) *+(?=[A-Z][a-z]++ "
    "[a-z])|(?<=[;})]) *+(?=\\?$))([^{};]*+))?$";
/* Where lines must have ended, for the preprocessor's sake. */
static const char directive_end[] =
    "(?:# *include *(?:<[^>]*+>|\"[^\"]*+\")|# *define\\b.*?(?= #(?:include|define)| (?:int|void) "
    "\\w++ ?\\(| main ?\\())\\K *+(?=[^ /])";

static const Line *line_at(const GPtrArray *lines, unsigned index) {
    return lines->pdata[index];
}

static void add_prose(Passage *passage, const char *text, bool opens) {
    if (!*text)
        return;
    Line *line = passage_add(passage, LINE_PROSE);
    line->opens = opens;
    line_add_text(line, text);
}

static bool add_unfolded(Passage *passage, const Line *line) {
    g_auto(GStrv) parts =
        line->kind == LINE_PROSE ? regex_groups(code_in_a_line, line->plain->str) : NULL;
    if (!parts || !(*parts[1] || *parts[3] || regex_finds(directive_end, parts[2])))
        return false;
    g_autofree char *statement = regex_replace("^printf[^;]*\\)\\K$", parts[2], ";");
    g_autofree char *code = regex_replace(directive_end, statement, "\n");
    g_auto(GStrv) lines = g_strsplit(code, "\n", -1);
    add_prose(passage, parts[1], line->opens);
    for (GStrv each = lines; *each; each++)
        add_prose(passage, *each, false);
    add_prose(passage, g_str_equal(g_strstrip(parts[3]), "?") ? "" : parts[3], true);
    return true;
}

/* Some people put the question's own words in the block with its C. */
static bool add_as_prose(Passage *passage, const Line *block) {
    const char *text = block->plain->str;
    if (block->kind != LINE_CODE || !regex_finds(runnable, text) ||
        !regex_finds("\\A" SENTENCE "|\n" SENTENCE "[^\n;{}/]*+\\s*+\\z", text))
        return false;
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    for (GStrv each = lines; *each; each++)
        line_add_text(passage_add(passage, LINE_PROSE), *each);
    return true;
}

static int count_open_braces(const char *text) {
    int open = 0;
    for (; *text; text++)
        open += (*text == '{') - (*text == '}');
    return open;
}

/* How many lines from `first` on look like code. */
static unsigned measure_code(const GPtrArray *lines, unsigned first) {
    unsigned count = 0;
    int open = 0;
    for (unsigned i = first; i < lines->len && line_at(lines, i)->kind == LINE_PROSE; i++) {
        g_autofree char *text =
            regex_replace("^ *+" LINE_NUMBER, line_at(lines, i)->plain->str, "");
        if (open <= 0 && regex_finds("^" SENTENCE, text))
            break;
        if (regex_finds(code_line, text) || (count && regex_finds("^\\s++\\S", text)))
            count = i - first + 1;
        else if (!count || (open <= 0 && !regex_finds(filler_line, text)))
            break;
        open += count_open_braces(text);
    }
    return count;
}

static bool add_block(Passage *passage, const GPtrArray *lines, unsigned first, unsigned count) {
    g_autoptr(GString) code = g_string_new(NULL);
    for (unsigned i = first; i < first + count; i++)
        g_string_append_printf(code, "%s\n", g_strchomp(line_at(lines, i)->plain->str));
    bool is_code = count > 1 ? regex_finds(only_in_code, code->str)
                             : regex_finds(lines->len > 1 ? runnable : C_MAIN, code->str);
    if (is_code)
        g_string_assign(passage_add(passage, LINE_CODE)->plain, code->str);
    return is_code;
}

/* Leaves the passage empty, and gives its lines to the caller. */
static GPtrArray *take_lines(Passage *passage) {
    GPtrArray *lines = passage->lines;
    passage->lines = g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
    return lines;
}

static void keep(Passage *passage, GPtrArray *lines, unsigned first, unsigned count) {
    for (unsigned i = first; i < first + count; i++)
        g_ptr_array_add(passage->lines, g_steal_pointer(&lines->pdata[i]));
}

/* `add` returns whether it has added lines in place of the one that it is given. */
static void replace_lines(Passage *passage, bool (*add)(Passage *, const Line *)) {
    g_autoptr(GPtrArray) lines = take_lines(passage);
    for (unsigned i = 0; i < lines->len; i++)
        if (!add(passage, line_at(lines, i)))
            keep(passage, lines, i, 1);
}

void passage_find_code(Passage *passage) {
    g_autofree char *text = passage_plain(passage);
    if (regex_finds(runnable, text)) {
        replace_lines(passage, add_as_prose);
        replace_lines(passage, add_unfolded);
    }
    g_autoptr(GPtrArray) lines = take_lines(passage);
    for (unsigned i = 0, count; i < lines->len; i += MAX(count, 1)) {
        count = measure_code(lines, i);
        if (!count || !add_block(passage, lines, i, count))
            keep(passage, lines, i, MAX(count, 1));
    }
}
