/* A quiz as it stands. While the question and its stage stay the same, learner.js replaces only the
 * parts marked `data-live`, so that what is being typed or read is left alone. */
#include "engine/serve/web_quiz.h"

#include "engine/class/pages/page.h"
#include "engine/learner/practice.h"
#include "engine/learner/views/feedback.h"
#include "engine/learner/views/workspace.h"
#include "engine/markup/html.h"
#include "engine/markup/present.h"
#include "engine/markup/web/question.h"
#include "engine/model/kinds.h"
#include "engine/model/label.h"
#include "engine/trace/web/html.h"

enum { POLL_MS = 1000 };

static void add_button(GString *html, const char *action, const char *words, bool is_main) {
    g_string_append_printf(html, "<button data-action=\"%s\"%s>%s</button>", action,
                           is_main ? " class=\"main\"" : "", words);
}

static void add_switch(GString *html, const char *action, const char *words, bool on) {
    g_string_append_printf(html, "<button data-action=\"%s\" aria-pressed=\"%s\">%s</button>",
                           action, on ? "true" : "false", words);
}

static void add_live(GString *html, const char *id, Styled *lines) {
    g_string_append_printf(html, "<div id=\"%s\" data-live>", id);
    learner_add_lines(html, lines);
    g_string_append(html, "</div>\n");
}

static void add_notice(GString *html, WebQuiz *quiz) {
    page_add(html, "<p id=\"notice\" role=\"alert\" data-live>", quiz->notice->str, "</p>\n");
    g_string_truncate(quiz->notice, 0);
}

static void add_heading(GString *html, const WebQuiz *quiz, const Turn *turn) {
    g_auto(ItemLabel) label = item_label(turn->item, turn->answered);
    g_string_append_printf(html,
                           "<progress max=\"%u\" value=\"%u\" aria-hidden=\"true\"></progress>\n"
                           "<h1 tabindex=\"-1\">Question %u of %u <small>",
                           turn->out_of, turn->number - !turn->answered, turn->number,
                           turn->out_of);
    page_add(html, "", label.topic, *label.topic ? " · " : "");
    page_add(html, "",
             label.name     ? label.name
             : turn->is_new ? "new"
                            : "review",
             "</small></h1>\n");
    Styled *lines = learner_lines();
    if (!quiz->exam)
        feedback_add_change(lines, 0, turn);
    learner_add_lines(html, lines);
}

static void add_labels(GString *html, const WebQuiz *quiz, const Turn *turn) {
    unsigned offers = web_quiz_offers(quiz);
    g_string_append(html, "<div id=\"labels\" data-live><p class=\"buttons small\">");
    if (offers & OFFER_RATING) {
        add_switch(html, "guessed", "I guessed", turn->rating == RATING_AGAIN);
        add_switch(html, "easy", "Easy", turn->rating == RATING_EASY);
    }
    if (offers & OFFER_LABELS) {
        add_switch(html, "bookmark", "Bookmark", turn->bookmarked);
        add_switch(html, "flag", "Flag", turn->flagged);
    }
    g_autofree char *schedule = feedback_schedule(turn);
    page_add(html, "</p><p class=\"note faint\">", schedule, " ");
    page_add(html, "", turn->flagged ? feedback_flag(turn) : "", "</p></div>\n");
}

/* ---- Before the answer ---------------------------------------------------------------------- */

static void add_tests(GString *html, const WebQuiz *quiz) {
    const Workspace *workspace = quiz->workspace;
    Styled *lines = learner_lines();
    workspace_add_result(lines, 0, workspace);
    g_string_append(html, "<div id=\"tests\" data-live>");
    learner_add_lines(html, lines);
    if (workspace->has_result && workspace->result.grade == GRADE_WRONG)
        g_string_append(html, "<p><button data-step=\"\">Step through it</button></p>");
    if (quiz->replaced) {
        g_string_append(html, "<p class=\"fault\">The draft had been changed in another place. "
                              "The one above has replaced this:</p>");
        html_add_code(html, quiz->replaced, workspace->item->language, false, HTML_CLASSES);
    }
    g_string_append(html, "</div>\n");
}

/* The browser keeps what is not yet sent under `data-key`. A draft's key stays the same after a
 * restart. It is a hash, because the draft's path would give away the question's id. */
static void add_asking(GString *html, WebQuiz *quiz, const Turn *turn) {
    const Workspace *workspace = quiz->workspace;
    g_autofree char *key = g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, workspace ? workspace->path : quiz->token, -1);
    g_autofree char *draft = workspace ? draft_read(workspace->path, NULL) : NULL;
    page_add(html, "<section id=\"question\" data-key=\"", key, "\"");
    page_add(html, " data-text=\"", draft ?: workspace ? workspace->text : "", "\">\n");
    web_add_question(html, turn->item, 1);
    g_string_append(html, "</section>\n");
    if (workspace)
        add_tests(html, quiz);
    Styled *lines = learner_lines();
    if (turn->hinted)
        feedback_add_hint(lines, 0, turn->item);
    add_live(html, "hint", lines);
    add_notice(html, quiz);
    add_labels(html, quiz, turn);
    g_string_append(html, "<p id=\"moves\" class=\"buttons\">");
    if (turn->item->hint)
        add_button(html, "hint", "Hint", false);
    add_button(html, "skip", "Skip", false);
    add_button(html, "reveal", "Reveal", false);
    add_button(html, "answer", workspace ? "Hand in" : "Check", true);
    g_string_append(html, "</p>\n");
}

/* ---- After it ------------------------------------------------------------------------------- */

static void keep_first_paragraph(Styled *lines) {
    for (unsigned i = 0; i < lines->lines->len; i++)
        if (!((const GArray *)lines->lines->pdata[i])->len)
            g_ptr_array_set_size(lines->lines, (int)i);
}

/* Choices are marked where they stand, so of their assessment only the verdict is needed. */
static void add_outcome(GString *html, const Turn *turn) {
    Styled *lines = learner_lines();
    feedback_add_assessment(lines, 0, turn->item, turn->response, &turn->assessment);
    if (kind_rules(turn->item->kind)->has_choices) {
        g_autofree char *chosen = web_response(turn->item, turn->response ?: "");
        page_add(html, "<section id=\"question\" data-text=\"", chosen, "\">\n");
        web_add_question(html, turn->item, 1);
        web_add_key(html, turn->item);
        g_string_append(html, "</section>\n");
        keep_first_paragraph(lines);
    } else {
        web_add_part(html, "<div class=\"asked\">", present_question, turn->item);
    }
    feedback_add_both_keys(lines, 0, turn);
    learner_add_lines(g_string_append(html, "<div id=\"outcome\" tabindex=\"-1\">"), lines);
    g_string_append(html, "</div>\n");
}

static void add_fold(GString *html, const char *summary, bool open,
                     void (*present)(GString *, const Item *), const Item *item) {
    if (!item_has_part(item, present))
        return;
    g_string_append_printf(html, "<details%s><summary>%s</summary>", open ? " open" : "", summary);
    web_add_part(html, "<div>", present, item);
    g_string_append(html, "</details>\n");
}

static void add_note(GString *html, const WebQuiz *quiz, const Turn *turn) {
    const char *note = practice_note(quiz->practice);
    g_string_append_printf(html, "<details id=\"note\"%s", note ? " open" : "");
    page_add(html, " data-key=\"", turn->item->id, "\"");
    page_add(html, " data-text=\"", note ?: "", "\">");
    g_string_append_printf(
        html,
        "<summary>%s</summary><textarea class=\"prose\" rows=\"3\" dir=\"auto\" "
        "aria-label=\"Your note\"></textarea><p class=\"note faint\">It is "
        "saved as you type, and comes back after your next answer.</p></details>",
        note ? "Your note" : "Add a note");
}

/* A changed solver may have put other values in the code. */
static const Item *edited_item(const WebQuiz *quiz) {
    const WhatIf *edit = quiz->what_if ? quiz->what_if->edit : NULL;
    const Item *item = !edit ? NULL : edit->solver_changed ? edit->item : edit->edited;
    return item && item->program ? item : NULL;
}

static char *what_if_start(const WebQuiz *quiz, const Turn *turn) {
    if (!item_takes_code(turn->item))
        return quiz->what_if ? g_strdup(quiz->what_if->edit->text) : what_if_text(turn->item);
    return g_strdup(quiz->workspace ? quiz->workspace->text : turn->response ?: turn->item->answer);
}

static void add_what_if(GString *html, const WebQuiz *quiz, const Turn *turn) {
    extern const char engine_serve_web_what_if_html[];
    g_autofree char *text = what_if_start(quiz, turn);
    g_string_append_printf(html, "<details id=\"what-if\"%s data-key=\"%s\"",
                           quiz->what_if || quiz->workspace ? " open" : "", quiz->token);
    page_add(html, " data-language=\"", what_if_language(turn->item), "\"");
    page_add(html, " data-text=\"", text, "\">");
    g_string_append(html, engine_serve_web_what_if_html);
    Styled *lines = learner_lines();
    if (quiz->what_if)
        feedback_add_what_if(lines, 0, quiz->what_if);
    else if (quiz->workspace)
        workspace_add_result(lines, 0, quiz->workspace);
    learner_add_lines(g_string_append(html, "<div id=\"tests\" data-live>"), lines);
    if (quiz->workspace || edited_item(quiz))
        g_string_append(html, "<p><button data-step=\"edit\">Step through your edit</button></p>");
    g_string_append(html, "</div></details>\n");
}

static void add_review_moves(GString *html, const WebQuiz *quiz) {
    int exam = (int)quiz->exam->number;
    g_string_append_printf(html, "<a class=\"button\" href=\"exam/%d/\">Result</a>", exam);
    if (quiz->position)
        g_string_append_printf(html,
                               "<a class=\"button\" href=\"?exam=%d&amp;question=%u\">Back</a>",
                               exam, quiz->position);
    if (quiz->position + 1 < quiz->exam->questions->len)
        g_string_append_printf(
            html, "<a class=\"button main\" href=\"?exam=%d&amp;question=%u\">Next</a>", exam,
            quiz->position + 2);
}

static void add_answered(GString *html, WebQuiz *quiz, const Turn *turn) {
    const Item *item = turn->item;
    add_outcome(html, turn);
    add_notice(html, quiz);
    add_labels(html, quiz, turn);
    if (web_quiz_offers(quiz) & OFFER_NOTE)
        add_note(html, quiz, turn);
    web_add_part(html, "<div>", present_explanation, item);
    add_fold(html, "Evidence", !present_evidence_is_long(item), present_evidence, item);
    add_fold(html, "The code that was not shown", false, present_hidden, item);
    add_fold(html, "The files that it uses", false, present_library, item);
    if (web_quiz_offers(quiz) & OFFER_WHAT_IF)
        add_what_if(html, quiz, turn);
    g_string_append(html, "<p id=\"moves\" class=\"buttons\">");
    if (item->code || item->exercise)
        g_string_append(html, "<button data-step=\"\">Step through</button>");
    if (quiz->exam)
        add_review_moves(html, quiz);
    else
        add_button(html, "next", "Next", true);
    g_string_append(html, "</p>\n");
}

/* ---- Between questions ---------------------------------------------------------------------- */

static void add_summary(GString *html, WebQuiz *quiz) {
    Tally tally = practice_tally(quiz->practice);
    Styled *lines = learner_lines();
    feedback_add_tally(lines, 0, &tally);
    g_string_append(html, "<h1 tabindex=\"-1\">The quiz is over</h1>\n");
    add_notice(html, quiz);
    learner_add_lines(html, lines);
    g_string_append(html, tally.missed->len ? "<h2>Mistakes</h2>\n<ul>" : "<ul>");
    for (unsigned i = 0; i < tally.missed->len; i++) {
        const Entry *entry = tally.missed->pdata[i];
        page_add(html, "<li>", entry->id, " ");
        page_add(html, "<small>", entry->topic, "</small></li>\n");
    }
    g_string_append(html, "</ul>\n<p class=\"buttons\">");
    if (tally.missed->len)
        add_button(html, "retry", "Try your mistakes again", true);
    if (tally.daily) {
        g_autofree char *topic = g_uri_escape_string(quiz->topics[0] ?: "", "/", false);
        g_string_append_printf(html,
                               "<a class=\"button\" href=\"quiz?of=%s&amp;topic=%s\">Ten more</a>",
                               tally.due || tally.unseen > tally.unfit ? "more" : "cram", topic);
    }
    g_string_append(html, "<a class=\"button\" href=\"./\">Home</a></p>\n");
}

void web_quiz_add_view(GString *html, WebQuiz *quiz) {
    const Turn *turn = practice_turn(quiz->practice);
    const char *stage = quiz->state == NEXT_FINISHED  ? "finished"
                        : quiz->state == NEXT_WAITING ? "waiting"
                        : turn->answered              ? "answered"
                                                      : "asking";
    g_string_append_printf(html, "<article data-turn=\"%s\" data-stage=\"%s\">\n", quiz->token,
                           stage);
    if (quiz->state == NEXT_FINISHED) {
        add_summary(html, quiz);
    } else if (quiz->state == NEXT_WAITING) {
        page_add(html, "<p id=\"news\" data-live>", practice_status(quiz->practice), "</p>\n");
    } else {
        add_heading(html, quiz, turn);
        (turn->answered ? add_answered : add_asking)(html, quiz, turn);
    }
    g_string_append(html, "</article>\n");
}

/* ---- The stepper ---------------------------------------------------------------------------- */

/* It has no item if there is nothing that the learner may step through yet. */
static TraceRequest trace_request(const WebQuiz *quiz, bool of_edit) {
    const Turn *turn = practice_turn(quiz->practice);
    const Item *edited = edited_item(quiz);
    if (quiz->workspace && (of_edit || !turn->answered))
        return workspace_trace(quiz->workspace);
    if (of_edit && edited)
        return (TraceRequest){quiz->judges, edited, .code = edited->program->snippet.code};
    bool may = !of_edit && turn->answered && (turn->item->code || turn->item->exercise);
    return (TraceRequest){quiz->judges,   may ? turn->item : NULL, NULL,
                          turn->response, turn->assessment.grade,  false};
}

HttpReply web_quiz_stepper(WebQuiz *quiz, bool of_edit) {
    TraceRequest request = trace_request(quiz, of_edit);
    if (!request.item)
        return reply_error(HTTP_CONFLICT, "There is nothing to step through yet.");
    g_autoptr(Tracing) tracing = tracing_start(request);
    const Trace *trace = NULL;
    while (!trace)
        trace = tracing_wait(tracing, POLL_MS);
    GString *html = trace_html_page(trace, "Step by step", tracing_departure(tracing));
    g_autoptr(GString) top = g_string_new("<main>\n");
    page_add(top, "<p><a href=\"", quiz->address, "");
    if (quiz->exam)
        g_string_append_printf(top, "&amp;question=%u", quiz->position + 1);
    g_string_append(top, "\">← Back to the question</a></p>\n");
    g_string_replace(html, "<main>\n", top->str, 1);
    HttpReply reply = reply_text(MEDIA_HTML, html);
    g_autofree char *script = trace_html_script(), *element = g_strconcat("\n", script, NULL);
    reply_trust(&reply, element);
    return reply;
}
