/* An .xlsx workbook. Each line of the input is one of its parts, which are packed here, since a
 * damaged archive would fail its checksum before any XML was read. Each cell is UTF-8. */
#include "engine/base/sheet.h"
#include "tests/fuzz/fuzz.h"

#include <zip.h>

static const char *const parts[] = {"xl/1.xml", "xl/strings.xml",      "xl/styles.xml",
                                    "xl/w.xml", "xl/_rels/w.xml.rels", "_rels/.rels"};

static void pack(const char *path, GStrv lines) {
    zip_t *zip = zip_open(path, ZIP_CREATE, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(parts) && lines[i]; i++) {
        zip_source_t *source = zip_source_buffer(zip, lines[i], strlen(lines[i]), 0);
        zip_set_file_compression(zip, zip_file_add(zip, parts[i], source, 0), ZIP_CM_STORE, 0);
    }
    g_assert_cmpint(zip_close(zip), ==, 0);
}

bool fuzz_one(const GString *input) {
    g_autofree char *path = g_build_filename(scratch_folder(), "a.xlsx", NULL);
    g_auto(GStrv) lines = g_strsplit(input->str, "\n", G_N_ELEMENTS(parts));
    pack(path, lines);
    g_autoptr(GError) error = NULL;
    g_autoptr(Sheet) sheet = sheet_load(path, (const char *const[]){"student", NULL}, &error);
    g_assert_true(!sheet == !!error);
    for (unsigned i = 0; sheet && i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        g_assert_cmpuint(g_strv_length(row->cells), ==, row->count);
        g_assert_cmpuint(row->count, <=, row->width);
        for (GStrv cell = row->cells; *cell; cell++)
            g_assert_true(g_utf8_validate(*cell, -1, NULL));
    }
    return sheet;
}
