/* runkey quiz: today's practice. */
#include "engine/cli/call_quiz.h"
#include "engine/cli/call_record.h"
#include "engine/cli/call_selection.h"
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/tui.h"

enum { MOST_QUESTIONS = 1000 * 1000 };

static bool read_settings(const Call *call, QuizSettings *settings, GError **error) {
    guint64 count = 0;
    *settings = call_quiz_settings(call);
    settings->cram = call_has(call, "cram");
    settings->seed = g_random_int();
    bool read = call_number(call, "count", 1, MOST_QUESTIONS, &count, error) &&
                call_number(call, "seed", 0, G_MAXUINT64, &settings->seed, error);
    settings->count = count;
    return read;
}

static ExitStatus sum_up(const Practice *practice) {
    Tally tally = practice_tally(practice);
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    feedback_add_tally(lines, stream_width(stdout), &tally);
    styled_print(lines, stdout);
    fflush(stdout);
    if (tally.shown)
        return EXIT_WELL;
    return tally.lacks_compiler ? EXIT_TROUBLE : tally.met_fault ? EXIT_FAULTY : EXIT_WELL;
}

static ExitStatus run(const Call *call, GError **error) {
    QuizSettings settings;
    g_autoptr(Index) index =
        read_settings(call, &settings, error) ? call_index(call, NULL, error) : NULL;
    if (!index || !call_has_questions(call, index, error))
        return EXIT_TROUBLE;
    call_mention_faults(index);
    g_autoptr(Record) record = call_record(call, index, error);
    if (!record || !ask_scope_once(record, index, &settings, error))
        return *error ? EXIT_TROUBLE : EXIT_WELL;
    g_autoptr(Judge) judge = call_judge(call, false, error);
    g_autoptr(Practice) practice =
        judge ? practice_new(index, judge, record, &settings, moment_now, error) : NULL;
    JudgeMaker judges = call_judge_maker(call);
    bool plain = call_has(call, "plain") || !tui_is_possible();
    if (!practice || !(plain ? plain_quiz : tui_quiz)(practice, &judges, error))
        return EXIT_TROUBLE;
    return sum_up(practice);
}

static const Flag flags[] = {
    {"plain", 0, NULL, "Print line by line, for pipes and screen readers"},
    {"count", 0, "N", "Ask at most N questions, even beyond the daily cap"},
    {"mistakes", 0, NULL, "Only questions that you got wrong last time"},
    {"bookmarked", 0, NULL, "Only questions that you bookmarked"},
    {"due", 0, NULL, "Only the reviews that are due, even beyond the daily cap"},
    {"cram", 0, NULL, "Ask questions even if not due; review dates do not change"},
    {"seed", 0, "N", "The same seed picks the same variants and order of choices"},
    {0},
};

const Command command_quiz = {
    .name = "quiz",
    .audience = FOR_LEARNERS,
    .summary = "Practise: today's reviews, then new questions",
    .details = "After each answer you see an explanation, and runkey plans when to ask that "
               "question again. Your answers are saved as you go. Press ? to see the keys, or type "
               ":help in a plain quiz.",
    .example = "runkey quiz\nrunkey quiz --plain --topic go --count 5",
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_RUNS,
    .flags = flags,
    .run = run,
};
