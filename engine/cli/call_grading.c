/* The start and the end that the grading commands share. */
#include "engine/cli/call_grading.h"

#include "engine/class/pages/papers.h"
#include "engine/class/regrade.h"
#include "engine/class/submissions.h"
#include "engine/report/diagnostics.h"

static bool read_unreadable(const Call *call, Grade *grade, GError **error) {
    const char *word = call_value(call, "unreadable");
    if (!word)
        *grade = GRADE_UNREADABLE;
    else if (g_str_equal(word, "wrong"))
        *grade = GRADE_WRONG;
    else if (g_str_equal(word, "blank"))
        *grade = GRADE_BLANK;
    else
        return fail_usage(error, "--unreadable takes `wrong` or `blank`, not `%s`", word);
    return true;
}

static bool read_answers(const Call *call, ExamMarking *grading, const char *sheet,
                         GError **error) {
    const char *folder = call_value(call, "submissions");
    Responses *responses = grading->responses = responses_new(grading->frozen->draw);
    if (draw_takes_code(responses->draw) && !(grading->judge = call_judge(call, true, error)))
        return false;
    if (!grading->judge && folder)
        return fail_usage(error, "--submissions is for code, and this paper asks for none");
    if (sheet && !responses_add_sheet(
                     responses, call_response_sheet(call, sheet, grading->frozen->roster, error),
                     folder, grading->diagnostics, error))
        return false;
    if (folder && !submissions_add(responses, folder, grading->judge, grading->diagnostics, error))
        return false;
    if (!responses_add_sitting(responses, call_arguments(call)[0], grading->diagnostics, error))
        return false;
    const char *source = sheet ? sheet : folder;
    source = source ? source : responses->sitting_path;
    responses_add_marked(responses, grading->decisions);
    if (!source && !responses->scripts->len)
        return fail_usage(error, "give a response sheet, or --submissions FOLDER, or both");
    responses_name_gaps(responses, source ? source : call_arguments(call)[0], grading->diagnostics);
    return true;
}

ExamMarking *grading_open(const Call *call, const char *sheet, GError **error) {
    const char *folder = call_arguments(call)[0];
    g_autoptr(ExamMarking) grading = g_new0(ExamMarking, 1);
    grading->diagnostics = diagnostics_new();
    bool read = read_unreadable(call, &grading->unreadable, error) &&
                (grading->frozen = frozen_load(folder, error)) &&
                (grading->decisions = decisions_load(folder, error)) &&
                read_answers(call, grading, sheet, error);
    return read ? g_steal_pointer(&grading) : NULL;
}

void grading_free(ExamMarking *grading) {
    tested_code_free(grading->tested);
    g_clear_pointer(&grading->judge, judge_free);
    responses_free(grading->responses);
    g_clear_pointer(&grading->decisions, g_ptr_array_unref);
    frozen_free(grading->frozen);
    g_ptr_array_unref(grading->diagnostics);
    g_free(grading);
}

Gradebook *grading_mark(ExamMarking *grading, Diagnostics *diagnostics) {
    if (!grading->tested)
        grading->tested = tested_code_new(grading->responses, grading->judge);
    return gradebook_new(grading->frozen, grading->responses, grading->tested, grading->decisions,
                         grading->unreadable, diagnostics);
}

/* Rewrites the key and solutions. Another process may add a regrading meanwhile, so this repeats
 * until none is new. Marks for one student do not change the key. */
static bool update_keys(const Call *call, const Frozen *frozen, const char *folder,
                        GError **error) {
    g_autoptr(Judge) judge = call_judge(call, true, error);
    for (unsigned applied = 0; judge;) {
        g_autoptr(GPtrArray) decisions = decisions_load(folder, error);
        if (!decisions)
            return false;
        while (applied && applied < decisions->len &&
               ((const Decision *)decisions->pdata[applied])->student)
            applied++;
        if (applied >= decisions->len)
            return true;
        g_autoptr(GArray) rulings = decisions_rule(decisions, frozen->draw);
        if (!papers_rewrite_keys(frozen, rulings, folder, judge, error))
            return false;
        applied = decisions->len;
    }
    return false;
}

unsigned grading_decide(const Call *call, const Frozen *frozen, const Decision *decision,
                        GError **error) {
    const char *folder = call_arguments(call)[0];
    unsigned number = decisions_add(folder, decision, error);
    if (!number || decision->student || update_keys(call, frozen, folder, error))
        return number;
    g_prefix_error(error,
                   "decision %u is saved, but the key and solutions are as before: ", number);
    return 0;
}

ExitStatus grading_finish(const ExamMarking *grading, json_t *result) {
    diagnostics_sort(grading->diagnostics);
    if (result) {
        json_object_set_new(result, "diagnostics", diagnostics_to_json(grading->diagnostics));
        print_json(result);
    } else {
        fflush(stdout);
        diagnostics_print(grading->diagnostics, stderr);
    }
    return diagnostics_count(grading->diagnostics, SEVERITY_ERROR) ? EXIT_FAULTY : EXIT_WELL;
}

void grading_print_decision(const Call *call, const Decision *decision, unsigned number) {
    g_autofree char *words = decision_describe(decision);
    if (call_has(call, "json"))
        print_json(json_pack("{si ss}", "number", number, "decision", words));
    else
        printf("Decision %u. %s\n", number, words);
}
