#include "engine/tui/plain/turn.h"

#include "engine/learner/practice.h"
#include "engine/learner/views/feedback.h"
#include "engine/tui/editor.h"

enum { WAIT_MS = 500 };

void plain_turn_bookmark(void *self, G_GNUC_UNUSED const char *argument) {
    PlainTurn *plain = self;
    if (practice_toggle_bookmark(plain->practice, plain->code.error))
        say(STYLE(PLAIN), "%s",
            practice_turn(plain->practice)->bookmarked ? "Bookmarked." : "No longer bookmarked.");
}

void plain_turn_flag(void *self, G_GNUC_UNUSED const char *argument) {
    PlainTurn *plain = self;
    if (practice_toggle_flag(plain->practice, plain->code.error))
        say(STYLE(PLAIN), "%s", feedback_flag(practice_turn(plain->practice)));
}

void plain_turn_note(void *self, const char *argument) {
    PlainTurn *plain = self;
    g_autofree char *text = prompt_note(practice_note(plain->practice), argument);
    if (text && practice_set_note(plain->practice, text, plain->code.error))
        say(STYLE(PLAIN), "%s", feedback_noted(text));
}

static void try_edit(PlainTurn *plain, const char *code) {
    g_autoptr(PrepareJob) job = practice_what_if(plain->practice, code);
    while (!practice_wait(plain->practice, job, WAIT_MS))
        if (dialogue_is_interrupted())
            return;
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    feedback_add_what_if(lines, stream_width(stdout), job);
    say_lines(lines);
}

/* The edit stays open for the rest of the turn, so that it can be taken further. */
static void edit_answer(PlainTurn *plain) {
    if (!plain->code.workspace)
        plain->code.workspace = workspace_for_what_if(practice_turn(plain->practice)->item,
                                                      practice_turn(plain->practice)->response,
                                                      plain->judges, plain->code.error);
    if (plain->code.workspace)
        plain_edit(plain, NULL);
}

void plain_turn_what_if(void *self, G_GNUC_UNUSED const char *argument) {
    PlainTurn *plain = self;
    if (item_takes_code(practice_turn(plain->practice)->item)) {
        edit_answer(plain);
        return;
    }
    const char *extension = practice_extension(plain->practice);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = what_if_text(practice_turn(plain->practice)->item);
    g_autofree char *code = extension ? editor_edit(text, extension, &error) : NULL;
    if (code)
        try_edit(plain, code);
    else
        say(STYLE(PLAIN), "%s", error ? error->message : "This question has no code to edit.");
}

void plain_turn_trace(void *self, G_GNUC_UNUSED const char *argument) {
    const PlainTurn *plain = self;
    const Turn *turn = practice_turn(plain->practice);
    say_trace((TraceRequest){plain->judges, turn->item, NULL, turn->response,
                             turn->assessment.grade, false});
}

void plain_turn_source(void *self, const char *argument) {
    say_source(practice_turn(((const PlainTurn *)self)->practice)->item, argument);
}

void plain_turn_unfold(void *self, G_GNUC_UNUSED const char *argument) {
    g_autoptr(Styled) lines = styled_for_stream(stdout);
    feedback_add_solution(lines, stream_width(stdout),
                          practice_turn(((const PlainTurn *)self)->practice)->item);
    say_page(lines);
}
