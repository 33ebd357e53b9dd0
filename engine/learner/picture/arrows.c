/* Routes each arrow through the empty squares by A* search, the shortest arrows first. Bends and
 * crossings cost extra, and arrows to the same target join. */
#include "engine/learner/picture/grid.h"

#include <stdlib.h>

enum {
    BEND_COST = 3,
    CROSSING_COST = 7,
    HUGGING_COST = 1, /* for running up or down right beside text */
    SIDEWAYS_TIP_COST = 8,
    BLOCKING_COST = 12,
    DETOUR_COST = 10 /* for a variable's arrow that does not leave to the right */,
    BUCKETS = 128, /* more than one move can add to an estimate */
    MOST_VISITS = 20000,
};

/* An arrow that leaves to the right reads best. */
static const int leaving_costs[WAY_COUNT] = {[WAY_DOWN] = 3, [WAY_LEFT] = 3, [WAY_UP] = 9};

/* A state of the search is a square and the way in which it was entered. */
typedef struct {
    const Anchor *tail; /* the search that last reached it */
    int cost, before;
} Reached;

typedef struct {
    Canvas *grid;
    Reached *visits;
    GArray *buckets[BUCKETS]; /* states, by their estimate */
    int waiting;
    const Anchor *tail, *head;
    int best, best_cost; /* the last state of the best way so far, or -1 */
} Router;

static Way opposite(Way way) {
    return (way + 2) % WAY_COUNT;
}

/* The next square in that way, or -1 at the edge. */
static int neighbour(const Canvas *grid, int at, Way way) {
    int row = at / grid->columns + (way == WAY_DOWN) - (way == WAY_UP);
    int column = at % grid->columns + (way == WAY_RIGHT) - (way == WAY_LEFT);
    bool inside = row >= 0 && row < grid->rows && column >= 0 && column < grid->columns;
    return inside ? row * grid->columns + column : -1;
}

static int distance(const Canvas *grid, int at, Rectangle area) {
    int row = at / grid->columns, column = at % grid->columns;
    return abs(row - CLAMP(row, area.row, area.row + area.rows - 1)) +
           abs(column - CLAMP(column, area.column, area.column + area.columns - 1));
}

static int corner(const Canvas *grid, Rectangle area) {
    return area.row * grid->columns + area.column;
}

/* The way in which a tip in this square would point at the head, or WAY_COUNT. Nothing points at
 * the corner of a box. */
static Way way_in(const Canvas *grid, int at, const Anchor *head) {
    for (Way way = 0; way < WAY_COUNT; way++) {
        int next = neighbour(grid, at, way);
        if (!(head->ways >> way & 1) || next < 0 || distance(grid, next, head->area))
            continue;
        bool sideways = SIDEWAYS >> way & 1;
        int length = sideways ? head->area.rows : head->area.columns;
        int along = sideways ? next / grid->columns - head->area.row
                             : next % grid->columns - head->area.column;
        if (head->area.rows < 3 || length < 3 || (along > 0 && along < length - 1) ||
            head->ways != ANY_WAY)
            return way;
    }
    return WAY_COUNT;
}

/* The first empty square straight out from a tail, past spaces and one border; or -1. */
static int way_out(const Canvas *grid, const Anchor *tail, Way way) {
    int at = corner(grid, tail->area);
    for (bool outside = false; (at = neighbour(grid, at, way)) >= 0;) {
        const Square *square = &grid->squares[at];
        if (!square->stroke)
            return at;
        bool is_space = square->text && *square->text == ' ';
        bool is_bracket = square->text && (guchar)*square->text < 0x80 && !is_space;
        if (square->arrow || (outside && !is_bracket) || !square->stroke->is_border)
            return -1;
        if (is_bracket && way != WAY_RIGHT)
            return -1;
        outside = !is_space;
    }
    return -1;
}

/* ---- The search ----------------------------------------------------------------------------- */

static bool hugs_text(const Canvas *grid, int at, Way way) {
    int left = neighbour(grid, at, WAY_LEFT), right = neighbour(grid, at, WAY_RIGHT);
    return UPRIGHT >> way & 1 && ((left >= 0 && grid->squares[left].stroke) ||
                                  (right >= 0 && grid->squares[right].stroke));
}

static bool can_cross(const Square *square, Way way) {
    return !square->tip && square->joins == (SIDEWAYS >> way & 1 ? UPRIGHT : SIDEWAYS);
}

static void offer(Router *router, int state, int cost) {
    if (router->best < 0 || cost < router->best_cost)
        router->best = state, router->best_cost = cost;
}

static void enter(Router *router, int at, Way way, int cost, int before) {
    const Canvas *grid = router->grid;
    const Square *square = at < 0 ? NULL : &grid->squares[at];
    if (!square || square->stroke)
        return;
    bool joins = square->arrow && square->arrow->key == router->tail->key;
    if (square->arrow && !joins && !can_cross(square, way))
        return;
    cost += 1 + square->extra_cost + hugs_text(grid, at, way) * HUGGING_COST;
    cost += square->arrow && !joins ? CROSSING_COST : 0;
    int state = at * WAY_COUNT + (int)way, left = distance(grid, at, router->head->area);
    Reached *visit = &router->visits[state];
    if (visit->tail == router->tail && visit->cost <= cost)
        return;
    *visit = (Reached){router->tail, cost, before};
    if (joins) {
        offer(router, state, cost + left / 2);
        return;
    }
    Way tip = left == 1 && !square->arrow ? way_in(grid, at, router->head) : WAY_COUNT;
    int own_cost = router->head->ways == ANY_WAY ? 0 : square->extra_cost;
    if (tip != WAY_COUNT && tip != opposite(way))
        offer(router, state, cost - own_cost + (tip == way ? 0 : SIDEWAYS_TIP_COST));
    g_array_append_val(router->buckets[(cost + left) % BUCKETS], state);
    router->waiting++;
}

static void expand(Router *router, int state) {
    int at = state / WAY_COUNT, cost = router->visits[state].cost;
    Way came = state % WAY_COUNT;
    for (Way way = 0; way < WAY_COUNT; way++)
        if (way == came || (way != opposite(came) && !router->grid->squares[at].arrow))
            enter(router, neighbour(router->grid, at, way), way,
                  cost + (way == came ? 0 : BEND_COST), state);
}

static void search(Router *router) {
    const Canvas *grid = router->grid;
    int start = corner(grid, router->tail->area), visits = 0;
    bool ends_line = way_out(grid, router->tail, WAY_RIGHT) == start + 1;
    for (Way way = 0; way < WAY_COUNT; way++) {
        int at = way_out(grid, router->tail, way);
        int length = at < 0 ? 0 : distance(grid, at, router->tail->area);
        int detour = way != WAY_RIGHT && ends_line ? DETOUR_COST + BLOCKING_COST : 0;
        enter(router, at, way, leaving_costs[way] + length + detour, -1);
    }
    for (int estimate = distance(grid, start, router->head->area);
         router->waiting && visits < MOST_VISITS &&
         (router->best < 0 || estimate <= router->best_cost + BLOCKING_COST);
         estimate++)
        for (GArray *bucket = router->buckets[estimate % BUCKETS]; bucket->len; visits++) {
            int state = g_array_index(bucket, int, bucket->len - 1);
            g_array_set_size(bucket, bucket->len - 1);
            router->waiting--;
            expand(router, state);
        }
}

/* ---- Drawing -------------------------------------------------------------------------------- */

/* At a crossing, the line that was there first goes over. */
static void join(Router *router, int at, Way way) {
    Square *square = &router->grid->squares[at];
    if (!square->arrow)
        square->arrow = router->tail;
    if (square->arrow->key == router->tail->key)
        square->joins |= 1 << way;
}

/* A bracket is left as it is, and the side of a box becomes a cross. */
static void draw_way_out(Router *router, Way way) {
    Canvas *grid = router->grid;
    int at = corner(grid, router->tail->area);
    while (grid->squares[at = neighbour(grid, at, way)].stroke) {
        Square *square = &grid->squares[at];
        if (*square->text == ' ' || (guchar)*square->text >= 0x80) {
            square->arrow = router->tail;
            square->joins = *square->text == ' ' ? 1 << way | 1 << opposite(way) : ANY_WAY;
        }
    }
}

static void draw_best(Router *router) {
    int state = router->best;
    Square *last = &router->grid->squares[state / WAY_COUNT];
    if (!last->arrow)
        last->tip = way_in(router->grid, state / WAY_COUNT, router->head) + 1;
    for (int before; (before = router->visits[state].before) >= 0; state = before) {
        join(router, state / WAY_COUNT, opposite(state % WAY_COUNT));
        join(router, before / WAY_COUNT, state % WAY_COUNT);
    }
    join(router, state / WAY_COUNT, opposite(state % WAY_COUNT));
    draw_way_out(router, state % WAY_COUNT);
}

static bool route(Router *router, const Anchor *tail, const Anchor *head) {
    router->tail = tail;
    router->head = head;
    router->best = -1;
    router->waiting = 0;
    for (int i = 0; i < BUCKETS; i++)
        g_array_set_size(router->buckets[i], 0);
    search(router);
    if (router->best >= 0)
        draw_best(router);
    return router->best >= 0;
}

/* ---- All of the arrows ---------------------------------------------------------------------- */

typedef struct {
    const Anchor *tail, *head;
    int length;
} Arrow;

static int by_length(const void *a, const void *b) {
    return ((const Arrow *)a)->length - ((const Arrow *)b)->length;
}

static GArray *pair_up(const Canvas *grid, const GArray *anchors, GPtrArray *lost) {
    g_autoptr(GHashTable) heads = g_hash_table_new(NULL, NULL);
    GArray *arrows = g_array_new(false, false, sizeof(Arrow));
    Anchor *all = (Anchor *)anchors->data;
    for (unsigned i = 0; i < anchors->len; i++)
        if (all[i].kind == ANCHOR_HEAD)
            g_hash_table_insert(heads, (void *)all[i].key, &all[i]);
    for (unsigned i = 0; i < anchors->len; i++) {
        Arrow arrow = {&all[i], g_hash_table_lookup(heads, all[i].key), 0};
        if (all[i].kind == ANCHOR_TAIL && !arrow.head) {
            g_ptr_array_add(lost, &all[i]);
        } else if (all[i].kind == ANCHOR_TAIL) {
            arrow.length = distance(grid, corner(grid, all[i].area), arrow.head->area);
            g_array_append_val(arrows, arrow);
        }
    }
    g_array_sort(arrows, by_length);
    return arrows;
}

/* Makes it costly for other arrows to block the squares where this one must start and end. */
static void reserve_ends(Canvas *grid, const Arrow *arrow) {
    int out = way_out(grid, arrow->tail, WAY_RIGHT);
    out = out < 0 ? way_out(grid, arrow->tail, WAY_DOWN) : out;
    Rectangle area = arrow->head->area;
    int last = corner(grid, area) + (area.rows - 1) * grid->columns + area.columns - 1;
    int in = arrow->head->ways == ANY_WAY
                 ? -1
                 : neighbour(grid, last, arrow->head->ways == UPRIGHT ? WAY_DOWN : WAY_RIGHT);
    if (out >= 0)
        grid->squares[out].extra_cost = BLOCKING_COST;
    if (in >= 0)
        grid->squares[in].extra_cost = BLOCKING_COST;
}

GPtrArray *grid_add_arrows(Canvas *grid, const GArray *anchors) {
    GPtrArray *lost = g_ptr_array_new();
    g_autoptr(GArray) arrows = pair_up(grid, anchors, lost);
    g_autofree Reached *visits = g_new0(Reached, (size_t)grid->rows * grid->columns * WAY_COUNT);
    Router router = {.grid = grid, .visits = visits};
    for (int i = 0; i < BUCKETS; i++)
        router.buckets[i] = g_array_new(false, false, sizeof(int));
    for (unsigned i = 0; i < arrows->len; i++)
        reserve_ends(grid, &g_array_index(arrows, Arrow, i));
    for (unsigned i = 0; i < arrows->len; i++) {
        const Arrow *arrow = &g_array_index(arrows, Arrow, i);
        if (!route(&router, arrow->tail, arrow->head))
            g_ptr_array_add(lost, (void *)arrow->tail);
    }
    for (int i = 0; i < BUCKETS; i++)
        g_array_unref(router.buckets[i]);
    return lost;
}
