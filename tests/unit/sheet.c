/* Sheets as spreadsheets save them, and what we write read back. */
#include "engine/base/sheet.h"

#include "engine/base/error.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static Sheet *read_text(const char *text, GError **error) {
    g_assert_true(
        g_file_set_contents_full("a.csv", text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    Sheet *sheet = sheet_load("a.csv", (const char *[]){"student", NULL}, error);
    remove("a.csv");
    return sheet;
}

static void test_forms(void) {
    static const struct {
        const char *text;
        unsigned line;
    } forms[] = {
        {"student,1,2\n007,\"A;C\",\"1,5\"\n", 2},
        {"student,1,2\n007,A;C,\"1,5\"", 2},
        {"\uFEFFstudent;1;2\r\n007;\"A;C\";1,5\r\n", 2},
        {"student\t1\t2\r007\tA;C\t1,5\r", 2},
        {"sep=|\nstudent|1|2\n007|A;C|1,5\n", 3},
        {"Midterm, spring;;\n;;\n\n\" Student \";1;2;;\n; ;\n007;\"A;C\";1,5;;\n;;\n", 6},
        {"\"Two\nlines\"\n,STUDENT, 1 ,2\n, 007 , \"A;C\" ,\"1,5\"\n", 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(Sheet) sheet = read_text(forms[i].text, &error);
        g_assert_no_error(error);
        g_assert_cmpuint(sheet->rows->len, ==, 1);
        const SheetRow *row = sheet->rows->pdata[0];
        g_assert_cmpuint(row->line, ==, forms[i].line);
        g_assert_cmpstr(sheet_cell(row, sheet_column(sheet, "student")), ==, "007");
        g_assert_cmpstr(sheet_cell(row, sheet_column(sheet, "1")), ==, "A;C");
        g_assert_cmpstr(sheet_cell(row, sheet_column(sheet, "2")), ==, "1,5");
        g_assert_cmpstr(sheet_cell(row, sheet_column(sheet, "3")), ==, "");
    }
}

static void assert_refused(const char *text, const char *start) {
    g_autoptr(GError) error = NULL;
    g_assert_null(read_text(text, &error));
    g_assert_error(error, RUNKEY_ERROR, RUNKEY_ERROR_FAULTY);
    g_assert_true(g_str_has_prefix(error->message, start));
}

static void test_faults(void) {
    assert_refused("", "a.csv: no header row names a column `student`");
    assert_refused("name,1\ns001,A\n", "a.csv: no header row");
    assert_refused("student,1\ns001,caf\xe9\n", "a.csv:2: this is not UTF-8");
    assert_refused("student,1\ns001,\"A\ns002,B\n", "a.csv:2: a cell starts with a quote");
    assert_refused("student,1\ns001,\"A\ns002,\"B\"\n", "a.csv:2: a cell starts with a quote");

    g_autofree char *commas = g_strnfill(MOST_SHEET_CELLS, ',');
    g_autofree char *wide = g_strconcat("student\n", commas, "x\n", NULL);
    assert_refused(wide, "a.csv: a sheet may have at most");
}

static void test_bare_quotes(void) {
    g_autoptr(Sheet) sheet = read_text("student,1\ns001,say \"hi\"\n", NULL);
    g_assert_cmpstr(sheet_cell(sheet->rows->pdata[0], 1), ==, "say \"hi\"");
}

static void test_formulas(void) {
    g_autoptr(GString) csv = g_string_new(NULL);
    sheet_add_row(csv, (const char *[]){"=1+1", "-0.33", "@x", "-1 2", "007", "A;C", "", NULL});
    g_assert_cmpstr(csv->str, ==, "'=1+1,-0.33,'@x,'-1 2,007,\"A;C\",\n");
}

static void test_round_trip(void) {
    const char *cells[] = {"=1+1", "'=1+1", "-0.33", "'-5",    "'+'", "+'",  "-", "'a'",
                           "",     " pad ", "\tx",   "a\r\nb", "\"",  "a,b", "é", NULL};
    g_autoptr(GString) csv = g_string_new("student\n");
    sheet_add_row(csv, cells);
    g_autoptr(Sheet) sheet = read_text(csv->str, NULL);
    const SheetRow *row = sheet->rows->pdata[0];
    g_assert_true(g_strv_equal((const char *const *)row->cells, cells));
}

int main(int argc, char **argv) {
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/sheet/forms", test_forms);
    g_test_add_func("/sheet/faults", test_faults);
    g_test_add_func("/sheet/bare-quotes", test_bare_quotes);
    g_test_add_func("/sheet/formulas", test_formulas);
    g_test_add_func("/sheet/round-trip", test_round_trip);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_assert_cmpint(chdir(folder), ==, 0);
    int status = g_test_run();
    rmdir(folder);
    return status;
}
