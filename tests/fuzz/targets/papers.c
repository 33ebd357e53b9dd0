/* A paper's record.json, then a form feed, and its decisions.json. They are refused with a message,
 * or the papers can be printed, marked and analysed, and the record can be written and read again.
 */
#include "engine/class/analysis.h"
#include "engine/class/pages/results.h"
#include "tests/fuzz/fuzz.h"

/* Everyone gives the key. */
static Sheet *sheet_of_keys(const Draw *draw) {
    g_autoptr(GString) csv = g_string_new("student");
    for (unsigned place = 0; place < draw->length; place++)
        g_string_append_printf(csv, ",%u", place + 1);
    g_string_append_c(csv, '\n');
    for (unsigned i = 0; i < draw->papers->len; i++) {
        const Paper *paper = draw->papers->pdata[i];
        g_autoptr(GPtrArray) row = g_ptr_array_new_null_terminated(1, g_free, true);
        g_ptr_array_add(row, g_strdup(paper->student));
        for (unsigned place = 0; place < draw->length; place++) {
            g_autoptr(Item) item = draw_item(draw, paper, place);
            g_ptr_array_add(row, item_key(item));
        }
        sheet_add_row(csv, (const char *const *)row->pdata);
    }
    g_autofree char *path = scratch_file(scratch_folder(), "a.csv", csv->str, -1);
    return sheet_load(path, (const char *const[]){"student", NULL}, NULL);
}

static void mark(const Frozen *frozen, const Typesetter *typesetter, const GPtrArray *decisions) {
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(Responses) responses = responses_new(frozen->draw);
    if (!responses_add_sheet(responses, sheet_of_keys(frozen->draw), false, diagnostics, NULL))
        return;
    responses_add_marked(responses, decisions);
    g_autoptr(TestedCode) tested = tested_code_new(responses, NULL);
    g_autoptr(Gradebook) book =
        gradebook_new(frozen, responses, tested, decisions, GRADE_WRONG, diagnostics);
    analysis_free(analysis_new(book));
    g_autoptr(GString) page = results_page(book, typesetter, frozen->draw->papers->pdata[0]);
    g_assert_null(strstr(page->str, "<script>\033"));
}

static bool check_folder(const char *record, const char *log) {
    const char *folder = scratch_folder();
    g_free(scratch_file(folder, FROZEN_FILE, record, -1));
    if (log)
        g_free(scratch_file(folder, "decisions.json", log, -1));
    g_autoptr(GError) error = NULL;
    g_autoptr(Frozen) frozen = frozen_load(folder, &error);
    g_autoptr(GPtrArray) decisions = frozen ? decisions_load(folder, &error) : NULL;
    g_assert_true(!decisions == !!error);
    if (!decisions)
        return false;
    g_autoptr(Typesetter) typesetter = typesetter_new(frozen, NULL);
    g_autoptr(GString) paper = typeset_paper(typesetter, frozen->draw->papers->pdata[0]);
    g_assert_null(strstr(paper->str, "<script"));
    if (!draw_takes_code(frozen->draw))
        mark(frozen, typesetter, decisions);
    g_autoptr(GString) written = frozen_text(frozen);
    g_free(scratch_file(folder, FROZEN_FILE, written->str, -1));
    g_autoptr(Frozen) again = frozen_load(folder, NULL);
    g_assert_nonnull(again);
    return true;
}

bool fuzz_one(const GString *input) {
    g_auto(GStrv) files = g_strsplit(input->str, "\f", 2);
    if (!files[0])
        return false;
    g_autofree char *record = with_a_value_replaced(files[0]);
    g_autofree char *log = record && files[1] ? with_a_value_replaced(files[1]) : NULL;
    if (record)
        check_folder(record, files[1]);
    if (log)
        check_folder(files[0], log);
    return check_folder(files[0], files[1]);
}
