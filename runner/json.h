/* Reading one member of a JSON object. The object may be NULL. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* NULL if the member is missing, or is no string. */
static inline const char *json_text(const json_t *object, const char *name) {
    return json_string_value(json_object_get(object, name));
}

static inline const char *json_text_or_empty(const json_t *object, const char *name) {
    const char *text = json_text(object, name);
    return text ? text : "";
}

static inline bool json_flag(const json_t *object, const char *name) {
    return json_is_true(json_object_get(object, name));
}
