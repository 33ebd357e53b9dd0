/* runkey stats: a learner's progress. */
#include "engine/cli/call_record.h"
#include "engine/learner/views/progress.h"
#include "engine/markup/pager.h"
#include "engine/report/lines.h"

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Index) index = call_index(call, NULL, error);
    g_autoptr(Record) record = index ? call_record(call, index, error) : NULL;
    g_autoptr(Judge) judge = record ? call_judge(call, false, error) : NULL;
    if (!judge)
        return EXIT_TROUBLE;
    g_autoptr(Progress) progress =
        progress_new(index, judge, record, call_filter(call), moment_day(moment_now()), error);
    if (!progress)
        return EXIT_TROUBLE;
    call_mention_faults(index);
    if (!progress->all.questions)
        call_explain_filters(call, index);
    if (call_has(call, "json")) {
        print_json(progress_to_json(progress));
    } else {
        pager_start();
        g_autoptr(Styled) lines = styled_for_stream(stdout);
        progress_add_lines(lines, stream_width(stdout), progress);
        styled_print(lines, stdout);
    }
    return EXIT_WELL;
}

const Command command_stats = {
    .name = "stats",
    .audience = FOR_LEARNERS,
    .summary = "Show your progress",
    .details = "For each subject, this shows how much you have seen, got right and still remember. "
               "It also shows an estimate of your marks, your next reviews and your exams. It "
               "covers the topics that you chose with 'runkey goals', unless you give a filter.",
    .example = "runkey stats --topic c",
    .takes = TAKES_BANK | TAKES_FILTERS | TAKES_JSON,
    .run = run,
};
