/* Finds code that was typed as prose, and makes a block of it. */
#include "engine/exchange/in/passage.h"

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
    "^(?!\\s*+(?://|/?\\*))(|(?=[\\W\\d]{0,8}+[A-Z]|wh)[^{};#=]*?"
    "(?:[?:.]|\\b(?:of|does|will|code|program|snippet)\\b(?! *+[?:.])))"
    " *+(?:`++(?:c )?)?((?:#\\s*+(?:include|define)|" C_KEYWORD "[^?`]*?[;{(]|"
    "(?:main|printf|for|while|if) ?\\(|^\\})[^`]*?)(?:(?:`++|(?<=[;}]) *+(?=[A-Z][a-z]++ "
    "[a-z])|(?<=[;})]) *+(?=\\?$))([^{};]*+))?$";
/* Where lines must have ended, for the preprocessor's sake. */
static const char directive_end[] =
    "(?:# *include *(?:<[^>]*+>|\"[^\"]*+\")|# *define\\b.*?(?= #(?:include|define)| (?:int|void) "
    "\\w++ ?\\(| main ?\\())\\K *+(?=[^ /])";

/* Puts the lines of the text in place of the line at `index`. Returns how many there are. */
static unsigned replace_line(Passage *passage, unsigned index, const char *text) {
    g_auto(GStrv) texts = g_strsplit(text, "\n", -1);
    bool opens = passage_line(passage, index)->opens;
    g_ptr_array_remove_index(passage->lines, index);
    for (unsigned i = 0; texts[i]; i++) {
        Line *line = passage_add(passage, LINE_PROSE);
        line->opens = opens && i == 0;
        line_add_text(line, texts[i]);
        g_ptr_array_steal_index(passage->lines, passage->lines->len - 1);
        g_ptr_array_insert(passage->lines, index + i, line);
    }
    return g_strv_length(texts);
}

/* Gives the words before, each line of C, and the words after, a line of their own. */
static void unfold(Passage *passage, unsigned index) {
    g_auto(GStrv) parts = regex_find(code_in_a_line, passage_line(passage, index)->plain->str);
    if (!parts || !(*parts[1] || *parts[3] || regex_occurs(directive_end, parts[2])))
        return;
    substitute(&parts[2], "^printf[^;]*\\)\\K$", ";");
    substitute(&parts[2], directive_end, "\n");
    substitute(&parts[3], "^\\s*+\\?\\s*+$|^\\s++", "");
    g_autofree char *text = g_strjoinv("\n", parts + 1);
    unsigned count = replace_line(passage, index, substitute(&text, "^\n|\n++\\z", ""));
    passage_line(passage, index + count - 1)->opens |= *parts[3] != '\0';
}

/* Some people put the question's own words in the block with its C. */
static bool is_mixed(const Line *block) {
    return block->kind == LINE_CODE && !block->of_program &&
           regex_occurs(runnable, block->plain->str) &&
           regex_occurs("\\A" SENTENCE "|\n" SENTENCE "[^\n;{}/]*+\\s*+\\z", block->plain->str);
}

/* How many lines from `first` on look like code. */
static unsigned measure_code(const Passage *passage, unsigned first) {
    unsigned count = 0;
    int open_braces = 0;
    for (unsigned i = first; i < passage->lines->len; i++) {
        const Line *line = passage_line(passage, i);
        g_autofree char *text = regex_substitute("^ *+" LINE_NUMBER, line->plain->str, "");
        if (line->kind != LINE_PROSE || (open_braces <= 0 && regex_occurs("^" SENTENCE, text)))
            break;
        if (regex_occurs(code_line, text) || (count && regex_occurs("^\\s++\\S", text)))
            count = i - first + 1;
        else if (!count || (open_braces <= 0 && !regex_occurs(filler_line, text)))
            break;
        for (const char *at = text; *at; at++)
            open_braces += (*at == '{') - (*at == '}');
    }
    return count;
}

/* Makes one block of the lines if they are code. Returns how many lines they now are. */
static unsigned join_code(Passage *passage, unsigned first, unsigned count) {
    g_autoptr(GString) code = g_string_new(NULL);
    for (unsigned i = first; i < first + count; i++)
        g_string_append_printf(code, "%s\n", g_strchomp(passage_line(passage, i)->plain->str));
    const char *sign = count > 1 ? only_in_code : passage->lines->len > 1 ? runnable : C_MAIN;
    if (!regex_occurs(sign, code->str))
        return MAX(count, 1);
    passage_line(passage, first)->kind = LINE_CODE;
    g_string_assign(passage_line(passage, first)->plain, code->str);
    g_ptr_array_remove_range(passage->lines, first + 1, count - 1);
    return 1;
}

/* Lines are split from the last to the first, so that those still to come keep their places. */
void passage_find_code(Passage *passage) {
    g_autofree char *text = passage_plain(passage);
    unsigned count = text && regex_occurs(runnable, text) ? passage->lines->len : 0;
    for (unsigned i = count; i-- > 0;)
        if (is_mixed(passage_line(passage, i)))
            replace_line(passage, i, passage_line(passage, i)->plain->str);
    for (unsigned i = count ? passage->lines->len : 0; i-- > 0;)
        if (passage_line(passage, i)->kind == LINE_PROSE)
            unfold(passage, i);
    for (unsigned i = 0; i < passage->lines->len;)
        i += join_code(passage, i, measure_code(passage, i));
}
