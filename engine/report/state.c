#include "engine/report/state.h"

#include <string.h>

enum { LONGEST_BRIEF = 36, DEEPEST_BRIEF = 2 };

static const json_t *target_in(const json_t *state, const char *area, const json_t *pointer) {
    const json_t *node, *target = json_object_get(pointer, "target");
    for (size_t i = 0; (node = json_array_get(json_object_get(state, area), i)); i++)
        if (json_equal(json_object_get(node, "id"), target))
            return node;
    return NULL;
}

/* The list, at any depth within `node`, that has the variable of that id, and its place there. */
static const json_t *list_holding(const json_t *node, const json_t *id, size_t *at) {
    static const char *const lists[] = {"heap", "frames", "statics", "variables", "members"};
    for (size_t i = 0; id && i < G_N_ELEMENTS(lists); i++) {
        const json_t *list = json_object_get(node, lists[i]), *part, *found;
        for (size_t j = 0; (part = json_array_get(list, j)); j++) {
            *at = j;
            if (json_equal(json_object_get(part, "id"), id))
                return list;
            if ((found = list_holding(part, id, at)))
                return found;
        }
    }
    return NULL;
}

const json_t *state_variables(const json_t *state, const json_t *frame) {
    const json_t *variables = json_object_get(frame, "variables");
    const json_t *first = json_array_get(variables, 0), *block = target_in(state, "heap", first);
    if (!json_flag(first, "record"))
        return variables;
    return json_object_get(block ? block : target_in(state, "statics", first), "members");
}

/* ---- Values --------------------------------------------------------------------------------- */

static void add_value(GString *text, const json_t *state, const json_t *variable, unsigned depth);

static bool is_index(const json_t *member, size_t index) {
    g_autofree char *name = g_strdup_printf("[%zu]", index);
    return g_strcmp0(json_text(member, "name"), name) == 0;
}

/* The two brackets, and then a colon if the members have keys, however they look. */
static const char *brackets_of(const json_t *whole) {
    static const char *const by_type[][2] = {
        {"tuple", "()"}, {"set", "{}"},          {"frozenset", "{}"}, {"dict", "{}:"},
        {"list", "[]"},  {"defaultdict", "{}:"}, {"Counter", "{}:"}};
    const char *type = json_text(whole, "type");
    for (size_t i = 0; i < G_N_ELEMENTS(by_type); i++)
        if (g_strcmp0(type, by_type[i][0]) == 0)
            return by_type[i][1];
    bool is_map = type && g_str_has_prefix(type, "map[");
    return !is_map && is_index(json_array_get(json_object_get(whole, "members"), 0), 0) ? "[]"
                                                                                        : "{}:";
}

static void add_key(GString *text, const char *name) {
    bool bracketed = name && *name == '[' && g_str_has_suffix(name, "]");
    if (name)
        g_string_append_len(text, name + bracketed, strlen(name) - (bracketed ? 2 : 0));
    g_string_append(text, ": ");
}

static void add_members(GString *text, const json_t *state, const json_t *whole, unsigned depth) {
    const char *brackets = brackets_of(whole);
    const json_t *member;
    g_string_append_c(text, brackets[0]);
    for (size_t i = 0; (member = json_array_get(json_object_get(whole, "members"), i)); i++) {
        g_string_append(text, i ? ", " : "");
        if (depth == DEEPEST_BRIEF || text->len > LONGEST_BRIEF ||
            g_strcmp0(json_text(member, "name"), "...") == 0) {
            g_string_append(text, "…");
            break;
        }
        if (brackets[2])
            add_key(text, json_text(member, "name"));
        add_value(text, state, member, depth + 1);
    }
    g_string_append_c(text, brackets[1]);
}

/* "a[2] in main" is written &a[2]. A parameter in the frames language has no type, and gets no &.
 */
static void add_address(GString *text, const json_t *pointer) {
    const char *words = json_text(pointer, "points_to"), *owner = strstr(words, " in ");
    if (g_str_has_prefix(words, "literal "))
        g_string_append(text, words + strlen("literal "));
    else if (!json_object_get(pointer, "type") || g_str_has_prefix(words, "heap "))
        g_string_append(text, words);
    else
        g_string_append_len(g_string_append_c(text, '&'), words, owner ? owner - words : -1);
}

/* Its type says which one it is: "function f", "class Node". */
static bool is_named(const json_t *block) {
    return json_text(block, "type") && strchr(json_text(block, "type"), ' ');
}

/* A heap block has no name in the program, so it is shown by its contents. A block with no size is
 * an object that the variable simply is, to those who write such a language. */
static void add_pointer(GString *text, const json_t *state, const json_t *pointer, unsigned depth) {
    const json_t *block = target_in(state, "heap", pointer);
    if (json_flag(pointer, "dangling"))
        g_string_append(text, "dangling");
    else if (!block || json_flag(block, "record"))
        add_address(text, pointer);
    else if (!json_object_get(block, "bytes") && is_named(block))
        g_string_append(text, json_text(block, "type"));
    else if (!json_object_get(block, "bytes"))
        add_members(text, state, block, depth);
    else if (depth > 0)
        g_string_append(text, "…");
    else
        add_members(g_string_append_c(text, '&'), state, block, depth);
}

static const json_t *member_at(const json_t *whole, size_t index) {
    return json_array_get(json_object_get(whole, "members"), index);
}

static bool is_slice(const json_t *variable) {
    const char *type = json_text(variable, "type");
    return type && g_str_has_prefix(type, "[]") && json_text(member_at(variable, 1), "value");
}

/* A slice is shown as the elements that it covers, from the one at which its array points. */
static void add_slice(GString *text, const json_t *state, const json_t *slice, unsigned depth) {
    size_t at = 0, length = g_ascii_strtoull(json_text(member_at(slice, 1), "value"), NULL, 10);
    const json_t *list = list_holding(state, json_object_get(member_at(slice, 0), "target"), &at);
    json_t *elements = json_array();
    json_auto_t *covered = json_pack("{ss so}", "type", "list", "members", elements);
    for (size_t i = 0; i < length && json_array_get(list, at + i); i++)
        json_array_append(elements, json_array_get(list, at + i));
    if (json_array_size(elements) < length)
        json_array_append_new(elements, json_pack("{ss}", "name", "..."));
    add_members(text, state, covered, depth);
}

static void add_value(GString *text, const json_t *state, const json_t *variable, unsigned depth) {
    if (json_text(variable, "value"))
        g_string_append(text, json_text(variable, "value"));
    else if (json_text(variable, "points_to"))
        add_pointer(text, state, variable, depth);
    else if (is_slice(variable))
        add_slice(text, state, variable, depth);
    else if (json_object_get(variable, "members"))
        add_members(text, state, variable, depth);
    else
        g_string_append_c(text, '?');
}

char *state_brief(const json_t *state, const json_t *variable) {
    g_autoptr(GString) text = g_string_new(NULL);
    add_value(text, state, variable, 0);
    if (g_str_equal(text->str, "?"))
        return NULL;
    if (g_utf8_strlen(text->str, -1) <= 2 * LONGEST_BRIEF)
        return g_strdup(text->str);
    g_autofree char *start = g_utf8_substring(text->str, 0, LONGEST_BRIEF);
    return g_strconcat(start, "…", NULL);
}
