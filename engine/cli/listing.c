/* Prints entries one a line, or as JSON. */
#include "engine/cli/listing.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/markup/pager.h"
#include "engine/report/diagnostics.h"
#include "engine/report/lines.h"

#include <sys/ioctl.h>

enum { MOST_EXCERPTS = 20, EXCERPT_WIDTH = 72 };

static char *excerpt_at(const Listing *listing, unsigned place) {
    return listing->hits && place < MOST_EXCERPTS
               ? hits_excerpt(listing->hits, listing->index, listing->entries->pdata[place],
                              EXCERPT_WIDTH)
               : NULL;
}

/* ---- JSON ----------------------------------------------------------------------------------- */

/* Entries are printed one by one, since a tree of 10,000 takes longer to build than to find. */

static void add_json(GString *text, json_t *value) {
    text_add_json(text, value, JSON_REAL_PRECISION(15));
    json_decref(value);
}

static json_t *text_or_null(const char *text) {
    return *text ? json_string(text) : json_null();
}

static json_t *tags_to_json(const char *lines) {
    g_auto(GStrv) tags = g_strsplit(lines, "\n", -1);
    return texts_to_json(tags);
}

static void add_entry(GString *text, const Entry *entry, const char *excerpt) {
    g_autofree char *file = text_printable(entry->file, -1);
    const struct {
        const char *before;
        json_t *value;
    } fields[] = {
        {"{\"id\": ", json_string(entry->id)},
        {", \"file\": ", json_string(file)},
        {", \"line\": ", json_integer(entry->line)},
        {", \"topic\": ", json_string(entry->topic)},
        {", \"title\": ", json_string(entry->title)},
        {", \"language\": ", text_or_null(entry->language)},
        {", \"kind\": ", json_string(kind_names[entry->kind])},
        {", \"basis\": ", json_string(basis_names[entry->basis])},
        {", \"difficulty\": ", json_string(difficulty_names[entry->difficulty])},
        {", \"marks\": ", json_real(fraction_value(entry->marks))},
        {", \"variants\": ", json_integer((json_int_t)MIN(entry->variants, G_MAXINT64))},
        {", \"tags\": ", tags_to_json(entry->tags)},
        {", \"exam\": ", text_or_null(entry->exam)},
        {", \"year\": ", text_or_null(entry->year)},
    };
    for (unsigned i = 0; i < G_N_ELEMENTS(fields); i++)
        add_json(g_string_append(text, fields[i].before), fields[i].value);
    if (excerpt)
        add_json(g_string_append(text, ", \"excerpt\": "), json_string(excerpt));
    g_string_append_c(text, '}');
}

static void print_as_json(const Listing *listing) {
    g_autoptr(GString) text = g_string_new("{");
    if (listing->hits && listing->hits->instead) {
        add_json(g_string_append(text, "\"instead\": "), json_string(listing->hits->instead));
        g_string_append(text, ",\n ");
    }
    printf("%s\"questions\": [", text->str);
    for (unsigned i = 0; i < listing->entries->len; i++) {
        g_autofree char *excerpt = excerpt_at(listing, i);
        add_entry(g_string_assign(text, i ? ",\n  " : "\n  "), listing->entries->pdata[i], excerpt);
        fputs(text->str, stdout);
    }
    add_json(g_string_truncate(text, 0), diagnostics_to_json(index_diagnostics(listing->index)));
    printf("],\n \"diagnostics\": %s}\n", text->str);
}

/* ---- The table ------------------------------------------------------------------------------ */

enum { ID, TOPIC, KIND, DIFFICULTY, TITLE, COLUMNS };
enum { GAP = 2, WIDEST_COLUMN = 44, ENOUGH_TITLE = 34 };

typedef struct {
    const char *cells[COLUMNS];
} ListingRow;

static ListingRow row_of(const Entry *entry) {
    return (ListingRow){{entry->id, *entry->topic ? entry->topic : ".", kind_names[entry->kind],
                         difficulty_names[entry->difficulty], entry->title}};
}

static void add_cell(GString *text, const char *cell, unsigned width) {
    g_autofree char *printable = text_printable(cell, -1);
    for (char *gap = printable; (gap = strpbrk(gap, "\t\n"));)
        *gap = ' ';
    g_string_append(text, printable);
    if (!width)
        return;
    for (unsigned used = MIN(text_width(printable), width); used < width + GAP; used++)
        g_string_append_c(text, ' ');
}

/* Leaves out the columns of width 0, but never the title. `room` is 0 for no limit. */
static void print_row(const ListingRow *row, const unsigned *widths, unsigned room) {
    g_autoptr(GString) text = g_string_new(NULL);
    for (unsigned column = 0; column < TITLE; column++)
        if (widths[column])
            add_cell(text, row->cells[column], widths[column]);
    add_cell(text, row->cells[TITLE], 0);
    g_autofree char *cut = room ? lines_cut(g_strchomp(text->str), room) : NULL;
    puts(cut ? cut : g_strchomp(text->str));
}

/* Drops the columns that would leave the title too little room. */
static void fit_columns(unsigned *widths, unsigned room) {
    unsigned used = widths[ID] + GAP + widths[TITLE];
    for (unsigned column = TOPIC; column < TITLE; column++) {
        if (used + widths[column] + GAP <= room)
            used += widths[column] + GAP;
        else
            widths[column] = 0;
    }
}

static void print_as_table(const Listing *listing) {
    const GPtrArray *entries = listing->entries;
    unsigned widths[COLUMNS] = {0};
    struct winsize size = {0};
    ioctl(pager_destination(stdout), TIOCGWINSZ, &size);
    for (unsigned i = 0; i < entries->len; i++) {
        ListingRow row = row_of(entries->pdata[i]);
        for (unsigned column = 0; column < (size.ws_col ? COLUMNS : TITLE); column++) {
            unsigned width = text_width(row.cells[column]);
            widths[column] =
                CLAMP(width, widths[column], column == TITLE ? ENOUGH_TITLE : WIDEST_COLUMN);
        }
    }
    if (size.ws_col)
        fit_columns(widths, size.ws_col);
    for (unsigned i = 0; i < entries->len; i++) {
        ListingRow row = row_of(entries->pdata[i]);
        g_autofree char *excerpt = size.ws_col ? NULL : excerpt_at(listing, i);
        g_autofree char *both =
            excerpt && *excerpt ? g_strconcat(row.cells[TITLE], " · ", excerpt, NULL) : NULL;
        row.cells[TITLE] = both ? both : row.cells[TITLE];
        print_row(&row, widths, size.ws_col);
    }
}

void listing_print(const Call *call, const Listing *listing) {
    if (call_has(call, "json")) {
        print_as_json(listing);
        return;
    }
    pager_start();
    print_as_table(listing);
    pager_finish();
    fflush(stdout);
    if (listing->entries->len == 0) {
        fputs("No question was found.\n", stderr);
        call_explain_selection(call, listing->index, listing->selection);
    }
    call_mention_faults(listing->index);
}
