/* Steps through a trace. */
#include "engine/learner/views/step.h"
#include "engine/learner/views/step_words.h"
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

#include <stdlib.h>

typedef size_t (*TraceMove)(const Trace *trace, size_t from, TraceDirection direction);

typedef struct {
    Screen screen;
    const char *title;
    StepView view;
    int rows;
    char *sought;   /* the line or variable that was last asked for, or NULL */
    GString *typed; /* at the prompt for one; NULL when there is no prompt */
} Stepper;

static const ScreenKind stepping, seeking;

static void compose_prompt(const Stepper *stepper, Frame *frame) {
    styled_add(frame->caption, "Go to a line, or a change of a variable: ", STYLE(PLAIN));
    styled_add(frame->caption, stepper->typed->str, BOLD(PLAIN));
    styled_add(frame->caption, " ", (Style){.reverse = true});
    if (!stepper->typed->len && stepper->sought)
        lines_printf(frame->caption, STYLE(FAINT), " (Enter for %s)", stepper->sought);
}

static void compose(void *self, Frame *frame) {
    Stepper *stepper = self;
    const Trace *trace = stepper->view.trace;
    size_t step = stepper->view.step;
    compose_title(frame, "Trace", stepper->title);
    lines_printf(frame->status, BOLD(PLAIN), "  step %zu of %zu", step + 1, trace->count);
    frame_show_progress(frame, (double)(step + 1) / (double)trace->count);
    frame->width = frame->full_width;
    stepper->rows = (int)frame->rows;
    step_add_screen(frame->main, &stepper->view, (int)frame->width, stepper->rows);
    if (stepper->typed)
        compose_prompt(stepper, frame);
    else
        step_add_summary(frame->caption, trace, step);
}

/* ---- Moving --------------------------------------------------------------------------------- */

static void go(Stepper *stepper, size_t step, const char *reason) {
    if (step == stepper->view.step)
        screen_notify(&stepper->screen, reason);
    stepper->view.step = step;
    stepper->view.follows = true;
}

static size_t move_to_end(const Trace *trace, G_GNUC_UNUSED size_t from, TraceDirection direction) {
    return direction == TRACE_FORWARD ? trace->count - 1 : 0;
}

#define AT_END "This is the last step."
#define AT_START "This is the first step."

static const struct {
    TraceMove move;
    TraceDirection direction;
    const char *reason;
} moves[ACTION_COUNT] = {
    [ACTION_NEXT] = {trace_move, TRACE_FORWARD, AT_END},
    [ACTION_BACK] = {trace_move, TRACE_BACK, AT_START},
    [ACTION_LAST] = {move_to_end, TRACE_FORWARD, NULL},
    [ACTION_FIRST] = {move_to_end, TRACE_BACK, NULL},
    [ACTION_OVER] = {trace_move_over, TRACE_FORWARD, AT_END},
    [ACTION_BACK_OVER] = {trace_move_over, TRACE_BACK, AT_START},
    [ACTION_OUT] = {trace_move_out, TRACE_FORWARD, AT_END},
    [ACTION_BACK_OUT] = {trace_move_out, TRACE_BACK, AT_START},
    [ACTION_OUTPUT] = {trace_move_to_output, TRACE_FORWARD, "Nothing more is printed."},
    [ACTION_BACK_OUTPUT] = {trace_move_to_output, TRACE_BACK, "Nothing was printed before."},
};

static void seek(Stepper *stepper, TraceDirection direction) {
    const Trace *trace = stepper->view.trace;
    const char *sought = stepper->sought;
    size_t from = stepper->view.step;
    guint64 line = 0;
    bool is_line = g_ascii_string_to_unsigned(sought, 10, 0, G_MAXUINT, &line, NULL);
    g_autofree char *reason =
        is_line ? g_strdup_printf("No other step is on line %s.", sought)
                : g_strdup_printf("There is no %s change of %s.",
                                  direction == TRACE_FORWARD ? "later" : "earlier", sought);
    go(stepper,
       is_line ? trace_move_to_line(trace, from, direction, line)
               : trace_move_to_change(trace, from, direction, sought),
       reason);
}

static void seek_again(void *self) {
    seek(self, TRACE_FORWARD);
}

static void seek_back(void *self) {
    seek(self, TRACE_BACK);
}

static void go_to_departure(void *self) {
    Stepper *stepper = self;
    go(stepper, stepper->view.departure->step, NULL);
}

/* The keys scroll the picture, or the code while that has the screen. */
static bool scroll(Stepper *stepper, Action action) {
    Scroll *pane = stepper->view.on_code ? &stepper->view.code : &stepper->view.picture;
    View view = {.top = pane->top, .left = pane->left, .page = stepper->rows};
    if (!view_scroll(&view, action))
        return false;
    *pane = (Scroll){view.top, view.left};
    stepper->view.follows = false;
    return true;
}

static void flip(void *self) {
    StepView *view = &((Stepper *)self)->view;
    view->on_code = !view->on_code;
    view->follows = true;
    view->code.left = 0;
}

static bool act(void *self, Action action) {
    Stepper *stepper = self;
    const StepView *view = &stepper->view;
    if (!moves[action].move)
        return scroll(stepper, action);
    go(stepper, moves[action].move(view->trace, view->step, moves[action].direction),
       moves[action].reason);
    return true;
}

static bool offers(const void *self, Action action) {
    const Stepper *stepper = self;
    if (action == ACTION_DEPARTURE)
        return stepper->view.departure && stepper->view.departure->words;
    return (action != ACTION_AGAIN && action != ACTION_BACK_AGAIN) || stepper->sought;
}

/* ---- The prompt ----------------------------------------------------------------------------- */

static void open_prompt(void *self) {
    Stepper *stepper = self;
    stepper->typed = g_string_new(NULL);
    stepper->screen.kind = &seeking;
    if (!stepper->sought)
        stepper->sought = step_changed_name(stepper->view.trace, stepper->view.step);
}

static void close_prompt(void *self) {
    Stepper *stepper = self;
    if (stepper->typed)
        g_string_free(g_steal_pointer(&stepper->typed), true);
    stepper->screen.kind = &stepping;
}

/* A digit opens the prompt by itself. */
static void type(void *self, Key key) {
    Stepper *stepper = self;
    if (!stepper->typed && key >= '1' && key <= '9')
        open_prompt(stepper);
    if (stepper->typed && key > 0 && g_unichar_isprint(key) && stepper->typed->len < LONGEST_ANSWER)
        g_string_append_unichar(stepper->typed, key);
}

static void erase(void *self) {
    GString *typed = ((Stepper *)self)->typed;
    if (typed->len)
        g_string_truncate(typed, g_utf8_prev_char(typed->str + typed->len) - typed->str);
}

static void accept(void *self) {
    Stepper *stepper = self;
    if (stepper->typed->len) {
        g_free(stepper->sought);
        stepper->sought = g_strstrip(g_strdup(stepper->typed->str));
    }
    close_prompt(stepper);
    if (stepper->sought)
        seek(stepper, TRACE_FORWARD);
}

/* Any other key is part of a name. */
static bool prompt_offers(G_GNUC_UNUSED const void *self, Action action) {
    return seeking.handlers[action] != NULL;
}

static const ScreenKind seeking = {
    .place = IN_SEEKING,
    .compose = compose,
    .offers = prompt_offers,
    .type = type,
    .handlers =
        {[ACTION_ACCEPT] = accept, [ACTION_ERASE_BEFORE] = erase, [ACTION_QUIT] = close_prompt},
};

static const ScreenKind stepping = {
    .place = IN_STEPPER,
    .legend =
        "▸ is the line that runs next, and ▹ is a call that has not returned. What has just "
        "changed is "
        "highlighted. ● is a pointer, ∅ a null pointer and ? a value that was never set. #2 is "
        "the second block of the heap, and 0 ×12 is twelve zeroes.",
    .compose = compose,
    .offers = offers,
    .act = act,
    .type = type,
    .handlers = {[ACTION_GO] = open_prompt,
                 [ACTION_AGAIN] = seek_again,
                 [ACTION_BACK_AGAIN] = seek_back,
                 [ACTION_DEPARTURE] = go_to_departure,
                 [ACTION_FLIP] = flip},
};

void stepper_screen(Screen *under, const char *title, const Trace *trace,
                    const TraceDeparture *departure) {
    size_t step = departure && departure->words ? departure->step : 0;
    Stepper stepper = {{.kind = &stepping, .under = under},
                       title,
                       .view = {trace, departure, step, .follows = true}};
    screen_run(&stepper.screen, NULL);
    close_prompt(&stepper);
    g_free(stepper.sought);
}
