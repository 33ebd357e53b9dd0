/* Writing a note on a question, with the question and its explanation in view. */
#include "engine/learner/views/feedback.h"
#include "engine/model/label.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

typedef struct {
    Screen screen;
    const Item *item;
} NoteScreen;

static void compose(void *self, Frame *frame) {
    const NoteScreen *shown = self;
    g_auto(ItemLabel) label = item_label(shown->item, true);
    compose_title(frame, "Note", label.name);
    feedback_add_question(frame->main, frame->width, shown->item);
    feedback_add_solution(frame->side, frame->side_width, shown->item);
    styled_add(frame->caption, "Your note", BOLD(HEADING));
    styled_add(frame->caption, " (^J adds a line)", STYLE(FAINT));
    field_compose(&shown->screen.answer->field, frame);
}

char *note_screen(Screen *under, const Item *item, const char *old) {
    static const ScreenKind kind = {.place = IN_NOTE, .split = true, .compose = compose};
    static const Item any_text = {.kind = KIND_TYPED}; /* a note is typed as an answer is */
    g_auto(Answer) text = {0};
    answer_reset(&text, &any_text, old);
    NoteScreen shown = {{.kind = &kind, .under = under, .answer = &text, .view.to_side = true},
                        item};
    bool saved = screen_run(&shown.screen, NULL) == ACTION_ACCEPT;
    return saved ? g_strstrip(answer_response(&text)) : NULL;
}
