/* Each page is for one student alone. Without solutions it shows no key, and of the hidden tests
 * only the first that their code fails. */
#include "engine/class/pages/results.h"

#include "engine/base/output.h"
#include "engine/base/text.h"
#include "engine/class/pages/keys.h"
#include "engine/class/pages/page.h"
#include "engine/class/roster.h"
#include "engine/markup/evidence.h"
#include "engine/markup/html.h"
#include "engine/markup/markdown.h"
#include "engine/markup/present.h"
#include "engine/model/exercise.h"
#include "engine/model/kinds.h"

/* One student's answer to one question. */
typedef struct {
    const Paper *paper;
    unsigned place;
    const Item *item;
    const Ruling *ruling;
    const Mark *mark;
    Fraction worth;
    const char *text; /* NULL where it may be somebody else's */
} MarkedAnswer;

static MarkedAnswer answer_at(const Gradebook *book, const MarkedScript *result, unsigned place) {
    const Script *script = result->script;
    const Paper *paper = script->paper;
    return (MarkedAnswer){paper,
                          place,
                          draw_item_at(book->frozen->draw, paper, place),
                          &g_array_index(book->rulings, Ruling, paper->slots[place].item),
                          &g_array_index(result->marks, Mark, place),
                          draw_marks(book->frozen->draw, paper, place),
                          script_is_doubtful(script, place)
                              ? NULL
                              : responses_answer(book->responses, script, place)};
}

/* ---- One answer ----------------------------------------------------------------------------- */

static void add_marks(GString *html, const MarkedAnswer *answer) {
    const Mark *mark = answer->mark;
    g_autofree char *earned = fraction_rounded(mark->earned),
                    *worth = marks_describe(answer->worth);
    if (mark->dropped || mark->open)
        g_string_append(html, mark->dropped ? "dropped" : "not marked yet");
    else
        g_string_append_printf(html, "%s of %s", earned, worth);
}

static void add_choices(GString *markdown, const MarkedAnswer *answer, bool with_why) {
    const char *order = answer->paper->slots[answer->place].order;
    for (unsigned i = 0; order[i]; i++) {
        const Choice *choice = answer->item->choices->pdata[order[i] - 'A'];
        if (!(answer->mark->chosen & 1U << (order[i] - 'A')))
            continue;
        g_string_append_printf(markdown, "You chose **%c.** ", 'A' + i);
        present_choice(markdown, choice);
        markdown_end_paragraph(markdown);
        if (with_why && choice->why && !choice->right)
            g_string_append(g_string_append(markdown, "**Why not:** "), choice->why);
        markdown_end_paragraph(markdown);
    }
}

static void add_code(GString *markdown, const MarkedAnswer *answer) {
    g_autofree char *code = submission_clean(answer->text, answer->item->language);
    markdown_add_block(markdown, code, answer->item->language, true);
    markdown_end_paragraph(markdown);
    if (answer->mark->run)
        markdown_add_evidence(markdown, answer->mark->run->evidence);
}

static void add_as_written(GString *html, const char *label, const char *text) {
    g_autofree char *shown = text_printable(text, -1);
    g_string_append_printf(html, "<p>%s</p>\n", label);
    page_add(html, "<blockquote class=\"as-written\" dir=\"auto\">", shown, "</blockquote>\n");
}

static void add_response(GString *html, const MarkedAnswer *answer, bool solutions) {
    const Mark *mark = answer->mark;
    bool may_be_on_paper = mark->open || mark->given || mark->dropped || answer->ruling->to_all;
    g_autoptr(GString) markdown = g_string_new(NULL);
    if (!answer->text)
        g_string_append(markdown, "Your answer has not been read yet.");
    else if (answers_equal(answer->text, "", false))
        g_string_append(markdown, may_be_on_paper ? "" : "You gave no answer.");
    else if (mark->chosen)
        add_choices(markdown, answer,
                    solutions && !answer->ruling->withdrawn &&
                        mark->assessment.grade == GRADE_WRONG);
    else if (item_takes_code(answer->item))
        add_code(markdown, answer);
    else
        add_as_written(html, "You wrote:", answer->text);
    if (!solutions)
        key_add_decisions(markdown, answer->ruling);
    html_add_markdown(html, markdown->str, HTML_CLASSES);
}

static void add_answer(GString *html, const MarkedAnswer *answer, bool solutions) {
    const Mark *mark = answer->mark;
    bool lost = !mark->open && !mark->dropped && fraction_compare(mark->earned, answer->worth) < 0;
    g_string_append_printf(html,
                           "<div class=\"marked%s\">\n<p><b>This question: ", lost ? " lost" : "");
    add_marks(html, answer);
    g_string_append(html, "</b></p>\n");
    add_response(html, answer, solutions);
    if (mark->given && mark->given->reason)
        add_as_written(html, "The marker wrote:", mark->given->reason);
    else if (mark->given && !kind_rules(answer->item->kind)->is_written)
        g_string_append(html, "<p>The marker set these marks.</p>\n");
    g_string_append(html, "</div>\n");
}

/* ---- The page ------------------------------------------------------------------------------- */

static void add_overview(GString *html, const Gradebook *book, const MarkedScript *result) {
    g_autofree char *total = fraction_rounded(result->total),
                    *most = marks_describe(result->out_of);
    if (result->status == SCRIPT_UNGRADED)
        g_string_append(html,
                        "<p><b>There is no total yet: some answers are not marked.</b></p>\n");
    else
        g_string_append_printf(html, "<p><b>Total: %s of %s</b></p>\n", total, most);
    g_string_append(html, "<p class=\"overview\">\n");
    for (unsigned place = 0; place < result->marks->len; place++) {
        MarkedAnswer answer = answer_at(book, result, place);
        g_string_append_printf(html, "<a href=\"#q%u\">Question %u: ", place + 1, place + 1);
        add_marks(html, &answer);
        g_string_append(html, "</a>\n");
    }
    g_string_append(html, "</p>\n");
}

static void add_head(GString *html, const Gradebook *book, const Paper *paper,
                     const MarkedScript *result) {
    typeset_title(html, book->frozen, "results");
    typeset_who(html, paper);
    if (result)
        add_overview(html, book, result);
    else
        g_string_append(html, "<p>There are no answers of yours here.</p>\n");
    g_string_append(html, "</header>\n");
}

static GString *write_page(const Gradebook *book, const Typesetter *typesetter, const Paper *paper,
                           bool solutions) {
    const MarkedScript *result = gradebook_script(book, paper);
    g_autoptr(GString) body = g_string_new(NULL);
    add_head(body, book, paper, result);
    for (unsigned place = 0; place < book->frozen->draw->length; place++) {
        g_string_append_printf(body, "<div id=\"q%u\">\n", place + 1);
        typeset_open_question(body, typesetter, paper, place, "question");
        if (result) {
            MarkedAnswer answer = answer_at(book, result, place);
            add_answer(body, &answer, solutions);
        }
        if (solutions)
            typeset_solution(body, typesetter, paper, place, book->rulings);
        g_string_append(body, "</section>\n</div>\n");
    }
    g_string_append(body, "</article>\n");
    return page_whole(book->frozen->title, paper->student, body->str);
}

GString *results_page(const Gradebook *book, const Typesetter *typesetter, const Paper *paper) {
    return write_page(book, typesetter, paper, true);
}

/* ---- The folder ----------------------------------------------------------------------------- */

static Fraction test_worth(const MarkedAnswer *answer, unsigned test) {
    ExerciseTest **tests = (ExerciseTest **)answer->item->exercise->tests->pdata;
    Fraction all = fraction_of(0, 1);
    for (unsigned i = 0; i < answer->item->exercise->tests->len; i++)
        all = fraction_add(all, tests[i]->marks);
    Fraction share = all.numerator ? fraction_divide(tests[test]->marks, all) : all;
    return fraction_multiply(answer->worth, share);
}

static void add_rows(GString *csv, const MarkedAnswer *answer) {
    const json_t *test;
    for (unsigned i = 0; (test = json_array_get(tested_rows(answer->mark->run), i)); i++) {
        bool passed = json_flag(test, "passed");
        g_autofree char *number = g_strdup_printf("%u", answer->place + 1);
        g_autofree char *ordinal = g_strdup_printf("%u", i + 1);
        g_autofree char *worth = fraction_rounded(test_worth(answer, i));
        sheet_add_row(csv,
                      (const char *[]){answer->paper->student, number, answer->item->id, ordinal,
                                       json_flag(test, "hidden") ? "yes" : "no",
                                       passed ? "passed" : "failed", passed ? worth : "0", worth,
                                       passed ? "" : tested_fault(answer->mark->run, test), NULL});
    }
}

static GString *list_tests(const Gradebook *book) {
    GString *csv = g_string_new("student,number,id,test,hidden,result,marks,out_of,reason\n");
    for (unsigned i = 0; i < book->results->len; i++) {
        for (unsigned place = 0; place < book->frozen->draw->length; place++) {
            MarkedAnswer answer =
                answer_at(book, &g_array_index(book->results, MarkedScript, i), place);
            add_rows(csv, &answer);
        }
    }
    return csv;
}

bool results_write(const Gradebook *book, Judge *judge, bool solutions, const char *folder,
                   GError **error) {
    /* This runs code, so it comes before staging, which holds back Ctrl-C. */
    g_autoptr(Typesetter) typesetter = typesetter_new(book->frozen, solutions ? judge : NULL);
    g_autoptr(Staging) staging = staging_new(folder, error);
    for (unsigned i = 0; staging && i < book->results->len; i++) {
        const Paper *paper = g_array_index(book->results, MarkedScript, i).script->paper;
        g_autoptr(GString) html = write_page(book, typesetter, paper, solutions);
        g_autofree char *name = student_file_name(paper->student, ".html");
        if (!staging_append(staging, name, html, error))
            return false;
    }
    g_autoptr(GString) tests = draw_takes_code(book->frozen->draw) ? list_tests(book) : NULL;
    return staging && (!tests || staging_append(staging, "tests.csv", tests, error)) &&
           staging_commit(staging, error);
}
