/* Finds each question's column and each row's student, and warns of any guess. */
#include "engine/class/responses.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/class/hall.h"
#include "engine/class/roster.h"
#include "engine/judge/grader.h"
#include "engine/model/exam_rules.h"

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

static bool is_always_code(const Draw *draw, unsigned place) {
    for (unsigned i = 0; i < draw->papers->len; i++)
        if (!item_takes_code(draw_item_at(draw, draw->papers->pdata[i], place)))
            return false;
    return true;
}

static bool find_columns(const Responses *responses, bool with_files, GError **error) {
    const Sheet *sheet = responses->sheet;
    unsigned length = responses->draw->length;
    int *columns = responses->columns;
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
        if (columns[place] < 0 && !(with_files && is_always_code(responses->draw, place)))
            return fail_faulty(error,
                               "%s:%u: question %u has no column; the header is student,1,2,…",
                               sheet->file, header->line, place + 1);
    return true;
}

/* ---- Students ------------------------------------------------------------------------------- */

typedef struct {
    Responses *responses;
    Diagnostics *diagnostics;
    GHashTable *exact;         /* from an id to its Paper */
    GHashTable *loose;         /* from a loose id to its Paper, or to NULL if several have it */
    Diagnostic *loose_warning; /* the one warning of ids that were matched loosely, or NULL */
    unsigned loose_count;
    unsigned fewest_cells, most_cells; /* in a row that is graded */
} Matcher;

/* Removes what a spreadsheet or a typist may change in an id: leading zeroes, ".0" and case. */
static char *loosen(const char *id) {
    const char *rest = id + strspn(id, G_CSET_DIGITS);
    bool number = rest > id && (!*rest || g_str_equal(rest, ".0"));
    return number ? decimal_add(id, "0") : g_utf8_casefold(id, -1);
}

static void index_ids(Matcher *matcher, const Draw *draw) {
    for (unsigned i = 0; i < draw->papers->len; i++) {
        Paper *paper = draw->papers->pdata[i];
        char *loose = loosen(paper->student);
        g_hash_table_insert(matcher->exact, paper->student, paper);
        g_hash_table_insert(matcher->loose, loose,
                            g_hash_table_contains(matcher->loose, loose) ? NULL : paper);
    }
}

/* A spreadsheet that strips zeroes from one id strips them from all, so one warning is enough. */
static void warn_of_loose_match(Matcher *matcher, Position at, const char *id, const Paper *paper) {
    if (matcher->loose_count++ == 0)
        matcher->loose_warning =
            diagnostics_add(matcher->diagnostics, SEVERITY_WARNING, matcher->responses->sheet->file,
                            at, "`%s` is taken to be student `%s`", id, paper->student);
    else
        diagnostic_help(matcher->loose_warning,
                        "in all, %u ids differ from the roster's only in zeroes or letter case",
                        matcher->loose_count);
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
        warn_of_loose_match(matcher, at, id, paper);
    else
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, sheet->file, at,
                        "unknown student `%s`: no paper was set for that id", id);
    return paper;
}

/* A row with a cell too few or too many may have its answers under the wrong questions. */
static bool has_right_width(const Matcher *matcher, const SheetRow *row, const Paper *paper) {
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
static void measure_widths(Matcher *matcher, const Draw *draw) {
    const Sheet *sheet = matcher->responses->sheet;
    for (unsigned place = 0; place < draw->length; place++)
        matcher->fewest_cells =
            MAX(matcher->fewest_cells, (unsigned)(matcher->responses->columns[place] + 1));
    unsigned narrowest = G_MAXUINT;
    for (unsigned i = 0; i < sheet->rows->len; i++)
        narrowest = MIN(narrowest, ((const SheetRow *)sheet->rows->pdata[i])->width);
    matcher->most_cells = MAX(sheet->header->width, narrowest);
}

static void add_script(Matcher *matcher, const SheetRow *row, const Paper *paper) {
    Script *first = responses_script(matcher->responses, paper);
    if (!first->row) {
        first->row = row;
        first->doubtful = !has_right_width(matcher, row, paper);
        return;
    }
    first->doubtful = true;
    Diagnostic *fault =
        diagnostics_add(matcher->diagnostics, SEVERITY_ERROR, matcher->responses->sheet->file,
                        (Position){row->line, 0}, "student `%s` is repeated from line %u",
                        paper->student, first->row->line);
    diagnostic_help(fault, "keep one of the rows; until then neither is graded");
}

static void match_rows(Responses *responses, const Draw *draw, Diagnostics *diagnostics) {
    g_autoptr(GHashTable) exact = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) loose = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Matcher matcher = {responses, diagnostics, exact, .loose = loose};
    index_ids(&matcher, draw);
    measure_widths(&matcher, draw);
    for (unsigned i = 0; i < responses->sheet->rows->len; i++) {
        const SheetRow *row = responses->sheet->rows->pdata[i];
        const Paper *paper = find_paper(&matcher, row);
        if (paper)
            add_script(&matcher, row, paper);
    }
}

bool responses_add_sheet(Responses *responses, Sheet *sheet, bool with_files,
                         Diagnostics *diagnostics, GError **error) {
    responses->sheet = sheet;
    if (!responses->sheet || !find_columns(responses, with_files, error))
        return false;
    match_rows(responses, responses->draw, diagnostics);
    return true;
}

/* ---- Scripts -------------------------------------------------------------------------------- */

Responses *responses_new(const Draw *draw) {
    Responses *responses = g_new(Responses, 1);
    *responses =
        (Responses){draw, NULL, g_new(int, draw->length), g_array_new(false, false, sizeof(Script)),
                    .places = g_hash_table_new(NULL, NULL)};
    return responses;
}

void responses_free(Responses *responses) {
    if (!responses)
        return;
    for (unsigned i = 0; i < responses->scripts->len; i++) {
        HandedFile *files = g_array_index(responses->scripts, Script, i).files;
        for (unsigned place = 0; files && place < responses->draw->length; place++) {
            g_free(files[place].path);
            g_free(files[place].code);
        }
        g_free(files);
    }
    sheet_free(responses->sheet);
    g_clear_pointer(&responses->sitting, class_sitting_free);
    g_free(responses->sitting_path);
    g_free(responses->columns);
    g_array_unref(responses->scripts);
    g_hash_table_unref(responses->places);
    g_free(responses);
}

Script *responses_find(const Responses *responses, const Paper *paper) {
    unsigned number = GPOINTER_TO_UINT(g_hash_table_lookup(responses->places, paper));
    return number ? &g_array_index(responses->scripts, Script, number - 1) : NULL;
}

Script *responses_script(Responses *responses, const Paper *paper) {
    if (!responses_find(responses, paper)) {
        g_array_append_vals(responses->scripts, &(Script){.paper = paper}, 1);
        g_hash_table_insert(responses->places, (void *)paper,
                            GUINT_TO_POINTER(responses->scripts->len));
    }
    return responses_find(responses, paper);
}

static bool is_absent(const Responses *responses, const Paper *paper) {
    return !responses_find(responses, paper);
}

static bool lacks_row(const Responses *responses, const Paper *paper) {
    const Script *script = responses_find(responses, paper);
    for (unsigned place = 0; script && script->files && !script->row && !script->seat &&
                             place < responses->draw->length;
         place++)
        if (!item_takes_code(draw_item_at(responses->draw, paper, place)))
            return true;
    return false;
}

static void warn_of_students(const Responses *responses,
                             bool (*applies)(const Responses *, const Paper *), const char *gap,
                             const char *source, Diagnostics *diagnostics) {
    g_autoptr(GString) ids = g_string_new(NULL);
    unsigned count = 0;
    for (unsigned i = 0; i < responses->draw->papers->len; i++) {
        const Paper *paper = responses->draw->papers->pdata[i];
        if (applies(responses, paper))
            g_string_append_printf(ids, "%s%s", count++ ? ", " : "", paper->student);
    }
    if (count > 0)
        diagnostics_add(diagnostics, SEVERITY_WARNING, source, (Position){0},
                        "%s, for %u student%s: %s", gap, count, text_plural(count), ids->str);
}

void responses_name_gaps(const Responses *responses, const char *source, Diagnostics *diagnostics) {
    const char *gap = responses->sheet ? "no row, and so no mark" : "no file, and so no mark";
    warn_of_students(responses, is_absent, responses->sitting ? "no script, and so no mark" : gap,
                     source, diagnostics);
    warn_of_students(responses, lacks_row, "no row in a sheet, so all but the code counts as blank",
                     source, diagnostics);
}

bool script_is_doubtful(const Script *script, unsigned place) {
    return script->doubtful || (script->files && script->files[place].doubtful);
}

static SeatAnswer *saved_answer(const Script *script, unsigned place) {
    return &g_array_index(script->seat->answers, SeatAnswer, place);
}

bool script_was_saved(const Script *script, unsigned place) {
    return script->seat && saved_answer(script, place)->text;
}

const char *responses_answer(const Responses *responses, const Script *script, unsigned place) {
    if (script_was_saved(script, place))
        return saved_answer(script, place)->text;
    if (script->files && script->files[place].code)
        return script->files[place].code;
    return script->row ? sheet_cell(script->row, responses->columns[place]) : "";
}

const char *responses_source(const Responses *responses, const Script *script, unsigned place,
                             Position *at) {
    *at = (Position){0};
    if (script_was_saved(script, place))
        return responses->sitting_path;
    const char *path = script->files ? script->files[place].path : NULL;
    *at = (Position){path || !script->row ? 0 : script->row->line, 0};
    return path || !script->row ? path : responses->sheet->file;
}

/* ---- Answers saved in browsers -------------------------------------------------------------- */

static void report_clash(const Responses *responses, Script *script, unsigned place,
                         Diagnostics *diagnostics) {
    Position at;
    const char *file = responses_source(responses, script, place, &at);
    script->doubtful = true;
    diagnostic_help(diagnostics_add(diagnostics, SEVERITY_ERROR, file, at,
                                    "student `%s`, question %u: another answer was saved in the "
                                    "browser",
                                    script->paper->student, place + 1),
                    "take this one out, and use `runkey mark` if it is the one that should count");
}

/* An unreadable answer is kept, so that it can be reported. White space, or starter code that was
 * not changed, counts as blank. */
static void add_seat(Responses *responses, const Paper *paper, const Seat *seat,
                     Diagnostics *diagnostics) {
    Script *script = responses_script(responses, paper);
    for (unsigned place = 0; place < seat->answers->len; place++) {
        const Item *item = draw_item_at(responses->draw, paper, place);
        char **text = &g_array_index(seat->answers, SeatAnswer, place).text;
        if (*text && !exam_is_answer(item, *text) && response_is_readable(item, *text))
            g_clear_pointer(text, g_free);
        const char *other = responses_answer(responses, script, place);
        if (*text && *other && !g_str_equal(*text, other))
            report_clash(responses, script, place, diagnostics);
    }
    script->seat = seat;
}

static bool is_writing(const Responses *responses, const Paper *paper) {
    const Script *script = responses_find(responses, paper);
    return script && script->seat &&
           seat_status(script->seat, responses->sitting->phase, moment_now().milliseconds) ==
               SEAT_WRITING;
}

bool responses_add_sitting(Responses *responses, const char *folder, Diagnostics *diagnostics,
                           GError **error) {
    if (!class_sitting_exists(folder))
        return true;
    g_autoptr(Db) db = class_sitting_open(folder, error);
    if (!db || !(responses->sitting = class_sitting_read(db, responses->draw->length, error)))
        return false;
    responses->sitting_path = g_build_filename(folder, SITTING_FILE, NULL);
    const GPtrArray *papers = responses->draw->papers;
    for (unsigned i = 0; i < papers->len; i++) {
        const Paper *paper = papers->pdata[i];
        const Seat *seat = class_sitting_seat(responses->sitting, paper->student);
        if (seat->times.started)
            add_seat(responses, paper, seat, diagnostics);
    }
    if (g_hash_table_size(responses->sitting->seats) > papers->len)
        return fail(error, "%s belongs to another exam: it has a student who is not on this roster",
                    responses->sitting_path);
    warn_of_students(responses, is_writing, "the time is not up, so the marks may change",
                     responses->sitting_path, diagnostics);
    return true;
}
