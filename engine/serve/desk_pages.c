/* The instructor's pages, as HTML. */
#include "engine/serve/desk_pages.h"

#include "engine/base/text.h"
#include "engine/class/pages/page.h"
#include "engine/markup/html.h"
#include "engine/markup/present.h"
#include "engine/model/kinds.h"

extern const char engine_class_pages_page_html[], engine_serve_web_desk_html[];

static GString *open_page(const Frozen *frozen, const char *subject) {
    GString *html = g_string_new(engine_class_pages_page_html);
    page_add(html, "<title>", subject, ": ");
    page_add(html, "", frozen->title, "</title>\n");
    g_string_append_printf(html,
                           "<style>\n%s</style>\n<link rel=\"stylesheet\" href=\"desk.css\"/>\n"
                           "<script src=\"desk.js\" defer=\"\"></script>\n</head>\n<body>\n",
                           html_stylesheet());
    page_add(html, "<header><h1 dir=\"auto\">", frozen->title, "</h1>\n");
    return g_string_append(html,
                           "<nav class=\"bar\"><a href=\"./\">Sitting</a>"
                           "<a href=\"slips\" target=\"_blank\">Slips to print</a>"
                           "<a href=\"marking\">Marking and results</a></nav></header>\n"
                           "<div id=\"notice\" class=\"bad\" role=\"alert\"></div>\n<main>\n");
}

static GString *close_page(GString *html) {
    page_close(g_string_append(html, "</main>\n"));
    return html;
}

GString *desk_sitting_page(const Frozen *frozen) {
    return close_page(g_string_append(open_page(frozen, "Sitting"), engine_serve_web_desk_html));
}

/* ---- Answers for a person to mark ----------------------------------------------------------- */

typedef struct {
    const Paper *paper;
    unsigned place;
    const Item *item;
    const char *text;      /* NULL if it is on paper */
    const Decision *given; /* NULL while it is unmarked */
} HandAnswer;

/* From browsers: those that are open, such as prose or untested code, and those that a person has
 * marked. On paper: the written answers of everyone else. */
static void add_answers(GArray *answers, const Gradebook *book, const Paper *paper, bool on_paper) {
    const MarkedScript *result = gradebook_script(book, paper);
    for (unsigned place = 0; !result == on_paper && place < book->frozen->draw->length; place++) {
        const Ruling *ruling = &g_array_index(book->rulings, Ruling, paper->slots[place].item);
        HandAnswer answer = {paper, place, draw_item_at(book->frozen->draw, paper, place),
                             result ? responses_answer(book->responses, result->script, place)
                                    : NULL,
                             g_hash_table_lookup(ruling->marks, paper->student)};
        bool open = result ? g_array_index(result->marks, Mark, place).open
                           : kind_rules(answer.item->kind)->is_written;
        if ((open || answer.given) && !ruling->dropped && !ruling->to_all)
            g_array_append_val(answers, answer);
    }
}

static GArray *find_answers(const Gradebook *book, bool on_paper) {
    const GPtrArray *papers = book->frozen->draw->papers;
    GArray *answers = g_array_new(false, false, sizeof(HandAnswer));
    for (unsigned i = 0; i < papers->len; i++)
        add_answers(answers, book, papers->pdata[i], on_paper);
    return answers;
}

/* Of the question with that id, or of any for NULL. */
static unsigned count_answers(const GArray *answers, const char *id, bool open) {
    unsigned count = 0;
    for (unsigned i = 0; i < answers->len; i++) {
        const HandAnswer *answer = &g_array_index(answers, HandAnswer, i);
        count += !answer->given == open && (!id || g_str_equal(answer->item->id, id));
    }
    return count;
}

unsigned desk_count_unmarked(const Gradebook *book) {
    g_autoptr(GArray) answers = find_answers(book, false);
    return count_answers(answers, NULL, true);
}

/* ---- Releasing ------------------------------------------------------------------------------ */

static void add_questions(GString *html, const GArray *answers, const char *more_query) {
    g_autoptr(GHashTable) listed = g_hash_table_new(g_str_hash, g_str_equal);
    g_string_append(html, "<table>\n<tr><th>Question</th><th>Answers</th><th class=\"right\">Marked"
                          "</th><th class=\"right\">To mark</th></tr>\n");
    for (unsigned i = 0; i < answers->len; i++) {
        const Item *item = g_array_index(answers, HandAnswer, i).item;
        if (!g_hash_table_add(listed, item->id))
            continue;
        g_autofree char *query = g_uri_escape_string(item->id, NULL, false);
        page_add(html, "<tr><td><a href=\"mark?question=", query, more_query);
        page_add(html, "\">", item->id, "</a></td>");
        g_string_append_printf(
            html, "<td>%s</td><td class=\"right\">%u</td><td class=\"right\">%u</td></tr>\n",
            kind_rules(item->kind)->is_written ? "Written" : "Not graded, or marked by hand",
            count_answers(answers, item->id, false), count_answers(answers, item->id, true));
    }
    g_string_append(html, "</table>\n");
}

static void add_release(GString *html, unsigned unmarked, bool released) {
    g_string_append(html, "<h2>Results</h2>\n");
    if (unmarked)
        g_string_append_printf(html,
                               "<p class=\"bad\">%u answer%s still unmarked. A student has no "
                               "total until all of theirs are marked.</p>\n",
                               unmarked, unmarked == 1 ? " is" : "s are");
    if (released) {
        g_string_append(html, "<p>Results are released. Students see them at their own links, and "
                              "see any mark that you change.</p>\n");
        return;
    }
    g_string_append_printf(
        html,
        "<p>Every student, even one who did not sit, will see their marks, the keys and the worked "
        "solutions at their own link. You can still change marks afterwards.</p>\n"
        "<form id=\"release\" data-post=\"release\">\n"
        "<input type=\"hidden\" name=\"unmarked\" value=\"%u\"/>\n"
        "<p><label><input type=\"checkbox\" name=\"confirmed\" required=\"\"/> I understand that "
        "this "
        "cannot be taken back, and that the sitting cannot be opened again.</label></p>\n"
        "<button class=\"main\">Release results</button>\n</form>\n"
        "<p class=\"said\" role=\"status\"></p>\n",
        unmarked);
}

static void add_on_paper(GString *html, const Gradebook *book) {
    unsigned others = book->frozen->draw->papers->len - book->results->len;
    g_autoptr(GArray) answers = find_answers(book, true);
    if (answers->len == 0)
        return;
    g_string_append_printf(
        html,
        "<details%s><summary>Answers on paper</summary>\n<p>%u student%s did not "
        "sit in a browser. Mark any who sat on paper, and skip those who were absent. "
        "<code>runkey results</code> gives them their results.</p>\n",
        book->results->len ? "" : " open=\"\"", others, text_plural(others));
    add_questions(html, answers, "&amp;on=paper");
    g_string_append(html, "</details>\n");
}

GString *desk_release_page(const Frozen *frozen, const Gradebook *book, HallPhase phase) {
    GString *html = g_string_append(open_page(frozen, "Marking and results"), "<h2>Marking</h2>\n");
    if (phase == HALL_OPEN)
        return close_page(g_string_append(html, "<p>Close the sitting first.</p>\n"));
    g_autoptr(GArray) answers = find_answers(book, false);
    g_string_append_printf(html, "<p>%u of %u student%s sat in a browser.%s</p>\n",
                           book->results->len, frozen->draw->papers->len,
                           text_plural(frozen->draw->papers->len),
                           answers->len ? "" : " No answer from a browser needs marking by hand.");
    if (answers->len)
        add_questions(html, answers, "");
    add_on_paper(html, book);
    if (phase != HALL_WAITING)
        add_release(html, count_answers(answers, NULL, true), phase == HALL_RELEASED);
    return close_page(html);
}

/* ---- Marking one question ------------------------------------------------------------------- */

static void add_guide(GString *html, const Item *item) {
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (item->rubric)
        g_string_append_printf(markdown, "### Rubric\n\n%s\n\n", item->rubric);
    if (item->model)
        g_string_append_printf(markdown, "### Model answer\n\n%s\n\n", item->model);
    else
        present_answer(g_string_append(markdown, "### Key\n\n"), item);
    g_string_append(html, "<aside tabindex=\"0\">\n");
    html_add_markdown(html, markdown->str, HTML_CLASSES);
    present_question(g_string_assign(markdown, "### Question\n\n"), item);
    html_add_markdown(html, markdown->str, HTML_CLASSES);
    g_string_append(html, "</aside>\n");
}

static void add_script(GString *html, const Gradebook *book, const HandAnswer *answer) {
    const Paper *paper = answer->paper;
    const Decision *given = answer->given;
    g_autofree char *marks = given ? desk_write_marks(given->marks) : g_strdup("");
    g_autofree char *worth = desk_write_marks(draw_marks(book->frozen->draw, paper, answer->place));
    g_string_append_printf(html, "<form class=\"script%s\" data-post=\"mark\" autocomplete=\"off\"",
                           given ? " marked" : "");
    page_add(html, " aria-label=\"Student ", paper->student, "\">\n");
    page_add(html, "<h3><bdi>", paper->student, "</bdi> ");
    page_add(html, "<span dir=\"auto\">", paper->name ? paper->name : "", "</span></h3>\n");
    if (!answer->text)
        g_string_append_printf(html, "<p class=\"faint\">Question %u on their paper.</p>\n",
                               answer->place + 1);
    else if (item_takes_code(answer->item))
        html_add_code(html, answer->text, answer->item->language, true, HTML_CLASSES);
    else
        page_add(html, "<p class=\"answer\" dir=\"auto\">", answer->text, "</p>\n");
    page_add(html, "<input type=\"hidden\" name=\"student\" value=\"", paper->student, "\"/>");
    page_add(html, "<input type=\"hidden\" name=\"question\" value=\"", answer->item->id, "\"/>\n");
    page_add(html,
             "<div class=\"bar\"><label>Marks <input name=\"marks\" inputmode=\"decimal\" "
             "required=\"\" value=\"",
             marks, "\"/>");
    page_add(html, " of ", worth, "</label>\n");
    page_add(html, "<label>Reason <input name=\"reason\" dir=\"auto\" value=\"",
             given && given->reason ? given->reason : "", "\"/></label>\n");
    g_string_append_printf(html,
                           "<button>Save</button><button name=\"undo\" data-post=\"undo\" "
                           "formnovalidate=\"\"%s>Undo</button></div>\n"
                           "<p class=\"said\" role=\"status\"></p>\n</form>\n",
                           given ? "" : " disabled=\"\"");
}

/* Each variant has its own model answer, so its scripts are kept together. */
static void add_variant(GString *html, const Gradebook *book, const GArray *answers,
                        const Item *item) {
    g_autoptr(GString) scripts = g_string_new(NULL);
    for (unsigned i = 0; i < answers->len; i++)
        if (g_array_index(answers, HandAnswer, i).item == item)
            add_script(scripts, book, &g_array_index(answers, HandAnswer, i));
    if (scripts->len == 0)
        return;
    add_guide(g_string_append(html, "<section class=\"marking\">\n"), item);
    g_string_append_printf(html, "<div>\n%s</div>\n</section>\n", scripts->str);
}

GString *desk_marking_page(const Gradebook *book, const char *id, bool on_paper) {
    g_autoptr(GArray) answers = find_answers(book, on_paper);
    if (count_answers(answers, id, true) + count_answers(answers, id, false) == 0)
        return NULL;
    GString *html = open_page(book->frozen, id);
    page_add(html, "<h2>Mark <code>", id, "</code></h2>\n");
    g_string_append(html, "<p><b id=\"left\" role=\"status\"></b> <span class=\"faint\">Type the "
                          "marks and press Enter to save and go on. ↑ and ↓ move between students. "
                          "The student will see the reason.</span></p>\n");
    const GPtrArray *items = book->frozen->draw->items;
    for (unsigned i = 0; i < items->len; i++)
        if (g_str_equal(((const Item *)items->pdata[i])->id, id))
            add_variant(html, book, answers, items->pdata[i]);
    return close_page(html);
}

char *desk_write_marks(Fraction marks) {
    return 100 % marks.denominator ? fraction_exact(marks) : fraction_rounded(marks);
}
