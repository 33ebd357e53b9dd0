#include "engine/serve/mock_pages.h"

#include "engine/bank/bank.h"
#include "engine/base/text.h"
#include "engine/class/pages/page.h"
#include "engine/learner/exam_marks.h"
#include "engine/learner/views/exam_result.h"
#include "engine/markup/web/question.h"
#include "engine/model/label.h"
#include "engine/serve/student.h"

static GString *open_page(const char *title, const char *root) {
    GString *html = learner_open_page(title, root);
    page_add(html, "<link rel=\"stylesheet\" href=\"", root, "mock.css\">\n");
    page_add(html, "<script src=\"", root, "mock.js\" defer></script>\n");
    page_add(html, "<h1 dir=\"auto\">", title, "</h1>\n");
    return html;
}

static void add_score(GString *html, Fraction score, Fraction total) {
    g_autofree char *got = fraction_rounded(score), *most = fraction_rounded(total);
    g_string_append_printf(html, "<b>%s of %s</b>", got, most);
}

static void add_cover(GString *html, const Exam *exam, const char *instructions) {
    Styled *lines = learner_lines();
    exam_add_cover(lines, 0, exam, instructions);
    g_ptr_array_remove_index(lines->lines, 0); /* the page has the title already */
    learner_add_lines(html, lines);
}

/* ---- Before --------------------------------------------------------------------------------- */

static void add_blueprint(GString *html, const Index *index, const char *path) {
    g_autoptr(Diagnostics) mistakes = diagnostics_new();
    g_autoptr(Blueprint) blueprint = bank_load_blueprint(path, mistakes);
    g_autofree char *name = index_blueprint_name(index, path);
    page_add(html, "<button class=\"row\" data-post=\"exams/draw\" value=\"", name, "\">");
    page_add(html, "<span><bdi>", blueprint ? blueprint->title : "(faulty)", "</bdi>");
    page_add(html, "<small>", name, "</small></span>");
    if (blueprint && blueprint->minutes)
        g_string_append_printf(html, "<b>%u min</b>", blueprint->minutes);
    g_string_append(html, "</button>\n");
}

static void add_blueprints(GString *html, const Index *index) {
    g_auto(GStrv) paths = index_blueprints(index);
    g_string_append(html, *paths ? "<p>Choose a paper. The clock waits until you start it.</p>\n"
                                 : "<p>This bank has no *.paper.yaml file, so there is no exam to "
                                   "sit.</p>\n");
    for (GStrv path = paths; *path; path++)
        add_blueprint(html, index, *path);
}

static void add_open_exam(GString *html, const Sitting *open) {
    g_autofree char *left = duration_format(sitting_time_left(open));
    page_add(html, "<p><bdi>", open->exam->title, "</bdi> is under way");
    g_string_append_printf(html,
                           ", with %s left. Submit it before you begin another.</p>\n"
                           "<p class=\"buttons\"><a class=\"button main\" href=\"exam/%d/\">"
                           "Resume the exam</a></p>\n",
                           left, (int)open->exam->number);
}

/* They are folded, so that neither list buries the other. */
static void add_earlier_exams(GString *html, const GPtrArray *exams) {
    const char *heading = "<details><summary>Review an earlier exam</summary>\n";
    for (unsigned i = exams->len; i--;) {
        const Exam *exam = exams->pdata[i];
        if (!exam->submitted)
            continue;
        g_autofree char *day = day_format(moment_day(exam->started), "%F");
        g_string_append_printf(html, "%s<a class=\"row\" href=\"exam/%d/\">", heading,
                               (int)exam->number);
        page_add(html, "<span><bdi>", exam->title, "</bdi>");
        page_add(html, "<small>", day, "</small></span>");
        add_score(html, exam->score, exam->total);
        g_string_append(html, "</a>\n");
        heading = "";
    }
    g_string_append(html, *heading ? "" : "</details>\n");
}

HttpReply mock_list_page(const Index *index, const GPtrArray *exams, const Sitting *open) {
    GString *html = open_page("Mock exams", "");
    add_earlier_exams(html, exams);
    if (open)
        add_open_exam(html, open);
    else
        add_blueprints(html, index);
    return learner_close_page(html);
}

HttpReply mock_draw_page(const MockDraw *draw) {
    GString *html = open_page(draw->blueprint ? draw->blueprint->title : "Mock exams", "");
    bool ready = draw->paper && mock_paper_is_ready(draw->paper);
    g_autofree char *trouble = mock_draw_trouble(draw);
    if (trouble)
        page_add(html, "<p class=\"fault\">The paper could not be made.</p>\n<pre>", trouble,
                 "</pre>\n");
    else
        add_cover(html, mock_paper_cover(draw->paper), draw->paper->instructions);
    if (!trouble && !ready)
        g_string_append(html, "<p>Your paper is being made. Each key comes from a run of its "
                              "program, so the first paper takes the longest.</p>\n"
                              "<progress aria-labelledby=\"runs\"></progress>\n"
                              "<p id=\"runs\" class=\"faint\">Choosing the questions…</p>\n");
    g_string_append(html, "<p class=\"buttons\">");
    if (ready)
        g_string_append(html,
                        "<button class=\"main\" data-post=\"exams/begin\">Start the exam</button>");
    g_string_append(html, "<button data-post=\"exams/cancel\">Choose another</button></p>\n");
    return learner_close_page(html);
}

HttpReply mock_sitting_page(const Exam *exam) {
    g_autofree PageQuestion *questions = g_new(PageQuestion, exam->questions->len);
    for (unsigned i = 0; i < exam->questions->len; i++) {
        const ExamQuestion *question = exam->questions->pdata[i];
        questions[i] = (PageQuestion){question->item, question->section, question->marks,
                                      .penalty = question->penalty};
    }
    g_autoptr(GString) rules = g_string_new(NULL);
    add_cover(rules, exam, NULL);
    return exam_page_reply(&(ExamPage){
        .title = exam->title,
        .rules = rules->str,
        .started = exam->started.milliseconds,
        .total = exam->total,
        .length = exam->questions->len,
        .questions = questions,
        .is_mock = true,
        .position = exam->position,
    });
}

/* ---- After ---------------------------------------------------------------------------------- */

static void add_subject(GString *html, const Marks *marks) {
    double most = fraction_value(marks->total);
    g_autofree char *topic = g_uri_escape_string(marks->topic, NULL, false);
    page_add(html, "<div class=\"row\"><span><a href=\"../../quiz?of=more&amp;topic=", topic,
             "\">");
    page_add(html, "", *marks->topic ? marks->topic : "(no topic)", "</a>");
    g_string_append_printf(html, "<meter max=\"100\" value=\"%d\"></meter></span>",
                           most ? (int)(100 * fraction_value(marks->score) / most) : 0);
    add_score(html, marks->score, marks->total);
    g_string_append(html, "</div>\n");
}

static void add_outcome(GString *html, const Exam *exam, unsigned position) {
    const ExamQuestion *question = exam->questions->pdata[position];
    const char *grade = exam_describe_grade(&question->assessment);
    g_auto(ItemLabel) label = item_label(question->item, true);
    g_autofree char *time = duration_format(question->milliseconds);
    g_string_append_printf(html,
                           "<a class=\"row %s\" href=\"../../review?exam=%d&amp;question=%u\">"
                           "<span>%u. ",
                           grade, (int)exam->number, position + 1, position + 1);
    page_add(html, "<bdi>", label.name, "</bdi>");
    g_string_append_printf(html, "<small>%s · %s</small></span>", grade, time);
    add_score(html, exam_question_score(question), question->marks);
    g_string_append(html, "</a>\n");
}

HttpReply mock_result_page(const Exam *exam) {
    GString *html = open_page(exam->title, "../../");
    g_autofree char *result = exam_describe_result(exam);
    g_autofree char *revision = exam_describe_revision(exam);
    web_add_prose(html, "", result, "");
    web_add_prose(html, "", revision, "");
    if (exam_marks(exam).missed)
        g_string_append(html, "<p class=\"buttons\"><a class=\"button main\" "
                              "href=\"../../quiz?of=mistakes\">Practise my mistakes</a></p>\n");
    g_string_append(html, "<h2>Marks by subject</h2>\n");
    g_autoptr(GArray) subjects = exam_marks_by_subject(exam);
    for (unsigned i = 0; i < subjects->len; i++)
        add_subject(html, &g_array_index(subjects, Marks, i));
    g_string_append(html, "<h2>Review each question</h2>\n");
    for (unsigned i = 0; i < exam->questions->len; i++)
        add_outcome(html, exam, i);
    return learner_close_page(html);
}
