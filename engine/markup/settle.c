/* The pass after parsing. Prose about programs is full of what Markdown takes for markup: a*b*c,
 * __func__, (a|b)*c(a|b)*, table[i](x), vector<std::string>. Dropping those marks would change a
 * question, so they are put back. */
#include "engine/markup/document.h"

#include "engine/base/text.h"
#include "engine/markup/formula.h"
#include "engine/markup/verbatim.h"

#include <string.h>

static bool is_text(const Element *element) {
    return element && element->kind == ELEMENT_TEXT && element->text->len;
}

static char first_byte(const Element *element) {
    return is_text(element) ? element->text->str[0] : '\0';
}

static char last_byte(const Element *element) {
    return is_text(element) ? element->text->str[element->text->len - 1] : '\0';
}

static Element *text_element(const char *text) {
    Element *element = element_new(ELEMENT_TEXT);
    g_string_append(element->text, text);
    return element;
}

bool link_is_bare(const Element *link) {
    const Element *words = element_child(link, 0);
    if (link->children->len != 1 || !is_text(words))
        return false;
    const char *address = link->target;
    if (g_str_has_prefix(address, "mailto:") && !g_str_has_prefix(words->text->str, "mailto:"))
        address += strlen("mailto:");
    return g_str_equal(words->text->str, address);
}

static bool is_web_address(const char *address) {
    const char *scheme = g_uri_peek_scheme(address);
    return g_strcmp0(scheme, "http") == 0 || g_strcmp0(scheme, "https") == 0;
}

/* Chinese and Japanese have no spaces to set emphasis off. */
static bool ends_in_letter(const Element *element) {
    if (!is_text(element))
        return false;
    const char *last =
        g_utf8_find_prev_char(element->text->str, element->text->str + element->text->len);
    gunichar c = last ? g_utf8_get_char_validated(last, -1) : 0;
    return g_ascii_isalnum(last_byte(element)) ||
           (g_unichar_validate(c) && g_unichar_get_script(c) == G_UNICODE_SCRIPT_GREEK);
}

/* Emphasis that starts or ends inside a word, as in a*b*c, *p*2, 2**n**2 and (ab)*c*. */
static bool is_arithmetic(const Element *before, const Element *after) {
    char left = last_byte(before), right = first_byte(after);
    return ends_in_letter(before) || g_ascii_isalnum(right) || is_one_of(left, ")]}");
}

static bool brackets_pair(const Element *emphasis) {
    int depth = 0;
    for (unsigned i = 0; i < emphasis->children->len; i++) {
        const Element *part = element_child(emphasis, i);
        for (const char *at = is_text(part) ? part->text->str : ""; *at && depth >= 0; at++)
            depth += is_one_of(*at, "([{") - is_one_of(*at, ")]}");
    }
    return depth == 0;
}

/* Two lone stars or underscores among other signs, as in {+, *} and {*, /}, "*.c" or "*", and
 * .*a.* */
static bool is_among_signs(const Element *before, const Element *emphasis, const Element *after) {
    char left = last_byte(before), first = first_byte(element_child(emphasis, 0));
    char last = last_byte(element_child(emphasis, emphasis->children->len - 1));
    return !brackets_pair(emphasis) || is_one_of(left, ".|^+?*_\\") || is_one_of(first, ",;:+/") ||
           last == '/' || (is_one_of(left, "\"'") && last == left) ||
           (left == '/' && first_byte(after) == '/');
}

static bool holds_any(const Element *emphasis, const char *signs) {
    for (unsigned i = 0; i < emphasis->children->len; i++)
        if (is_text(element_child(emphasis, i)) &&
            strpbrk(element_child(emphasis, i)->text->str, signs))
            return true;
    return false;
}

/* Whether the emphasis is really two unrelated stars, as in "*p is a char*" and "*p = 0; x =
 * [a-z]*". */
static bool spans_code(const Element *emphasis) {
    const Element *first = element_child(emphasis, 0);
    const char *words = is_text(first) ? first->text->str : "";
    bool pointer = g_ascii_islower(words[0]) && words[0] != 'a' && is_one_of(words[1], " ,+[)");
    return holds_any(emphasis, *emphasis->delimiter == '_' ? "_=|" : "*=|") ||
           (pointer && *emphasis->delimiter == '*' && strlen(words) > strlen("n + 1")) ||
           last_byte(element_child(emphasis, emphasis->children->len - 1)) == ']';
}

static bool is_reserved_name(const Element *strong) {
    const Element *name = element_child(strong, 0);
    return g_str_equal(strong->delimiter, "__") && strong->children->len == 1 && is_text(name) &&
           !strchr(name->text->str, ' ');
}

static bool is_false_emphasis(const Element *before, const Element *element, const Element *after) {
    if (element->kind == ELEMENT_EMPHASIS)
        return is_arithmetic(before, after) || is_among_signs(before, element, after) ||
               spans_code(element);
    return element->kind == ELEMENT_STRONG &&
           (is_arithmetic(before, after) || is_reserved_name(element));
}

static void add_as_meant(GPtrArray *siblings, Element *element, const Element *after);

/* Takes the element, and adds its content as text between the marks that it was written with. */
static void unwrap(GPtrArray *siblings, Element *element, const char *opening,
                   const char *closing) {
    g_ptr_array_add(siblings, text_element(opening));
    g_ptr_array_add(siblings, text_element(element->text->str));
    for (unsigned i = 0; i < element->children->len; i++)
        add_as_meant(siblings, element_child(element, i), element_child(element, i + 1));
    g_ptr_array_add(siblings, text_element(closing));
    g_ptr_array_set_free_func(element->children, NULL);
    element_free(element);
}

static void add_as_meant(GPtrArray *siblings, Element *element, const Element *after) {
    const Element *before = siblings->len ? siblings->pdata[siblings->len - 1] : NULL;
    if (is_false_emphasis(before, element, after)) {
        unwrap(siblings, element, element->delimiter, element->delimiter);
    } else if (element->kind != ELEMENT_LINK || is_web_address(element->target)) {
        g_ptr_array_add(siblings, element);
    } else if (link_is_bare(element) && strpbrk(element->target, ":@")) {
        unwrap(siblings, element, "<", ">");
    } else {
        g_autofree char *closing = g_strdup_printf("](%s)", element->target);
        unwrap(siblings, element, "[", closing);
    }
}

/* The letter of an entry that opens with "**A.**", or 0. */
static char entry_letter(const Element *entry) {
    const Element *paragraph = element_child(entry, 0);
    const Element *strong = paragraph ? element_child(paragraph, 0) : NULL;
    if (!strong || paragraph->kind != ELEMENT_PARAGRAPH || strong->kind != ELEMENT_STRONG ||
        strong->children->len != 1)
        return 0;
    const Element *label = element_child(strong, 0);
    char letter = first_byte(label);
    return g_ascii_isupper(letter) && g_str_equal(label->text->str + 1, ".") ? letter : 0;
}

static void take_letter(Element *entry) {
    entry->number = entry_letter(entry) - 'A' + 1;
    Element *paragraph = element_child(entry, 0);
    g_ptr_array_remove_index(paragraph->children, 0);
    if (first_byte(element_child(paragraph, 0)) == ' ')
        g_string_erase(element_child(paragraph, 0)->text, 0, 1);
    if (!paragraph->children->len)
        g_ptr_array_remove_index(entry->children, 0);
}

static void settle_letters(Element *list) {
    for (unsigned i = 0; i < list->children->len; i++)
        if (!entry_letter(element_child(list, i)))
            return;
    list->marker = MARKER_LETTER;
    for (unsigned i = 0; i < list->children->len; i++)
        take_letter(element_child(list, i));
}

static void settle_text(Element *element) {
    g_autofree char *text = text_printable(element->text->str, element->text->len);
    g_string_assign(element->text, text);
}

static void settle_element(Element *element) {
    gsize count;
    g_autofree Element **children = (Element **)g_ptr_array_steal(element->children, &count);
    for (size_t i = 0; i < count; i++)
        add_as_meant(element->children, children[i], i + 1 < count ? children[i + 1] : NULL);
    for (unsigned i = 0; i < element->children->len; i++)
        settle_element(element_child(element, i));
    if (element->kind == ELEMENT_LIST && element->marker == MARKER_BULLET)
        settle_letters(element);
    if (element->text->len)
        settle_text(element);
    if (element->kind == ELEMENT_MATH)
        formula_settle(element);
}

/* ---- Direction ------------------------------------------------------------------------------ */

typedef struct {
    unsigned leftward, rightward;
    bool starts_leftward;
} WordCount;

/* Unicode keeps these ranges for the scripts that are written from right to left. */
static bool runs_leftward(gunichar c) {
    return (c >= 0x590 && c <= 0x8ff) || (c >= 0xfb1d && c <= 0xfdff) ||
           (c >= 0xfe70 && c <= 0xfefc) || (c >= 0x10800 && c <= 0x10fff) ||
           (c >= 0x1e800 && c <= 0x1edff);
}

static void count_words(const Element *element, WordCount *count) {
    bool in_word = false;
    for (const char *at = is_text(element) ? element->text->str : ""; *at;
         at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);
        bool letter = g_unichar_isalpha(c);
        if (letter && !in_word) {
            count->starts_leftward |= runs_leftward(c) && !count->rightward;
            ++*(runs_leftward(c) ? &count->leftward : &count->rightward);
        }
        in_word = letter || (in_word && g_unichar_ismark(c));
    }
    for (unsigned i = 0; i < element->children->len; i++)
        count_words(element_child(element, i), count);
}

/* The majority of words decides, not the first word: a Hebrew sentence may well start with "TCP".
 * One that starts in Hebrew may hold more English terms than words of its own. */
static bool reads_leftward(const Element *element, bool if_wordless) {
    WordCount count = {0};
    count_words(element, &count);
    if (!count.leftward)
        return !count.rightward && if_wordless;
    return count.leftward * (count.starts_leftward ? 3 : 1) >= count.rightward;
}

static void settle_direction(Element *element, bool outer) {
    ElementKind kind = element->kind;
    bool leftward = outer;
    if (kind == ELEMENT_CODE || kind == ELEMENT_MATH || kind == ELEMENT_BLOCK)
        leftward = false;
    else if (kind == ELEMENT_PARAGRAPH || kind == ELEMENT_HEADING || kind == ELEMENT_QUOTE ||
             kind == ELEMENT_LIST || kind == ELEMENT_TABLE || kind == ELEMENT_STRONG)
        leftward = reads_leftward(element, outer);
    if (leftward != outer)
        element->direction = leftward ? "rtl" : "ltr";
    for (unsigned i = 0; i < element->children->len; i++)
        settle_direction(element_child(element, i), leftward);
}

void document_settle(Element *document) {
    settle_element(document);
    settle_direction(document, false);
}
