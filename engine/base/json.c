/* Text as JSON values. */
#include "engine/base/json.h"

#include "engine/base/text.h"

json_t *text_to_json(const char *text) {
    if (!text || g_utf8_validate(text, -1, NULL))
        return json_string(text);
    return text_take_to_json(text_printable(text, -1));
}

json_t *text_take_to_json(char *text) {
    json_t *json = text_to_json(text);
    g_free(text);
    return json;
}

json_t *texts_to_json(char *const *texts) {
    json_t *array = json_array();
    for (; texts && *texts; texts++)
        json_array_append_new(array, text_to_json(*texts));
    return array;
}

static int add_bytes(const char *bytes, size_t size, void *text) {
    g_string_append_len(text, bytes, (gssize)size);
    return 0;
}

void text_add_json(GString *text, const json_t *value, size_t flags) {
    json_dump_callback(value, add_bytes, text, JSON_ENCODE_ANY | flags);
}
