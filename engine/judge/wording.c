/* Tells a program's answers from choices that were written in words. Words can point at other
 * choices, in any language, so only answers are shuffled unless the question says otherwise. A
 * wrong guess only leaves the choices unshuffled. */
#include "engine/judge/decide.h"

#include "engine/model/kinds.h"

/* "B", "(a)", or an "A" that does not start a sentence. */
static bool names_a_letter(const char *text) {
    return text && regex_occurs("\\b[B-H]\\b|(?<!\\w)\\([A-Ha-h]\\)|\\w A\\b", text);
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
    /* A solver's choices are Markdown, in which a formula, code or a table has no words. */
    g_autofree char *prose =
        verdict->solved ? regex_substitute("(?s)([$`]+).*?\\1|(?m)^\\|.*", text, " ") : NULL;
    if (prose) {
        add_words(known, verdict->answer);
        text = prose;
    }
    unsigned strange = 0;
    for (char *word; (word = next_word(&text));) {
        unsigned weight = g_str_is_ascii(word) ? 1 : 2;
        strange += g_hash_table_add(known, word) ? weight : 0;
    }
    return strange > 1;
}

static bool may_move(const Verdict *verdict, const Option *option, bool last) {
    if (names_a_letter(option->why))
        return false;
    if (last && (option->pinned || option->rule == OPTION_OTHERWISE))
        return true;
    return option->rule == OPTION_TEXT &&
           (option->fill || !wording_is_phrase(verdict, option->text));
}

bool wording_fixes_order(const Verdict *verdict) {
    const Question *question = verdict->question;
    const GPtrArray *options = question->options;
    if (question->order != ORDER_NATURAL)
        return question->order == ORDER_KEPT;
    if (!question->program && !(verdict->solved && question->distractors->len > 0))
        return kind_rules(question->kind)->has_choices;
    for (unsigned i = 0; i < options->len; i++)
        if (!may_move(verdict, options->pdata[i], i + 1 == options->len))
            return true;
    for (unsigned i = 0; options->len && i < question->explanation->len; i++)
        if (names_a_letter(((const Paragraph *)question->explanation->pdata[i])->text))
            return true;
    return false;
}
