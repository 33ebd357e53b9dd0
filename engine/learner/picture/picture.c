/* Puts the statics over the stack, and the heap beside or under them. */
#include "engine/learner/picture/picture.h"

#include "engine/learner/picture/scene.h"

enum { INDENT = 1, ARROW_LANES = 3, HEAP_GAP = 5, ROOMY_HEAP = 36 };

static int put_word(Drawing *drawing, int row, int column, const char *word, Style style) {
    return word ? drawing_put(drawing, row, drawing_pad(drawing, row, column, 0), word, style)
                : column;
}

/* A control link always leads to the frame above, so it gets no arrow. */
static void add_links(Drawing *stack, const Scene *scene, const json_t *frame) {
    const json_t *control = scene_find(scene, json_text(frame, "control_link"));
    const json_t *access = scene_find(scene, json_text(frame, "access_link"));
    int row = stack->rows;
    if (control) {
        int end = drawing_put(stack, row, INDENT, "control link →", STYLE(FAINT));
        put_word(stack, row++, end, entity_name(control), STYLE(FAINT));
    }
    if (!access)
        return;
    int end = drawing_put(stack, row, INDENT, "access link ", STYLE(FAINT));
    drawing_put(stack, row, end, "●", STYLE(KEYWORD));
    drawing_anchor(stack, (Anchor){ANCHOR_TAIL,
                                   {row, end, 1, 1},
                                   access,
                                   .style = STYLE(KEYWORD),
                                   .from = "access link",
                                   .to = entity_name(access)});
}

static void add_frame(Drawing *stack, const Scene *scene, const json_t *frame, int width) {
    bool runs = frame == scene->frames->pdata[scene->frames->len - 1];
    json_int_t line = json_integer_value(json_object_get(frame, "line"));
    g_autofree char *waits = g_strdup_printf("line %" JSON_INTEGER_FORMAT, line);
    Style style = {runs ? ROLE_GOOD : ROLE_HEADING, true, .reverse = json_flag(frame, "changed")};
    int row = stack->rows, end = drawing_put(stack, row, 0, runs ? "▸" : "▹", STYLE(FAINT));
    end = drawing_put(stack, row, end, entity_name(frame), style);
    end = put_word(stack, row, end, line && !runs ? waits : NULL, STYLE(FAINT));
    end = put_word(stack, row, end, json_text(frame, "note"), STYLE(COMMENT));
    end = drawing_put(stack, row, end, " ", STYLE(PLAIN));
    mark_head(stack, scene, frame, (Rectangle){row, 0, 1, end}, 1 << WAY_LEFT);
    add_links(stack, scene, frame);
    drawing_paste(stack, stack->rows, INDENT + 1,
                  draw_variables(scene, entity_parts(frame), width - INDENT - 1));
    if (runs)
        drawing_anchor(stack, (Anchor){ANCHOR_FRAME, .area = {row, 0, stack->rows - row, 1}});
}

static void add_omission(Drawing *drawing, size_t count, const char *what) {
    g_autofree char *words = g_strdup_printf("⋮ %zu %s%s", count, what, count == 1 ? "" : "s");
    if (count)
        drawing_put(drawing, drawing->rows, 0, words, STYLE(FAINT));
}

static void add_heading(Drawing *drawing, const char *heading) {
    drawing_put(drawing, drawing->rows, 0, heading, (Style){.role = ROLE_FAINT, .underline = true});
}

static Drawing *draw_stack(const Scene *scene, const json_t *state, int width) {
    Drawing *stack = drawing_new();
    const json_t *statics = json_object_get(state, "statics");
    const json_t *frames = json_object_get(state, "frames");
    if (json_array_size(statics)) {
        add_heading(stack, "Statics");
        drawing_paste(stack, 1, INDENT + 1, draw_variables(scene, statics, width - INDENT - 1));
    }
    add_heading(stack, "Stack");
    for (size_t i = 0, shown = 0, folded = 0; shown < scene->frames->len; i++, folded++) {
        if (json_array_get(frames, i) != scene->frames->pdata[shown])
            continue;
        add_omission(stack, folded, "more call");
        add_frame(stack, scene, scene->frames->pdata[shown++], width);
        folded = (size_t)-1;
    }
    return stack;
}

static Drawing *draw_titled_heap(const Scene *scene, const json_t *state, int width, int height) {
    const json_t *blocks = json_object_get(state, "heap");
    size_t hidden[2] = {0}, leaks = 0;
    for (size_t i = 0; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);
        leaks += json_flag(block, "leaked");
        hidden[json_flag(block, "freed")] += !g_hash_table_contains(scene->owners, block);
    }
    Drawing *heap = drawing_new();
    add_heading(heap, "Heap");
    g_autofree char *alarm = g_strdup_printf("(%zu block%s leaked)", leaks, leaks == 1 ? "" : "s");
    put_word(heap, 0, heap->columns, leaks ? alarm : NULL, BOLD(BAD));
    drawing_paste(heap, 1, 0, draw_heap(scene, width, height - 1));
    add_omission(heap, hidden[false], "more block");
    add_omission(heap, hidden[true], "freed block");
    return heap;
}

/* The heap is beside the stack where it has room there, or where that saves scrolling. */
static void add_heap(Drawing *all, const Scene *scene, const json_t *state, int width, int height) {
    int left = all->columns + HEAP_GAP, top = all->rows + 1;
    g_autoptr(Drawing) under = draw_titled_heap(scene, state, width, height - top);
    g_autoptr(Drawing) beside = draw_titled_heap(scene, state, MAX(width - left, 1), height);
    bool roomy = width - left >= ROOMY_HEAP ||
                 (beside->rows == under->rows && beside->columns == under->columns);
    bool saves = top + under->rows > height && beside->rows < top + under->rows;
    if (left + beside->columns <= width && (roomy || saves))
        drawing_paste(all, 0, left, g_steal_pointer(&beside));
    else
        drawing_paste(all, top, 0, g_steal_pointer(&under));
}

Picture picture_draw(const json_t *state, int width, int height) {
    bool has_heap = json_array_size(json_object_get(state, "heap"));
    g_auto(Scene) scene =
        scene_new(state, has_heap && width < 2 * ROOMY_HEAP ? height / 2 : height);
    int room = MAX(width - ARROW_LANES, 1);
    g_autoptr(Drawing) all = draw_stack(&scene, state, room);
    if (has_heap)
        add_heap(all, &scene, state, room + 1, height);
    return (Picture){drawing_render(all, width), drawing_find(all, ANCHOR_FRAME),
                     drawing_find(all, ANCHOR_CHANGE)};
}
