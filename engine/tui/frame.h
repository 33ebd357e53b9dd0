/* What one screen shows, and where it goes:
 *
 *     title                       status         title                                status
 *     rule ─────────────────────────────         rule ──────────────────────────────────────
 *     main                                       main                 │ dock
 *     side                                                            │ side
 *     ── caption ───────────────────────                              │
 *     dock                                       ── caption ────────────────────────────────
 *     keys                      ways out         keys                               ways out
 *
 * The dock is where an answer is given. The second form is for a wide terminal. The main part and
 * the side scroll, and the rest stays put. */
#pragma once

#include "engine/markup/styled.h"
#include "engine/tui/keys.h"

typedef struct {
    Styled *title, *status, *rule, *caption, *keys, *exit_keys; /* a line each, or none */
    Styled *main, *side, *dock;
    unsigned full_width, width, side_width; /* the dock is as wide as the side */
    unsigned rows;                          /* for the main part, the side and the dock */
    bool wide;
    int cursor_line, cursor_column; /* within the dock; the line is -1 for no cursor */
} Frame;

/* An empty frame of the terminal's size. Unless it is split, it has only a main part, centred. */
Frame frame_new(bool split);
void frame_clear(Frame *frame);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Frame, frame_clear)

/* Fills a share of the rule, from 0 to 1. */
void frame_show_progress(Frame *frame, double share);

/* How far a screen is scrolled. */
typedef struct {
    int top, left;
    bool to_side;       /* until the next scroll, the start of the side is kept in view */
    int page, side_top; /* as last drawn */
} View;

bool view_scroll(View *view, Action action); /* false if the action is not a scroll */
void frame_draw(Frame *frame, View *view);
