/* Opens a JSON file by its `format`. */
#include "engine/class/stored_json.h"

#include "engine/base/error.h"

bool stored_json_damaged(const char *path, const char *why, GError **error) {
    return fail(error, "%s is damaged (%s); restore it from a copy", path, why);
}

json_t *stored_json_load(const char *path, int format, GError **error) {
    json_error_t fault;
    json_auto_t *json = json_load_file(path, JSON_REJECT_DUPLICATES, &fault);
    json_int_t found = json_integer_value(json_object_get(json, "format"));
    if (!json && json_error_code(&fault) == json_error_cannot_open_file)
        fail(error, "%s", fault.text);
    else if (found < 1)
        stored_json_damaged(path, json ? "it has no format" : fault.text, error);
    else if (found > format)
        fail(error, "%s was written by a newer runkey; use that one", path);
    else
        return json_incref(json);
    return NULL;
}
