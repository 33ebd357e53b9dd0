/* The pass after parsing. Prose about programs is full of what Markdown takes for markup: a*b*c,
 * __func__, (a|b)*c(a|b)*, table[i](x), vector<std::string>. Dropping those marks would change a
 * question, so they are put back. */
#include "engine/markup/document.h"

#include "engine/base/text.h"
#include "engine/markup/tex.h"

#include <string.h>

static bool is_text(const Node *node) {
    return node && node->kind == NODE_TEXT && node->text->len;
}

static char first_byte(const Node *node) {
    return is_text(node) ? node->text->str[0] : '\0';
}

static char last_byte(const Node *node) {
    return is_text(node) ? node->text->str[node->text->len - 1] : '\0';
}

static Node *text_node(const char *text) {
    Node *node = node_new(NODE_TEXT);
    g_string_append(node->text, text);
    return node;
}

bool link_is_bare(const Node *link) {
    const Node *words = node_child(link, 0);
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
static bool ends_in_letter(const Node *node) {
    if (!is_text(node))
        return false;
    const char *last = g_utf8_find_prev_char(node->text->str, node->text->str + node->text->len);
    gunichar c = last ? g_utf8_get_char_validated(last, -1) : 0;
    return g_ascii_isalnum(last_byte(node)) ||
           (g_unichar_validate(c) && g_unichar_get_script(c) == G_UNICODE_SCRIPT_GREEK);
}

static bool is_one_of(char c, const char *set) {
    return c && strchr(set, c);
}

/* Emphasis that starts or ends inside a word, as in a*b*c, *p*2, 2**n**2 and (ab)*c*. */
static bool is_arithmetic(const Node *before, const Node *after) {
    char left = last_byte(before), right = first_byte(after);
    return ends_in_letter(before) || g_ascii_isalnum(right) || is_one_of(left, ")]}");
}

static bool brackets_pair(const Node *emphasis) {
    int depth = 0;
    for (unsigned i = 0; i < emphasis->children->len; i++) {
        const Node *part = node_child(emphasis, i);
        for (const char *at = is_text(part) ? part->text->str : ""; *at && depth >= 0; at++)
            depth += is_one_of(*at, "([{") - is_one_of(*at, ")]}");
    }
    return depth == 0;
}

/* Two lone stars or underscores among other signs, as in {+, *} and {*, /}, "*.c" or "*", and
 * .*a.* */
static bool is_among_signs(const Node *before, const Node *emphasis, const Node *after) {
    char left = last_byte(before), first = first_byte(node_child(emphasis, 0));
    char last = last_byte(node_child(emphasis, emphasis->children->len - 1));
    return !brackets_pair(emphasis) || is_one_of(left, ".|^+?*_\\") || is_one_of(first, ",;:+/") ||
           last == '/' || (is_one_of(left, "\"'") && last == left) ||
           (left == '/' && first_byte(after) == '/');
}

static bool holds_any(const Node *emphasis, const char *signs) {
    for (unsigned i = 0; i < emphasis->children->len; i++)
        if (is_text(node_child(emphasis, i)) && strpbrk(node_child(emphasis, i)->text->str, signs))
            return true;
    return false;
}

/* Stars that lie far apart, as in "*p is a char*" and "*p = 0; x = [a-z]*". */
static bool spans_code(const Node *emphasis) {
    const Node *first = node_child(emphasis, 0);
    const char *words = is_text(first) ? first->text->str : "";
    bool pointer = g_ascii_islower(words[0]) && words[0] != 'a' && is_one_of(words[1], " ,+[)");
    return holds_any(emphasis, *emphasis->delimiter == '_' ? "_=|" : "*=|") ||
           (pointer && *emphasis->delimiter == '*' && strlen(words) > strlen("n + 1")) ||
           last_byte(node_child(emphasis, emphasis->children->len - 1)) == ']';
}

static bool is_reserved_name(const Node *strong) {
    const Node *name = node_child(strong, 0);
    return g_str_equal(strong->delimiter, "__") && strong->children->len == 1 && is_text(name) &&
           !strchr(name->text->str, ' ');
}

static bool is_accident(const Node *before, const Node *node, const Node *after) {
    if (node->kind == NODE_EMPHASIS)
        return is_arithmetic(before, after) || is_among_signs(before, node, after) ||
               spans_code(node);
    return node->kind == NODE_STRONG && (is_arithmetic(before, after) || is_reserved_name(node));
}

static void add_as_meant(GPtrArray *siblings, Node *node, const Node *after);

/* Takes the node, and adds its content as text between the marks that it was written with. */
static void unwrap(GPtrArray *siblings, Node *node, const char *opening, const char *closing) {
    g_ptr_array_add(siblings, text_node(opening));
    g_ptr_array_add(siblings, text_node(node->text->str));
    for (unsigned i = 0; i < node->children->len; i++)
        add_as_meant(siblings, node_child(node, i), node_child(node, i + 1));
    g_ptr_array_add(siblings, text_node(closing));
    g_ptr_array_set_free_func(node->children, NULL);
    node_free(node);
}

static void add_as_meant(GPtrArray *siblings, Node *node, const Node *after) {
    const Node *before = siblings->len ? siblings->pdata[siblings->len - 1] : NULL;
    if (is_accident(before, node, after)) {
        unwrap(siblings, node, node->delimiter, node->delimiter);
    } else if (node->kind != NODE_LINK || is_web_address(node->target)) {
        g_ptr_array_add(siblings, node);
    } else if (link_is_bare(node) && strpbrk(node->target, ":@")) {
        unwrap(siblings, node, "<", ">");
    } else {
        g_autofree char *closing = g_strdup_printf("](%s)", node->target);
        unwrap(siblings, node, "[", closing);
    }
}

/* The letter of an entry that opens with "**A.**", or 0. */
static char entry_letter(const Node *entry) {
    const Node *paragraph = node_child(entry, 0);
    const Node *strong = paragraph ? node_child(paragraph, 0) : NULL;
    if (!strong || paragraph->kind != NODE_PARAGRAPH || strong->kind != NODE_STRONG ||
        strong->children->len != 1)
        return 0;
    const Node *label = node_child(strong, 0);
    char letter = first_byte(label);
    return g_ascii_isupper(letter) && g_str_equal(label->text->str + 1, ".") ? letter : 0;
}

static void take_letter(Node *entry) {
    entry->number = entry_letter(entry) - 'A' + 1;
    Node *paragraph = node_child(entry, 0);
    g_ptr_array_remove_index(paragraph->children, 0);
    if (first_byte(node_child(paragraph, 0)) == ' ')
        g_string_erase(node_child(paragraph, 0)->text, 0, 1);
    if (!paragraph->children->len)
        g_ptr_array_remove_index(entry->children, 0);
}

static void settle_letters(Node *list) {
    for (unsigned i = 0; i < list->children->len; i++)
        if (!entry_letter(node_child(list, i)))
            return;
    list->marker = MARKER_LETTER;
    for (unsigned i = 0; i < list->children->len; i++)
        take_letter(node_child(list, i));
}

static void settle_text(Node *node) {
    g_autofree char *text = text_printable(node->text->str, node->text->len);
    g_string_truncate(node->text, 0);
    if (node->kind == NODE_MATH)
        tex_add_unicode(node->text, text);
    else
        g_string_append(node->text, text);
}

void document_settle(Node *node) {
    gsize count;
    g_autofree Node **children = (Node **)g_ptr_array_steal(node->children, &count);
    for (size_t i = 0; i < count; i++)
        add_as_meant(node->children, children[i], i + 1 < count ? children[i + 1] : NULL);
    for (unsigned i = 0; i < node->children->len; i++)
        document_settle(node_child(node, i));
    if (node->kind == NODE_LIST && node->marker == MARKER_BULLET)
        settle_letters(node);
    if (node->text->len)
        settle_text(node);
}
