/* One function draws each kind of block. Stored blocks are read too, so any member may be absent.
 */
#include "engine/markup/evidence.h"

#include "engine/base/text.h"
#include "engine/markup/call_tree.h"
#include "engine/markup/markdown.h"

static const json_t *element(const json_t *object, const char *array, size_t index) {
    return json_array_get(json_object_get(object, array), index);
}

static void add_caption(GString *markdown, const json_t *block) {
    if (*json_text_or_empty(block, "caption"))
        g_string_append_printf(markdown, "%s:", json_text_or_empty(block, "caption"));
}

static void add_captioned(GString *markdown, const json_t *block, const char *text) {
    add_caption(markdown, block);
    markdown_add_block(markdown, text, NULL, false);
}

static void add_prose(GString *markdown, const json_t *block) {
    g_string_append(markdown, json_text_or_empty(block, "text"));
}

static void add_code(GString *markdown, const json_t *block) {
    markdown_add_block(markdown, json_text_or_empty(block, "text"),
                       json_text_or_empty(block, "language"), true);
}

static void add_stream(GString *markdown, const json_t *block) {
    json_int_t bytes = json_integer_value(json_object_get(block, "bytes"));
    add_captioned(markdown, block, json_text_or_empty(block, "text"));
    if (bytes)
        g_string_append_printf(markdown, "That is only the start of %lld bytes.", bytes);
}

/* ---- Tables --------------------------------------------------------------------------------- */

static void add_duration(GString *markdown, double nanoseconds) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    unsigned unit = 0;
    for (; nanoseconds >= 999.5 && unit + 1 < G_N_ELEMENTS(units); unit++)
        nanoseconds /= 1000;
    g_string_append_printf(markdown, "%.3g %s", nanoseconds, units[unit]);
}

static void add_cell(GString *markdown, const json_t *cell, const char *type) {
    const char *text = json_string_value(cell);
    if (json_is_number(cell) && g_str_equal(type, "nanoseconds"))
        add_duration(markdown, json_number_value(cell));
    else if (json_is_real(cell))
        g_string_append_printf(markdown, "%.4g", json_real_value(cell));
    else if (json_is_integer(cell))
        g_string_append_printf(markdown, "%lld", json_integer_value(cell));
    else if (text && g_str_equal(type, "prose"))
        g_string_append(markdown, text);
    else if (text && !*text && g_str_equal(type, "answer"))
        g_string_append(markdown, "nothing");
    else if (text && !g_str_equal(type, "text"))
        markdown_add_code(markdown, text);
    else if (text)
        markdown_add_text(markdown, text);
}

static const json_t *cell_of(const json_t *row, const char *name) {
    const char *dot = strchr(name, '.');
    return dot ? json_object_get(json_object_getn(row, name, dot - name), dot + 1)
               : json_object_get(row, name);
}

static void add_table(GString *markdown, const json_t *block) {
    const json_t *row, *column;
    g_autoptr(GString) rule = g_string_new(" |\n|");
    for (size_t j = 0; (column = element(block, "columns", j)); j++) {
        const char *type = json_text_or_empty(column, "type");
        bool numeric = g_str_equal(type, "number") || g_str_equal(type, "nanoseconds");
        markdown_add_text(g_string_append(markdown, j ? " | " : "| "),
                          json_text_or_empty(column, "heading"));
        g_string_append(rule, numeric ? "--:|" : "---|");
    }
    g_string_append(markdown, rule->str);
    for (size_t i = 0; (row = element(block, "rows", i)); i++) {
        g_string_append(markdown, "\n|");
        for (size_t j = 0; (column = element(block, "columns", j)); j++) {
            add_cell(g_string_append_c(markdown, ' '),
                     cell_of(row, json_text_or_empty(column, "name")),
                     json_text_or_empty(column, "type"));
            g_string_append(markdown, " |");
        }
    }
}

/* ---- Trees ---------------------------------------------------------------------------------- */

static void add_tree(GString *markdown, const json_t *block) {
    g_autoptr(GString) drawing = g_string_new(NULL);
    call_tree_draw(drawing, json_object_get(block, "nodes"));
    if (json_flag(block, "truncated"))
        g_string_append(drawing, CALL_TREE_CUT "\n");
    add_caption(markdown, block);
    markdown_add_block(markdown, drawing->str, CALL_TREE_FENCE, false);
}

/* ---- Memory --------------------------------------------------------------------------------- */

/* The width of the widest such member among the values that have the member `among`. */
static unsigned widest(const json_t *block, const char *member, const char *among) {
    const json_t *box, *value;
    unsigned width = 0;
    for (size_t i = 0; (box = element(block, "boxes", i)); i++)
        for (size_t j = 0; (value = element(box, "values", j)); j++)
            if (json_object_get(value, among))
                width = MAX(width, text_width(json_text_or_empty(value, member)));
    return width;
}

static void pad(GString *picture, const char *text, const char *filler, unsigned width) {
    g_string_append(picture, text);
    for (unsigned column = text_width(text); column < width; column++)
        g_string_append(picture, filler);
}

static void draw_areas(GString *picture, const json_t *block) {
    const json_t *box;
    unsigned names = widest(block, "name", "name"), values = widest(block, "value", "name");
    for (size_t i = 0; (box = element(block, "boxes", i)); i++) {
        g_autofree char *title = g_strdup_printf("─ %s ", json_text_or_empty(box, "name"));
        pad(g_string_append(picture, i ? "├" : "┌"), title, "─", names + values + 4);
        g_string_append(picture, i ? "┤\n" : "┐\n");
        for (size_t j = 0; j == 0 || element(box, "values", j); j++) {
            const json_t *row = element(box, "values", j); /* an empty area has one blank row */
            pad(g_string_append(picture, "│ "), json_text_or_empty(row, "name"), " ", names + 2);
            pad(picture, json_text_or_empty(row, "value"), " ", values);
            g_string_append(picture, " │\n");
        }
    }
    pad(g_string_append(picture, "└"), "", "─", names + values + 4);
    g_string_append(picture, "┘");
}

static void draw_records(GString *picture, const json_t *block) {
    const json_t *box, *value;
    unsigned links = widest(block, "name", "link");
    for (size_t i = 0; (box = element(block, "boxes", i)); i++) {
        const char *note = json_text_or_empty(box, "note");
        g_string_append_printf(picture, "+- %s%s%s\n", json_text_or_empty(box, "name"),
                               *note ? " " : "", note);
        for (size_t j = 0; (value = element(box, "values", j)); j++) {
            const char *link = json_text_or_empty(value, "link"),
                       *text = json_text_or_empty(value, "value");
            pad(g_string_append(picture, "| "), json_text_or_empty(value, "name"), " ",
                *link ? links : 0);
            const char *sign = json_object_get(value, "value") ? " = " : "";
            g_string_append_printf(picture, "%s%s\n", *link ? " -> " : sign, *link ? link : text);
        }
    }
    g_string_append(picture, "+-");
}

static void add_memory(GString *markdown, const json_t *block) {
    g_autoptr(GString) picture = g_string_new(json_text_or_empty(block, "title"));
    g_string_append(picture, picture->len ? "\n" : "");
    (g_str_equal(json_text_or_empty(block, "layout"), "areas") ? draw_areas : draw_records)(picture,
                                                                                            block);
    add_captioned(markdown, block, picture->str);
}

void markdown_add_evidence_block(GString *markdown, const json_t *block, BlockKind kind) {
    static void (*const writers[BLOCK_KINDS])(GString *, const json_t *) = {
        [BLOCK_PROSE] = add_prose,          [BLOCK_CODE] = add_code, [BLOCK_STREAM] = add_stream,
        [BLOCK_TABLE] = add_table,          [BLOCK_TREE] = add_tree, [BLOCK_MEMORY] = add_memory,
        [BLOCK_TESTS] = markdown_add_tests,
    };
    markdown_end_paragraph(markdown);
    writers[kind](markdown, block);
}

void markdown_add_evidence(GString *markdown, const Evidence *evidence) {
    const json_t *block;
    BlockKind kind;
    for (size_t i = 0; (block = evidence_block(evidence, i, &kind)); i++)
        markdown_add_evidence_block(markdown, block, kind);
}

void markdown_add_table(GString *markdown, json_t *columns, json_t *rows) {
    g_autoptr(Evidence) table = evidence_new();
    evidence_add_table(table, columns, rows);
    markdown_add_evidence(markdown, table);
}
