/* Marks, and changes to them. A figure is worked out once as text, for both CSV and JSON. */
#include "engine/class/pages/marks.h"

#include "engine/base/text.h"
#include "engine/class/roster_table.h"

#include <string.h>

enum { TOTAL_COLUMNS = 3, CHANGE_COLUMNS = 4 };

static char *figure(Fraction value, bool known) {
    return known ? fraction_rounded(value) : g_strdup("");
}

static json_t *figure_to_json(const char *text) {
    return *text ? json_loads(text, JSON_DECODE_ANY, NULL) : json_null();
}

static const MarkedScript *result_at(const Gradebook *gradebook, unsigned i) {
    return &g_array_index(gradebook->results, MarkedScript, i);
}

static bool has_total(const MarkedScript *result) {
    return result->status != SCRIPT_UNGRADED;
}

static void add_header(GString *csv, const char *const *columns, unsigned count) {
    g_string_append(csv, "student");
    for (unsigned i = 0; i < count; i++)
        g_string_append_printf(csv, ",%s", columns[i]);
}

/* A row starts with the student, and the figures of `columns` follow. */
static json_t *row_to_json(char *const *row, const char *const *columns, unsigned count) {
    json_t *json = json_pack("{s:s}", "student", row[0]);
    for (unsigned i = 0; i < count; i++)
        json_object_set_new(json, columns[i], figure_to_json(row[i + 1]));
    return json;
}

/* ---- Marks ---------------------------------------------------------------------------------- */

static const char *const total_columns[TOTAL_COLUMNS] = {"total", "out_of", "percent"};

static char *percent(const MarkedScript *result) {
    Fraction most = result->out_of;
    if (!has_total(result) || most.numerator == 0)
        return g_strdup("");
    return fraction_rounded(
        fraction_multiply(result->total, fraction_of(100 * most.denominator, most.numerator)));
}

static GStrv result_row(const MarkedScript *result, unsigned length) {
    GStrv row = g_new0(char *, TOTAL_COLUMNS + length + 3), cell = row;
    *cell++ = g_strdup(result->script->paper->student);
    *cell++ = figure(result->total, has_total(result));
    *cell++ = fraction_rounded(result->out_of);
    *cell++ = percent(result);
    *cell++ = g_strdup(script_status_names[result->status]);
    const Mark *first = (const Mark *)result->marks->data;
    for (const Mark *mark = first; mark < first + length; mark++)
        *cell++ = figure(mark->earned, !mark->open && !mark->dropped);
    return row;
}

/* A roster of only `student` and `name` adds nothing to the marks. */
static bool is_kept(const json_t *roster, int column) {
    return column != roster_table_id_column(roster) && *roster_table_heading(roster, column) &&
           !(roster_table_width(roster) == 2 &&
             g_str_equal(roster_table_heading(roster, column), "name"));
}

/* A script may find a column by its heading, so the roster's must not repeat one of ours. */
static char *kept_heading(const char *heading) {
    static const char *const ours[] = {"student", "total", "out_of", "percent", "status", NULL};
    g_autofree char *lower = g_ascii_strdown(heading, -1);
    bool taken = text_index(ours, lower) >= 0 || !heading[strspn(heading, G_CSET_DIGITS)];
    return g_strconcat(taken ? "roster " : "", heading, NULL);
}

/* Extends the last line with the student's roster cells, or with the headings if `student` is NULL.
 */
static void add_roster_cells(GString *csv, const json_t *roster, const char *student) {
    for (int column = 0; column < roster_table_width(roster); column++) {
        if (!is_kept(roster, column))
            continue;
        g_autofree char *cell = student ? g_strdup(roster_table_cell(roster, student, column))
                                        : kept_heading(roster_table_heading(roster, column));
        csv->str[csv->len - 1] = ',';
        sheet_add_row(csv, (const char *[]){cell, NULL});
    }
}

GString *marks_to_csv(const Gradebook *gradebook) {
    unsigned length = gradebook->frozen->draw->length;
    GString *csv = g_string_new(NULL);
    add_header(csv, total_columns, TOTAL_COLUMNS);
    g_string_append(csv, ",status");
    for (unsigned number = 1; number <= length; number++)
        g_string_append_printf(csv, ",%u", number);
    g_string_append_c(csv, '\n');
    add_roster_cells(csv, gradebook->frozen->roster, NULL);
    for (unsigned i = 0; i < gradebook->results->len; i++) {
        g_auto(GStrv) row = result_row(result_at(gradebook, i), length);
        sheet_add_row(csv, (const char *const *)row);
        add_roster_cells(csv, gradebook->frozen->roster, row[0]);
    }
    return csv;
}

static void add_roster_json(json_t *json, const json_t *roster, const char *student) {
    json_t *cells = json_object();
    for (int column = 0; column < roster_table_width(roster); column++)
        if (is_kept(roster, column))
            json_object_set_new(cells, roster_table_heading(roster, column),
                                json_string(roster_table_cell(roster, student, column)));
    if (json_object_size(cells) > 0)
        json_object_set(json, "roster", cells);
    json_decref(cells);
}

/* The block of evidence for each exercise that was tested, or NULL if none was. */
static json_t *exercises_to_json(const Draw *draw, const MarkedScript *result) {
    json_t *exercises = NULL;
    for (unsigned place = 0; place < draw->length; place++) {
        const json_t *block = tested_block(g_array_index(result->marks, Mark, place).run);
        if (!block)
            continue;
        exercises = exercises ? exercises : json_array();
        json_array_append_new(exercises,
                              json_pack("{si ss sO sO*}", "number", place + 1, "id",
                                        draw_item_at(draw, result->script->paper, place)->id,
                                        "tests", json_object_get(block, "tests"), "failure",
                                        json_object_get(block, "failure")));
    }
    return exercises;
}

json_t *marks_to_json(const Gradebook *gradebook) {
    json_t *students = json_array();
    for (unsigned i = 0; i < gradebook->results->len; i++) {
        g_auto(GStrv) row = result_row(result_at(gradebook, i), gradebook->frozen->draw->length);
        json_t *student = row_to_json(row, total_columns, TOTAL_COLUMNS), *marks = json_array();
        json_object_set_new(student, "status", json_string(row[TOTAL_COLUMNS + 1]));
        for (GStrv cell = row + TOTAL_COLUMNS + 2; *cell; cell++)
            json_array_append_new(marks, figure_to_json(*cell));
        json_object_set_new(student, "marks", marks);
        add_roster_json(student, gradebook->frozen->roster, row[0]);
        json_t *exercises = exercises_to_json(gradebook->frozen->draw, result_at(gradebook, i));
        if (exercises)
            json_object_set_new(student, "exercises", exercises);
        json_array_append_new(students, student);
    }
    return students;
}

/* ---- Changes -------------------------------------------------------------------------------- */

static const char *const change_columns[CHANGE_COLUMNS] = {"before", "after", "change", "out_of"};

/* NULL if nothing has changed. */
static GStrv change_row(const MarkedScript *before, const MarkedScript *after) {
    Fraction change = fraction_subtract(after->total, before->total);
    bool same = change.numerator == 0 && fraction_compare(before->out_of, after->out_of) == 0;
    if (has_total(before) == has_total(after) && (same || !has_total(after)))
        return NULL;
    char *row[] = {g_strdup(after->script->paper->student),
                   figure(before->total, has_total(before)),
                   figure(after->total, has_total(after)),
                   figure(change, has_total(before) && has_total(after)),
                   fraction_rounded(after->out_of),
                   NULL};
    return g_memdup2(row, sizeof row);
}

GString *changes_to_csv(const Gradebook *before, const Gradebook *after, unsigned *count) {
    GString *csv = g_string_new(NULL);
    add_header(csv, change_columns, CHANGE_COLUMNS);
    g_string_append_c(csv, '\n');
    *count = 0;
    for (unsigned i = 0; i < after->results->len; i++) {
        g_auto(GStrv) row = change_row(result_at(before, i), result_at(after, i));
        if (row)
            sheet_add_row(csv, (const char *const *)row);
        *count += row != NULL;
    }
    return csv;
}

json_t *changes_to_json(const Gradebook *before, const Gradebook *after) {
    json_t *changes = json_array();
    for (unsigned i = 0; i < after->results->len; i++) {
        g_auto(GStrv) row = change_row(result_at(before, i), result_at(after, i));
        if (row)
            json_array_append_new(changes, row_to_json(row, change_columns, CHANGE_COLUMNS));
    }
    return changes;
}
