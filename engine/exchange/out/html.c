/* A self-check page: one file that needs no network. It holds every question and solution as plain
 * HTML, page.js shows one at a time, and grade.js grades by the key in its form's data. */
#include "engine/exchange/out/exporter.h"

#include "engine/base/typography.h"
#include "engine/exchange/export.h"
#include "engine/markup/html.h"
#include "engine/markup/markdown.h"
#include "engine/markup/present.h"
#include "engine/markup/web/question.h"
#include "engine/model/label.h"
#include "engine/trace/web/html.h"

extern const char engine_exchange_out_page_html[], engine_exchange_out_page_css[],
    engine_exchange_out_page_js[], engine_exchange_out_compare_js[], engine_exchange_out_grade_js[],
    engine_exchange_out_progress_js[];

/* About 3,000 steps of a plain loop. */
enum { MOST_TRACE_BYTES = 24 << 10 };

/* ---- The key -------------------------------------------------------------------------------- */

/* Whether the pattern keeps to the syntax that means the same in JavaScript as in PCRE2. */
static bool is_portable(const char *pattern) {
    static const char portable[] =
        "(?:\\(\\?i\\))?(?:\\\\[^[:alnum:]]|\\\\[dDwWsSbBnt]|"
        "(?!\\(\\?(?![:=!])|\\(\\*|[*+?}]\\+|\\[:|\\[\\^?\\]|\\{,)[^\\\\])*+";
    return text_matches(pattern, portable);
}

/* Saved letters mean nothing to a later export whose choices differ, or are in another order. */
static json_t *digest_choices(const Item *item) {
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    for (unsigned i = 0; i < item->choices->len; i++) {
        const char *text = ((const Choice *)item->choices->pdata[i])->text;
        g_checksum_update(sum, (const guchar *)text, strlen(text) + 1);
    }
    return json_stringn(g_checksum_get_string(sum), 8);
}

static void add_key(Export *export, const Item *item) {
    static const char *const needed[] = {"kind",  "basis",  "accepted", "accept",
                                         "exact", "listed", "ranges",   "compare"};
    json_auto_t *whole = item_to_json(item), *key = json_object();
    for (size_t i = 0; i < G_N_ELEMENTS(needed); i++)
        json_object_set(key, needed[i], json_object_get(whole, needed[i]));
    if (item->choices->len)
        json_object_set_new(key, "choices", digest_choices(item));
    if (item->accept && !is_portable(item->accept)) {
        json_object_set_new(key, "accept", json_true());
        export_changed(export, "a browser cannot use its `accept` pattern, so an answer that is "
                               "not the key itself is left for the learner to compare");
    }
    g_autofree char *text = json_dumps(key, JSON_COMPACT | JSON_ENSURE_ASCII);
    html_add_text(export->text, text);
}

/* ---- Questions and topics ------------------------------------------------------------------- */

/* Each choice's `why` is shown beside that choice. */
static void present_labelled_key(GString *markdown, const Item *item) {
    present_key(g_string_append(markdown, "**Answer:** "), item);
}

static bool prepare(Export *export, Judge *judge, const GPtrArray *items,
                    GError **error G_GNUC_UNUSED) {
    g_autoptr(GPtrArray) steppers =
        trace_html_steppers(judge, items, (StepperSettings){MOST_TRACE_BYTES, .departures = true});
    for (unsigned i = 0; i < items->len; i++)
        g_hash_table_insert(export->steppers, item_lasting_name(items->pdata[i]),
                            g_steal_pointer(&steppers->pdata[i]));
    return true;
}

/* Many questions share a library, so the page has it once, and page.js copies it. */
static void add_library(Export *export, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    present_library(markdown, item);
    if (!markdown->len)
        return;
    char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, markdown->str, -1);
    g_string_append_printf(export->text,
                           "<details data-library=\"%.16s\"><summary>The library files</summary>",
                           digest);
    if (g_hash_table_add(export->libraries, digest))
        web_add_prose(export->text, "<div>", markdown->str, "</div>");
    g_string_append(export->text, "</details>");
}

static void add_solution(Export *export, const Item *item, const char *name) {
    GString *html = export->text;
    g_auto(ItemLabel) label = item_label(item, true);
    g_string_append(html, "<details class=\"solution\"><summary>Solution</summary><h4>");
    html_add_text(html, label.name);
    web_add_part(html, "</h4><div>", present_labelled_key, item);
    web_add_key(html, item);
    g_string_append(html, g_hash_table_lookup(export->steppers, name));
    web_add_part(html, "<div>", present_solution, item);
    export_add_hidden(html, item, HTML_CLASSES);
    add_library(export, item);
    g_string_append(html, "</details>");
}

static void add_item(Export *export, const Item *item, unsigned variant) {
    GString *html = export->text;
    g_autofree char *name = item_lasting_name(item);
    g_auto(ItemLabel) label = item_label(item, false);
    html_add_text(g_string_append(html, "<article data-name=\""), name);
    html_add_text(g_string_append(html, "\" data-subject=\""), label.topic);
    g_string_append_printf(html, "\"><h3 tabindex=\"-1\">Question %u</h3>\n", export->count + 1);
    g_string_append(html, "<form autocomplete=\"off\" data-key=\"");
    add_key(export, item);
    web_add_question(g_string_append(html, "\">\n"), item,
                     export->count * MOST_EXPORTED_VARIANTS + variant);
    web_add_prose(html, "<details class=\"hint\"><summary>Hint</summary>", item->hint,
                  "</details>\n");
    g_string_append(html, "</form>\n");
    add_solution(export, item, name);
    g_string_append(html, "</article>\n");
}

static char *write_notes(const Topic *topic) {
    GString *notes = g_string_new(topic->notes);
    g_string_append(notes, topic->traps ? "\n\n#### Traps\n\n" : "");
    for (GStrv trap = topic->traps; trap && *trap; trap++) {
        g_autofree char *entry = regex_substitute("\n", *trap, "\n  ");
        g_string_append_printf(notes, "- %s\n", entry);
    }
    if (topic->card)
        g_string_append_printf(notes, "\n\n#### Revision card\n\n%s", topic->card);
    return g_string_free(notes, false);
}

static const Topic *find_topic(const GPtrArray *topics, const char *name) {
    for (unsigned i = 0; i < topics->len; i++)
        if (g_str_equal(((const Topic *)topics->pdata[i])->name, name))
            return topics->pdata[i];
    return NULL;
}

static void open_topic(Export *export, const char *name) {
    const Topic *topic = find_topic(export->topics, name);
    g_autofree char *notes = topic ? write_notes(topic) : NULL;
    const char *title = topic && topic->title ? topic->title : *name ? name : "Questions";
    g_string_append(export->text, export->count ? "</section>\n" : "");
    html_add_text(g_string_append(export->text, "<section data-name=\""), name);
    html_add_text(g_string_append(export->text, "\"><h2>"), title);
    g_string_append(export->text, "</h2>\n");
    web_add_prose(export->text, "<details class=\"notes\"><summary>Notes on this topic</summary>",
                  notes, "</details>\n");
}

static void add(Export *export, const GPtrArray *pool) {
    const Item *first = pool->pdata[0];
    if (g_strcmp0(first->topic, export->last_topic) != 0)
        open_topic(export, first->topic);
    for (unsigned i = 0; i < pool->len; i++)
        add_item(export, pool->pdata[i], i);
}

static void fill_in_substitutes(GString *page) {
    json_auto_t *table = json_array();
    for (const Substitute *one = substitutes; one->characters; one++)
        json_array_append_new(table, json_pack("[ss]", one->characters, one->plain));
    g_autofree char *text = json_dumps(table, JSON_COMPACT | JSON_ENSURE_ASCII);
    g_string_replace(page, "/* substitutes */ []", text, 1);
}

static void begin(Export *export) {
    g_autoptr(GString) page = g_string_new(engine_exchange_out_page_html);
    g_autofree char *stepper_style = trace_html_style(), *stepper_script = trace_html_script();
    g_autofree char *style = g_strconcat(html_stylesheet(), engine_markup_web_question_css,
                                         engine_exchange_out_page_css, stepper_style, NULL);
    g_autofree char *script = g_strconcat(
        engine_markup_web_question_js, engine_exchange_out_grade_js, engine_exchange_out_compare_js,
        engine_exchange_out_progress_js, engine_exchange_out_page_js, stepper_script, NULL);
    g_string_replace(page, "{{style}}", style, 0);
    g_string_replace(page, "{{script}}", script, 0);
    fill_in_substitutes(page);
    export_fill(export->text, page->str, export, "Self-check");
}

static void end(Export *export) {
    g_string_append(export->text, "</section>\n</main>\n</body>\n</html>\n");
}

/* These are the kinds that grade.js has a grader for. */
static const char *obstacle(const Item *item) {
    return regex_occurs("^(typed|nat|mcq|msq)$", kind_names[item->kind]) ? NULL
                                                                         : export_lacks_kind(item);
}

const Exporter html_exporter = {.obstacle = obstacle,
                                .begin = begin,
                                .prepare = prepare,
                                .add = add,
                                .end = end,
                                .shows_notes = true};
