/* Knows the headings that Canvas, Moodle, forms and offices give to ids and names. */
#include "engine/class/columns.h"

#include "engine/base/error.h"

#define HEADINGS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* In order of preference: student numbers, then user names, then email addresses. */
static const char *const *const id_kinds[] = {
    HEADINGS("student", "student id", "student number", "student no", "id", "id number", "id no",
             "roll", "roll no", "roll number", "registration no", "registration number", "reg no",
             "enrollment no", "enrollment number", "enrolment no", "enrolment number",
             "matriculation number", "candidate number", "sis user id"),
    HEADINGS("username", "user id", "login", "login id", "sis login id", "netid"),
    HEADINGS("email", "email address", "email id"),
};

static bool is_among(const char *heading, const char *const *names) {
    while (*names && !sheet_is_named(heading, *names))
        names++;
    return *names;
}

static int first_of(const Sheet *sheet, const char *const *names) {
    int column = -1;
    while (column < 0 && *names)
        column = sheet_column(sheet, *names++);
    return column;
}

bool heading_is_id(const char *heading) {
    for (size_t kind = 0; kind < G_N_ELEMENTS(id_kinds); kind++)
        if (is_among(heading, id_kinds[kind]))
            return true;
    return false;
}

bool headings_are_canvas(const char *const *headings) {
    return (g_strv_contains(headings, "Student") || g_strv_contains(headings, "LastName")) &&
           g_strv_contains(headings, "ID") && g_strv_contains(headings, "Section");
}

/* ---- Ids ------------------------------------------------------------------------------------ */

static bool is_empty(const Sheet *sheet, int column) {
    for (unsigned i = 0; i < sheet->rows->len; i++)
        if (*sheet_cell(sheet->rows->pdata[i], column))
            return false;
    return true;
}

/* Moodle writes `ID number` even if nobody has one, and Microsoft Forms counts its rows in `ID`. */
static bool may_hold_ids(const Sheet *sheet, int column, const char *const *names) {
    const char *heading = sheet->header->cells[column];
    bool counts_rows = sheet_is_named(heading, "id") && sheet_column(sheet, "completion time") >= 0;
    return is_among(heading, names) && !counts_rows && !is_empty(sheet, column);
}

static bool choose_among(Sheet *sheet, const char *const *names, bool *chosen, GError **error) {
    GStrv headings = sheet->header->cells;
    for (int column = 0; headings[column]; column++) {
        if (!may_hold_ids(sheet, column, names))
            continue;
        if (*chosen)
            return fail_faulty(error,
                               "%s:%u: both `%s` and `%s` may hold the students' ids; "
                               "choose one with --id-column",
                               sheet->file, sheet->header->line, headings[sheet->key_column],
                               headings[column]);
        sheet->key_column = column;
        *chosen = true;
    }
    return true;
}

static bool choose_ids(Sheet *sheet, const char *named, GError **error) {
    const char *const *headings = (const char *const *)sheet->header->cells;
    if (!named && g_strv_contains(headings, "student"))
        named = "student";
    else if (!named && headings_are_canvas(headings))
        named = "id";
    bool chosen = false;
    if (named) {
        sheet->key_column = sheet_column(sheet, named);
        return choose_among(sheet, HEADINGS(named), &chosen, error);
    }
    for (size_t kind = 0; !chosen && kind < G_N_ELEMENTS(id_kinds); kind++)
        if (!choose_among(sheet, id_kinds[kind], &chosen, error))
            return false;
    return true;
}

/* Canvas puts posting policies and maximum marks under the header, and adds a student of its own
 * for the teacher's preview. */
static void drop_canvas_rows(Sheet *sheet) {
    int id = sheet_column(sheet, "id"), sis_id = sheet_column(sheet, "sis user id");
    for (unsigned i = sheet->rows->len; i-- > 0;) {
        const SheetRow *row = sheet->rows->pdata[i];
        const char *name = sheet_cell(row, 0);
        bool is_note = !*sheet_cell(row, id) && is_among(name, HEADINGS("", "points possible"));
        if (is_note || (g_str_equal(name, "Student, Test") && !*sheet_cell(row, sis_id)))
            g_ptr_array_remove_index(sheet->rows, i);
    }
}

Sheet *columns_load(const char *path, const ColumnChoice *choice, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (size_t kind = 0; kind < G_N_ELEMENTS(id_kinds); kind++)
        g_strv_builder_addv(builder, (const char **)id_kinds[kind]);
    g_auto(GStrv) known = g_strv_builder_end(builder);
    g_autoptr(Sheet) sheet =
        sheet_open(path, &choice->source,
                   choice->id ? HEADINGS(choice->id) : (const char *const *)known, error);
    if (sheet && !sheet->header)
        fail_faulty(error,
                    "%s: no header row names a column `%s`; name the ids' column with --id-column",
                    path, choice->id ? choice->id : "student");
    if (!sheet || !sheet->header)
        return NULL;
    if (headings_are_canvas((const char *const *)sheet->header->cells))
        drop_canvas_rows(sheet);
    return choose_ids(sheet, choice->id, error) ? g_steal_pointer(&sheet) : NULL;
}

/* ---- Names ---------------------------------------------------------------------------------- */

static void add_column(GArray *columns, int column) {
    if (column >= 0)
        g_array_append_val(columns, column);
}

static void find_name(const Sheet *sheet, GArray *columns) {
    int whole =
        first_of(sheet, HEADINGS("name", "student name", "student's name", "full name",
                                 "name of student", "name of the student", "candidate name"));
    int student = sheet_column(sheet, "student");
    add_column(columns, whole < 0 && student != sheet->key_column ? student : whole);
    if (columns->len > 0)
        return;
    add_column(columns,
               first_of(sheet, HEADINGS("first name", "given name", "given names", "forename")));
    add_column(columns, sheet_column(sheet, "middle name"));
    add_column(columns, first_of(sheet, HEADINGS("last name", "surname", "family name")));
}

GArray *columns_of_name(const Sheet *sheet, const ColumnChoice *choice, GError **error) {
    g_autoptr(GArray) columns = g_array_new(false, false, sizeof(int));
    for (const char *const *name = choice->names; name && *name; name++) {
        if (sheet_column(sheet, *name) < 0) {
            fail_faulty(error, "%s:%u: there is no column `%s`", sheet->file, sheet->header->line,
                        *name);
            return NULL;
        }
        add_column(columns, sheet_column(sheet, *name));
    }
    if (columns->len == 0)
        find_name(sheet, columns);
    return g_steal_pointer(&columns);
}
