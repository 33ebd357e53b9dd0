/* Rewrites the headings and the ids of a response sheet that another program made. */
#include "engine/class/response_sheet.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/class/roster.h"
#include "runner/regex.h"

#include <string.h>

/* ---- Questions ------------------------------------------------------------------------------ */

typedef struct {
    const char *heading; /* a pattern whose group is the number; with no group, it stays as it is */
    const char *blank;   /* what stands for no answer, or NULL */
} HeadingStyle;

/* The first that fits any heading is the sheet's. Moodle may put `Question 1`, which holds the
 * question's text, beside `Response 1`. A Google Forms quiz adds two columns to each question. */
static const HeadingStyle styles[] = {
    {"^\\s*(?:q\\s*)?\\d+(?:\\.0+)?\\s*$", NULL},
    {"^\\s*response\\s*(\\d+)\\s*$", "-"},
    {"^\\s*question\\s*\\d+\\s*$", NULL},
    {"^\\s*(?:q|question)?\\s*(\\d+)\\s*[.):](?!\\d)(?!.*\\[(?:score|feedback)]$)", NULL},
};

static void clear_cells(Sheet *sheet, unsigned column, const char *text) {
    for (unsigned i = 0; i < sheet->rows->len; i++) {
        SheetRow *row = sheet->rows->pdata[i];
        if (column < row->count && g_str_equal(row->cells[column], text))
            *row->cells[column] = '\0';
    }
}

static void number_column(Sheet *sheet, unsigned column, const char *pattern, const char *blank) {
    char **heading = &sheet->header->cells[column];
    g_auto(GStrv) match = regex_find(pattern, *heading);
    text_set(heading, g_strdup(match ? match[1] : ""));
    if (match && blank)
        clear_cells(sheet, column, blank);
}

static bool apply_style(Sheet *sheet, const HeadingStyle *style) {
    g_autofree char *pattern = g_strconcat(REGEX_UNICODE "(*ANY)(?is)", style->heading, NULL);
    const SheetRow *header = sheet->header;
    g_auto(GStrv) first = NULL;
    for (unsigned i = 0; !first && i < header->count; i++)
        first = regex_find(pattern, header->cells[i]);
    for (unsigned i = 0; first && first[1] && i < header->count; i++)
        if ((int)i != sheet->key_column)
            number_column(sheet, i, pattern, style->blank);
    return first != NULL;
}

/* ---- Students ------------------------------------------------------------------------------- */

static bool is_number(const char *id) {
    return *id && !id[strspn(id, G_CSET_DIGITS)];
}

/* A spreadsheet drops the zeroes before a number. */
static char *fold(const char *cell) {
    g_autofree char *id = student_id(cell);
    return is_number(id) ? decimal_add(id, "0") : g_utf8_casefold(id, -1);
}

/* Under an unknown heading, a mistyped number could match another student's id in some other
 * column. So a number must be the student's main id. */
static bool is_sure(const char *id, const char *owner) {
    g_autofree char *own = fold(owner);
    return !is_number(id) || g_str_equal(id, own);
}

/* `owners` leads from an id to its student, or to NULL if several have it. */
static void learn_column(GHashTable *owners, const json_t *roster, int column) {
    const char *student;
    const json_t *row;
    json_object_foreach(json_object_get(roster, "rows"), student, row) {
        char *id = fold(roster_table_cell(roster, student, column));
        bool shared =
            g_hash_table_contains(owners, id) && g_hash_table_lookup(owners, id) != student;
        g_hash_table_insert(owners, id, shared ? NULL : (void *)student);
    }
    g_hash_table_remove(owners, "");
}

/* If the roster has a column with the sheet's heading, only that can tell who a row is. Otherwise
 * any of its ids may, so long as they agree. */
static bool translate_ids(Sheet *sheet, const json_t *roster, GError **error) {
    const char *heading = sheet_cell(sheet->header, sheet->key_column);
    int same = roster_table_column(roster, heading), own = roster_table_id_column(roster);
    if (same == own || sheet_is_named(heading, "student"))
        return true;
    g_autoptr(GHashTable) owners = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int column = 0; column < roster_table_width(roster); column++) {
        const char *name = roster_table_heading(roster, column);
        if (same >= 0 ? column == same : column == own || heading_is_id(name))
            learn_column(owners, roster, column);
    }
    for (unsigned i = 0; i < sheet->rows->len; i++) {
        const SheetRow *row = sheet->rows->pdata[i];
        g_autofree char *id = fold(sheet_cell(row, sheet->key_column));
        char **cell = *id ? &row->cells[sheet->key_column] : NULL;
        void *owner = NULL;
        if (cell && g_hash_table_lookup_extended(owners, id, NULL, &owner) &&
            !(owner && (same >= 0 || is_sure(id, owner))))
            return fail_faulty(
                error,
                "%s:%u: it is not clear whose id `%s` is; give this column the heading "
                "that it has on the roster, or choose another with --id-column",
                sheet->file, row->line, *cell);
        if (cell && (owner || same >= 0))
            text_set(cell, owner ? g_strdup(owner) : g_strdup_printf("%s: %s", heading, *cell));
    }
    return true;
}

Sheet *response_sheet_load(const char *path, const ColumnChoice *choice, const json_t *roster,
                           GError **error) {
    g_autoptr(Sheet) sheet = columns_load(path, choice, error);
    if (!sheet || !translate_ids(sheet, roster, error))
        return NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(styles) && !apply_style(sheet, &styles[i]); i++)
        continue;
    return g_steal_pointer(&sheet);
}
