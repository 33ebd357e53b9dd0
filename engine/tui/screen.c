/* Draws a screen, waits for a key, and does what the key table says. */
#include "engine/tui/screen.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"
#include "engine/report/lines.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/screens/screens.h"
#include "engine/tui/terminal.h"

enum { TICK_MS = 100, FAST_TICK_MS = 10 };

void screen_notify(Screen *screen, const char *notice) {
    g_free(screen->notice);
    screen->notice = notice ? text_squeeze(notice) : NULL;
}

const char *screen_unfold_words(const Screen *screen) {
    return screen->unfolded ? NULL : "press u";
}

const char *spinner_at(unsigned ticks) {
    static const char *const turns[] = {"⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"};
    return turns[ticks % G_N_ELEMENTS(turns)];
}

void compose_title(Frame *frame, const char *title, const char *detail) {
    styled_add(frame->title, "runkey", BOLD(CODE));
    lines_printf(frame->title, BOLD(PLAIN), "  %s", title);
    g_autofree char *words = markdown_words(detail ? detail : "");
    if (*words)
        lines_printf(frame->title, STYLE(FAINT), "%s%s", *title ? " · " : "", words);
}

/* ---- Keys ----------------------------------------------------------------------------------- */

static const Binding *binding_in(const Screen *screen, Key key) {
    if (screen->answer && answer_claims(screen->answer, key))
        return NULL;
    Places places = screen->kind->place | (screen->answer ? answer_places(screen->answer) : 0);
    const Binding *binding = binding_for_key(places, key);
    if (binding && binding->action == ACTION_PICTURE)
        return screen->pictures && screen->pictures->len ? binding : NULL;
    bool refused =
        binding && screen->kind->offers && !screen->kind->offers(screen, binding->action);
    return refused ? NULL : binding;
}

char *screen_keys_for(const Screen *screen, const Binding *binding, unsigned most) {
    GString *names = g_string_new(NULL);
    for (unsigned i = 0; i < MOST_KEYS && most; i++) {
        if (binding_in(screen, binding->keys[i]) != binding)
            continue;
        g_autofree char *name = key_label(binding->keys[i]);
        g_string_append_printf(names, "%s%s", names->len ? "  " : "", name);
        most--;
    }
    return g_string_free(names, false);
}

static void act(Screen *screen, Action action) {
    if (action == ACTION_PICTURE)
        screen->notice = pictures_open(screen->pictures);
    else if (screen->kind->handlers[action])
        screen->kind->handlers[action](screen);
    else if (screen->kind->act && screen->kind->act(screen, action))
        return;
    else if (action == ACTION_HELP)
        help_screen(screen);
    else if (action == ACTION_UNFOLD)
        screen->unfolded = !screen->unfolded;
    else if (action == ACTION_REDRAW)
        terminal_forget();
    else if (action != ACTION_ANSWER_CHANGED && !view_scroll(&screen->view, action))
        screen->closed_by = action;
}

static void press(Screen *screen, Key key) {
    const Binding *binding = binding_in(screen, key);
    screen_notify(screen, NULL);
    if (binding) {
        bool edited = screen->answer && answer_edit(screen->answer, binding->action);
        act(screen, edited ? ACTION_ANSWER_CHANGED : binding->action);
    } else if (screen->answer && answer_claims(screen->answer, key)) {
        answer_put(screen->answer, key);
        act(screen, ACTION_ANSWER_CHANGED);
    } else if (screen->kind->type) {
        screen->kind->type(screen, key);
    }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

static void add_key(const Screen *screen, const Binding *binding, Styled *line, unsigned room) {
    g_autofree char *key = screen_keys_for(screen, binding, 1);
    if (!*key || !binding->word)
        return;
    const char *gap = styled_width(line) ? "  " : "";
    g_autofree char *whole = g_strdup_printf("%s%s %s  ", gap, key, binding->word);
    if (styled_width(line) + text_width(whole) > room)
        return;
    lines_printf(line, BOLD(CODE), "%s%s", gap, key);
    lines_printf(line, STYLE(FAINT), " %s", binding->word);
}

static bool is_exit_key(const Binding *binding) {
    return binding->action == ACTION_QUIT || binding->action == ACTION_HELP;
}

/* The keys that there is no room for are left to the help. */
static void compose_footer(const Screen *screen, Frame *frame) {
    for (const Binding *binding = bindings; binding->action; binding++)
        if (is_exit_key(binding))
            add_key(screen, binding, frame->exit_keys, frame->full_width);
    unsigned room = frame->full_width - styled_width(frame->exit_keys);
    for (const Binding *binding = bindings; binding->action; binding++)
        if (!is_exit_key(binding) && !(binding->action == ACTION_FLIP && frame->wide))
            add_key(screen, binding, frame->keys, room);
}

static void draw(Screen *screen) {
    g_auto(Frame) frame = frame_new(screen->kind->split);
    screen->kind->compose(screen, &frame);
    g_clear_pointer(&screen->pictures, g_ptr_array_unref);
    screen->pictures = pictures_new();
    pictures_add_shown(screen->pictures, frame.main);
    pictures_add_shown(screen->pictures, frame.dock);
    pictures_add_shown(screen->pictures, frame.side);
    compose_footer(screen, &frame);
    if (screen->notice) {
        g_ptr_array_set_size(frame.caption->lines, 0);
        styled_add(frame.caption, screen->notice, BOLD(PLAIN));
    }
    frame_draw(&frame, &screen->view);
}

/* ---- The loop ------------------------------------------------------------------------------- */

static bool is_open(const Screen *screen) {
    if (screen->closed_by || screen->error)
        return false;
    return screen->under ? is_open(screen->under) : !interrupt_came() && !terminal_has_gone();
}

static bool tick(Screen *screen) {
    bool changed = screen->under && tick(screen->under);
    return (screen->kind->tick && screen->kind->tick(screen)) || changed;
}

/* Ticks are frequent while a draft is watched, so that a save and its result show at once. */
static int tick_length(const Screen *screen) {
    return screen->answer && screen->answer->workspace && !screen->answer->typed ? FAST_TICK_MS
                                                                                 : TICK_MS;
}

Action screen_run(Screen *screen, GError **error) {
    for (bool changed = true; is_open(screen);) {
        /* Keys that are already waiting, as in a paste, are taken before anything is drawn. */
        Key key = screen->view.page ? terminal_read(0) : 0;
        if (!key && changed)
            draw(screen);
        if (key || (key = terminal_read(tick_length(screen))))
            press(screen, key);
        changed = key || tick(screen);
    }
    screen_notify(screen, NULL);
    g_clear_pointer(&screen->pictures, g_ptr_array_unref);
    if (!screen->error)
        return screen->closed_by ? screen->closed_by : ACTION_QUIT;
    g_propagate_error(error, g_steal_pointer(&screen->error));
    return ACTION_QUIT;
}
