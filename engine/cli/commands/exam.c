/* runkey exam: begins, resumes or reviews a timed paper. */
#include "engine/base/text.h"
#include "engine/cli/blueprints.h"
#include "engine/cli/call_record.h"
#include "engine/learner/exam_marks.h"
#include "engine/learner/mock_paper.h"
#include "engine/learner/views/exam_result.h"
#include "engine/report/diagnostics.h"
#include "engine/report/lines.h"
#include "engine/tui/tui.h"

static bool is_plain(const Call *call) {
    return call_has(call, "plain") || !tui_is_possible();
}

static void print_outcome(const Sitting *sitting, bool in_full) {
    const Exam *exam = sitting->exam;
    unsigned width = stream_width(stdout);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    g_autofree char *left = duration_format(sitting_time_left(sitting));
    if (exam->submitted) {
        exam_add_result(lines, width, exam, "");
        if (in_full)
            exam_add_marks(lines, exam);
        lines_gap(lines);
        lines_say(lines, width, STYLE(PLAIN),
                  "`runkey exam --review %d` shows each question with its evidence.",
                  (int)exam->number);
    } else if (exam->number) {
        lines_say(lines, width, STYLE(PLAIN),
                  "Your answers are saved, and the clock runs on: %s left. `runkey exam` resumes.",
                  left);
    }
    styled_print(lines, stdout);
}

static bool sit(const Call *call, Sitting *sitting, const char *instructions, GError **error) {
    JudgeMaker judges = call_judge_maker(call);
    if (is_plain(call) ? !plain_exam(sitting, instructions, &judges, error)
                       : !tui_exam(sitting, instructions, &judges, error))
        return false;
    print_outcome(sitting, is_plain(call));
    return true;
}

/* ---- A new exam ----------------------------------------------------------------------------- */

static Exam *draw_exam(const Call *call, Record *record, Index *index, const Blueprint *blueprint,
                       GError **error) {
    guint64 seed = 0;
    if (!call_number(call, "seed", 0, G_MAXUINT64, &seed, error))
        return NULL;
    g_autoptr(Judge) judge = call_judge(call, true, error);
    g_autoptr(Diagnostics) diagnostics = diagnostics_new();
    Exam *exam = judge ? mock_paper_draw(blueprint, index, record, judge,
                                         call_has(call, "seed") ? &seed : NULL, diagnostics, error)
                       : NULL;
    if (!exam)
        diagnostics_print(diagnostics, stderr);
    return exam;
}

static bool begin(const Call *call, Record *record, Index *index, const char *path,
                  GError **error) {
    g_autoptr(Blueprint) blueprint = blueprint_open(path, error);
    if (!blueprint || !call_use_bank(call, record, index, error))
        return false;
    g_autoptr(Exam) exam = draw_exam(call, record, index, blueprint, error);
    g_autofree char *instructions = mock_paper_instructions(blueprint, index);
    return exam && sit(call, &(Sitting){record, exam, moment_now, 0}, instructions, error);
}

static bool begin_the_only_one(const Call *call, Record *record, GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    if (!index)
        return false;
    g_auto(GStrv) paths = index_blueprints(index);
    if (!paths[0])
        return fail_usage(error, "%s has no *.paper.yaml file, so name a blueprint",
                          call_bank(call));
    if (!paths[1])
        return begin(call, record, index, paths[0], error);
    puts("Begin one of these with `runkey exam NAME`:\n");
    blueprints_print(index);
    return true;
}

/* ---- An exam in the record ------------------------------------------------------------------ */

/* Naming the blueprint of the exam under way resumes it. One whose time ran out gives way. */
static bool begin_named(const Call *call, Sitting *open, const char *name, GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_autofree char *path = index ? blueprint_find(index, name, error) : NULL;
    if (!path)
        return false;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (open->exam && g_str_equal(absolute, open->exam->blueprint))
        return sit(call, open, NULL, error);
    if (open->exam && !sitting_tick(open, error))
        return false;
    if (open->exam && !open->exam->submitted)
        return fail(error, "'%s' is under way; `runkey exam` resumes it, so that you can submit it",
                    open->exam->title);
    JudgeMaker judges = call_judge_maker(call);
    return (!open->exam || plain_grade(open, &judges, error)) &&
           begin(call, open->record, index, path, error);
}

static Exam *choose_for_review(const Call *call, const GPtrArray *exams, GError **error) {
    guint64 number = 0;
    if (!call_number(call, "review", 1, G_MAXINT, &number, error))
        return NULL;
    for (unsigned i = exams->len; i--;) {
        Exam *exam = exams->pdata[i];
        if (exam->submitted && (!number || (guint64)exam->number == number))
            return exam;
    }
    fail(error, "there is no such submitted exam; `runkey stats` lists them");
    return NULL;
}

static bool review(const Call *call, Record *record, const GPtrArray *exams, GError **error) {
    if (call_arguments(call)[0])
        return fail_usage(error, "--review and --json are for a past exam, and take no blueprint");
    Exam *exam = choose_for_review(call, exams, error);
    if (!exam || !record_load_questions(record, exam, error))
        return false;
    JudgeMaker judges = call_judge_maker(call);
    Sitting sitting = {record, exam, moment_now, 0};
    if ((is_plain(call) || call_has(call, "json")) && !plain_grade(&sitting, &judges, error))
        return false;
    if (call_has(call, "json"))
        print_json(exam_result_to_json(exam));
    else if (is_plain(call))
        return plain_review(exam, &judges, error);
    else
        return tui_exam(&sitting, NULL, &judges, error);
    return true;
}

static bool take_exam(const Call *call, Record *record, const GPtrArray *exams, GError **error) {
    Exam *last = exams->len ? exams->pdata[exams->len - 1] : NULL;
    const char *name = call_arguments(call)[0];
    if (last && !(last->submitted && name) && !record_load_questions(record, last, error))
        return false;
    bool is_open = last && (!last->submitted || exam_marks(last).pending);
    Sitting open = {record, is_open ? last : NULL, moment_now, 0};
    if (name)
        return begin_named(call, &open, name, error);
    return open.exam ? sit(call, &open, NULL, error) : begin_the_only_one(call, record, error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Record) record = record_open(call_data_folder(call), error);
    g_autoptr(GPtrArray) exams = record ? record_exams(record, error) : NULL;
    bool looks_back = call_has(call, "review") || call_has(call, "json");
    return exams && (looks_back ? review : take_exam)(call, record, exams, error) ? EXIT_WELL
                                                                                  : EXIT_TROUBLE;
}

static const Flag flags[] = {
    {"plain", 0, NULL, "Go line by line, for pipes and screen readers"},
    {"seed", 0, "N", "The same seed draws the same paper, whatever you have practised"},
    {"review", 0, "N", "Look again at exam N, as `runkey stats` numbers them"},
    {"json", 0, NULL, "Print the result of exam N, or of the latest, as JSON"},
    {0},
};

const Command command_exam = {
    .name = "exam",
    .audience = FOR_LEARNERS,
    .summary = "Sit a timed mock exam, or resume one",
    .details =
        "BLUEPRINT is a file, or the name of one in the bank. Without it, the exam under way "
        "is resumed, or else the bank's blueprints are listed. It is a self-check, and is "
        "not proctored.",
    .example = "runkey exam gate\nrunkey exam --review 1",
    .arguments = "[BLUEPRINT]",
    .most = 1,
    .takes = TAKES_BANK | TAKES_RUNS,
    .flags = flags,
    .run = run,
};
