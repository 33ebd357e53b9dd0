/* Making, copying and freeing a struct by its layout. */
#include "engine/model/members.h"

#include "runner/regex.h"

#include <string.h>

#define SLOT(owner, member) G_STRUCT_MEMBER(void *, owner, (member)->offset)

void *members_new(const StructLayout *layout) {
    void *owner = g_malloc0(layout->size);
    for (const OwnedMember *member = layout->members; member->type; member++)
        if (member->type == MEMBER_LIST)
            SLOT(owner, member) = g_ptr_array_new();
    return owner;
}

static void list_free(const StructLayout *layout, GPtrArray *list) {
    for (unsigned i = 0; i < list->len; i++)
        members_free(layout, list->pdata[i]);
    g_ptr_array_unref(list);
}

static void member_free(const OwnedMember *member, void *value) {
    switch (member->type) {
    case MEMBER_TEXT:
        g_free(value);
        break;
    case MEMBER_TEXTS:
        g_strfreev(value);
        break;
    case MEMBER_STRUCT:
        members_free(member->layout, value);
        break;
    case MEMBER_LIST:
        list_free(member->layout, value);
        break;
    case MEMBER_ARRAY:
        g_array_unref(value);
        break;
    }
}

void members_free(const StructLayout *layout, void *owner) {
    for (const OwnedMember *member = layout->members; owner && member->type; member++)
        if (SLOT(owner, member))
            member_free(member, SLOT(owner, member));
    g_free(owner);
}

/* ---- Copying -------------------------------------------------------------------------------- */

/* If the text starts with a declared ${name}, its value, and in `rest` what follows it. */
static const char *value_at(const char *text, GHashTable *values, const char **rest) {
    if (text[0] != '$' || text[1] != '{')
        return NULL;
    size_t length = strcspn(text + 2, "$}");
    if (text[2 + length] != '}')
        return NULL;
    g_autofree char *name = g_strndup(text + 2, length);
    *rest = text + 2 + length + 1;
    return g_hash_table_lookup(values, name);
}

static char *replace_names(const char *text, GHashTable *values, bool in_pattern) {
    if (!values)
        return g_strdup(text);
    GString *filled = g_string_new(NULL);
    while (*text) {
        const char *rest, *value = value_at(text, values, &rest);
        if (value) {
            g_autofree char *quoted = in_pattern ? regex_escape(value) : NULL;
            g_string_append(filled, quoted ? quoted : value);
            text = rest;
        } else {
            g_string_append_c(filled, *text++);
        }
    }
    return g_string_free(filled, false);
}

static GStrv texts_copy(GStrv texts, GHashTable *values) {
    GStrv copy = g_new0(char *, g_strv_length(texts) + 1);
    for (unsigned i = 0; texts[i]; i++)
        copy[i] = replace_names(texts[i], values, false);
    return copy;
}

static GPtrArray *list_copy(const StructLayout *layout, const GPtrArray *list, GHashTable *values) {
    GPtrArray *copy = g_ptr_array_sized_new(list->len);
    for (unsigned i = 0; i < list->len; i++)
        g_ptr_array_add(copy, members_copy(layout, list->pdata[i], values));
    return copy;
}

static void *member_copy(const OwnedMember *member, const void *owner, GHashTable *values) {
    void *value = SLOT(owner, member);
    switch (member->type) {
    case MEMBER_TEXT:
        return replace_names(value, values, member->is_pattern && member->is_pattern(owner));
    case MEMBER_TEXTS:
        return texts_copy(value, values);
    case MEMBER_STRUCT:
        return members_copy(member->layout, value, values);
    case MEMBER_LIST:
        return list_copy(member->layout, value, values);
    case MEMBER_ARRAY:
        return g_array_copy(value);
    }
    g_assert_not_reached();
}

void *members_copy(const StructLayout *layout, const void *owner, GHashTable *values) {
    void *copy = g_memdup2(owner, layout->size);
    for (const OwnedMember *member = layout->members; owner && member->type; member++)
        if (SLOT(owner, member))
            SLOT(copy, member) = member_copy(member, owner, member->fixed ? NULL : values);
    return copy;
}
