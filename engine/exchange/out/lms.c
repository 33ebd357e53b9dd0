/* Wording an item for a learning management system, and finding where that system would mark it
 * differently. */
#include "engine/exchange/out/lms.h"

#include "engine/base/decimal.h"
#include "engine/base/text.h"
#include "engine/base/typography.h"
#include "engine/exchange/carried.h"
#include "engine/markup/html.h"
#include "engine/markup/present.h"
#include "engine/model/exercise.h"

#include <string.h>

/* ---- Marking -------------------------------------------------------------------------------- */

unsigned lms_count_right(const Item *item) {
    unsigned count = 0;
    for (unsigned i = 0; i < item->choices->len; i++)
        count += ((const Choice *)item->choices->pdata[i])->right;
    return count;
}

/* A double tells apart 15 digits, and Moodle stores 14 and allows a relative error of 1e-14. */
static bool is_long(const char *number) {
    return text_matches(number, "-?[0.]*+(\\d\\.?){14,}");
}

static bool needs_many_digits(const Item *item) {
    for (unsigned i = 0; i < item->ranges->len; i++) {
        const Range *range = item->ranges->pdata[i];
        if (is_long(range->low) || is_long(range->high))
            return true;
    }
    return false;
}

Kind lms_kind(const Item *item) {
    for (unsigned i = 0; i < item->ranges->len; i++) {
        const Range *range = item->ranges->pdata[i];
        if (decimal_compare(range->low, range->high) != 0)
            return item->kind;
    }
    return needs_many_digits(item) ? KIND_TYPED : item->kind;
}

/* A program may print its number with an exponent, or with zeroes at the end. */
static GStrv typed_numbers(const Item *item) {
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    g_autofree char *printed = text_squeeze(item->answer);
    for (unsigned i = 0; i < item->ranges->len; i++) {
        const char *plain = ((const Range *)item->ranges->pdata[i])->low;
        g_strv_builder_add(keys, plain);
        if (decimal_is_valid(printed) && decimal_compare(printed, plain) == 0 &&
            !g_str_equal(printed, plain))
            g_strv_builder_add(keys, printed);
    }
    return g_strv_builder_end(keys);
}

GStrv lms_typed_keys(const Item *item) {
    if (lms_kind(item) != item->kind)
        return typed_numbers(item);
    g_autoptr(GStrvBuilder) keys = g_strv_builder_new();
    for (GStrv text = item->accepted; text && *text; text++) {
        g_autofree char *key = item->compare == COMPARE_EXACT
                                   ? regex_substitute("\n++\\z", *text, "")
                                   : text_squeeze(*text);
        g_strv_builder_add(keys, key);
        /* A cited key's curly quotes came from a word processor, and a learner types plain ones. */
        g_autofree char *plain = typography_undo(key, "");
        if (item->basis == BASIS_CITED && item->compare != COMPARE_EXACT &&
            !g_str_equal(plain, key))
            g_strv_builder_add(keys, plain);
    }
    return g_strv_builder_end(keys);
}

static bool any_key_matches(const Item *item, const char *pattern) {
    g_auto(GStrv) keys = lms_typed_keys(item);
    for (GStrv key = keys; kind_rules(item->kind)->is_text && *key; key++)
        if (text_matches(*key, pattern))
            return true;
    return false;
}

/* A set or a table can be written in more ways than a list of keys can hold, unless it is a table
 * of one value. */
static bool has_many_spellings(const Item *item) {
    if (!kind_rules(item->kind)->is_text || item->compare < COMPARE_SET)
        return false;
    return item->compare == COMPARE_SET || !text_matches(item->answer, "-?\\d+|\\p{L}\\w*");
}

const char *lms_obstacle(const Item *item) {
    if (has_many_spellings(item))
        return "its answer is a set or a table, and the LMS would mark it wrong in another "
               "order or spacing: give it options or distractors";
    if (any_key_matches(item, ""))
        return "its answer is empty, which the LMS treats as no answer: give it options";
    if (any_key_matches(item, "\\s.*|.*\\s|.*[\\n\\t].*"))
        return "its answer must have exact line breaks or outer spaces, and the LMS's answer "
               "box cannot take them: give it options";
    if (kind_rules(item->kind)->takes_several && lms_count_right(item) == 0)
        return "none of its choices is right, and the LMS gives no marks for choosing none";
    if (item->choices->len == 1)
        return "it has only one choice";
    return NULL;
}

/* This is the pattern that an import writes for such a question. */
bool lms_ignores_case(const Item *item) {
    g_autoptr(GString) pattern = g_string_new("(?i)");
    for (GStrv text = item->accepted; text && *text; text++) {
        g_autofree char *escaped = regex_escape(*text);
        g_string_append_printf(pattern, "%s%s", text > item->accepted ? "|" : "", escaped);
    }
    return g_strcmp0(item->accept, pattern->str) == 0;
}

void lms_note_marking(Export *export, const Item *item) {
    if (item->accept && !lms_ignores_case(item))
        export_changed(export, "`accept` is not carried over, so an answer that only the pattern "
                               "takes is marked wrong");
    if (item->compare != COMPARE_EXACT && any_key_matches(item, ".* .*"))
        export_changed(export, "the answer is right only on one line and with single spaces, and "
                               "the question now says so");
    if (kind_rules(item->kind)->takes_several && lms_count_right(item) > 1)
        export_changed(export, "some of the right choices earn part of the marks, where runkey "
                               "gives none");
    if (lms_kind(item) != item->kind)
        export_changed(export, "its number has 14 digits or more, so it goes out as a short "
                               "answer, which is compared digit for digit");
    else if (needs_many_digits(item))
        export_changed(export, "its number has 14 digits or more, so a wrong one that is very "
                               "close is marked right");
}

void lms_note_case(Export *export, const Item *item) {
    if (any_key_matches(item, ".*\\p{L&}.*") && !lms_ignores_case(item))
        export_changed(export, "letter case is ignored, so an answer in the wrong case is marked "
                               "right");
}

/* ---- Wording -------------------------------------------------------------------------------- */

char *lms_prose(const char *markdown) {
    GString *html = g_string_new(NULL);
    if (markdown)
        html_add_markdown(html, markdown, HTML_INLINE_STYLES);
    return g_strstrip(g_string_free(html, false));
}

static void add_marked(GString *html, const char *class, const Item *item,
                       void (*present)(GString *, const Item *)) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present(markdown, item);
    g_autofree char *part = lms_prose(markdown->str);
    if (*part)
        g_string_append_printf(html, "<div class=\"%s\">%s</div>", class, part);
}

/* The label tells the program from its input. */
static void label_code(GString *html, const Item *item) {
    g_autoptr(GString) block = g_string_new(NULL);
    html_add_code(block, item->code, item->language, true, HTML_INLINE_STYLES);
    g_autofree char *opening =
        g_markup_printf_escaped("<pre class=\"language-%s\"", item->language);
    g_autofree char *labelled = g_strconcat(opening, block->str + strlen("<pre"), NULL);
    g_string_replace(html, block->str, labelled, 1);
}

static void add_prose(GString *html, const char *markdown) {
    g_autofree char *prose = lms_prose(markdown);
    g_string_append(html, prose);
}

/* An item's prompt starts with its author's, and statements are the author's too. Every typed
 * question says how to type, since saying it only where needed would be a clue. */
char *lms_question(const Export *export, const Item *item) {
    const Question *question = g_hash_table_lookup(export->questions, item);
    size_t length = question->prompt ? strlen(question->prompt) : 0;
    g_autofree char *own =
        g_strndup(item->prompt, question->statements->len ? strlen(item->prompt) : length);
    const char *class =
        item->code && !kind_rules(item->kind)->is_code ? CLASS_PROGRAM : CLASS_ADDED;
    GString *html = g_string_new(NULL);
    /* CodeRunner shows the starter and the tests itself, and has no budget. */
    g_autoptr(Exercise) bare = exercise_new();
    bare->blanks = g_strdupv(item->exercise ? item->exercise->blanks : NULL);
    Item rest = *item;
    rest.exercise = kind_rules(item->kind)->is_code ? bare : item->exercise;
    rest.prompt += strlen(own);
    rest.stem = question->stem ? item->stem + strlen(question->stem) : item->stem;
    add_prose(html, item->whole ? question->stem : own);
    add_marked(html, class, &rest, present_shared);
    add_prose(html, item->whole ? own : NULL);
    add_marked(html, class, &rest, present_asked);
    if (item->code)
        label_code(html, item);
    if (kind_rules(item->kind)->is_text && item->compare != COMPARE_EXACT)
        g_string_append(html, "<div class=\"" CLASS_ADDED "\"><p>Type the answer on one line, with "
                              "a single space for each gap or line break.</p></div>");
    if (lms_kind(item) != item->kind)
        g_string_append(html, "<div class=\"" CLASS_ADDED "\"><p>Type the number in full, with no "
                              "commas or spaces.</p></div>");
    return g_string_free(html, false);
}

char *lms_choice(const Choice *choice) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_choice(markdown, choice);
    return lms_prose(markdown->str);
}

static void present_rubric(GString *markdown, const Item *item) {
    if (item->rubric)
        g_string_append_printf(markdown, "**Rubric:**\n\n%s", item->rubric);
}

char *lms_solution(const Export *export, const Item *item) {
    g_autofree char *carried = carried_write(g_hash_table_lookup(export->questions, item), item);
    GString *html = g_string_new("<div " CARRIED_ATTRIBUTE "=\"");
    html_add_text(html, carried);
    add_marked(g_string_append(html, "\">"), CLASS_ADDED, item, present_evidence);
    add_prose(html, item->model);
    add_marked(html, CLASS_ADDED, item, present_rubric);
    g_autofree char *whole =
        g_strconcat(item->explanation ? item->explanation : "",
                    item->disputed ? "\n\n**Disputed:** " : NULL, item->disputed, NULL);
    html_add_markdown(html, whole, HTML_INLINE_STYLES);
    add_marked(html, CLASS_ADDED,
               &(Item){.basis = item->basis,
                       .source = item->source,
                       .source_url = item->source_url,
                       .model = item->model},
               present_explanation);
    if (item_has_part(item, present_hidden)) {
        g_string_append(html, "<div class=\"" CLASS_ADDED "\">");
        export_add_hidden(html, item, HTML_INLINE_STYLES);
        g_string_append(html, "</div>");
    }
    return g_string_free(g_string_append(html, "</div>"), false);
}

char *lms_title(const Item *item) {
    const char *title = item->title ? item->title : item->id;
    g_autofree char *whole =
        item->variant ? g_strdup_printf("%s (%s)", title, item->variant) : g_strdup(title);
    g_autofree char *printable = text_printable(whole, -1);
    return text_squeeze(printable);
}

/* Moodle stores seven places. */
char *lms_marks(const Item *item) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return decimal_add(g_ascii_formatd(digits, sizeof digits, "%.7f", fraction_value(item->marks)),
                       "0");
}

/* ---- Moodle --------------------------------------------------------------------------------- */

enum { MOODLE_DIGITS = 14, MOODLE_LONGEST_ID = 100 };

/* Moodle refuses a percentage that is not on its list. This is 100 divided by the index. */
static const char *const shares[] = {"0",        "100",      "50",   "33.33333", "25", "20",
                                     "16.66667", "14.28571", "12.5", "11.11111", "10"};

const char *moodle_obstacle(const Item *item) {
    if (kind_rules(item->kind)->takes_several && lms_count_right(item) >= G_N_ELEMENTS(shares))
        return "Moodle cannot share the marks equally among more than 10 right choices";
    return lms_obstacle(item);
}

void moodle_note_differences(Export *export, const Item *item) {
    lms_note_marking(export, item);
    if (item->title && text_matches(item->title, ".*<\\S.*"))
        export_changed(export, "Moodle drops from its title what looks like an HTML tag");
}

/* Moodle never takes a multiple select below zero, so any wrong choice leaves exactly no marks. */
const char *moodle_weight(const Item *item, const Choice *choice) {
    if (kind_rules(item->kind)->takes_several)
        return choice->right ? shares[lms_count_right(item)] : "-100";
    return choice->right ? "100" : "0";
}

char *moodle_category(const Export *export, const GPtrArray *pool) {
    const Item *item = pool->pdata[0];
    const char *topic = item->topic ? item->topic : "";
    if (pool->len == 1 && !export->last_was_pool && g_strcmp0(topic, export->last_topic) == 0)
        return NULL;
    g_autoptr(GString) title = g_string_new(export->title ? export->title : *topic ? "" : "runkey");
    g_string_replace(title, "/", "//", 0);
    g_autofree char *path = g_strdup_printf(
        "$course$/top%s%s%s%s%s%s", title->len ? "/" : "", title->str, *topic ? "/" : "", topic,
        pool->len > 1 ? "/" : "", pool->len > 1 ? item->id : "");
    return g_strdelimit(text_printable(path, -1), "\n", ' ');
}

/* The last character of each of Moodle's standard emoticons, and every fifth underscore of a row.
 * An entity ends in a semicolon, so any -) might become a wink. */
static const char moodle_signs[] =
    "(?<=[-:]|:o|\\([hny ]|\\(grr|\\(heart|\\(martin)\\)|(?<=:)\\(|(?<=:-)[(/DIPXp]|(?<=[8V|]-)\\."
    "|(?<=8-)[o[]|(?<=P-)\\||(?<=xx-)P|(?<=\\}-)\\]|____\\K_";

char *moodle_html(const char *html) {
    g_autoptr(GArray) signs = regex_spans(moodle_signs, html);
    GString *safe = g_string_new(NULL);
    size_t done = 0;
    for (unsigned i = 0; i < signs->len; i++) {
        size_t at = g_array_index(signs, RegexSpan, i).start;
        g_string_append_printf(safe, "%.*s&#%d;", (int)(at - done), html + done, html[at]);
        done = at + 1;
    }
    return g_string_free(g_string_append(safe, html + done), false);
}

/* Adds one in the number's 14th digit to the tolerance, if it has more digits than that. */
static void allow_for_rounding(char **tolerance, const char *number) {
    g_auto(GStrv) parts = regex_find("^-?0?(\\d*+)\\.?(0*+)", number);
    int place = *parts[1] ? (int)strlen(parts[1]) : -(int)strlen(parts[2]);
    g_autofree char *unit = g_strdup_printf("1e%d", place - MOODLE_DIGITS);
    if (text_matches(number, "-?[0.]*+(\\d\\.?){14,}[1-9]0*") && decimal_is_valid(unit))
        text_set(tolerance, decimal_add(*tolerance, unit));
}

char *moodle_number(const Range *range, char **tolerance) {
    char *middle = range_middle(range, tolerance);
    allow_for_rounding(tolerance, middle);
    allow_for_rounding(tolerance, *tolerance);
    return middle;
}

/* Moodle's import stops at an id that its column cannot hold. */
char *moodle_id(const GPtrArray *pool, unsigned variant) {
    const Item *item = pool->pdata[variant];
    g_autofree char *end = pool->len > 1 ? g_strdup_printf("-v%u", variant + 1) : g_strdup("");
    if (g_utf8_strlen(item->id, -1) + strlen(end) <= MOODLE_LONGEST_ID)
        return g_strconcat(item->id, end, NULL);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, item->id, -1);
    g_autofree char *start = g_utf8_substring(item->id, 0, MOODLE_LONGEST_ID - 20);
    return g_strdup_printf("%s-%.8s%s", start, digest, end);
}
