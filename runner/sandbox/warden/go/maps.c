/* Go's maps: buckets before Go 1.24, and Swiss tables since. Entries are listed by their keys. */
#include "runner/sandbox/warden/go/go.h"

#include <string.h>

enum { SLOTS = 8, MOST_GROUPS = 1024, MOST_ENTRIES = 64, LONGEST_KEY = 40 };
enum { LEAST_HASH = 5, SAME_SIZE_GROWTH = 8, EMPTY_SLOT = 0x80 };

typedef struct {
    Datum key, element;
    char *text; /* of the key, or NULL if it holds a pointer */
} MapEntry;

typedef struct {
    State *state;
    GArray *entries;
    unsigned groups; /* how many were read */
} MapWalk;

static bool add_key_text(State *state, Datum key, GString *text);

static char *string_text(State *state, Datum string) {
    guint64 length = datum_number(datum_field(string, "len"));
    guint8 bytes[LONGEST_KEY];
    return length <= sizeof bytes &&
                   state_read(state, go_pointer(state, datum_field(string, "str")), bytes, length)
               ? quoted_text(bytes, length, false)
               : NULL;
}

static bool add_parts_text(State *state, Datum key, GString *text) {
    Type *type = key.type->plain;
    const GArray *fields = type->kind == TYPE_STRUCT ? type_fields(type) : NULL;
    g_string_append_c(text, fields ? '{' : '[');
    for (guint64 i = 0; i < (fields ? fields->len : type->count) && text->len < LONGEST_KEY; i++) {
        g_string_append(text, i ? " " : "");
        Datum part =
            fields ? datum_field(key, g_array_index(fields, Field, i).name) : datum_element(key, i);
        if (!add_key_text(state, part, text))
            return false;
    }
    g_string_append_c(text, fields ? '}' : ']');
    return text->len < LONGEST_KEY;
}

static bool add_key_text(State *state, Datum key, GString *text) {
    Type *type = key.type->plain;
    g_autofree char *shown = NULL;
    if (!key.bytes)
        return false;
    if ((type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY) && !type_printer(type))
        return add_parts_text(state, key, text);
    if (type->kind > TYPE_VOID && type->kind < TYPE_POINTER)
        shown = number_text(type, key.bytes);
    else if (type_field(type, "str"))
        shown = string_text(state, key);
    g_string_append(text, shown ?: "");
    return shown;
}

static void add_entry(MapWalk *walk, Datum key, Datum element) {
    g_autoptr(GString) text = g_string_new(NULL);
    MapEntry entry = {key, element, NULL};
    if (add_key_text(walk->state, key, text))
        entry.text = g_strdup(text->str);
    g_array_append_val(walk->entries, entry);
}

static int compare_entries(const void *a, const void *b) {
    const MapEntry *first = a, *second = b;
    if (!first->text || !second->text)
        return !first->text - !second->text;
    double one = g_ascii_strtod(first->text, NULL), other = g_ascii_strtod(second->text, NULL);
    return one < other ? -1 : one > other ? 1 : strcmp(first->text, second->text);
}

static void show_entry(State *state, const MapEntry *entry, unsigned index, Value *value) {
    g_autofree char *name =
        entry->text ? g_strdup_printf("[%s]", entry->text) : g_strdup_printf("[%u]", index);
    if (entry->text) {
        show_member(state, entry->element, value, name);
        return;
    }
    Value *pair = value_add(value, name, "entry");
    show_member(state, entry->key, pair, "key");
    show_member(state, entry->element, pair, "value");
}

static void show_entries(MapWalk *walk, guint64 count, Value *value) {
    unsigned shown = MIN(walk->entries->len, MOST_ENTRIES);
    g_array_sort(walk->entries, compare_entries);
    go_show_count(value, "len", count);
    for (unsigned i = 0; i < walk->entries->len; i++) {
        MapEntry *entry = &g_array_index(walk->entries, MapEntry, i);
        if (i < shown)
            show_entry(walk->state, entry, i, value);
        g_free(entry->text);
    }
    show_rest(value, count - MIN(shown, count));
    g_array_unref(walk->entries);
}

static Datum pointee(MapWalk *walk, Datum pointer, guint64 index) {
    Type *target = type_target(pointer.type);
    return datum_at(walk->state, go_pointer(walk->state, pointer) + index * target->size, target);
}

/* A slot that has moved to the new buckets has a hash below the least, as an empty one does. */
static void walk_buckets(MapWalk *walk, Datum buckets, guint64 count) {
    for (guint64 i = 0; datum_number(buckets) && i < count && walk->groups < MOST_GROUPS; i++)
        for (Datum bucket = pointee(walk, buckets, i); walk->groups++ < MOST_GROUPS;
             bucket = pointee(walk, datum_field(bucket, "overflow"), 0)) {
            for (unsigned slot = 0; bucket.bytes && slot < SLOTS; slot++)
                if (bucket.bytes[slot] >= LEAST_HASH)
                    add_entry(walk, datum_element(datum_field(bucket, "keys"), slot),
                              datum_element(datum_field(bucket, "values"), slot));
            if (!datum_number(datum_field(bucket, "overflow")))
                break;
        }
}

void go_show_buckets(State *state, Datum map, Value *value) {
    MapWalk walk = {state, g_array_new(false, false, sizeof(MapEntry)), 0};
    guint64 count = 1ULL << MIN(datum_number(datum_field(map, "B")), 32);
    bool same_size = datum_number(datum_field(map, "flags")) & SAME_SIZE_GROWTH;
    walk_buckets(&walk, datum_field(map, "buckets"), count);
    walk_buckets(&walk, datum_field(map, "oldbuckets"), same_size ? count : count / 2);
    show_entries(&walk, datum_number(datum_field(map, "count")), value);
}

static void walk_group(MapWalk *walk, Datum group) {
    walk->groups++;
    for (unsigned i = 0; group.bytes && i < SLOTS; i++) {
        Datum slot = datum_element(datum_field(group, "slots"), i);
        if (!(group.bytes[i] & EMPTY_SLOT))
            add_entry(walk, datum_field(slot, "key"), datum_field(slot, "elem"));
    }
}

/* A table may be in the directory several times running. */
static void walk_directory(MapWalk *walk, Datum directory, guint64 length) {
    for (guint64 i = 0, last = 0; i < MIN(length, MOST_GROUPS); i++) {
        Datum table = pointee(walk, directory, i);
        if (datum_number(table) == last)
            continue;
        last = datum_number(table);
        Datum groups = datum_field(pointee(walk, table, 0), "groups");
        guint64 mask = datum_number(datum_field(groups, "lengthMask"));
        for (guint64 j = 0; j <= mask && walk->groups < MOST_GROUPS; j++)
            walk_group(walk, pointee(walk, datum_field(groups, "data"), j));
    }
}

static Type *field_type(Type *structure, const char *name) {
    const Field *field = type_field(structure, name);
    return field ? field->type : structure;
}

/* A small map has one group in place of a directory. */
void go_show_groups(State *state, Datum map, Value *value) {
    MapWalk walk = {state, g_array_new(false, false, sizeof(MapEntry)), 0};
    Datum directory = datum_field(map, "dirPtr");
    guint64 length = datum_number(datum_field(map, "dirLen"));
    Type *table = type_target(type_target(directory.type));
    Type *group = type_target(field_type(field_type(table, "groups"), "data"));
    if (length)
        walk_directory(&walk, directory, length);
    else if (datum_number(directory))
        walk_group(&walk, datum_at(state, go_pointer(state, directory), group));
    show_entries(&walk, datum_number(datum_field(map, "used")), value);
}
