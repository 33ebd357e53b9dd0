/* runkey goals: shows or sets the scope, the exam date and the daily caps. */
#include "engine/cli/cli.h"
#include "engine/learner/scope.h"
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

static bool change_goals(const Call *call, Goals *goals, Day today, GError **error) {
    guint64 cap = goals->daily_cap, fresh = goals->daily_new;
    const char *date = call_value(call, "exam-date");
    if (!call_number(call, "daily-cap", 1, LARGEST_CAP, &cap, error) ||
        !call_number(call, "daily-new", 0, LARGEST_CAP, &fresh, error) ||
        (date && !read_exam_day(date, today, &goals->exam_day, error)))
        return false;
    goals->daily_cap = cap;
    goals->daily_new = fresh;
    return true;
}

static bool change_scope(const Call *call, Record *record, const Index *index, GError **error) {
    g_autofree char *joined = g_strjoinv(",", (GStrv)call_values(call, "scope"));
    g_auto(GStrv) names = g_regex_split_simple(" *, *", g_strstrip(joined), G_REGEX_RAW, 0);
    if (!*names)
        return fail_usage(error, "--scope takes topics, or everything");
    return scope_save(record, index, (const char *const *)names, error);
}

/* Nothing is saved unless all that was given is sound. */
static bool save(const Call *call, Record *record, const Index *index, Day today, GError **error) {
    if (!call_has(call, "scope") && !call_has(call, "exam-date") && !call_has(call, "daily-cap") &&
        !call_has(call, "daily-new"))
        return true;
    g_autoptr(Transaction) transaction = record_begin(record, error);
    Goals goals;
    return transaction && record_goals(record, &goals, error) &&
           change_goals(call, &goals, today, error) && record_set_goals(record, &goals, error) &&
           (!call_has(call, "scope") || change_scope(call, record, index, error)) &&
           db_commit(transaction, error);
}

static ExitStatus run(const Call *call, GError **error) {
    g_autoptr(Record) record = record_open(call_data_folder(call), error);
    g_autoptr(Index) index = record ? call_index(call, NULL, error) : NULL;
    Day today = moment_day(moment_now());
    Goals goals;
    if (!index || !save(call, record, index, today, error) || !record_goals(record, &goals, error))
        return EXIT_TROUBLE;
    if (call_has(call, "json")) {
        g_auto(GStrv) topics = scope_topics(index, &goals);
        print_json(goals_to_json(&goals, topics));
    } else {
        g_autoptr(Styled) lines = styled_for_stream(stdout);
        g_autofree char *scope = scope_describe(index, &goals);
        goals_add_lines(lines, stream_width(stdout), &goals, scope, today);
        if (!call_has(call, "scope"))
            lines_say(lines, stream_width(stdout), STYLE(FAINT),
                      "To change them, use --scope, --exam-date, --daily-cap or --daily-new.");
        styled_print(lines, stdout);
    }
    return EXIT_WELL;
}

static const Flag flags[] = {
    {"scope", 0, "TOPIC…", "Study only these topics, or 'gate', or 'everything'"},
    {"exam-date", 0, "DATE", "Plan to be ready by this day (YYYY-MM-DD, or none)"},
    {"daily-cap", 0, "N", "Ask at most N questions a day (default: 60)"},
    {"daily-new", 0, "N", "Ask at most N new questions a day (default: 15)"},
    {0},
};

const Command command_goals = {
    .name = "goals",
    .audience = FOR_LEARNERS,
    .summary = "Show or set what you study, your exam date and daily cap",
    .details = "These settings decide what the quiz asks each day, and are saved in your record. "
               "If there is not enough time for every question before your exam, the topics with "
               "the most marks come first.",
    .example =
        "runkey goals --scope gate --exam-date 2030-02-02\nrunkey goals --scope c/pointers,go",
    .takes = TAKES_BANK | TAKES_JSON,
    .flags = flags,
    .run = run,
};
