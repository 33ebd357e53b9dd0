/* What a student sees at their link. The page holds their questions only while they are writing,
 * and their results only after the release. It holds no answer: its script asks for those. */
#include "engine/base/text.h"
#include "engine/class/pages/page.h"
#include "engine/class/pages/typeset.h"
#include "engine/markup/present.h"
#include "engine/markup/web/question.h"
#include "engine/serve/desk.h"
#include "engine/serve/site.h"
#include "engine/serve/student.h"

#include <string.h>

extern const char engine_class_pages_page_html[], engine_markup_markup_css[],
    engine_serve_web_student_html[], engine_serve_web_student_css[], engine_serve_web_student_js[];

/* ---- Any exam ------------------------------------------------------------------------------- */

static void add_question(GString *html, const ExamPage *page, unsigned place) {
    const PageQuestion *question = &page->questions[place];
    const Item *item = question->item;
    g_autofree char *marks = marks_describe(question->marks);
    g_autofree char *cost = fraction_exact(fraction_multiply(question->penalty, question->marks));
    g_string_append_printf(
        html,
        "<section class=\"question\" hidden>\n<h2 tabindex=\"-1\">Question %u of %u <small>%s",
        place + 1, page->length, marks);
    if (question->penalty.numerator)
        g_string_append_printf(html, " · −%s if wrong", cost);
    g_string_append(html, "</small></h2>\n");
    Item asked = *item;
    asked.holds_for = NULL; /* it follows, in small print */
    if (question->asked)
        g_string_append(html, question->asked);
    else
        web_add_part(html, "<div>", present_question, &asked);
    if (item->holds_for)
        page_add(html, "<p class=\"note faint\">Toolchain: ", item->holds_for, "</p>\n");
    web_add_controls(html, item, place + 1, question->asked ? question->choices : NULL);
    g_string_append(html, "<p class=\"note problem fault\" role=\"status\"></p>\n</section>\n");
}

static void add_palette(GString *html, const ExamPage *page) {
    g_string_append(html, "<nav id=\"palette\" aria-label=\"Questions\">\n");
    for (unsigned place = 0; place < page->length; place++) {
        const char *section = page->questions[place].section;
        if (!place || g_strcmp0(section, page->questions[place - 1].section) != 0)
            page_add(html, place ? "</p>\n<h2 dir=\"auto\">" : "<h2 dir=\"auto\">",
                     section && *section ? section : "Questions", "</h2>\n<p class=\"buttons\">");
        g_string_append_printf(html, "<button data-go>%u</button>", place + 1);
    }
    g_string_append(html, "</p>\n<ul id=\"legend\">\n");
    for (unsigned state = 0; exam_standing_names[state]; state++)
        g_string_append_printf(html, "<li><span data-state=\"%u\"></span> %s</li>\n", state,
                               exam_standing_names[state]);
    g_string_append(html, "</ul>\n<button id=\"submit\">Submit the exam…</button>\n");
}

static void add_exam(GString *html, const ExamPage *page) {
    g_string_append(html, "<div id=\"exam\" data-when=\"writing\" hidden>\n<div>\n");
    for (unsigned place = 0; place < page->length; place++)
        add_question(html, page, place);
    g_string_append(html, "<p id=\"steps\" class=\"buttons\">"
                          "<button id=\"mark\">Mark for review</button>"
                          "<button id=\"clear\">Clear</button><button id=\"back\">Back</button>"
                          "<button id=\"next\" class=\"main\">Next</button></p>\n</div>\n");
    add_palette(html, page);
    g_string_append_printf(
        html,
        "<details><summary>Instructions</summary>\n%s</details>\n"
        "<p class=\"for-mock\"><a href=\"../../\">Leave for now</a>. The clock runs "
        "on.</p>\n</nav>\n</div>\n",
        page->rules);
}

/* The browser keeps unsent answers under `data-seat`, which outlasts a change of link. */
static GString *open_page(const ExamPage *page) {
    GString *html = g_string_new(engine_class_pages_page_html);
    const char *root = page->is_mock ? "../../" : "";
    page_add(html, "<title>", page->title, "</title>\n<link rel=\"icon\" href=\"data:,\">\n");
    g_string_append_printf(html,
                           "<link rel=\"stylesheet\" href=\"%smarkup.css\">\n"
                           "<link rel=\"stylesheet\" href=\"%squestion.css\">\n"
                           "<link rel=\"stylesheet\" href=\"%sstudent.css\">\n"
                           "<script src=\"%squestion.js\" defer></script>\n"
                           "<script src=\"%sstudent.js\" defer></script>\n</head>\n",
                           root, root, root, root, root);
    page_add(html, "<body data-seat=\"", page->student ?: "", "");
    g_string_append_printf(html, " %" G_GINT64_FORMAT "\"", page->started);
    if (page->is_mock)
        g_string_append_printf(html, " data-mock data-first=\"%u\"", page->position + 1);
    page_add(html, ">\n<header id=\"bar\">\n<h1 dir=\"auto\">", page->title, "</h1>\n");
    page_add(html, "<p id=\"who\"><bdi>", page->name ?: "", "</bdi> ");
    page_add(html, "<bdi class=\"faint\">", page->student ?: "", "</bdi></p>\n");
    return g_string_append(html, "<p id=\"saving\"></p>\n<p id=\"timer\" role=\"timer\"></p>\n"
                                 "<p id=\"trouble\" role=\"alert\"></p>\n</header>\n<main>\n");
}

HttpReply exam_page_reply(const ExamPage *page) {
    GString *html = open_page(page);
    if (page->questions)
        add_exam(html, page);
    g_autofree char *marks = marks_describe(page->total);
    g_string_append_printf(html,
                           "<section id=\"cover\" data-when=\"waiting ready\" hidden>\n"
                           "<h2 tabindex=\"-1\">Before you start</h2>\n"
                           "<p>%u question%s · %s · <span id=\"allowed\"></span></p>\n%s",
                           page->length, text_plural(page->length), marks, page->rules);
    return reply_text(MEDIA_HTML, g_string_append(html, engine_serve_web_student_html));
}

/* ---- A class's exam ------------------------------------------------------------------------- */

static PageQuestion *set_questions(const Site *site, const Paper *paper) {
    const Draw *draw = site->frozen->draw;
    PageQuestion *questions = g_new(PageQuestion, draw->length);
    for (unsigned place = 0; place < draw->length; place++) {
        const Slot *slot = &paper->slots[place];
        const Item *item = draw_item_at(draw, paper, place);
        questions[place] =
            (PageQuestion){item, draw_section(draw, place)->title, draw_marks(draw, paper, place),
                           site->frozen->marking.penalty[item->kind],
                           .asked = typeset_question(site->typesetter, slot->item)};
        for (unsigned i = 0; slot->order[i]; i++)
            questions[place].choices[i] =
                typeset_choice(site->typesetter, slot->item, slot->order[i] - 'A');
    }
    return questions;
}

/* All text in the page is escaped, so a script there is the stepper's own. */
static HttpReply show_results(const Site *site, const Paper *paper) {
    g_autoptr(GError) error = NULL;
    GString *html = desk_results_page(site->desk, paper, &error);
    if (!html)
        return reply_failure(error);
    const char *start = strstr(html->str, "<script>");
    start = start ? start + strlen("<script>") : NULL;
    g_autofree char *script = start ? g_strndup(start, strstr(start, "</script>") - start) : NULL;
    HttpReply reply = reply_text(MEDIA_HTML, html);
    if (script)
        reply_trust(&reply, script);
    return reply;
}

static HttpReply show_page(const HttpRequest *request) {
    const Site *site = request->site;
    const Paper *paper = site->frozen->draw->papers->pdata[request->student];
    SeatSummary seat = hall_summary(site->hall, paper);
    if (seat.phase == HALL_RELEASED)
        return show_results(site, paper);
    g_autoptr(GString) rules = g_string_new(NULL);
    typeset_rules(rules, site->typesetter, paper);
    g_autofree PageQuestion *questions =
        seat.status == SEAT_WRITING ? set_questions(site, paper) : NULL;
    return exam_page_reply(&(ExamPage){
        .title = site->frozen->title,
        .rules = rules->str,
        .student = paper->student,
        .name = paper->name,
        .started = seat.started,
        .total = draw_total(site->frozen->draw, paper),
        .length = site->frozen->draw->length,
        .questions = questions,
    });
}

const Route student_page_routes[] = {
    {ROLE_STUDENT, "GET", "", .handle = show_page},
    {ROLE_STUDENT, "GET", "markup.css", .asset = engine_markup_markup_css, .type = MEDIA_CSS},
    {ROLE_STUDENT, "GET", "question.css", .asset = engine_markup_web_question_css,
     .type = MEDIA_CSS},
    {ROLE_STUDENT, "GET", "question.js", .asset = engine_markup_web_question_js,
     .type = MEDIA_SCRIPT},
    {ROLE_STUDENT, "GET", "student.css", .asset = engine_serve_web_student_css, .type = MEDIA_CSS},
    {ROLE_STUDENT, "GET", "student.js", .asset = engine_serve_web_student_js, .type = MEDIA_SCRIPT},
    {0},
};
