/* Marks each student's answers. One that cannot be read is reported, and never just given zero. */
#include "engine/class/gradebook.h"

#include "engine/base/text.h"
#include "engine/model/cells.h"
#include "engine/model/kinds.h"

const char *const script_status_names[] = {"graded", "blank", "ungraded", NULL};

typedef struct {
    Gradebook *book;
    const TestedCode *tested;
    bool *obstacle_reported; /* for each item */
    json_t *unmarked; /* from a question's id to the students whose answers a person must mark */
    Grade unreadable;
    Diagnostics *diagnostics;
} Grader;

/* One cell of the sheet or one file, and what it answers. */
typedef struct {
    const Script *script;
    unsigned place;
    const Slot *slot;
    const Item *item;
    const Ruling *ruling;
    const char *text;
    bool saved; /* in a browser, so it is just as the student typed it */
} SheetAnswer;

bool slot_read_letters(const Slot *slot, const Item *item, const char *letters, guint32 *chosen) {
    guint32 shown;
    *chosen = 0;
    if (!item_read_letters(item, letters, &shown))
        return false;
    for (unsigned i = 0; slot->order[i]; i++)
        if (shown & 1U << i)
            *chosen |= 1U << (slot->order[i] - 'A');
    return true;
}

/* ---- Reading an answer ---------------------------------------------------------------------- */

/* The answer as the item, which is not shuffled, would be given it. */
static char *own_response(const SheetAnswer *answer, guint32 *chosen) {
    const Item *item = answer->item;
    if (kind_rules(item->kind)->is_number && !answer->saved)
        return cell_number(answer->text);
    if (item->choices->len > 0 && slot_read_letters(answer->slot, item, answer->text, chosen) &&
        *chosen)
        return item_write_letters(*chosen);
    return g_strdup(answer->text);
}

static void overrule(Mark *mark, Grade grade) {
    assessment_clear(&mark->assessment);
    mark->assessment = assessment_of(grade);
}

static void assess_answer(const SheetAnswer *answer, Mark *mark) {
    g_autofree char *response = own_response(answer, &mark->chosen);
    mark->assessment = mark->run
                           ? (Assessment){.grade = mark->run->grade, .score = mark->run->score}
                           : assess(answer->item, *answer->text ? response : NULL);
    Grade grade = mark->assessment.grade;
    bool legible =
        grade != GRADE_BLANK && (grade != GRADE_UNREADABLE || !answer->item->choices->len);
    if (legible && ruling_accepts(answer->ruling, answer->item, response, mark->chosen))
        overrule(mark, GRADE_RIGHT);
    else if (grade == GRADE_RIGHT && answer->ruling->withdrawn)
        overrule(mark, GRADE_WRONG);
    else if (grade == GRADE_WRONG && !answer->saved && cell_is_error(answer->text))
        overrule(mark, GRADE_UNREADABLE);
}

/* ---- Reporting doubtful answers ------------------------------------------------------------- */

static Diagnostic *report_answer(const Grader *grader, const SheetAnswer *answer, Severity severity,
                                 const char *remark) {
    Position at;
    const char *file =
        responses_source(grader->book->responses, answer->script, answer->place, &at);
    return diagnostics_add(grader->diagnostics, severity, file, at,
                           "student `%s`, question %u: `%s` %s", answer->script->paper->student,
                           answer->place + 1, answer->text, remark);
}

static char *why_unreadable(const SheetAnswer *answer, Grade grade) {
    const Item *item = answer->item;
    if (!answer->saved && cell_is_error(answer->text))
        return g_strdup("is a spreadsheet's error; format the cell as text, and type it again");
    if (grade == GRADE_UNDECIDED)
        return g_strdup("could not be graded: the question's pattern reached its limit");
    if (kind_rules(item->kind)->is_number)
        return g_strdup("is not a plain number, such as 1024 or -2.5");
    return g_strdup_printf("is not %s of the letters A to %c",
                           kind_rules(item->kind)->takes_several ? "a list" : "one",
                           'A' + item->choices->len - 1);
}

static void report_unreadable(const Grader *grader, const SheetAnswer *answer, Grade grade) {
    g_autofree char *why = why_unreadable(answer, grade);
    bool open = grader->unreadable == GRADE_UNREADABLE;
    Diagnostic *fault =
        report_answer(grader, answer, open ? SEVERITY_ERROR : SEVERITY_WARNING, why);
    if (open)
        diagnostic_help(fault,
                        "correct the cell, or pass --unreadable wrong or --unreadable blank");
}

static void warn_if_rewritten(const Grader *grader, const SheetAnswer *answer) {
    if (item_takes_code(answer->item) || answer->ruling->withdrawn ||
        !cell_may_be_rewritten(answer->text, answer->item))
        return;
    Diagnostic *warning =
        report_answer(grader, answer, SEVERITY_WARNING,
                      "is marked wrong, but a spreadsheet or a typist may have changed it");
    diagnostic_help(warning, "the key is `%s`; check their paper, or use `runkey regrade --accept`",
                    answer->item->answer);
}

/* A problem that stops a whole exercise from being graded is reported only once. */
static void report_untested(const Grader *grader, const SheetAnswer *answer, const Mark *mark) {
    const char *obstacle = tested_code_obstacle(grader->tested, answer->slot->item);
    Position at;
    const char *file =
        responses_source(grader->book->responses, answer->script, answer->place, &at);
    if (!obstacle) {
        diagnostic_help(diagnostics_add(grader->diagnostics, SEVERITY_ERROR, file, at,
                                        "student `%s`, question %u: this machine could not test "
                                        "the code. %s",
                                        answer->script->paper->student, answer->place + 1,
                                        tested_fault(mark->run, NULL)),
                        "grade again; only the runs that did not finish are repeated");
    } else if (!grader->obstacle_reported[answer->slot->item]) {
        diagnostic_help(diagnostics_add(grader->diagnostics, SEVERITY_ERROR, FROZEN_FILE,
                                        (Position){0}, "no answer to `%s`%s%s is graded: %s",
                                        answer->item->id, answer->item->variant ? " with " : "",
                                        answer->item->variant ? answer->item->variant : "",
                                        obstacle),
                        "fix that and grade again, or use `runkey regrade --drop` or `--all`");
        grader->obstacle_reported[answer->slot->item] = true;
    }
}

static void report_unmarked(const Grader *grader) {
    enum { MOST_NAMED = 10 };
    const char *id;
    json_t *students;
    json_object_foreach(grader->unmarked, id, students) {
        size_t count = json_array_size(students);
        g_autoptr(GString) names = g_string_new(NULL);
        for (size_t i = 0; i < MIN(count, MOST_NAMED); i++)
            g_string_append_printf(names, "%s%s", i ? ", " : "",
                                   json_string_value(json_array_get(students, i)));
        Diagnostic *fault =
            diagnostics_add(grader->diagnostics, SEVERITY_ERROR, FROZEN_FILE, (Position){0},
                            "`%s` is not marked yet, for %zu student%s: %s%s", id, count,
                            text_plural(count), names->str, count > MOST_NAMED ? ", …" : "");
        diagnostic_help(fault, "use `runkey mark`, or your page of `runkey serve`");
    }
}

static void note_unmarked(const Grader *grader, const SheetAnswer *answer) {
    const char *id = answer->item->id;
    if (!json_object_get(grader->unmarked, id))
        json_object_set_new(grader->unmarked, id, json_array());
    json_array_append_new(json_object_get(grader->unmarked, id),
                          json_string(answer->script->paper->student));
}

/* ---- Marking -------------------------------------------------------------------------------- */

static bool row_has_answers(const Responses *responses, const Script *script) {
    for (unsigned place = 0; script->row && place < responses->draw->length; place++)
        if (*sheet_cell(script->row, responses->columns[place]))
            return true;
    return false;
}

/* Written answers on paper are not typed into the sheet, so an empty one counts as blank only if
 * the student used a browser. If all we have for a student is marks from `runkey mark`, none of
 * their answers is known. */
static bool needs_manual_marking(const Responses *responses, const SheetAnswer *answer,
                                 Grade grade) {
    const Script *script = answer->script;
    if (!kind_rules(answer->item->kind)->is_written)
        return !script->row && !script->seat && !script->files;
    return grade != GRADE_BLANK || !script->seat || row_has_answers(responses, script);
}

static void apply_manual_marks(Mark *mark, Fraction worth) {
    mark->earned = mark->given->marks;
    if (mark->assessment.grade == GRADE_BLANK && !mark->earned.numerator)
        return;
    overrule(mark, fraction_compare(mark->earned, worth) < 0 ? GRADE_WRONG : GRADE_RIGHT);
    if (worth.numerator)
        mark->assessment.score = fraction_divide(mark->earned, worth);
}

static Mark mark_answer(const Grader *grader, const SheetAnswer *answer, Fraction worth) {
    Mark mark = {.dropped = answer->ruling->dropped, .earned = fraction_of(0, 1)};
    bool doubtful = script_is_doubtful(answer->script, answer->place);
    if (!tested_code_obstacle(grader->tested, answer->slot->item))
        mark.run = tested_code_assessment(grader->tested, answer->script, answer->place);
    assess_answer(answer, &mark);
    Grade grade = mark.assessment.grade;
    if (answer->ruling->to_all)
        mark.earned = worth;
    if (answer->ruling->to_all || mark.dropped)
        return mark;

    mark.given = g_hash_table_lookup(answer->ruling->marks, answer->script->paper->student);
    if (mark.given) {
        apply_manual_marks(&mark, worth);
        return mark;
    }
    if (needs_manual_marking(grader->book->responses, answer, grade)) {
        note_unmarked(grader, answer);
        overrule(&mark, GRADE_UNDECIDED);
        mark.open = true;
    } else if (doubtful || (grade == GRADE_UNDECIDED && item_takes_code(answer->item))) {
        if (!doubtful)
            report_untested(grader, answer, &mark);
        overrule(&mark, GRADE_UNDECIDED);
        mark.open = true;
    } else if (grade == GRADE_UNREADABLE && answer->saved) {
        report_answer(grader, answer, SEVERITY_WARNING,
                      "cannot be read, and counts as blank, as the student was told");
        overrule(&mark, GRADE_BLANK);
    } else if (grade == GRADE_UNREADABLE || grade == GRADE_UNDECIDED) {
        report_unreadable(grader, answer, grade);
        overrule(&mark, grader->unreadable);
        mark.open = grader->unreadable == GRADE_UNREADABLE;
    } else if (grade == GRADE_WRONG && !answer->saved) {
        warn_if_rewritten(grader, answer);
    }
    Fraction penalty = grader->book->frozen->marking.penalty[answer->item->kind];
    mark.earned = assessment_marks(&mark.assessment, worth, penalty);
    return mark;
}

static SheetAnswer answer_at(const Gradebook *book, const Script *script, unsigned place) {
    const Slot *slot = &script->paper->slots[place];
    return (SheetAnswer){.script = script,
                         .place = place,
                         .slot = slot,
                         .item = book->frozen->draw->items->pdata[slot->item],
                         .ruling = &g_array_index(book->rulings, Ruling, slot->item),
                         .saved = script_was_saved(script, place),
                         .text = responses_answer(book->responses, script, place)};
}

static void mark_clear(void *mark) {
    assessment_clear(&((Mark *)mark)->assessment);
}

static MarkedScript mark_script(const Grader *grader, const Script *script) {
    const Draw *draw = grader->book->frozen->draw;
    MarkedScript result = {script, SCRIPT_BLANK, fraction_of(0, 1), fraction_of(0, 1),
                           g_array_sized_new(false, false, sizeof(Mark), draw->length)};
    g_array_set_clear_func(result.marks, mark_clear);
    for (unsigned place = 0; place < draw->length; place++) {
        SheetAnswer answer = answer_at(grader->book, script, place);
        Fraction worth = draw_marks(draw, script->paper, place);
        Mark mark = {.assessment = assessment_of(GRADE_UNDECIDED),
                     .open = true,
                     .dropped = answer.ruling->dropped,
                     .earned = fraction_of(0, 1)};
        if (!script->doubtful)
            mark = mark_answer(grader, &answer, worth);
        g_array_append_val(result.marks, mark);
        result.total = fraction_add(result.total, mark.earned);
        if (!mark.dropped)
            result.out_of = fraction_add(result.out_of, worth);
        if (mark.open)
            result.status = SCRIPT_UNGRADED;
        else if ((*answer.text || mark.given) && result.status == SCRIPT_BLANK)
            result.status = SCRIPT_GRADED;
    }
    return result;
}

static void result_clear(void *result) {
    g_array_unref(((MarkedScript *)result)->marks);
}

Gradebook *gradebook_new(const Frozen *frozen, const Responses *responses, const TestedCode *tested,
                         const GPtrArray *decisions, Grade unreadable, Diagnostics *diagnostics) {
    Gradebook *book = g_new(Gradebook, 1);
    *book = (Gradebook){frozen, responses, decisions_rule(decisions, frozen->draw),
                        g_array_new(false, false, sizeof(MarkedScript))};
    g_array_set_clear_func(book->results, result_clear);
    g_autofree bool *obstacle_reported = g_new0(bool, frozen->draw->items->len);
    json_auto_t *unmarked = json_object();
    Grader grader = {book, tested, obstacle_reported, unmarked, unreadable, diagnostics};
    for (unsigned i = 0; i < responses->scripts->len; i++) {
        MarkedScript result = mark_script(&grader, &g_array_index(responses->scripts, Script, i));
        g_array_append_val(book->results, result);
        if (result.status == SCRIPT_BLANK && result.script->row)
            diagnostics_add(diagnostics, SEVERITY_WARNING, responses->sheet->file,
                            (Position){result.script->row->line, 0},
                            "student `%s` has no answers; take the row out if they were absent",
                            result.script->paper->student);
    }
    report_unmarked(&grader);
    return book;
}

void responses_add_marked(Responses *responses, const GPtrArray *decisions) {
    g_autofree bool *standing = decisions_standing(decisions);
    g_autoptr(GHashTable) marked = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < decisions->len; i++) {
        const Decision *decision = decisions->pdata[i];
        if (standing[i] && decision->student)
            g_hash_table_add(marked, decision->student);
    }
    for (unsigned i = 0; i < responses->draw->papers->len; i++) {
        const Paper *paper = responses->draw->papers->pdata[i];
        if (g_hash_table_contains(marked, paper->student))
            responses_script(responses, paper);
    }
}

const MarkedScript *gradebook_script(const Gradebook *gradebook, const Paper *paper) {
    const Script *script = responses_find(gradebook->responses, paper);
    const Script *first = (const Script *)gradebook->responses->scripts->data;
    return script ? &g_array_index(gradebook->results, MarkedScript, script - first) : NULL;
}

void gradebook_free(Gradebook *gradebook) {
    g_array_unref(gradebook->rulings);
    g_array_unref(gradebook->results);
    g_free(gradebook);
}
