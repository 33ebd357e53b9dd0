/* Tells a program's answers from choices that were written in words. Words can point at other
 * choices, in any language, so only answers are shuffled unless the question says otherwise. A
 * false alarm only keeps an order. */
#include "engine/judge/private.h"

/* "B", "(a)", or an "A" that does not start a sentence. */
static const char names_a_letter[] = ".*(?:\\b[B-H]\\b|(?<!\\w)\\([A-Ha-h]\\)|\\w A\\b).*";
static const char holds_roman_numeral[] = ".*\\b(?:II|III|IV)\\b.*";

static bool says(const char *text, const char *pattern) {
    return text && pattern_match(pattern, text, strlen(text)) != MATCH_NO;
}

/* Takes the next run of letters off the text. NULL at its end. */
static char *next_word(const char **text) {
    while (**text && !g_unichar_isalpha(g_utf8_get_char(*text)))
        *text = g_utf8_next_char(*text);
    const char *start = *text;
    while (g_unichar_isalpha(g_utf8_get_char(*text)))
        *text = g_utf8_next_char(*text);
    return *start ? g_strndup(start, *text - start) : NULL;
}

static void add_words(GHashTable *words, const char *text) {
    for (char *word; text && (word = next_word(&text));)
        g_hash_table_add(words, word);
}

/* Some scripts put no space between words, so one run of them may be a phrase. */
bool wording_is_phrase(const Verdict *verdict, const char *text) {
    g_autoptr(GHashTable) known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const Program *program = verdict->question->program;
    if (program) {
        add_words(known, program->snippet.code);
        add_words(known, verdict->answer);
    }
    unsigned strange = 0;
    for (char *word; (word = next_word(&text));) {
        unsigned weight = g_str_is_ascii(word) ? 1 : 2;
        strange += g_hash_table_add(known, word) ? weight : 0;
    }
    return strange > 1;
}

static bool may_move(const Verdict *verdict, const Option *option, bool last) {
    if (says(option->why, names_a_letter))
        return false;
    if (last && (option->pinned || option->rule == OPTION_OTHERWISE))
        return true;
    return option->rule == OPTION_TEXT && !wording_is_phrase(verdict, option->text);
}

bool wording_fixes_order(const Verdict *verdict) {
    const Question *question = verdict->question;
    const GPtrArray *options = question->options;
    if (question->order != ORDER_NATURAL)
        return question->order == ORDER_KEPT;
    if (!question->program)
        return question->kind == KIND_SINGLE || question->kind == KIND_MULTIPLE;
    for (unsigned i = 0; i < options->len; i++)
        if (!may_move(verdict, options->pdata[i], i + 1 == options->len))
            return true;
    for (unsigned i = 0; options->len && i < question->explanation->len; i++)
        if (says(((const Paragraph *)question->explanation->pdata[i])->text, names_a_letter))
            return true;
    return false;
}

bool statements_are_the_choices(const Question *question) {
    return question->kind == KIND_MULTIPLE && question->options->len == 0 &&
           question->distractors->len == 0;
}

char *wording_statement_label(const Question *question, unsigned index) {
    if (statements_are_the_choices(question))
        return g_strdup_printf("%c", 'A' + index);
    static const char *const roman[] = {"I",  "II",  "III",  "IV", "V",
                                        "VI", "VII", "VIII", "IX", "X"};
    bool fits = question->statements->len <= G_N_ELEMENTS(roman);
    for (unsigned i = 0; fits && i < question->options->len; i++)
        if (says(((const Option *)question->options->pdata[i])->text, holds_roman_numeral))
            return g_strdup(roman[index]);
    return g_strdup_printf("%u", index + 1);
}
