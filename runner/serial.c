/* Both runkey and the warden are built with this file. */
#include "runner/serial.h"

#include <string.h>

enum { LONGEST_INLINE = 256 };

static json_t *write_bytes(const char *data, size_t size, GString *tail) {
    json_t *place = json_pack("{sI sI}", "at", (json_int_t)tail->len, "size", (json_int_t)size);
    g_string_append_len(tail, data ? data : "", size);
    return place;
}

static json_t *write_text(const char *text, GString *tail) {
    json_t *string = strlen(text) <= LONGEST_INLINE ? json_string(text) : NULL;
    return string ? string : write_bytes(text, strlen(text), tail);
}

static json_t *write_struct(const SerialMember *members, const void *object, GString *tail);

static json_t *write_pointer(const SerialMember *member, void *held, GString *tail) {
    if (member->kind == SERIAL_TEXT)
        return write_text(held, tail);
    if (member->kind == SERIAL_BYTES)
        return write_bytes(g_bytes_get_data(held, NULL), g_bytes_get_size(held), tail);
    if (member->kind == SERIAL_JSON)
        return json_incref(held);
    json_t *array = json_array();
    for (char **text = held; member->kind == SERIAL_TEXTS && *text; text++)
        json_array_append_new(array, write_text(*text, tail));
    for (size_t i = 0; member->kind == SERIAL_LIST && i < ((GArray *)held)->len; i++) {
        const char *element = ((GArray *)held)->data + i * g_array_get_element_size(held);
        json_array_append_new(array, write_struct(member->elements, element, tail));
    }
    return array;
}

static json_t *write_member(const SerialMember *member, const void *slot, GString *tail) {
    switch (member->kind) {
    case SERIAL_BOOL:
        return *(const bool *)slot ? json_true() : NULL;
    case SERIAL_INT:
        return *(const int *)slot ? json_integer(*(const int *)slot) : NULL;
    case SERIAL_INT64:
        return *(const gint64 *)slot ? json_integer(*(const gint64 *)slot) : NULL;
    case SERIAL_DOUBLE:
        return *(const double *)slot != 0 ? json_real(*(const double *)slot) : NULL;
    default:
        return *(void *const *)slot ? write_pointer(member, *(void *const *)slot, tail) : NULL;
    }
}

/* jansson sets no member to NULL. */
static json_t *write_struct(const SerialMember *members, const void *object, GString *tail) {
    json_t *json = json_object();
    for (const SerialMember *each = members; each->name; each++)
        json_object_set_new(json, each->name,
                            write_member(each, (const char *)object + each->offset, tail));
    return json;
}

GString *serial_write(const SerialMember *members, const void *object) {
    GString *tail = g_string_new("\n");
    json_auto_t *json = write_struct(members, object, tail);
    g_autofree char *line = json_dumps(json, JSON_COMPACT);
    return g_string_prepend(tail, line);
}

/* A copy, with a NUL after it. A place outside the tail is empty. */
static GString *read_bytes(const json_t *json, const GString *tail) {
    if (json_is_string(json))
        return g_string_new(json_string_value(json));
    size_t at = MIN((size_t)json_integer_value(json_object_get(json, "at")), tail->len);
    size_t size = json_integer_value(json_object_get(json, "size"));
    return g_string_new_len(tail->str + at, MIN(size, tail->len - at));
}

static void read_struct(const SerialMember *members, void *object, json_t *json,
                        const GString *tail);

static void read_list(const SerialMember *member, void *slot, json_t *json, const GString *tail) {
    size_t count = json_array_size(json);
    if (member->kind == SERIAL_TEXTS) {
        char **texts = *(GStrv *)slot = g_new0(char *, count + 1);
        for (size_t i = 0; i < count; i++)
            texts[i] = g_string_free(read_bytes(json_array_get(json, i), tail), false);
        return;
    }
    GArray *list = g_array_set_size(*(GArray **)slot, count);
    for (size_t i = 0; i < count; i++)
        read_struct(member->elements, list->data + i * g_array_get_element_size(list),
                    json_array_get(json, i), tail);
}

static void read_member(const SerialMember *member, void *slot, json_t *json, const GString *tail) {
    if (member->kind == SERIAL_BOOL)
        *(bool *)slot = json_is_true(json);
    else if (member->kind == SERIAL_INT)
        *(int *)slot = json_integer_value(json);
    else if (member->kind == SERIAL_INT64)
        *(gint64 *)slot = json_integer_value(json);
    else if (member->kind == SERIAL_DOUBLE)
        *(double *)slot = json_number_value(json);
    else if (member->kind == SERIAL_TEXT)
        *(char **)slot = g_string_free(read_bytes(json, tail), false);
    else if (member->kind == SERIAL_JSON)
        *(json_t **)slot = json_incref(json);
    else if (member->kind == SERIAL_BYTES)
        bytes_replace(slot, g_string_free_to_bytes(read_bytes(json, tail)));
    else
        read_list(member, slot, json, tail);
}

static void read_struct(const SerialMember *members, void *object, json_t *json,
                        const GString *tail) {
    for (const SerialMember *each = members; each->name; each++)
        if (json_object_get(json, each->name))
            read_member(each, (char *)object + each->offset, json_object_get(json, each->name),
                        tail);
}

bool serial_read(const SerialMember *members, void *object, const char *data, size_t size) {
    const char *end = memchr(data, '\n', size);
    json_auto_t *json = end ? json_loadb(data, end - data, 0, NULL) : NULL;
    if (json)
        read_struct(members, object, json, &(GString){(char *)end, .len = data + size - end});
    return json;
}

void serial_clear(const SerialMember *members, void *object) {
    static const GDestroyNotify frees[] = {
        [SERIAL_TEXT] = g_free,
        [SERIAL_TEXTS] = (GDestroyNotify)g_strfreev,
        [SERIAL_BYTES] = (GDestroyNotify)g_bytes_unref,
        [SERIAL_JSON] = (GDestroyNotify)json_decref,
        [SERIAL_LIST] = (GDestroyNotify)g_array_unref,
    };
    for (const SerialMember *each = members; each->name; each++)
        if (frees[each->kind] && G_STRUCT_MEMBER(void *, object, each->offset))
            frees[each->kind](G_STRUCT_MEMBER(void *, object, each->offset));
}

GBytes *bytes_join(GBytes *first, GBytes *second) {
    GByteArray *whole = g_byte_array_new();
    GBytes *parts[] = {first, second};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_byte_array_append(whole, g_bytes_get_data(parts[i], NULL),
                                g_bytes_get_size(parts[i]));
    return g_byte_array_free_to_bytes(whole);
}

void bytes_replace(GBytes **held, GBytes *taken) {
    g_bytes_unref(*held);
    *held = taken;
}
