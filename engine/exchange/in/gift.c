/* GIFT, read as Moodle reads it. Blank lines part the questions, and the signs between a question's
 * braces tell its kind. Each escaped sign first becomes a control character, which no printable
 * text holds, so that every sign that is left is syntax. */
#include "engine/exchange/in/importer.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/exchange/in/regex.h"

#include <string.h>

static const char escapes[] = "\\:#={}~n", hidden[] = "\1\2\3\4\5\6\7\b", meant[] = "\\:#={}~\n";

static void hide_escapes(char *text) {
    char *to = text;
    for (; *text; text++) {
        const char *escape = *text == '\\' && text[1] ? strchr(escapes, text[1]) : NULL;
        *to++ = escape ? hidden[escape - escapes] : *text;
        text += escape != NULL;
    }
    *to = '\0';
}

static char *reveal(char *text) {
    for (char *at = text; (at = strpbrk(at, hidden)); at++)
        *at = meant[strchr(hidden, *at) - hidden];
    return text;
}

/* Ends the text at the mark, and returns what follows that; or NULL. */
static char *cut(char *text, const char *mark) {
    char *found = text ? strstr(text, mark) : NULL;
    if (found)
        *found = '\0';
    return found ? found + strlen(mark) : NULL;
}

/* The text itself, less any name of a markup before it. */
static char *take_text(char *text, Markup *markup) {
    static const char *const names[] = {[MARKUP_PLAIN] = "[plain]",
                                        [MARKUP_MARKDOWN] = "[markdown]",
                                        [MARKUP_HTML] = "[html]",
                                        [MARKUP_AUTO] = "[moodle]"};
    g_strstrip(text);
    for (Markup named = 0; named < G_N_ELEMENTS(names); named++)
        if (g_str_has_prefix(text, names[named])) {
            *markup = named;
            return reveal(text + strlen(names[named]));
        }
    return reveal(text);
}

static char *take_prose(OldQuestion *old, char *text, Markup markup) {
    const char *own = text ? take_text(text, &markup) : NULL;
    return old_prose(old, own, markup);
}

/* ---- Answers -------------------------------------------------------------------------------- */

static void read_range(OldAnswer *answer, char *low, char *high) {
    if (!decimal_is_valid(g_strstrip(low)) || !decimal_is_valid(g_strstrip(high)) ||
        decimal_compare(low, high) > 0)
        return;
    g_autofree char *width = decimal_subtract(high, low);
    answer->tolerance = decimal_half(width);
    g_free(answer->plain);
    answer->plain = decimal_add(low, answer->tolerance);
}

/* "3", "3:0.5" or "2.5..3.5". What is none of these is left for old_settle() to refuse. */
static void read_number(OldAnswer *answer) {
    g_autofree char *number = g_strdup(answer->plain);
    char *high = cut(number, ".."), *tolerance = high ? NULL : cut(number, ":");
    if (high) {
        read_range(answer, number, high);
    } else if (tolerance || !number) {
        answer->tolerance = old_label(tolerance);
        g_free(answer->plain);
        answer->plain = old_label(number ? number : "*");
    }
}

static void read_answer(OldQuestion *old, char *text, double weight, Markup markup) {
    if (regex_finds("^%-?\\d++\\.?\\d*+%", g_strstrip(text))) {
        weight = g_ascii_strtod(text + 1, &text);
        text++;
    }
    char *feedback = cut(text, "#");
    Markup own_markup = markup;
    const char *own = take_text(text, &own_markup);
    OldAnswer *answer = old_add_answer(old, own, own_markup, weight);
    answer->feedback = take_prose(old, feedback, markup);
    if (old->kind == KIND_NUMERIC)
        read_number(answer);
}

/* Each answer starts with = or ~, but a first one may go without. */
static void read_answers(OldQuestion *old, char *text, Markup markup) {
    double weight = old_has_choices(old) ? 0 : 100;
    for (bool first = true; text && !old->refusal; first = false) {
        char *next = strpbrk(text, "=~");
        double next_weight = next && *next == '=' ? 100 : 0;
        if (next)
            *next++ = '\0';
        if (!first || *g_strstrip(text))
            read_answer(old, text, weight, markup);
        text = next;
        weight = next_weight;
    }
}

/* The first feedback is for a wrong answer, and the second for a right one. */
static void read_truth(OldQuestion *old, char *text, Markup markup) {
    char *if_wrong = cut(text, "#"), *if_right = cut(if_wrong, "#");
    for (const char *const *word = (const char *[]){"True", "False", NULL}; *word; word++) {
        bool right = **word == *text;
        OldAnswer *answer = old_add_answer(old, *word, MARKUP_PLAIN, right ? 100 : 0);
        answer->feedback = take_prose(old, right ? if_right : if_wrong, markup);
    }
}

static void read_braces(OldQuestion *old, char *text, Markup markup) {
    char *general = g_strrstr(text, "####");
    old->explanation = take_prose(old, cut(general, "####"), markup);
    bool has_equals = strchr(g_strstrip(text), '=');
    if (!*text) {
        old_refuse_kind(old, "essay");
    } else if (*text == '#') {
        old->kind = KIND_NUMERIC;
        read_answers(old, text + 1, markup);
    } else if (strchr(text, '~')) {
        old->kind = has_equals ? KIND_SINGLE : KIND_MULTIPLE;
        read_answers(old, text, markup);
    } else if (has_equals && strstr(text, "->")) {
        old_refuse_kind(old, "matching");
    } else if (regex_finds("^(T|TRUE|F|FALSE)\\s*+(#|$)", text)) {
        old->kind = KIND_SINGLE;
        read_truth(old, text, markup);
    } else {
        old->ignores_case = old->has_wildcards = true;
        read_answers(old, text, markup);
    }
}

/* ---- Questions ------------------------------------------------------------------------------ */

static char *take_name(OldQuestion *old, char *text) {
    char *rest = g_str_has_prefix(text, "::") ? cut(text + 2, "::") : NULL;
    if (rest)
        old->name = old_label(reveal(text + 2));
    return rest ? rest : text;
}

/* Moodle would take a program's first braces for the answers, and say nothing. */
static void read_question(OldQuestion *old, char *text) {
    hide_escapes(text);
    text = take_name(old, g_strstrip(text));
    bool has_braces = strpbrk(text, "{}");
    bool paired = regex_finds("^[^{}]*+\\{[^{}]*+\\}[^{}]*+$", text);
    char *braces = paired ? cut(text, "{") : NULL, *after = cut(braces, "}");
    g_autofree char *prompt = g_strconcat(text, after && *after ? "_____" : NULL, after, NULL);
    Markup markup = MARKUP_AUTO;
    const char *own = take_text(prompt, &markup);
    old_set_prompt(old, own, markup);
    if (paired)
        read_braces(old, braces, markup);
    else if (has_braces)
        old_refuse(old, NOTE_FAULTY,
                   "it must have one pair of braces: write any others as \\{ and \\}, and leave a "
                   "blank line between questions but none within one");
    else
        old_refuse_kind(old, "description");
}

static void read_comments(OldQuestion *old, const char *comments) {
    g_auto(GStrv) parts =
        g_regex_split(regex("\\[(id|tag):((?:\\\\\\]|[^][\n])++)\\]"), comments, 0);
    for (GStrv part = parts; part && part[0] && part[1]; part += 3) {
        g_autofree char *value = regex_replace("\\\\\\]", part[2], "]");
        if (g_str_equal(part[1], "tag"))
            old_add_tag(old, value);
        else if (!old->id)
            old->id = old_label(value);
    }
}

typedef struct {
    GString *text, *comments;
    unsigned line; /* where the text starts */
} Block;

static void end_block(Block *block, Input *input, OldBank *bank) {
    bool has_text = block->text->len && !input->error;
    OldQuestion *old = has_text ? old_bank_add(bank, block->line, &input->error) : NULL;
    if (old) {
        read_comments(old, block->comments->str);
        read_question(old, block->text->str);
    }
    g_string_truncate(block->text, 0);
    g_string_truncate(block->comments, 0);
}

static void read_line(Block *block, const char *line, Input *input, OldBank *bank) {
    static const char category[] = "$CATEGORY:";
    g_autofree char *bare = text_squeeze(line);
    if (input->line == 1 && regex_finds("^#(separator|html|notetype|deck|columns):", bare)) {
        fail_faulty(&input->error,
                    "%s is Anki's text, which runkey does not read: save its notes as CSV, with "
                    "the headings `question` and `answer`",
                    input->file);
    } else if (!*bare) {
        end_block(block, input, bank);
    } else if (g_str_has_prefix(bare, "//")) {
        input_gather(input, block->comments, bare);
    } else if (g_ascii_strncasecmp(bare, category, strlen(category)) == 0) {
        end_block(block, input, bank);
        if (!input->error)
            old_bank_enter(bank, bare + strlen(category), &input->error);
    } else {
        block->line = block->text->len ? block->line : input->line;
        input_gather(input, block->text, line);
    }
}

static void read_gift(Input *input, OldBank *bank) {
    g_autoptr(GString) text = g_string_new(NULL), comments = g_string_new(NULL);
    Block block = {.text = text, .comments = comments};
    for (char *line; (line = input_line(input)); g_free(line))
        read_line(&block, line, input, bank);
    end_block(&block, input, bank);
}

const Importer gift_importer = {read_gift};
