/* JSON, for other programs: each variant in the form that papers store, one to a line. */
#include "engine/exchange/out/exporter.h"

#include "engine/markup/present.h"

static void add(Export *export, const GPtrArray *pool) {
    for (unsigned i = 0; i < pool->len; i++) {
        json_auto_t *json = present_json(pool->pdata[i]);
        g_autofree char *line = json_dumps(json, 0);
        g_string_append_printf(export->text, "%s\n%s", export->count || i ? "," : "", line);
    }
}

static void begin(Export *export) {
    g_string_append(export->text, "{\"format\": 1, \"questions\": [");
}

static void end(Export *export) {
    g_string_append(export->text, "\n]}\n");
}

const Exporter json_exporter = {.begin = begin, .add = add, .end = end};
