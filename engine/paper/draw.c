/* A draw once it is made: its parts, its papers and the items that they share. */
#include "engine/paper/draw.h"

static void part_free(void *data) {
    Part *part = data;
    g_free(part->title);
    g_free(part);
}

static void paper_free(void *data) {
    Paper *paper = data;
    g_free(paper->student);
    g_free(paper->slots);
    g_free(paper);
}

Draw *draw_new(void) {
    Draw *draw = g_new0(Draw, 1);
    draw->parts = g_ptr_array_new_with_free_func(part_free);
    draw->items = g_ptr_array_new_with_free_func((GDestroyNotify)item_free);
    draw->papers = g_ptr_array_new_with_free_func(paper_free);
    return draw;
}

void draw_free(Draw *draw) {
    if (!draw)
        return;
    g_ptr_array_unref(draw->parts);
    g_ptr_array_unref(draw->items);
    g_ptr_array_unref(draw->papers);
    g_free(draw);
}

Item *draw_item(const Draw *draw, const Paper *paper, unsigned place) {
    const Slot *slot = &paper->slots[place];
    Item *item = item_copy(draw->items->pdata[slot->item]);
    void *own[MOST_CHOICES];
    for (unsigned i = 0; slot->order[i]; i++)
        own[i] = item->choices->pdata[i];
    for (unsigned i = 0; slot->order[i]; i++)
        item->choices->pdata[i] = own[slot->order[i] - 'A'];
    item->marks = draw_marks(draw, paper, place);
    return item;
}

const Part *draw_part(const Draw *draw, unsigned place) {
    for (unsigned i = 0; i < draw->parts->len; i++) {
        const Part *part = draw->parts->pdata[i];
        if (place < part->first + part->count)
            return part;
    }
    g_return_val_if_reached(NULL);
}

Fraction draw_marks(const Draw *draw, const Paper *paper, unsigned place) {
    const Part *part = draw_part(draw, place);
    const Item *item = draw->items->pdata[paper->slots[place].item];
    return part->has_marks ? part->marks : item->marks;
}

Fraction draw_total(const Draw *draw, const Paper *paper) {
    Fraction total = fraction_of(0, 1);
    for (unsigned place = 0; place < draw->length; place++)
        total = fraction_add(total, draw_marks(draw, paper, place));
    return total;
}
