/* A trace goes into a page as JSON, deflated and in base 64. That is about a tenth of its size,
 * costs nothing until it is opened, and keeps the program's text away from the page's parser. */
#include "engine/trace/web/html.h"

#include "engine/markup/html.h"
#include "runner/regex.h"

#include <string.h>
#include <zlib.h>

extern const char engine_trace_web_page_html[], engine_trace_web_stepper_css[],
    engine_trace_web_text_js[], engine_trace_web_run_js[], engine_trace_web_picture_js[],
    engine_trace_web_stepper_js[];

#define OPENING "<details class=\"stepper"

/* A whole trace can be large, so only this many are held at once. */
enum { TRACES_AT_ONCE = 64 };

/* A class has a copy for each student, so these leave out comment lines and indentation. */
static char *compact(const char *source) {
    return regex_substitute("(?ms)^ *(?:/\\*.*?\\*/)?\\n*+ *", source, "");
}

char *trace_html_style(void) {
    return compact(engine_trace_web_stepper_css);
}

char *trace_html_script(void) {
    g_autofree char *joined = g_strconcat("(() => {\n\"use strict\";\n", engine_trace_web_text_js,
                                          engine_trace_web_run_js, engine_trace_web_picture_js,
                                          engine_trace_web_stepper_js, "})();\n", NULL);
    return compact(joined);
}

/* ---- One trace ------------------------------------------------------------------------------ */

static char *pack(const json_t *json) {
    g_autofree char *text = json_dumps(json, JSON_COMPACT);
    uLongf length = compressBound(strlen(text));
    g_autofree guchar *deflated = g_malloc(length);
    compress(deflated, &length, (const guchar *)text, strlen(text));
    return g_base64_encode(deflated, length);
}

static json_t *page_json(const Trace *trace) {
    json_t *json = trace_to_json(trace);
    g_autoptr(GString) listing = g_string_new(NULL);
    html_add_code(listing, trace->code ? trace->code : "", trace->language, true, HTML_CLASSES);
    json_object_set_new(json, "listing", json_string(listing->str));
    json_object_del(json, "code");
    return json;
}

static void keep_first_steps(json_t *json, const Trace *trace, size_t count) {
    json_t *steps = json_object_get(json, "steps");
    while (json_array_size(steps) > count)
        json_array_remove(steps, json_array_size(steps) - 1);
    g_autofree char *output = g_utf8_make_valid(trace->output, trace->steps[count - 1].printed);
    json_object_set_new(json, "output", json_string(output));
    json_object_set_new(json, "cut", json_string("this page has room for no more"));
    json_object_del(json, "fault");
}

/* NULL if not even the first step fits. */
static char *pack_within(json_t *json, const Trace *trace, size_t most_bytes) {
    for (size_t count = trace->count;;) {
        g_autofree char *packed = pack(json);
        if (strlen(packed) <= most_bytes)
            return g_steal_pointer(&packed);
        if (count == 1)
            return NULL;
        count = MAX(count * most_bytes / strlen(packed) * 9 / 10, 1);
        keep_first_steps(json, trace, count);
    }
}

static char *describe_absence(const char *reason) {
    GString *html = g_string_new("<p class=\"no-trace\">There is no trace to step through: ");
    html_add_text(html, reason);
    return g_string_free(g_string_append(html, ".</p>\n"), false);
}

static json_t *departure_json(const TraceDeparture *departure) {
    return json_pack("{s:I, s:s}", "step", (json_int_t)departure->step, "words", departure->words);
}

GString *trace_html_page(const Trace *trace, const char *title, const TraceDeparture *departure) {
    json_auto_t *json = page_json(trace);
    if (departure && departure->words)
        json_object_set_new(json, "departure", departure_json(departure));
    g_autofree char *style = trace_html_style(), *script = trace_html_script(), *data = pack(json);
    g_autofree char *body = trace->reason
                                ? describe_absence(trace->reason)
                                : g_strconcat(OPENING " alone\" open=\"\" data-trace=\"", data,
                                              "\"><summary></summary></details>", NULL);
    g_autoptr(GString) heading = g_string_new(NULL);
    html_add_text(heading, title);
    const char *fillings[] = {heading->str, html_stylesheet(), style, script, heading->str, body};
    g_auto(GStrv) parts = g_strsplit(engine_trace_web_page_html, "{{}}", -1);
    GString *page = g_string_new(parts[0]);
    for (size_t i = 0; i < G_N_ELEMENTS(fillings); i++)
        g_string_append(g_string_append(page, fillings[i]), parts[i + 1]);
    return page;
}

/* ---- Items ---------------------------------------------------------------------------------- */

/* By letter: {"B": {step, words}}. */
static json_t *find_departures(Judge *judge, const Trace *trace, const Item *item) {
    json_t *departures = json_object();
    for (unsigned i = 0; i < item->choices->len; i++) {
        if (((const Choice *)item->choices->pdata[i])->right)
            continue;
        const char letter[] = {(char)('A' + i), '\0'};
        TraceDeparture found = trace_find_departure(judge, trace, item, letter);
        if (found.words)
            json_object_set_new(departures, letter, departure_json(&found));
        g_free(found.words);
    }
    return departures;
}

static char *stepper_of(Judge *judge, const Trace *trace, const Item *item,
                        StepperSettings settings) {
    if (!item->code)
        return g_strdup("");
    if (!trace || trace->reason)
        return describe_absence(trace ? trace->reason : "none was recorded");
    json_auto_t *json = page_json(trace);
    if (settings.departures)
        json_object_set_new(json, "departures", find_departures(judge, trace, item));
    g_autofree char *packed = pack_within(json, trace, settings.most_bytes);
    if (!packed)
        return describe_absence("it is too large for this page");
    return g_strconcat(OPENING "\" data-trace=\"", packed,
                       "\"><summary>Watch it run</summary></details>\n", NULL);
}

GPtrArray *trace_html_steppers(Judge *judge, const GPtrArray *items, StepperSettings settings) {
    GPtrArray *steppers = g_ptr_array_new_with_free_func(g_free);
    while (steppers->len < items->len) {
        g_autoptr(GPtrArray) some = g_ptr_array_new();
        for (unsigned i = steppers->len; i < items->len && some->len < TRACES_AT_ONCE; i++)
            g_ptr_array_add(some, items->pdata[i]);
        g_autoptr(GPtrArray) traces = trace_of_items(judge, some, settings.departures, NULL);
        for (unsigned i = 0; i < some->len; i++)
            g_ptr_array_add(steppers, stepper_of(judge, traces ? traces->pdata[i] : NULL,
                                                 some->pdata[i], settings));
    }
    return steppers;
}

/* Users' text cannot pass for this, since its < is escaped. */
bool trace_html_needs_script(const char *html) {
    return strstr(html, OPENING) != NULL;
}
