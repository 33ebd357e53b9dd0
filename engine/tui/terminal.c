/* All calls to curses. Only the key codes are used elsewhere, in keys.c. */
#include "engine/tui/terminal.h"

#include "engine/base/text.h"
#include "engine/tui/interrupt.h"
#include "engine/tui/tui.h"

#include <curses.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <termcap.h>
#include <unistd.h>

enum { ESCAPE_DELAY_MS = 50, OWN_COLOUR = 0 };

/* As for printed text: only the terminal's own colours, on its own background, and of those only
 * the ones that light and dark themes both keep readable. A colour is also its pair's number. */
static const struct {
    short colour;
    attr_t attributes;
} looks[ROLE_COUNT] = {
    [ROLE_HEADING] = {OWN_COLOUR, A_BOLD},        [ROLE_FAINT] = {OWN_COLOUR, A_DIM},
    [ROLE_CODE] = {COLOR_CYAN, A_NORMAL},         [ROLE_KEYWORD] = {COLOR_MAGENTA, A_NORMAL},
    [ROLE_TYPE] = {COLOR_CYAN, A_NORMAL},         [ROLE_STRING] = {COLOR_GREEN, A_NORMAL},
    [ROLE_NUMBER] = {COLOR_RED, A_NORMAL},        [ROLE_COMMENT] = {OWN_COLOUR, A_DIM | A_ITALIC},
    [ROLE_DIRECTIVE] = {COLOR_MAGENTA, A_NORMAL}, [ROLE_GOOD] = {COLOR_GREEN, A_NORMAL},
    [ROLE_BAD] = {COLOR_RED, A_NORMAL},           [ROLE_WARNING] = {COLOR_YELLOW, A_BOLD},
};

bool tui_is_possible(void) {
    const char *name = g_getenv("TERM");
    return isatty(STDIN_FILENO) && isatty(STDOUT_FILENO) && name && tgetent(NULL, name) == 1 &&
           tgetstr("cm", NULL);
}

static void restore_and_crash(int signal) {
    endwin();
    raise(signal);
}

static void catch_crashes(void) {
    static const int signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP};
    struct sigaction action = {.sa_handler = restore_and_crash, .sa_flags = SA_RESETHAND};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        sigaction(signals[i], &action, NULL);
}

static void choose_colours(void) {
    if (!stream_has_colour(stdout) || !has_colors())
        return;
    start_color();
    short background = use_default_colors() == OK ? -1 : COLOR_BLACK;
    for (short colour = COLOR_RED; colour <= COLOR_CYAN; colour++)
        init_pair(colour, colour, background);
}

void terminal_open(void) {
    /* runkey writes UTF-8 whatever the locale, and curses must agree. */
    if (!g_get_charset(NULL))
        setlocale(LC_CTYPE, "C.UTF-8");
    interrupt_catch();
    initscr();
    catch_crashes();
    choose_colours();
    cbreak();
    noecho();
    nonl(); /* to tell Enter from Ctrl-J */
    keypad(stdscr, true);
    set_escdelay(ESCAPE_DELAY_MS);
}

void terminal_lend(void) {
    endwin();
}

void terminal_close(void) {
    if (stdscr && !isendwin())
        endwin();
}

int terminal_rows(void) {
    return LINES;
}

int terminal_columns(void) {
    return COLS;
}

/* ---- Drawing -------------------------------------------------------------------------------- */

void terminal_erase(void) {
    erase();
}

static void use_style(Style style) {
    attr_t attributes = looks[style.role].attributes | (style.bold ? A_BOLD : 0) |
                        (style.italic ? A_ITALIC : 0) | (style.underline ? A_UNDERLINE : 0) |
                        (style.reverse ? A_REVERSE : 0);
    attrset(attributes | (COLOR_PAIRS ? COLOR_PAIR(looks[style.role].colour) : 0));
}

/* A character goes with the combining marks that follow it. Returns the column after the span. */
static int draw_span(const Span *span, int row, int column, int first, int end) {
    use_style(span->style);
    for (const char *at = span->text; *at && column < end;) {
        const char *next = text_next_character(at);
        g_autofree char *character = g_strndup(at, next - at);
        int width = (int)text_width(character);
        if (column >= first && column + width <= end)
            mvaddstr(row, column, character);
        column += width;
        at = next;
    }
    return column;
}

void terminal_draw(int row, int column, int columns, const GArray *spans, int skip) {
    bool cut = (int)spans_width(spans) - skip > columns;
    int end = column + columns - cut, at = column - skip;
    for (unsigned i = 0; i < spans->len; i++)
        at = draw_span(&g_array_index(spans, Span, i), row, at, column, end);
    if (cut)
        draw_span(&(Span){"…", {.role = ROLE_FAINT}}, row, end, column, end + 1);
}

void terminal_show(int cursor_row, int cursor_column) {
    move(MAX(cursor_row, 0), cursor_column);
    refresh();
    curs_set(cursor_row >= 0);
}

void terminal_forget(void) {
    clearok(curscr, true);
}

/* ---- Keys ----------------------------------------------------------------------------------- */

Key terminal_read(int milliseconds) {
    wint_t key;
    timeout(milliseconds);
    int kind = get_wch(&key);
    return kind == ERR ? 0 : kind == KEY_CODE_YES ? -(Key)key : (Key)key;
}

bool terminal_has_gone(void) {
    struct pollfd input = {.fd = STDIN_FILENO};
    return poll(&input, 1, 0) == 1;
}
