/* Reads a roster, and refuses it if two students could be confused. */
#include "engine/class/roster.h"

#include "engine/base/error.h"
#include "engine/base/sheet.h"
#include "engine/base/text.h"

#include <string.h>

char *student_id(const char *cell) {
    g_autofree char *composed = g_utf8_normalize(cell, -1, G_NORMALIZE_NFC);
    return text_squeeze(composed ? composed : cell);
}

char *student_file_name(const char *student, const char *extension) {
    GString *name = g_string_new(NULL);
    for (const char *c = student; *c; c++) {
        if (g_ascii_isalnum(*c) || *c == '_' || (c > student && strchr(".-@", *c)))
            g_string_append_c(name, *c);
        else
            g_string_append_printf(name, "+%02X", (unsigned char)*c);
    }
    g_string_append(name, extension);
    return g_string_free(name, false);
}

static bool has_letter_or_digit(const char *text) {
    while (*text && !g_unichar_isalnum(g_utf8_get_char(text)))
        text = g_utf8_next_char(text);
    return *text;
}

/* `lines` has the line of each id so far, in folded case: some file systems ignore case. */
static char *find_fault(const Sheet *sheet, const SheetRow *row, const char *id,
                        GHashTable *lines) {
    if (row->count > sheet->header->count)
        return g_strdup_printf("this row has %u cells, but the header has %u", row->count,
                               sheet->header->count);
    if (!has_letter_or_digit(id))
        return g_strdup_printf("this row has no student id under `%s`",
                               sheet_cell(sheet->header, sheet->key_column));
    if (heading_is_id(id))
        return g_strdup_printf("`%s` is a heading, not an id; if the header is this row, name its "
                               "ids with --id-column",
                               id);
    if (strlen(id) > LONGEST_STUDENT_ID)
        return g_strdup_printf("a student id may be at most %d bytes", LONGEST_STUDENT_ID);
    g_autofree char *printable = text_printable(id, -1);
    if (!g_str_equal(id, printable))
        return g_strdup_printf("student `%s` has a control character in the id", printable);
    g_autofree char *folded = g_utf8_casefold(id, -1);
    unsigned first = GPOINTER_TO_UINT(g_hash_table_lookup(lines, folded));
    if (first)
        return g_strdup_printf("student `%s` is on line %u already", id, first);
    g_hash_table_insert(lines, g_steal_pointer(&folded), GUINT_TO_POINTER(row->line));
    return NULL;
}

static char *join_cells(const SheetRow *row, const GArray *columns, const char *between) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned i = 0; i < columns->len; i++)
        g_string_append_printf(text, "%s%s", i ? between : "",
                               sheet_cell(row, g_array_index(columns, int, i)));
    return text_squeeze(text->str);
}

static char *describe(const Sheet *sheet, const GArray *name_columns) {
    const char *id = sheet_cell(sheet->header, sheet->key_column);
    g_autofree char *names = join_cells(sheet->header, name_columns, "` and `");
    if (g_str_equal(id, "student") && (g_str_equal(names, "name") || sheet->header->count == 1))
        return NULL;
    return *names ? g_strdup_printf("ids from `%s`, and names from `%s`", id, names)
                  : g_strdup_printf("ids from `%s`, and no names", id);
}

static Roster *read_rows(const Sheet *sheet, const GArray *name_columns, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Roster *roster = g_new(Roster, 1);
    roster->students = g_new0(char *, sheet->rows->len + 1);
    roster->names = g_new0(char *, sheet->rows->len + 1);
    roster->taken = describe(sheet, name_columns);
    roster->table = roster_table_new(sheet);
    for (unsigned i = 0; i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        roster->students[i] = student_id(sheet_cell(row, sheet->key_column));
        roster->names[i] = join_cells(row, name_columns, " ");
        roster_table_add(roster->table, roster->students[i], row);
        g_autofree char *fault = find_fault(sheet, row, roster->students[i], lines);
        if (fault)
            diagnostics_add(diagnostics, SEVERITY_ERROR, sheet->file, (Position){row->line, 0},
                            "%s", fault);
    }
    return roster;
}

Roster *roster_load(const char *path, const ColumnChoice *choice, Diagnostics *diagnostics,
                    GError **error) {
    g_autoptr(Sheet) sheet = columns_load(path, choice, error);
    g_autoptr(GArray) name_columns = sheet ? columns_of_name(sheet, choice, error) : NULL;
    if (!name_columns)
        return NULL;
    if (sheet->rows->len == 0 || sheet->rows->len > MOST_STUDENTS) {
        fail_faulty(error, "%s has %u students; a roster needs 1 to %d", path, sheet->rows->len,
                    MOST_STUDENTS);
        return NULL;
    }
    unsigned before = diagnostics->len;
    g_autoptr(Roster) roster = read_rows(sheet, name_columns, diagnostics);
    if (diagnostics->len == before)
        return g_steal_pointer(&roster);
    fail_faulty(error, "the roster %s is faulty", path);
    return NULL;
}

void roster_free(Roster *roster) {
    g_strfreev(roster->students);
    g_strfreev(roster->names);
    g_free(roster->taken);
    json_decref(roster->table);
    g_free(roster);
}
