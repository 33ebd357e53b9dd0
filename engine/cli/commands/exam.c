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

/* What every step of the command needs. An exam in the record outlasts its bank, so a bank that
 * cannot be opened is a fault only when a new exam is wanted. */
typedef struct {
    const Call *call;
    Record *record;
    Index *index; /* or NULL, and then `no_index` says why */
    GError *no_index;
    const char *banks;
    JudgeMaker judges;
} ExamCall;

static bool is_plain(const Call *call) {
    return call_has(call, "plain") || !tui_is_possible();
}

/* The flags by which a later command finds the same banks. */
static char *bank_flags(const Call *call) {
    GString *flags = g_string_new(NULL);
    for (const char *const *bank = call_values(call, "bank"); bank && *bank; bank++) {
        g_autofree char *word = exam_quote_word(*bank);
        g_string_append_printf(flags, " --bank %s", word);
    }
    return g_string_free(g_string_append(flags, call_has(call, "mine") ? " --mine" : ""), false);
}

static bool has_index(const ExamCall *self, GError **error) {
    if (!self->index)
        g_propagate_error(error, g_error_copy(self->no_index));
    return self->index;
}

static bool show_review(const ExamCall *self, const Exam *exam, GError **error) {
    g_autoptr(Judge) judge = call_judge(self->call, false, error);
    g_autoptr(Practice) practice =
        judge ? practice_of_exam(self->index, judge, self->record, exam, moment_now, error) : NULL;
    ExamReview review = {exam, practice, &self->judges, self->banks};
    return practice && (is_plain(self->call) ? plain_review : tui_review)(&review, error);
}

static void print_outcome(const ExamCall *self, const Sitting *sitting) {
    const Exam *exam = sitting->exam;
    unsigned width = stream_width(stdout);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    g_autofree char *left = duration_format(sitting_time_left(sitting));
    if (exam->submitted) {
        exam_add_result(lines, width, exam, self->banks);
        if (is_plain(self->call))
            exam_add_marks(lines, exam);
        lines_gap(lines);
        lines_say(lines, width, STYLE(PLAIN),
                  "'runkey exam --review %d%s' shows each question with its evidence.",
                  (int)exam->number, self->banks);
    } else {
        lines_say(
            lines, width, STYLE(PLAIN),
            "Your answers are saved, and the clock keeps running: %s left. 'runkey exam' resumes.",
            left);
    }
    styled_print(lines, stdout);
}

static bool sit(const ExamCall *self, Sitting *sitting, const MockPaper *paper, GError **error) {
    bool plain = is_plain(self->call);
    if (!(plain ? plain_exam : tui_exam)(sitting, paper, &self->judges, error))
        return false;
    if (!sitting->exam)
        return true;
    if (!plain && sitting->exam->submitted &&
        !(plain_grade(sitting, &self->judges, error) && show_review(self, sitting->exam, error)))
        return false;
    print_outcome(self, sitting);
    return true;
}

/* ---- A new exam ----------------------------------------------------------------------------- */

static bool begin(const ExamCall *self, const char *path, GError **error) {
    guint64 seed = 0;
    g_autoptr(Blueprint) blueprint = blueprint_open(path, error);
    if (!blueprint || !call_number(self->call, "seed", 0, G_MAXUINT64, &seed, error))
        return false;
    g_autoptr(Judge) judge = call_judge(self->call, false, error);
    g_autoptr(MockPaper) paper =
        judge ? mock_paper_start(blueprint, self->index, self->record, judge,
                                 call_has(self->call, "seed") ? &seed : NULL, error)
              : NULL;
    if (!paper ||
        (paper->outline && !sit(self, &(Sitting){self->record, NULL, moment_now, 0}, paper, error)))
        return false;
    if (!mock_paper_has_failed(paper))
        return true;
    diagnostics_print(paper->diagnostics, stderr);
    g_propagate_error(error, g_steal_pointer(&paper->error));
    return false;
}

static bool begin_the_only_one(const ExamCall *self, GError **error) {
    if (!has_index(self, error))
        return false;
    g_auto(GStrv) paths = index_blueprints(self->index);
    if (!paths[0])
        return fail_usage(error, "%s has no *.paper.yaml file, so name a blueprint",
                          call_bank(self->call));
    if (!paths[1])
        return begin(self, paths[0], error);
    puts("Begin one of these with 'runkey exam NAME':\n");
    blueprints_print(self->index);
    return true;
}

/* ---- An exam in the record ------------------------------------------------------------------ */

/* Naming the blueprint of the exam under way resumes it. One whose time ran out gives way. */
static bool begin_named(const ExamCall *self, Sitting *open, const char *name, GError **error) {
    g_autofree char *path =
        has_index(self, error) ? blueprint_find(self->index, name, error) : NULL;
    if (!path)
        return false;
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (open->exam && g_str_equal(absolute, open->exam->blueprint))
        return sit(self, open, NULL, error);
    if (open->exam && !sitting_tick(open, error))
        return false;
    if (open->exam && !open->exam->submitted)
        return fail(error, "'%s' is under way; 'runkey exam' resumes it, so that you can submit it",
                    open->exam->title);
    return (!open->exam || plain_grade(open, &self->judges, error)) && begin(self, path, error);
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
    fail(error, "there is no such submitted exam; 'runkey stats' lists them");
    return NULL;
}

static bool review(const ExamCall *self, const GPtrArray *exams, GError **error) {
    if (call_arguments(self->call)[0])
        return fail_usage(error, "--review and --json are for a past exam, and take no blueprint");
    Exam *exam = choose_for_review(self->call, exams, error);
    if (!exam || !record_load_questions(self->record, exam, error) ||
        !plain_grade(&(Sitting){self->record, exam, moment_now, 0}, &self->judges, error))
        return false;
    if (!call_has(self->call, "json"))
        return show_review(self, exam, error);
    print_json(exam_result_to_json(exam));
    return true;
}

static bool take_exam(const ExamCall *self, const GPtrArray *exams, GError **error) {
    Exam *last = exams->len ? exams->pdata[exams->len - 1] : NULL;
    const char *name = call_arguments(self->call)[0];
    if (last && !(last->submitted && name) && !record_load_questions(self->record, last, error))
        return false;
    bool is_open = last && (!last->submitted || exam_marks(last).pending);
    Sitting open = {self->record, is_open ? last : NULL, moment_now, 0};
    if (name)
        return begin_named(self, &open, name, error);
    return open.exam ? sit(self, &open, NULL, error) : begin_the_only_one(self, error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(GError) no_index = NULL;
    g_autoptr(Index) index = call_index(call, NULL, &no_index);
    g_autoptr(Record) record =
        index ? call_record(call, index, error) : record_open(call_data_folder(call), error);
    g_autoptr(GPtrArray) exams = record ? record_exams(record, error) : NULL;
    g_autofree char *banks = bank_flags(call);
    ExamCall self = {call, record, index, no_index, banks, call_judge_maker(call)};
    bool looks_back = call_has(call, "review") || call_has(call, "json");
    return exams && (looks_back ? review : take_exam)(&self, exams, error) ? EXIT_WELL
                                                                           : EXIT_TROUBLE;
}

static const Flag flags[] = {
    {"plain", 0, NULL, "Print line by line, for pipes and screen readers"},
    {"seed", 0, "N", "The same seed draws the same paper, whatever you have practised"},
    {"review", 0, "N", "Review exam N; 'runkey stats' lists the numbers"},
    {"json", 0, NULL, "Print the result of exam N, or of the latest, as JSON"},
    {0},
};

const Command command_exam = {
    .name = "exam",
    .audience = FOR_LEARNERS,
    .summary = "Take a timed mock exam, or resume one",
    .details = "BLUEPRINT says which exam to take: the name of one in the bank, such as gate, or a "
               "file. Without it, runkey resumes the exam that you started, or lists the exams. A "
               "mock exam is only for testing yourself, and is not proctored.",
    .example = "runkey exam gate\nrunkey exam --review 1",
    .arguments = "[BLUEPRINT]",
    .most = 1,
    .takes = TAKES_BANK | TAKES_RUNS,
    .flags = flags,
    .run = run,
};
