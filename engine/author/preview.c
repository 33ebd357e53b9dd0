/* Writes an author's preview. */
#include "engine/author/preview.h"

#include "engine/markup/evidence.h"
#include "engine/markup/markdown.h"
#include "engine/markup/present.h"
#include "engine/report/item.h"

static void add_item(GString *markdown, const Item *item) {
    present_question(markdown, item);
    present_choices(markdown, item);
    present_hint(markdown, item);
    present_answer(g_string_append(markdown, "---\n\n"), item);
    present_solution(markdown, item);
}

static void add_keyless(GString *markdown, const Verdict *verdict) {
    const Program *program = verdict->question->program;
    if (program)
        markdown_add_block(markdown, program->snippet.code, program->language, true);
    markdown_add_text(g_string_append(markdown, "**No answer:** "), verdict->message);
}

/* They are shown even where the question fails, since that is when its author needs them. */
static void add_solver_values(GString *markdown, json_t *solution) {
    json_t *rows = json_array(), *value;
    const char *name;
    json_object_foreach(solution, name, value) {
        g_autofree char *text = json_is_string(value) ? g_strdup(json_string_value(value))
                                                      : json_dumps(value, JSON_ENCODE_ANY);
        g_autofree char *brief = answer_abridge(text);
        json_array_append_new(rows, json_pack("{ss ss}", "name", name, "value", brief));
    }
    markdown_add_table(markdown,
                       json_pack("[oo]", evidence_column("name", "The solver gave", "text"),
                                 evidence_column("value", "Value", "text")),
                       rows);
}

static json_t *variant_row(const Verdict *verdict) {
    g_autoptr(GString) cell = g_string_new(NULL);
    g_autofree char *answer = verdict->status == STATUS_OK ? answer_abridge(verdict->answer) : NULL;
    if (answer)
        markdown_add_code(cell, answer);
    else
        g_string_printf(cell, "**none** (%s)", reason_names[verdict->reason]);
    return json_pack("{ss ss}", "variant", verdict->question->variant, "answer", cell->str);
}

static void add_variants(GString *markdown, const GPtrArray *verdicts, guint64 variants) {
    g_autofree char *heading =
        g_strdup_printf("%u of %" G_GUINT64_FORMAT " variants", verdicts->len, variants);
    json_t *rows = json_array();
    for (unsigned i = 0; i < verdicts->len; i++)
        json_array_append_new(rows, variant_row(verdicts->pdata[i]));
    markdown_add_table(markdown,
                       json_pack("[oo]", evidence_column("variant", heading, "text"),
                                 evidence_column("answer", "Answer", "prose")),
                       rows);
}

void preview_add(GString *markdown, const GPtrArray *verdicts, guint64 variants) {
    const Verdict *first = verdicts->pdata[0];
    markdown_end_paragraph(markdown);
    markdown_add_text(g_string_append(markdown, "## "), first->question->id);
    if (first->question->title)
        markdown_add_text(g_string_append(markdown, ": "), first->question->title);
    markdown_end_paragraph(markdown);
    g_autoptr(Item) item = verdict_item(first);
    if (item)
        add_item(markdown, item);
    else
        add_keyless(markdown, first);
    if (first->solution)
        add_solver_values(markdown, first->solution);
    if (variants > 1)
        add_variants(markdown, verdicts, variants);
}
