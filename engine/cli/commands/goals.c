/* runkey goals: shows or sets the exam date and the daily caps. */
#include "engine/cli/cli.h"
#include "engine/learner/views/progress.h"
#include "engine/report/lines.h"

enum { LARGEST_CAP = 10 * 1000 };

static bool read_exam_day(const char *date, Day today, Day *day, GError **error) {
    if (g_str_equal(date, "none")) {
        *day = 0;
        return true;
    }
    if (!day_parse(date, day))
        return fail_usage(error, "--exam-date takes a date as YYYY-MM-DD, or none, not '%s'", date);
    return *day >= today || fail_usage(error, "the exam date %s has passed", date);
}

static bool change_goals(const Call *call, Record *record, Goals *goals, Day today,
                         GError **error) {
    guint64 cap = goals->daily_cap, fresh = goals->daily_new;
    const char *date = call_value(call, "exam-date");
    if (!date && !call_has(call, "daily-cap") && !call_has(call, "daily-new"))
        return true;
    if (!call_number(call, "daily-cap", 1, LARGEST_CAP, &cap, error) ||
        !call_number(call, "daily-new", 0, LARGEST_CAP, &fresh, error) ||
        (date && !read_exam_day(date, today, &goals->exam_day, error)))
        return false;
    goals->daily_cap = cap;
    goals->daily_new = fresh;
    return record_set_goals(record, goals, error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Record) record = record_open(call_data_folder(call), error);
    Day today = moment_day(moment_now());
    Goals goals;
    if (!record || !record_goals(record, &goals, error) ||
        !change_goals(call, record, &goals, today, error))
        return EXIT_TROUBLE;
    if (call_has(call, "json")) {
        print_json(goals_to_json(&goals));
    } else {
        g_autoptr(Styled) lines = styled_for_stream(stdout);
        goals_add_lines(lines, &goals, today);
        styled_print(lines, stdout);
    }
    return EXIT_WELL;
}

static const Flag flags[] = {
    {"exam-date", 0, "DATE", "See and review everything before this day (YYYY-MM-DD, or none)"},
    {"daily-cap", 0, "N", "Ask at most N questions a day (at first 60)"},
    {"daily-new", 0, "N", "Of which at most N are new (at first 15)"},
    {0},
};

const Command command_goals = {
    .name = "goals",
    .audience = FOR_LEARNERS,
    .summary = "Show or set your exam date and daily cap",
    .details = "They are kept in your record, and shape each day's quiz. Where the caps leave too "
               "little time before the exam, the date wins.",
    .example = "runkey goals --exam-date 2030-02-02 --daily-cap 40",
    .takes = TAKES_JSON,
    .flags = flags,
    .run = run,
};
