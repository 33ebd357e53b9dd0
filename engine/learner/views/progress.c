/* A learner's progress as bars, a calendar and a forecast, or as JSON. */
#include "engine/learner/views/progress.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/learner/scope.h"
#include "engine/learner/views/exam_result.h"
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"

enum { NAME_WIDTH = 26, BAR_WIDTH = 20, CALENDAR_WEEKS = 26, EXAMS_SHOWN = 10 };
enum { TOPIC_WIDTH = 36, SEEN_BAR_WIDTH = 10, MOST_ROWS = 15, UNREACHED_SHOWN = 2 };

static const char *name_of(const TopicProgress *topic) {
    return *topic->name ? topic->name : "(no topic)";
}

static char *describe_exam_day(const Goals *goals, Day today) {
    int days = goals->exam_day - today;
    g_autofree char *date = day_format(goals->exam_day, "%F");
    if (days <= 0)
        return g_strdup(days ? "No exam date is set." : "Your exam is today.");
    return g_strdup_printf("Your exam is on %s, in %d day%s.", date, days, text_plural(days));
}

void goals_add_lines(Styled *lines, unsigned width, const Goals *goals, const char *scope,
                     Day today) {
    g_autofree char *exam = describe_exam_day(goals, today);
    lines_say(lines, width, STYLE(PLAIN), "You are studying %s.", scope ? scope : "everything");
    lines_say(lines, width, STYLE(PLAIN), "At most %u questions a day, %u of them new. %s",
              goals->daily_cap, MIN(goals->daily_new, goals->daily_cap), exam);
}

static void add_overview(Styled *lines, unsigned width, const Progress *progress) {
    const TopicProgress *all = &progress->all;
    const char *scope = progress->agenda.scope;
    g_autofree char *exam = describe_exam_day(&progress->agenda.goals, progress->today);
    if (progress->is_filtered)
        lines_say(lines, width, STYLE(PLAIN),
                  "This covers only the questions that match your filters. %s", exam);
    else
        lines_say(lines, width, STYLE(PLAIN), "You are studying %s. %s",
                  scope ? scope : "everything", exam);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "Seen %u of %u.", all->seen, all->questions);
    if (all->answers)
        g_string_append_printf(text, " %u of %u answers right (%.0f%%). Streak: %u day%s.",
                               all->right, all->answers, 100.0 * all->right / all->answers,
                               progress->streak, text_plural(progress->streak));
    lines_say(lines, width, BOLD(PLAIN), "%s", text->str);
    unsigned reviews = progress->plan.reviews->len;
    g_string_printf(text, "Left today: %u review%s and %u new.", reviews, text_plural(reviews),
                    progress->plan.fresh->len);
    if (all->due > reviews)
        g_string_append_printf(text, " Of %u due, %u must wait for another day.", all->due,
                               all->due - reviews);
    lines_say(lines, width, BOLD(PLAIN), "%s", text->str);
}

static char *describe_papers(const Weights *weights) {
    if (weights->papers == 1)
        return g_strdup_printf("the paper \"%s\"", weights->title);
    return g_strdup_printf("the average of %u %s%spapers", weights->papers, weights->title,
                           *weights->title ? " " : "");
}

static void add_estimate(Styled *lines, unsigned width, const Progress *progress) {
    const Estimate *estimate = &progress->estimate;
    if (!estimate->is_known) {
        unsigned wanted = TRIES_TO_ESTIMATE - estimate->tries;
        if (estimate->out_of && progress->all.questions - progress->all.seen >= wanted)
            lines_say(lines, width, STYLE(PLAIN),
                      "After %u more new question%s, your marks can be estimated.", wanted,
                      text_plural(wanted));
        return;
    }
    const Weights *weights = progress->agenda.weights;
    g_autofree char *papers = describe_papers(weights);
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text,
                    "Today you would score about %.0f of %.0f marks%s, give or take %.0f. That "
                    "is based on your first "
                    "tries at %u questions, and on %s.",
                    estimate->marks, estimate->out_of,
                    weights->marks - estimate->out_of < 0.5 ? "" : " in these topics",
                    MAX(estimate->margin, 1), estimate->tries, papers);
    if (estimate->untried > 0.5)
        g_string_append_printf(text, " Topics that you have not tried, worth %.0f, count as 0.",
                               estimate->untried);
    lines_say(lines, width, STYLE(PLAIN), "%s", text->str);
}

/* The subjects that lose most questions: " (120 in c, 71 in runtime)". */
static char *describe_unreached(const Progress *progress) {
    const Plan *plan = &progress->plan;
    const GPtrArray *subjects = progress->subjects;
    g_autofree unsigned *counts = g_new0(unsigned, subjects->len);
    for (unsigned i = plan->unseen->len - plan->unreached; i < plan->unseen->len; i++) {
        g_autofree char *subject = scope_subject(((const Entry *)plan->unseen->pdata[i])->topic);
        for (unsigned j = 0; j < subjects->len; j++)
            counts[j] += g_str_equal(subject, ((TopicProgress *)subjects->pdata[j])->name);
    }
    if (subjects->len == 1)
        return g_strdup("");
    GString *text = g_string_new(" (");
    for (unsigned shown = 0; shown < UNREACHED_SHOWN; shown++) {
        unsigned most = 0;
        for (unsigned j = 0; j < subjects->len; j++)
            most = counts[j] > counts[most] ? j : most;
        if (counts[most])
            g_string_append_printf(text, "%s%u in %s", shown ? ", " : "", counts[most],
                                   name_of(subjects->pdata[most]));
        counts[most] = 0;
    }
    return g_string_free(g_string_append_c(text, ')'), false);
}

/* A scope such as GATE includes whole subjects, of which many topics were never examined. */
static char *describe_order(const Progress *progress) {
    const Plan *plan = &progress->plan;
    if (!progress->estimate.out_of)
        return g_strdup("New questions are taken from each topic in turn.");
    unsigned unmarked = 0;
    for (unsigned i = plan->unseen->len - plan->unreached; i < plan->unseen->len; i++) {
        const Entry *entry = plan->unseen->pdata[i];
        unmarked += !weights_of(progress->agenda.weights, entry->topic).marks;
    }
    if (!unmarked)
        return g_strdup("Topics with the most marks come first.");
    return g_strdup_printf("Topics with the most marks come first, and %u of those left over %s in "
                           "topics that carry no marks.",
                           unmarked, unmarked == 1 ? "is" : "are");
}

static void add_shortfall(Styled *lines, unsigned width, const Progress *progress) {
    const Plan *plan = &progress->plan;
    if (!plan->unreached)
        return;
    g_autofree char *unreached = describe_unreached(progress), *order = describe_order(progress);
    lines_say(
        lines, width, STYLE(PLAIN),
        "%u question%s will not fit before your exam%s. %s A daily cap of %u would fit them all.",
        plan->unreached, text_plural(plan->unreached), unreached, order, plan->cap_needed);
}

void progress_add_summary(Styled *lines, unsigned width, const Progress *progress) {
    add_overview(lines, width, progress);
    add_estimate(lines, width, progress);
    add_shortfall(lines, width, progress);
    feedback_add_unmet(lines, width, progress->agenda.unmet);
}

static void add_row(Styled *lines, const TopicProgress *topic) {
    lines_cell(lines, TOPIC_WIDTH, STYLE(PLAIN), name_of(topic));
    styled_add(lines, " ", STYLE(PLAIN));
    lines_bar(lines, SEEN_BAR_WIDTH, STYLE(GOOD), (double)topic->seen / topic->questions);
    g_autofree char *seen = g_strdup_printf("%u/%u", topic->seen, topic->questions);
    lines_printf(lines, topic->seen ? STYLE(PLAIN) : STYLE(FAINT), " %8s", seen);
    if (topic->seen)
        lines_printf(lines, STYLE(PLAIN), " %5.0f%% %9.0f%% %4u",
                     100.0 * topic->right / topic->answers, 100 * topic->retention, topic->due);
    lines->open = false;
}

static void add_table(Styled *lines, const Progress *progress) {
    bool by_subject = progress->topics->len > MOST_ROWS && progress->subjects->len > 1;
    const GPtrArray *rows = by_subject ? progress->subjects : progress->topics;
    if (!rows->len)
        return;
    lines_gap(lines);
    lines_printf(lines, BOLD(HEADING), "%-*s %*s %8s %6s %10s %4s\n", TOPIC_WIDTH,
                 by_subject ? "Subject" : "Topic", SEEN_BAR_WIDTH, "", "Seen", "Right",
                 "Remembered", "Due");
    for (unsigned i = 0; i < rows->len; i++)
        add_row(lines, rows->pdata[i]);
    if (by_subject)
        styled_add(lines, "'runkey stats --topic SUBJECT' shows its topics.\n", STYLE(FAINT));
}

static void add_weakest(Styled *lines, const Progress *progress) {
    if (progress->weakest->len)
        lines_heading(lines, "Weakest topics");
    for (unsigned i = 0; i < progress->weakest->len; i++) {
        const TopicProgress *topic = progress->weakest->pdata[i];
        lines_cell(lines, TOPIC_WIDTH, STYLE(PLAIN), name_of(topic));
        lines_printf(lines, STYLE(PLAIN), " %u of %u right", topic->right, topic->answers);
        if (topic->answers > topic->seen)
            lines_printf(lines, STYLE(FAINT), ", %u of %u at first try", topic->first_right,
                         topic->seen);
        lines->open = false;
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

void progress_add_lines(Styled *lines, unsigned width, const Progress *progress) {
    progress_add_summary(lines, width, progress);
    add_table(lines, progress);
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

static json_t *topics_json(const GPtrArray *topics) {
    json_t *list = json_array();
    for (unsigned i = 0; i < topics->len; i++) {
        const TopicProgress *topic = topics->pdata[i];
        json_array_append_new(list, json_pack("{ss si si si si si sf sf}", "topic", topic->name,
                                              "questions", topic->questions, "seen", topic->seen,
                                              "due", topic->due, "answers", topic->answers, "right",
                                              topic->right, "mastery", topic->mastery, "retention",
                                              topic->retention));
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
    return json_pack("{so si si si si}", "date", date_json(progress->today), "reviews",
                     plan->reviews->len, "new", plan->fresh->len, "backlog", plan->backlog->len,
                     "will_not_fit", plan->unreached);
}

static json_t *estimate_json(const Progress *progress) {
    const Estimate *estimate = &progress->estimate;
    if (!estimate->is_known)
        return json_null();
    return json_pack("{sf sf sf sf si si}", "marks", estimate->marks, "margin", estimate->margin,
                     "out_of", estimate->out_of, "untried", estimate->untried, "first_tries",
                     estimate->tries, "papers", progress->agenda.weights->papers);
}

json_t *goals_to_json(const Goals *goals, GStrv topics) {
    json_t *scope = json_array();
    for (; *topics; topics++)
        json_array_append_new(scope, json_string(*topics));
    return json_pack("{si si so? so}", "daily_cap", goals->daily_cap, "daily_new", goals->daily_new,
                     "exam_date", goals->exam_day ? date_json(goals->exam_day) : NULL, "scope",
                     scope);
}

json_t *progress_to_json(const Progress *progress) {
    const TopicProgress *all = &progress->all;
    json_t *json =
        json_pack("{si si si si si sf sf si}", "questions", all->questions, "seen", all->seen,
                  "due", all->due, "answers", all->answers, "right", all->right, "mastery",
                  all->mastery, "retention", all->retention, "streak", progress->streak);
    json_object_set_new(json, "left_out", json_integer(progress->agenda.unmet));
    json_object_set_new(json, "estimate", estimate_json(progress));
    json_object_set_new(json, "today", today_json(progress));
    json_object_set_new(json, "goals", goals_to_json(&progress->agenda.goals, progress->scope));
    json_object_set_new(json, "subjects", topics_json(progress->subjects));
    json_object_set_new(json, "topics", topics_json(progress->topics));
    json_object_set_new(json, "weakest", topics_json(progress->weakest));
    json_object_set_new(json, "activity", activity_json(progress));
    json_object_set_new(json, "forecast", forecast_json(progress));
    json_object_set_new(json, "exams", exams_json(progress->exams));
    json_object_set_new(json, "bookmarked", ids_json(progress->bookmarked));
    json_object_set_new(json, "flagged", ids_json(progress->flagged));
    return json;
}
