/* CSV, as a sheet, a roster, a response sheet and a bank to import. What is read can be written and
 * read again, and a roster that is accepted has no two students with one id or one file name. */
#include "engine/base/text.h"
#include "engine/class/response_sheet.h"
#include "engine/class/roster.h"
#include "engine/exchange/in/old.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/importers.h"

static void assert_comes_back(const SheetRow *row) {
    g_autoptr(GString) csv = g_string_new("sep=,\nheading\nfirst,");
    sheet_add_row(csv, (const char *const *)row->cells);
    g_autofree char *path = scratch_file(scratch_folder(), "again.csv", csv->str, -1);
    g_autoptr(Sheet) sheet = sheet_load(path, (const char *const[]){"heading", NULL}, NULL);
    g_assert_cmpuint(sheet->rows->len, ==, 1);
    for (unsigned i = 0; i < row->count; i++) {
        g_autofree char *printable = text_printable(row->cells[i], -1);
        if (g_str_equal(printable, row->cells[i]))
            g_assert_cmpstr(sheet_cell(sheet->rows->pdata[0], (int)i + 1), ==, row->cells[i]);
    }
}

static void check_students(const Roster *roster) {
    g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (GStrv student = roster->students; *student; student++) {
        assert_printable(*student);
        g_autofree char *file = student_file_name(*student, ".html");
        g_assert_true(*file != '.' && !strchr(file, '/'));
        g_assert_true(g_hash_table_add(files, g_ascii_strdown(file, -1)));
    }
}

static bool check_class(const GString *input) {
    g_autofree char *path = scratch_file(scratch_folder(), "a.csv", input->str, input->len);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Roster) roster = roster_load(path, &(ColumnChoice){0}, diagnostics, &error);
    g_assert_true(!roster == !!error);
    if (roster)
        check_students(roster);
    json_auto_t *table =
        json_pack("{si s[sss] s{s[sss] s[sss]}}", "id", 0, "headings", "student", "name", "email",
                  "rows", "007", "007", "Ann", "a@example.org", "ab", "ab", "Bo", "b@example.org");
    g_autoptr(Sheet) sheet = response_sheet_load(path, &(ColumnChoice){0}, table, NULL);
    for (unsigned i = 0; sheet && i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        g_assert_cmpuint(row->line, <=, count_lines(input));
        assert_comes_back(row);
    }
    return roster || sheet;
}

bool fuzz_one(const GString *input) {
    bool is_class = check_class(input);
    return fuzz_importer(csv_importer, input) || is_class;
}
