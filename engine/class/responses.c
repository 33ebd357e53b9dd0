/* Finds each question's column and each row's student, and warns of any guess. */
#include "engine/class/responses.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/class/roster.h"

#include <string.h>

/* ---- Columns -------------------------------------------------------------------------------- */

/* The number in a heading such as "7", "7.0", "Q7" or "Question 7"; or 0. */
static guint64 question_number(const char *heading) {
    g_autofree char *squeezed = text_squeeze(heading);
    const char *digits = squeezed;
    if (g_ascii_strncasecmp(digits, "question", 8) == 0)
        digits += 8;
    else if (g_ascii_tolower(*digits) == 'q')
        digits++;
    digits += strspn(digits, " ");
    g_autofree char *whole = decimal_is_valid(digits) ? decimal_add(digits, "0") : g_strdup("");
    guint64 number = 0;
    g_ascii_string_to_unsigned(whole, 10, 1, G_MAXUINT, &number, NULL);
    return number;
}

static bool find_columns(const Sheet *sheet, unsigned length, int *columns, GError **error) {
    const SheetRow *header = sheet->header;
    for (unsigned place = 0; place < length; place++)
        columns[place] = -1;
    for (unsigned column = 0; column < header->count; column++) {
        guint64 number = question_number(header->cells[column]);
        if (number > length)
            return fail_faulty(
                error, "%s:%u: there is a column `%s`, but the paper has %u question%s",
                sheet->file, header->line, header->cells[column], length, text_plural(length));
        if (number > 0 && columns[number - 1] >= 0)
            return fail_faulty(error, "%s:%u: question %u has two columns", sheet->file,
                               header->line, (unsigned)number);
        if (number > 0)
            columns[number - 1] = (int)column;
    }
    for (unsigned place = 0; place < length; place++)
        if (columns[place] < 0)
            return fail_faulty(error,
                               "%s:%u: question %u has no column; the header is student,1,2,…",
                               sheet->file, header->line, place + 1);
    return true;
}

/* ---- Students ------------------------------------------------------------------------------- */

typedef struct {
    Responses *responses;
    Diagnostics *diagnostics;
    GHashTable *exact;   /* from an id to its Paper */
    GHashTable *loose;   /* from a loose id to its Paper, or to NULL if several have it */
    GHashTable *seen;    /* from a Paper to the place of its script, plus 1 */
    Diagnostic *respelt; /* the one warning of ids that were matched loosely, or NULL */
    unsigned respelt_count;
    unsigned fewest_cells, most_cells; /* in a row that is graded */
} Matcher;

/* An id less what a spreadsheet or a typist may change: zeroes round a number, and letter case. */
static char *loosen(const char *id) {
    const char *rest = id + strspn(id, G_CSET_DIGITS);
    bool number = rest > id && (!*rest || g_str_equal(rest, ".0"));
    return number ? decimal_add(id, "0") : g_utf8_casefold(id, -1);
}

static void learn_ids(Matcher *matcher, const Draw *draw) {
    for (unsigned i = 0; i < draw->papers->len; i++) {
        Paper *paper = draw->papers->pdata[i];
        char *loose = loosen(paper->student);
        g_hash_table_insert(matcher->exact, paper->student, paper);
        g_hash_table_insert(matcher->loose, loose,
                            g_hash_table_contains(matcher->loose, loose) ? NULL : paper);
    }
}

/* A spreadsheet that strips zeroes from one id strips them from all, so one warning is enough. */
static void name_respelt(Matcher *matcher, Position at, const char *id, const Paper *paper) {
    if (matcher->respelt_count++ == 0)
        matcher->respelt =
            diagnostics_add(matcher->diagnostics, SEVERITY_WARNING, matcher->responses->sheet->file,
                            at, "`%s` is taken to be student `%s`", id, paper->student);
    else
        diagnostic_help(matcher->respelt,
                        "in all, %u ids differ from the roster's only in zeroes or letter case",
                        matcher->respelt_count);
}

static const Paper *find_paper(Matcher *matcher, const SheetRow *row) {
    const Sheet *sheet = matcher->responses->sheet;
    g_autofree char *id = student_id(sheet_cell(row, sheet->key_column));
    const Paper *paper = g_hash_table_lookup(matcher->exact, id);
    if (paper)
        return paper;
    Position at = {row->line, 0};
    g_autofree char *loose = loosen(id);
    if (!*id)
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, sheet->file, at,
                        "this row has no student id, and is not graded");
    else if ((paper = g_hash_table_lookup(matcher->loose, loose)))
        name_respelt(matcher, at, id, paper);
    else
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, sheet->file, at,
                        "unknown student `%s`: no paper was set for that id", id);
    return paper;
}

/* A row with a cell too few or too many may have its answers under the wrong questions. */
static bool is_in_line(const Matcher *matcher, const SheetRow *row, const Paper *paper) {
    const Sheet *sheet = matcher->responses->sheet;
    bool too_few = row->width < matcher->fewest_cells;
    if (!too_few && row->count <= sheet->header->count && row->width <= matcher->most_cells)
        return true;
    Diagnostic *fault =
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, sheet->file, (Position){row->line, 0},
                        "student `%s` has %u cell%s, but the header has %u", paper->student,
                        row->width, text_plural(row->width), sheet->header->count);
    diagnostic_help(fault, too_few ? "give each question a cell, with an empty one for a blank"
                                   : "put quotes around an answer that holds the separator");
    return false;
}

/* Some programs end each row but the header with a separator, so the narrowest row counts too. */
static void learn_widths(Matcher *matcher, const Draw *draw) {
    const Sheet *sheet = matcher->responses->sheet;
    for (unsigned place = 0; place < draw->length; place++)
        matcher->fewest_cells =
            MAX(matcher->fewest_cells, (unsigned)matcher->responses->columns[place] + 1);
    unsigned narrowest = G_MAXUINT;
    for (unsigned i = 0; i < sheet->rows->len; i++)
        narrowest = MIN(narrowest, ((const SheetRow *)sheet->rows->pdata[i])->width);
    matcher->most_cells = MAX(sheet->header->width, narrowest);
}

static void add_script(Matcher *matcher, const SheetRow *row, const Paper *paper) {
    GArray *scripts = matcher->responses->scripts;
    unsigned seen = GPOINTER_TO_UINT(g_hash_table_lookup(matcher->seen, paper));
    if (!seen) {
        Script script = {paper, row, .doubtful = !is_in_line(matcher, row, paper)};
        g_array_append_val(scripts, script);
        g_hash_table_insert(matcher->seen, (void *)paper, GUINT_TO_POINTER(scripts->len));
        return;
    }
    Script *first = &g_array_index(scripts, Script, seen - 1);
    first->doubtful = true;
    Diagnostic *fault =
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, matcher->responses->sheet->file,
                        (Position){row->line, 0}, "student `%s` is repeated from line %u",
                        paper->student, first->row->line);
    diagnostic_help(fault, "keep one of the rows; until then neither is graded");
}

static void name_absentees(const Matcher *matcher, const Draw *draw) {
    g_autoptr(GString) ids = g_string_new(NULL);
    unsigned count = 0;
    for (unsigned i = 0; i < draw->papers->len; i++) {
        const Paper *paper = draw->papers->pdata[i];
        if (!g_hash_table_contains(matcher->seen, paper))
            g_string_append_printf(ids, "%s%s", count++ ? ", " : "", paper->student);
    }
    if (count > 0)
        diagnostics_add(matcher->diagnostics, SEVERITY_WARNING, matcher->responses->sheet->file,
                        (Position){0}, "no row, and so no mark, for %u student%s: %s", count,
                        text_plural(count), ids->str);
}

static void match_rows(Responses *responses, const Draw *draw, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) exact = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) loose = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    Matcher matcher = {responses, diagnostics, exact, loose, .seen = seen};
    learn_ids(&matcher, draw);
    learn_widths(&matcher, draw);
    for (unsigned i = 0; i < responses->sheet->rows->len; i++) {
        const SheetRow *row = responses->sheet->rows->pdata[i];
        const Paper *paper = find_paper(&matcher, row);
        if (paper)
            add_script(&matcher, row, paper);
    }
    name_absentees(&matcher, draw);
}

/* ---- The sheet ------------------------------------------------------------------------------ */

Responses *responses_load(const char *path, const Draw *draw, Diagnostics *diagnostics,
                          GError **error) {
    g_autoptr(Responses) responses = g_new(Responses, 1);
    responses->sheet = sheet_load(path, student_headings, error);
    responses->columns = g_new(int, draw->length);
    responses->scripts = g_array_new(false, false, sizeof(Script));
    if (!responses->sheet ||
        !find_columns(responses->sheet, draw->length, responses->columns, error))
        return NULL;
    match_rows(responses, draw, diagnostics);
    return g_steal_pointer(&responses);
}

void responses_free(Responses *responses) {
    if (!responses)
        return;
    sheet_free(responses->sheet);
    g_free(responses->columns);
    g_array_unref(responses->scripts);
    g_free(responses);
}

const char *responses_cell(const Responses *responses, const Script *script, unsigned place) {
    return sheet_cell(script->row, responses->columns[place]);
}
