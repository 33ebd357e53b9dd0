/* What each key does on the screen beneath. */
#include "engine/report/lines.h"
#include "engine/tui/screens/screens.h"

enum { KEYS_WIDTH = 19 };

static void add_row(Frame *frame, const char *keys, const char *help) {
    g_autofree char *label =
        g_strdup_printf("%s%*s", keys, MAX(KEYS_WIDTH - (int)g_utf8_strlen(keys, -1), 1), "");
    lines_hang(frame->main, frame->width, BOLD(CODE), label, help);
}

static void compose(void *self, Frame *frame) {
    const Screen *about = ((Screen *)self)->under;
    compose_title(frame, "Keys", NULL);
    styled_add(frame->caption, "^T is Ctrl-T, and so on", STYLE(FAINT));
    if (about->kind->legend) {
        lines_say(frame->main, frame->width, STYLE(PLAIN), "%s", about->kind->legend);
        lines_gap(frame->main);
    }
    if (about->answer && answer_claims(about->answer, 'A') && !answer_claims(about->answer, ' '))
        add_row(frame, "A  B  C …", "Pick that choice");
    for (const Binding *binding = bindings; binding->action; binding++) {
        g_autofree char *keys = screen_keys_for(about, binding, MOST_KEYS);
        if (*keys)
            add_row(frame, keys, binding->help);
    }
}

static const ScreenKind kind = {.place = IN_HELP, .compose = compose};

void help_screen(Screen *about) {
    screen_run(&(Screen){.kind = &kind, .under = about}, NULL);
}
