/* The learner's home and progress, and the choice of what they are studying. Each request reads the
 * record afresh, so it shows what a terminal has just done, and a new day. */
#include "engine/class/pages/page.h"
#include "engine/learner/scope.h"
#include "engine/learner/views/progress.h"
#include "engine/markup/web/question.h"
#include "engine/serve/web_quiz.h"

extern const char engine_markup_markup_css[], engine_serve_web_learner_css[],
    engine_serve_web_learner_js[];

typedef struct {
    const char *title;
    void (*write)(GString *html, const LearnerSite *site, const Index *index,
                  const Progress *progress);
} LearnerPage;

static HttpReply show(const HttpRequest *request) {
    const LearnerPage *page = request->data;
    const LearnerSite *site = request->site;
    g_autoptr(GError) error = NULL;
    g_auto(Materials) with = {0};
    g_autoptr(Progress) progress =
        site->open(site, &with, &error)
            ? progress_new(with.index, with.judge, with.record, site->filter,
                           moment_day(moment_now()), &error)
            : NULL;
    if (!progress)
        return learner_failure(error);
    GString *html = learner_open_page(page->title, "");
    page->write(html, site, with.index, progress);
    return learner_close_page(html);
}

static void add_summary(GString *html, const Progress *progress) {
    Styled *lines = learner_lines();
    progress_add_summary(lines, 0, progress);
    learner_add_lines(g_string_append(html, "<div class=\"overview\">"), lines);
    g_string_append(html, "</div>\n");
}

/* ---- The scope ------------------------------------------------------------------------------ */

static void add_scopes(GString *html, const Index *index) {
    g_autoptr(GPtrArray) choices = scope_choices(index);
    g_string_append(html, "<p class=\"menu\">");
    for (unsigned i = 0; i < choices->len; i++) {
        const ScopeChoice *choice = choices->pdata[i];
        page_add(html, "<button data-scope=\"", choice->name, "\">");
        page_add(html, "", choice->name, "");
        g_string_append_printf(html, " <small>%u questions</small></button>\n", choice->questions);
    }
    g_string_append(html, "</p>\n");
}

static HttpReply save_scope(const HttpRequest *request) {
    const LearnerSite *site = request->site;
    const char *names[] = {json_text_or_empty(request->body, "name"), NULL};
    g_autoptr(GError) error = NULL;
    g_auto(Materials) with = {0};
    if (!site->open(site, &with, &error))
        return learner_failure(error);
    if (!scope_save(with.record, with.index, names, &error))
        return reply_error(HTTP_BAD_REQUEST, "%s", error->message);
    web_quizzes_forget(site->quizzes);
    return reply_json(json_object());
}

static bool must_ask_scope(const LearnerSite *site, const Index *index, const Progress *progress) {
    return filter_is_empty(site->filter) && scope_is_unset(index, &progress->agenda.goals);
}

/* ---- Home ----------------------------------------------------------------------------------- */

static void add_quiz_link(GString *html, const char *address, const char *words, unsigned count) {
    if (count)
        g_string_append_printf(html, "<a class=\"button\" href=\"%s\">%s <small>%u</small></a>\n",
                               address, words, count);
}

static unsigned count_mistakes(const Progress *progress) {
    unsigned count = 0;
    for (unsigned i = 0; i < progress->agenda.entries->len; i++) {
        const Entry *entry = progress->agenda.entries->pdata[i];
        const Card *card = history_card(progress->history, entry->id);
        count += card->missed && !card_is_flagged(card, entry);
    }
    return count;
}

static void write_home(GString *html, const LearnerSite *site, const Index *index,
                       const Progress *progress) {
    if (must_ask_scope(site, index, progress)) {
        add_scopes(g_string_append(html, "<h1 id=\"first\">What are you studying?</h1>\n"), index);
        g_string_append(html, "<p class=\"faint\">You can change this at any time.</p>\n");
        return;
    }
    const Plan *plan = &progress->plan;
    add_summary(g_string_append(html, "<h1>Today</h1>\n"), progress);
    g_string_append(html, "<p class=\"menu\">");
    if (plan->reviews->len + plan->fresh->len)
        g_string_append(html, "<a class=\"button main\" href=\"quiz\">Today’s quiz</a>\n");
    else
        g_string_append_printf(html, "<a class=\"button\" href=\"quiz?of=%s\">Ten more</a>\n",
                               plan->backlog->len + plan->unseen->len ? "more" : "cram");
    add_quiz_link(html, "quiz?of=mistakes", "Mistakes", count_mistakes(progress));
    add_quiz_link(html, "quiz?of=bookmarks", "Bookmarks", progress->bookmarked->len);
    g_string_append(html, "<a class=\"button\" href=\"exams\">Mock exams</a>\n"
                          "<a class=\"button\" href=\"progress\">Progress</a></p>\n");
    if (!filter_is_empty(site->filter))
        return;
    g_string_append(html, "<details><summary>Change what you are studying</summary>\n");
    add_scopes(html, index);
    g_string_append(html, "</details>\n");
}

/* ---- Progress ------------------------------------------------------------------------------- */

static void add_topic(GString *html, const TopicProgress *topic) {
    g_autofree char *escaped = g_uri_escape_string(topic->name, "/", false);
    g_string_append_printf(html, "<tr><th scope=\"row\"><a href=\"quiz?of=%s&amp;topic=%s\">",
                           topic->due || topic->seen < topic->questions ? "more" : "cram", escaped);
    page_add(html, "", *topic->name ? topic->name : "(no topic)", "</a>");
    g_string_append_printf(html,
                           "<progress max=\"%u\" value=\"%u\" aria-hidden=\"true\"></progress></th>"
                           "<td class=\"right\">%u/%u</td>",
                           topic->questions, topic->seen, topic->seen, topic->questions);
    if (topic->answers)
        g_string_append_printf(html,
                               "<td class=\"right\">%.0f%%</td><td class=\"right\">%.0f%%</td>",
                               100.0 * topic->right / topic->answers, 100 * topic->retention);
    g_string_append(html, topic->answers ? "</tr>\n" : "<td></td><td></td></tr>\n");
}

static void add_topics(GString *html, const char *heading, const GPtrArray *topics) {
    if (!topics->len)
        return;
    g_string_append_printf(
        html,
        "%s\n<table class=\"topics\"><tr><td></td><th class=\"right\">Seen</th>"
        "<th class=\"right\">Right</th><th class=\"right\">Remembered</th></tr>\n",
        heading);
    for (unsigned i = 0; i < topics->len; i++)
        add_topic(html, topics->pdata[i]);
    g_string_append(html, "</table>\n");
}

static void add_days(GString *html, const char *heading, Day first, const unsigned *counts) {
    unsigned most = 1;
    for (int i = 0; i < FORECAST_DAYS; i++)
        most = MAX(most, counts[i]);
    g_string_append_printf(html, "<h2>%s</h2>\n<ol class=\"days\">", heading);
    for (int i = 0; i < FORECAST_DAYS; i++) {
        g_autofree char *day = day_format(first + i, "%-d");
        g_string_append_printf(html, "<li>%u<i style=\"height: %upx\"></i><small>%s</small></li>",
                               counts[i], 1 + 60 * counts[i] / most, day);
    }
    g_string_append(html, "</ol>\n");
}

static void add_entries(GString *html, const char *heading, const GPtrArray *entries) {
    if (entries->len)
        g_string_append_printf(html, "<h2>%s</h2>\n", heading);
    for (unsigned i = 0; i < entries->len; i++) {
        const char *id = ((const Entry *)entries->pdata[i])->id;
        g_string_append_uri_escaped(g_string_append(html, "<p><a href=\"quiz?id="), id, "", false);
        page_add(html, "\">", id, "</a></p>\n");
    }
}

static void write_progress(GString *html, G_GNUC_UNUSED const LearnerSite *site,
                           G_GNUC_UNUSED const Index *index, const Progress *progress) {
    Day first = progress->today - FORECAST_DAYS + 1;
    unsigned answers[FORECAST_DAYS];
    for (int i = 0; i < FORECAST_DAYS; i++)
        answers[i] = history_effort(progress->history, first + i).answers;
    add_summary(g_string_append(html, "<h1>Progress</h1>\n"), progress);
    add_topics(html, "<h2>Subjects</h2>", progress->subjects);
    g_string_append(
        html,
        "<p class=\"note faint\">Remembered is how much of what you have seen you should recall "
        "today. Choose a name to practise it.</p>\n<details>");
    add_topics(html, "<summary>Every topic</summary>", progress->topics);
    add_topics(g_string_append(html, "</details>\n"), "<h2>Weakest topics</h2>", progress->weakest);
    add_days(html, "Answers in the last two weeks", first, answers);
    add_days(html, "Reviews coming due", progress->today, progress->forecast);
    add_entries(html, "Bookmarked", progress->bookmarked);
    add_entries(html, "Flagged as faulty", progress->flagged);
}

const Route learner_page_routes[] = {
    {ROLE_LEARNER, "GET", "", show, .data = &(const LearnerPage){"Home", write_home}},
    {ROLE_LEARNER, "GET", "progress", show,
     .data = &(const LearnerPage){"Progress", write_progress}},
    {ROLE_LEARNER, "POST", "scope", .handle = save_scope},
    {ROLE_LEARNER, "GET", "markup.css", .asset = engine_markup_markup_css, .type = MEDIA_CSS},
    {ROLE_LEARNER, "GET", "question.css", .asset = engine_markup_web_question_css,
     .type = MEDIA_CSS},
    {ROLE_LEARNER, "GET", "question.js", .asset = engine_markup_web_question_js,
     .type = MEDIA_SCRIPT},
    {ROLE_LEARNER, "GET", "learner.css", .asset = engine_serve_web_learner_css, .type = MEDIA_CSS},
    {ROLE_LEARNER, "GET", "learner.js", .asset = engine_serve_web_learner_js, .type = MEDIA_SCRIPT},
    {0},
};
