/* Fits a table's columns to a width, and draws it. */
#include "engine/markup/table.h"

enum {
    SEPARATOR_WIDTH = 3,
    NARROWEST_WRAPPED = 8, /* a column squeezed below this cannot be read */
    WIDEST_PADDED = 120,   /* with no width to fit, a longer cell juts out */
};

static const Style faint = {.role = ROLE_FAINT};

typedef struct {
    Styled *const *cells;
    const Alignment *alignments;
    unsigned rows, columns;
    unsigned *widths;
    bool wraps;
} Table;

static void measure_columns(Table *table, unsigned limit) {
    for (unsigned i = 0; i < table->rows * table->columns; i++) {
        unsigned width = styled_width(table->cells[i]);
        unsigned *column = &table->widths[i % table->columns];
        *column = MAX(*column, CLAMP(width, 1, limit));
    }
}

/* Narrows the widest column until they all fit. */
static bool fit_columns(Table *table, unsigned width) {
    unsigned total = (table->columns - 1) * SEPARATOR_WIDTH;
    if (total > width)
        return false;
    for (unsigned i = 0; i < table->columns; i++)
        total += table->widths[i];
    for (; total > width; total--) {
        unsigned *widest = table->widths;
        for (unsigned i = 1; i < table->columns; i++)
            widest = table->widths[i] > *widest ? &table->widths[i] : widest;
        if (--*widest < NARROWEST_WRAPPED)
            return false;
    }
    return true;
}

static void add_cell_line(Styled *styled, const Table *table, unsigned column, const GArray *line) {
    unsigned used = line ? spans_width(line) : 0;
    unsigned spare = table->widths[column] - MIN(used, table->widths[column]);
    Alignment alignment = table->alignments[column];
    unsigned before = alignment == ALIGN_RIGHT ? spare : alignment == ALIGN_CENTRE ? spare / 2 : 0;
    bool last = column + 1 == table->columns;
    bool blank_end = last && !(line && line->len);
    if (column)
        styled_add(styled, blank_end ? " │" : " │ ", faint);
    if (blank_end)
        return;
    styled_add_repeated(styled, " ", before, (Style){0});
    if (line)
        styled_add_spans(styled, line);
    styled_add_repeated(styled, " ", last ? 0 : spare - before, (Style){0});
}

static void add_row(Styled *styled, const Table *table, unsigned row) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func((GDestroyNotify)styled_free);
    unsigned height = 1;
    for (unsigned column = 0; column < table->columns; column++) {
        Styled *cell = styled_new();
        styled_add_wrapped(cell, table->cells[row * table->columns + column],
                           table->wraps ? table->widths[column] : 0);
        height = MAX(height, cell->lines->len);
        g_ptr_array_add(cells, cell);
    }
    for (unsigned y = 0; y < height; y++) {
        for (unsigned column = 0; column < table->columns; column++) {
            const GPtrArray *lines = ((const Styled *)cells->pdata[column])->lines;
            add_cell_line(styled, table, column, y < lines->len ? lines->pdata[y] : NULL);
        }
        styled_add(styled, "\n", faint);
    }
}

static void add_rule(Styled *styled, const Table *table) {
    for (unsigned column = 0; column < table->columns; column++) {
        styled_add_repeated(styled, "─", table->widths[column], faint);
        styled_add(styled, column + 1 < table->columns ? "─┼─" : "\n", faint);
    }
}

static bool has_wrapped_cell(const Table *table) {
    for (unsigned i = table->columns; table->wraps && i < table->rows * table->columns; i++)
        if (styled_width(table->cells[i]) > table->widths[i % table->columns])
            return true;
    return false;
}

static void add_grid(Styled *styled, const Table *table) {
    /* Once a row takes several lines, only a rule shows where the next starts. */
    bool ruled = has_wrapped_cell(table);
    for (unsigned row = 0; row < table->rows; row++) {
        if (row == 1 || (row && ruled))
            add_rule(styled, table);
        add_row(styled, table, row);
    }
}

static void add_records(Styled *styled, const Table *table, unsigned width) {
    for (unsigned i = table->columns; i < table->rows * table->columns; i++) {
        const Styled *heading = table->cells[i % table->columns], *cell = table->cells[i];
        g_autoptr(Styled) field = styled_new();
        if (i > table->columns && i % table->columns == 0)
            styled_add(styled, "\n", faint);
        if (heading->lines->len) {
            styled_add_spans(field, heading->lines->pdata[0]);
            styled_add(field, ": ", faint);
        }
        for (unsigned line = 0; line < cell->lines->len; line++)
            styled_add_spans(field, cell->lines->pdata[line]);
        styled_add_wrapped(styled, field, width);
    }
}

/* A table that is too wide is drawn as records, each row with the headings repeated beside it. That
 * needs at least one row, and short headings. */
static bool suits_records(const Table *table) {
    for (unsigned column = 0; column < table->columns; column++)
        if (styled_width(table->cells[column]) > WIDEST_PADDED)
            return false;
    return table->rows > 1;
}

void table_add(Styled *styled, const GPtrArray *cells, const Alignment *alignments,
               unsigned columns, unsigned width) {
    g_autofree unsigned *widths = g_new0(unsigned, columns);
    Table table = {.cells = (Styled *const *)cells->pdata,
                   .alignments = alignments,
                   .rows = cells->len / columns,
                   .columns = columns,
                   .widths = widths};
    measure_columns(&table, width ? width : WIDEST_PADDED);
    table.wraps = width && fit_columns(&table, width);
    if (width && !table.wraps && suits_records(&table))
        add_records(styled, &table, width);
    else
        add_grid(styled, &table);
}
