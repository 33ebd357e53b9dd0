/* The learner's edit of the code, and its answer beside the question's own. */
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/editor.h"
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"

typedef struct {
    Screen screen;
    Practice *practice;
    const JudgeMaker *judges;
    Order *order;
    bool done;
} WhatIf;

static void compose(void *self, Frame *frame) {
    const WhatIf *what_if = self;
    const Item *item = practice_turn(what_if->practice)->item;
    compose_title(frame, "What if", item->title ? item->title : item->id);
    styled_add_code(frame->main, what_if->order->edit->code, item->language, true);
    if (what_if->done)
        feedback_add_what_if(frame->side, frame->side_width, item, what_if->order);
    else
        styled_add(frame->side, "Building and running your edit…", STYLE(PLAIN));
    styled_add(frame->caption, "The bank is not changed.", STYLE(FAINT));
}

static bool tick(void *self) {
    WhatIf *what_if = self;
    if (what_if->done || !practice_wait(what_if->practice, what_if->order, 0))
        return false;
    what_if->done = true;
    return true;
}

/* An editor that fails is told of on the screen in view, and ends nothing. */
static void open_editor(WhatIf *what_if, const char *code, Screen *in_view) {
    g_autoptr(GError) error = NULL;
    terminal_lend();
    g_autofree char *edited = editor_edit(code, practice_extension(what_if->practice), &error);
    if (!edited) {
        screen_notify(in_view, error->message);
        return;
    }
    g_clear_pointer(&what_if->order, order_unref);
    what_if->order = practice_what_if(what_if->practice, edited);
    what_if->done = false;
    what_if->screen.view.to_side = true;
}

static void edit_again(void *self) {
    open_editor(self, ((WhatIf *)self)->order->edit->code, self);
}

static void trace(void *self) {
    const WhatIf *what_if = self;
    trace_screen(self, (TraceRequest){what_if->judges, practice_turn(what_if->practice)->item,
                                      .code = what_if->order->edit->code});
}

static const ScreenKind kind = {
    .place = IN_WHAT_IF,
    .split = true,
    .compose = compose,
    .tick = tick,
    .handlers = {[ACTION_WHAT_IF] = edit_again, [ACTION_TRACE] = trace},
};

void what_if_screen(Screen *under, Practice *practice, const JudgeMaker *judges) {
    WhatIf what_if = {{.kind = &kind, .under = under}, practice, .judges = judges};
    open_editor(&what_if, practice_turn(practice)->item->code, under);
    if (what_if.order)
        screen_run(&what_if.screen, NULL);
    g_clear_pointer(&what_if.order, order_unref);
}
