/* The learner's edit of the code or the solver, and its answer beside the question's own. */
#include "engine/learner/views/feedback.h"
#include "engine/report/lines.h"
#include "engine/tui/editor.h"
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"

typedef struct {
    Screen screen;
    Practice *practice;
    const JudgeMaker *judges;
    PrepareJob *job;
    bool done;
} WhatIfScreen;

static void compose(void *self, Frame *frame) {
    const WhatIfScreen *what_if = self;
    const Item *item = practice_turn(what_if->practice)->item;
    compose_title(frame, "What if", item->title ? item->title : item->id);
    styled_add_code(frame->main, what_if->job->edit->text, what_if_language(item), true);
    if (what_if->done)
        feedback_add_what_if(frame->side, frame->side_width, what_if->job);
    else
        styled_add(frame->side, "Building and running your edit…", STYLE(PLAIN));
    styled_add(frame->caption, "The bank is not changed.", STYLE(FAINT));
}

static bool tick(void *self) {
    WhatIfScreen *what_if = self;
    if (what_if->done || !practice_wait(what_if->practice, what_if->job, 0))
        return false;
    what_if->done = true;
    return true;
}

/* If the editor fails, the current screen shows the error and stays open. */
static void open_editor(WhatIfScreen *what_if, const char *code, Screen *in_view) {
    g_autoptr(GError) error = NULL;
    terminal_lend();
    g_autofree char *edited = editor_edit(code, practice_extension(what_if->practice), &error);
    if (!edited) {
        screen_notify(in_view, error->message);
        return;
    }
    g_clear_pointer(&what_if->job, prepare_job_unref);
    what_if->job = practice_what_if(what_if->practice, edited);
    what_if->done = false;
    what_if->screen.view.to_side = true;
}

static void edit_again(void *self) {
    open_editor(self, ((WhatIfScreen *)self)->job->edit->text, self);
}

/* A changed solver may have put other values in the code. */
static const Item *item_to_trace(const WhatIfScreen *what_if) {
    const WhatIf *edit = what_if->job->edit;
    const Item *item = !edit->solver_changed ? edit->edited : what_if->done ? edit->item : NULL;
    return item && item->program ? item : NULL;
}

static void trace(void *self) {
    const WhatIfScreen *what_if = self;
    const Item *item = item_to_trace(what_if);
    trace_screen(self, (TraceRequest){what_if->judges, item, .code = item->program->snippet.code});
}

static bool offers(const void *self, Action action) {
    return action != ACTION_TRACE || item_to_trace(self);
}

static const ScreenKind kind = {
    .place = IN_WHAT_IF,
    .split = true,
    .compose = compose,
    .tick = tick,
    .offers = offers,
    .handlers = {[ACTION_WHAT_IF] = edit_again, [ACTION_TRACE] = trace},
};

void what_if_screen(Screen *under, Practice *practice, const JudgeMaker *judges) {
    WhatIfScreen what_if = {{.kind = &kind, .under = under}, practice, .judges = judges};
    g_autofree char *text = what_if_text(practice_turn(practice)->item);
    open_editor(&what_if, text, under);
    if (what_if.job)
        screen_run(&what_if.screen, NULL);
    g_clear_pointer(&what_if.job, prepare_job_unref);
}
