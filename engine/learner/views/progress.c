/* A learner's progress as bars, a calendar and a forecast, or as JSON. */
#include "engine/learner/views/progress.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/learner/views/exam_result.h"
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"

enum { NAME_WIDTH = 26, BAR_WIDTH = 20, CALENDAR_WEEKS = 26, EXAMS_SHOWN = 10 };

static const char *name_of(const TopicProgress *topic) {
    return *topic->name ? topic->name : "(no topic)";
}

void goals_add_lines(Styled *lines, const Goals *goals, Day today) {
    int days = goals->exam_day - today;
    g_autofree char *date = day_format(goals->exam_day, "%F");
    lines_printf(lines, STYLE(PLAIN), "At most %u a day, %u of them new. ", goals->daily_cap,
                 MIN(goals->daily_new, goals->daily_cap));
    if (days >= 0)
        lines_printf(lines, STYLE(PLAIN), "Your exam is on %s, in %d day%s.\n", date, days,
                     text_plural(days));
    else
        styled_add(lines, "No exam date is set.\n", STYLE(PLAIN));
}

static void add_overview(Styled *lines, const Progress *progress) {
    Effort total = history_total(progress->history);
    unsigned reviews = progress->plan.reviews->len;
    lines_printf(lines, BOLD(PLAIN), "Left today: %u review%s and %u new.%s\n", reviews,
                 text_plural(reviews), progress->plan.fresh->len,
                 progress->plan.over_cap ? " The exam date overrides the cap." : "");
    lines_printf(lines, STYLE(PLAIN), "Seen %u of %u. %u answer%s, %u right. Streak: %u day%s.\n",
                 progress->all.seen, progress->all.questions, total.answers,
                 text_plural(total.answers), total.right, progress->streak,
                 text_plural(progress->streak));
    feedback_add_unmet(lines, 0, progress->unmet);
    goals_add_lines(lines, &progress->goals, progress->today);
}

static void add_mastery(Styled *lines, const Progress *progress) {
    lines_heading(lines, "Mastery");
    for (unsigned i = 0; i < progress->topics->len; i++) {
        const TopicProgress *topic = &g_array_index(progress->topics, TopicProgress, i);
        lines_cell(lines, NAME_WIDTH, STYLE(PLAIN), name_of(topic));
        styled_add(lines, " ", STYLE(PLAIN));
        lines_bar(lines, BAR_WIDTH, STYLE(GOOD), topic->mastery);
        lines_printf(lines, STYLE(PLAIN), " %3.0f%%", topic->mastery * 100);
        lines_printf(lines, STYLE(FAINT), "  %3u of %u seen", topic->seen, topic->questions);
        if (topic->due)
            lines_printf(lines, STYLE(FAINT), ", %u due", topic->due);
        lines->open = false;
    }
}

static void add_weakest(Styled *lines, const Progress *progress) {
    if (progress->weakest->len)
        lines_heading(lines, "Weakest topics");
    for (unsigned i = 0; i < progress->weakest->len; i++) {
        const TopicProgress *topic = &g_array_index(progress->weakest, TopicProgress, i);
        lines_cell(lines, NAME_WIDTH, STYLE(PLAIN), name_of(topic));
        lines_printf(lines, STYLE(PLAIN), " %u of %u answers right\n", topic->right,
                     topic->answers);
    }
}

/* The calendar has a column a week, and ends with this week. */
static Day first_monday(Day today) {
    return today - (Day)day_of_week(today) - (CALENDAR_WEEKS - 1) * 7;
}

static void add_months(Styled *lines, Day first) {
    g_autoptr(GString) months = g_string_new(NULL);
    for (int week = 0; week < CALENDAR_WEEKS; week++) {
        g_autofree char *month = day_format(first + week * 7, "%b");
        g_autofree char *before = day_format(first + week * 7 - 7, "%b");
        if (!g_str_equal(month, before))
            g_string_append_printf(months, "%*s", week * 2 + 3 - (int)months->len, month);
    }
    lines_printf(lines, STYLE(FAINT), "    %s\n", months->str);
}

static void add_day(Styled *lines, unsigned answers) {
    const char *shade = answers >= 40 ? "█" : answers >= 20 ? "▓" : answers >= 10 ? "▒" : "░";
    lines_printf(lines, answers ? STYLE(GOOD) : STYLE(FAINT), " %s", answers ? shade : "·");
}

static void add_calendar(Styled *lines, const Progress *progress) {
    Day first = first_monday(progress->today);
    lines_heading(lines, "Activity");
    add_months(lines, first);
    for (Day start = first; start < first + 7; start++) {
        g_autofree char *weekday = day_format(start, "%a");
        styled_add(lines, weekday, STYLE(FAINT));
        for (Day day = start; day <= progress->today; day += 7)
            add_day(lines, history_effort(progress->history, day).answers);
        lines->open = false;
    }
    styled_add(lines, "    answers a day: ░ 1-9  ▒ 10-19  ▓ 20-39  █ 40 or more\n", STYLE(FAINT));
}

static void add_forecast(Styled *lines, const Progress *progress) {
    lines_heading(lines, "Reviews coming due");
    for (int i = 0; i < FORECAST_DAYS; i++) {
        g_autofree char *weekday = day_format(progress->today + i, "%a");
        lines_printf(lines, STYLE(FAINT), "%5s", i ? weekday : "Today");
    }
    lines->open = false;
    for (int i = 0; i < FORECAST_DAYS; i++)
        lines_printf(lines, progress->forecast[i] ? STYLE(PLAIN) : STYLE(FAINT), " %4u",
                     progress->forecast[i]);
    lines->open = false;
}

static void add_exam(Styled *lines, const Exam *exam) {
    g_autofree char *date = day_format(moment_day(exam->started), "%F");
    g_autofree char *score = fraction_rounded(exam->score), *total = fraction_rounded(exam->total);
    double most = fraction_value(exam->total);
    lines_printf(lines, STYLE(FAINT), "%3d %s ", (int)exam->number, date);
    lines_cell(lines, NAME_WIDTH, STYLE(PLAIN), exam->title);
    styled_add(lines, " ", STYLE(PLAIN));
    lines_bar(lines, BAR_WIDTH, STYLE(GOOD), most ? fraction_value(exam->score) / most : 0);
    lines_printf(lines, STYLE(PLAIN), " %6s of %s\n", score, total);
}

static void add_exams(Styled *lines, const GPtrArray *exams) {
    if (exams->len)
        lines_heading(lines, "Exams");
    for (unsigned i = exams->len - MIN(exams->len, EXAMS_SHOWN); i < exams->len; i++)
        add_exam(lines, exams->pdata[i]);
}

static void add_entries(Styled *lines, const char *heading, const GPtrArray *entries) {
    if (entries->len)
        lines_heading(lines, heading);
    for (unsigned i = 0; i < entries->len; i++) {
        const Entry *entry = entries->pdata[i];
        lines_printf(lines, STYLE(PLAIN), "%s  ", entry->id);
        lines_printf(lines, STYLE(FAINT), "%s\n", entry->topic);
    }
}

void progress_add_lines(Styled *lines, const Progress *progress) {
    add_overview(lines, progress);
    add_mastery(lines, progress);
    add_weakest(lines, progress);
    add_calendar(lines, progress);
    add_forecast(lines, progress);
    add_exams(lines, progress->exams);
    add_entries(lines, "Bookmarked", progress->bookmarked);
    add_entries(lines, "Flagged as faulty", progress->flagged);
}

/* ---- JSON ----------------------------------------------------------------------------------- */

static json_t *date_json(Day day) {
    return text_take_to_json(day_format(day, "%F"));
}

static json_t *topics_json(const GArray *topics) {
    json_t *list = json_array();
    for (unsigned i = 0; i < topics->len; i++) {
        const TopicProgress *topic = &g_array_index(topics, TopicProgress, i);
        json_array_append_new(list, json_pack("{ss si si si si si sf}", "topic", topic->name,
                                              "questions", topic->questions, "seen", topic->seen,
                                              "due", topic->due, "answers", topic->answers, "right",
                                              topic->right, "mastery", topic->mastery));
    }
    return list;
}

static json_t *activity_json(const Progress *progress) {
    json_t *list = json_array();
    /* Tomorrow is included, for answers given in a time zone further east. */
    for (Day day = first_monday(progress->today); day <= progress->today + 1; day++) {
        Effort effort = history_effort(progress->history, day);
        if (effort.answers)
            json_array_append_new(list, json_pack("{so si si sf}", "date", date_json(day),
                                                  "answers", effort.answers, "right", effort.right,
                                                  "seconds", effort.milliseconds / 1e3));
    }
    return list;
}

static json_t *forecast_json(const Progress *progress) {
    json_t *list = json_array();
    for (int i = 0; i < FORECAST_DAYS; i++)
        json_array_append_new(list, json_pack("{so si}", "date", date_json(progress->today + i),
                                              "due", progress->forecast[i]));
    return list;
}

static json_t *exams_json(const GPtrArray *exams) {
    json_t *list = json_array();
    for (unsigned i = 0; i < exams->len; i++)
        json_array_append_new(list, exam_heading_to_json(exams->pdata[i]));
    return list;
}

static json_t *ids_json(const GPtrArray *entries) {
    json_t *list = json_array();
    for (unsigned i = 0; i < entries->len; i++)
        json_array_append_new(list, json_string(((const Entry *)entries->pdata[i])->id));
    return list;
}

static json_t *today_json(const Progress *progress) {
    const Plan *plan = &progress->plan;
    return json_pack("{so si si si}", "date", date_json(progress->today), "reviews",
                     plan->reviews->len, "new", plan->fresh->len, "backlog", plan->backlog->len);
}

json_t *goals_to_json(const Goals *goals) {
    return json_pack("{si si so?}", "daily_cap", goals->daily_cap, "daily_new", goals->daily_new,
                     "exam_date", goals->exam_day ? date_json(goals->exam_day) : NULL);
}

json_t *progress_to_json(const Progress *progress) {
    Effort total = history_total(progress->history);
    json_t *json =
        json_pack("{si si si si si sf si}", "questions", progress->all.questions, "seen",
                  progress->all.seen, "due", progress->all.due, "answers", total.answers, "right",
                  total.right, "mastery", progress->all.mastery, "streak", progress->streak);
    json_object_set_new(json, "left_out", json_integer(progress->unmet));
    json_object_set_new(json, "today", today_json(progress));
    json_object_set_new(json, "goals", goals_to_json(&progress->goals));
    json_object_set_new(json, "topics", topics_json(progress->topics));
    json_object_set_new(json, "weakest", topics_json(progress->weakest));
    json_object_set_new(json, "activity", activity_json(progress));
    json_object_set_new(json, "forecast", forecast_json(progress));
    json_object_set_new(json, "exams", exams_json(progress->exams));
    json_object_set_new(json, "bookmarked", ids_json(progress->bookmarked));
    json_object_set_new(json, "flagged", ids_json(progress->flagged));
    return json;
}
