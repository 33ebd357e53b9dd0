/* What the buttons of a quiz do. Sending one twice does no harm: a switch is sent its new state,
 * rather than toggled. One that runs code returns when the run has ended, so a phone that falls
 * asleep meanwhile loses nothing. */
#include "engine/serve/web_quiz.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/learner/practice.h"
#include "engine/learner/views/feedback.h"
#include "engine/learner/views/workspace.h"

enum { POLL_MS = 1000 };

typedef struct {
    WebQuiz *quiz;
    Practice *practice;
    const Turn *turn;
    const char *text;
    bool on;
    GError **error;
} Tap;

static bool await_tests(Workspace *workspace) {
    while (workspace->running)
        workspace_poll(workspace, POLL_MS);
    return true;
}

/* `base` is the draft as the page last knew it. If a terminal or another tab has changed it since,
 * what they wrote is shown. */
static bool save_draft(WebQuiz *quiz, const char *text, const char *base, GError **error) {
    g_autofree char *found = draft_read(quiz->workspace->path, NULL);
    g_autofree char *known = g_strchomp(g_strdup(base));
    if (!workspace_write(quiz->workspace, text, error))
        return false;
    if (found && !g_str_equal(found, known) && !g_str_equal(found, quiz->workspace->text))
        text_set(&quiz->replaced, g_steal_pointer(&found));
    return true;
}

/* A result of all the tests has the solution, so it is dropped unless it answers the question. */
static bool give_code(const Tap *tap, bool gives_up) {
    Workspace *workspace = tap->quiz->workspace;
    if (!gives_up) {
        workspace_hand_in(workspace);
        await_tests(workspace);
    }
    if (!practice_answer_code(tap->practice, workspace, gives_up, tap->error))
        return false;
    g_autofree char *reason = workspace_why_ungraded(workspace);
    workspace_stop(workspace);
    if (tap->turn->answered)
        g_clear_pointer(&tap->quiz->workspace, workspace_free);
    else
        g_string_append(tap->quiz->notice, reason);
    return true;
}

static bool answer(const Tap *tap) {
    if (tap->quiz->workspace)
        return give_code(tap, false);
    if (!practice_answer(tap->practice, tap->text, tap->error))
        return false;
    if (!tap->turn->answered) {
        g_autofree char *complaint = tap->turn->assessment.grade == GRADE_UNREADABLE
                                         ? feedback_unreadable(tap->turn->item)
                                         : NULL;
        g_string_append(tap->quiz->notice, complaint ? complaint : "Give an answer first.");
    }
    return true;
}

static bool reveal(const Tap *tap) {
    return tap->quiz->workspace ? give_code(tap, true)
                                : practice_answer(tap->practice, NULL, tap->error);
}

static bool try_draft(const Tap *tap) {
    workspace_try(tap->quiz->workspace);
    return await_tests(tap->quiz->workspace);
}

static bool hint(const Tap *tap) {
    practice_take_hint(tap->practice);
    return true;
}

static bool move_on(const Tap *tap) {
    web_quiz_leave_turn(tap->quiz);
    return true;
}

static bool retry(const Tap *tap) {
    practice_retry(tap->practice);
    return move_on(tap);
}

static bool bookmark(const Tap *tap) {
    return tap->on == tap->turn->bookmarked || practice_toggle_bookmark(tap->practice, tap->error);
}

static bool flag(const Tap *tap) {
    return tap->on == tap->turn->flagged || practice_toggle_flag(tap->practice, tap->error);
}

static bool note(const Tap *tap) {
    return practice_set_note(tap->practice, tap->text, tap->error);
}

static bool rate(const Tap *tap, Rating rating) {
    return tap->on == (tap->turn->rating == rating) ||
           practice_toggle_rating(tap->practice, rating, tap->error);
}

static bool guessed(const Tap *tap) {
    return rate(tap, RATING_AGAIN);
}

static bool easy(const Tap *tap) {
    return rate(tap, RATING_EASY);
}

static bool what_if(const Tap *tap) {
    WebQuiz *quiz = tap->quiz;
    if (item_takes_code(tap->turn->item)) {
        g_clear_pointer(&quiz->workspace, workspace_free);
        quiz->workspace =
            workspace_for_what_if(tap->turn->item, tap->text, quiz->judges, tap->error);
        return quiz->workspace && try_draft(tap);
    }
    g_clear_pointer(&quiz->what_if, prepare_job_unref);
    quiz->what_if = practice_what_if(tap->practice, tap->text);
    while (!practice_wait(tap->practice, quiz->what_if, POLL_MS))
        continue;
    return true;
}

unsigned web_quiz_offers(const WebQuiz *quiz) {
    const Turn *turn = practice_turn(quiz->practice);
    if (quiz->state != NEXT_QUESTION)
        return quiz->state == NEXT_FINISHED ? OFFER_RETRY : 0;
    if (!turn->answered)
        return OFFER_ANSWER | OFFER_LABELS | OFFER_NEXT | (quiz->workspace ? OFFER_DRAFT : 0);
    if (!turn->entry)
        return 0;
    return OFFER_LABELS | OFFER_NOTE | (practice_extension(quiz->practice) ? OFFER_WHAT_IF : 0) |
           (quiz->exam ? 0 : OFFER_NEXT) | (practice_can_rate(quiz->practice) ? OFFER_RATING : 0);
}

static const struct {
    const char *name;
    unsigned needs;
    bool (*act)(const Tap *tap);
} actions[] = {
    {"answer", OFFER_ANSWER, answer},    {"reveal", OFFER_ANSWER, reveal},
    {"hint", OFFER_ANSWER, hint},        {"try", OFFER_DRAFT, try_draft},
    {"next", OFFER_NEXT, move_on},       {"skip", OFFER_ANSWER, move_on},
    {"retry", OFFER_RETRY, retry},       {"bookmark", OFFER_LABELS, bookmark},
    {"flag", OFFER_LABELS, flag},        {"note", OFFER_NOTE, note},
    {"guessed", OFFER_RATING, guessed},  {"easy", OFFER_RATING, easy},
    {"what-if", OFFER_WHAT_IF, what_if},
};

static bool show_unsaved(WebQuiz *quiz, const char *typed) {
    g_autofree char *trimmed = g_strchomp(g_strdup(typed));
    if (*trimmed && g_strcmp0(trimmed, practice_turn(quiz->practice)->response) != 0)
        g_string_append_printf(
            quiz->notice,
            "The quiz had moved on, in another tab or after a restart, so this was not saved:\n%s",
            trimmed);
    return true;
}

bool web_quiz_act(WebQuiz *quiz, const json_t *body, GError **error) {
    const char *draft = json_string_value(json_object_get(body, "draft"));
    const char *text = json_text_or_empty(body, "text");
    unsigned offers = web_quiz_offers(quiz);
    if (!g_str_equal(json_text_or_empty(body, "turn"), quiz->token) ||
        (draft && !(offers & OFFER_DRAFT)))
        return show_unsaved(quiz, draft ? draft : text);
    if (draft && !save_draft(quiz, draft, json_text_or_empty(body, "base"), error))
        return false;
    bool on = json_is_true(json_object_get(body, "on"));
    Tap tap = {quiz, quiz->practice, practice_turn(quiz->practice), text, on, error};
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++)
        if (g_str_equal(actions[i].name, json_text_or_empty(body, "action")))
            return offers & actions[i].needs ? actions[i].act(&tap) : show_unsaved(quiz, text);
    return true;
}
