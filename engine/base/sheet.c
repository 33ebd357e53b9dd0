/* Reading sheets, and writing CSV. Each separator is tried, to see which gives a header row. */
#include "engine/base/sheet.h"

#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/input.h"
#include "engine/base/text.h"
#include "engine/base/xlsx.h"

#include <csv.h>
#include <string.h>

/* Whether a spreadsheet would compute the text, were the apostrophes before it taken away. A sign
 * between apostrophes is a character constant, and no formula. */
static bool looks_like_formula(const char *text) {
    text += strspn(text, "'");
    return *text && strchr("=+-@\t\r", *text) && !g_str_equal(text + 1, "'") &&
           !decimal_is_valid(text);
}

static const char *skip_padding(const char *text) {
    while (*text && (strchr("._-:", *text) || g_unichar_isspace(g_utf8_get_char(text))))
        text = g_utf8_next_char(text);
    return text;
}

bool sheet_is_named(const char *cell, const char *name) {
    for (;; cell = g_utf8_next_char(cell), name = g_utf8_next_char(name)) {
        cell = skip_padding(cell);
        name = skip_padding(name);
        if (!*cell ||
            g_unichar_tolower(g_utf8_get_char(cell)) != g_unichar_tolower(g_utf8_get_char(name)))
            return !*cell && !*name;
    }
}

static int find_cell(const SheetRow *row, const char *name) {
    for (unsigned i = 0; i < row->count; i++)
        if (sheet_is_named(row->cells[i], name))
            return (int)i;
    return -1;
}

static void row_free(void *data) {
    SheetRow *row = data;
    if (row)
        g_strfreev(row->cells);
    g_free(row);
}

/* ---- One pass with one separator ------------------------------------------------------------ */

typedef struct {
    Sheet *sheet;
    const char *const *headings;
    GPtrArray *cells; /* of the row being read */
    size_t gap;       /* empty cells since the last of those */
    size_t cell_count;
    unsigned line, row_line, cell_line;
    bool in_cell;
} SheetParser;

static void keep_cell(SheetParser *pass, const char *cell) {
    pass->cell_count += pass->gap + 1;
    for (; pass->gap > 0 && pass->cell_count <= MOST_SHEET_CELLS; pass->gap--)
        g_ptr_array_add(pass->cells, g_strdup(""));
    g_ptr_array_add(pass->cells, g_strdup(cell));
}

static void end_cell(void *text, size_t length, void *data) {
    SheetParser *pass = data;
    pass->in_cell = false;
    const char *cell = text;
    if (length == 0)
        pass->gap++;
    else
        keep_cell(pass, cell + (*cell == '\'' && looks_like_formula(cell)));
}

static bool take_as_header(Sheet *sheet, SheetRow *row, const char *const *headings) {
    for (; *headings && !sheet->header; headings++) {
        sheet->key_column = find_cell(row, *headings);
        if (sheet->key_column >= 0)
            sheet->header = row;
    }
    return sheet->header == row;
}

static bool is_blank(const SheetRow *row) {
    for (unsigned i = 0; i < row->count; i++) {
        g_autofree char *bare = text_squeeze(row->cells[i]);
        if (*bare)
            return false;
    }
    return true;
}

static void end_row(G_GNUC_UNUSED int terminator, void *data) {
    SheetParser *pass = data;
    SheetRow *row = g_new(SheetRow, 1);
    *row = (SheetRow){
        .line = pass->row_line, .count = pass->cells->len, .width = pass->cells->len + pass->gap};
    g_ptr_array_add(pass->cells, NULL);
    row->cells = (GStrv)g_ptr_array_steal(pass->cells, NULL);
    pass->gap = pass->row_line = 0;

    if (pass->sheet->header && !is_blank(row))
        g_ptr_array_add(pass->sheet->rows, row);
    else if (!take_as_header(pass->sheet, row, pass->headings))
        row_free(row);
}

static int is_space(unsigned char c) {
    return c == ' ';
}

/* libcsv keeps no positions, so it gets a byte at a time. It is strict within a quoted cell, where
 * a stray quote would swallow the rows below, and lets any other cell hold quotes as they are. */
static bool feed(struct csv_parser *parser, SheetParser *pass, const char *byte, const char *end) {
    bool ends_line = *byte == '\n' || (*byte == '\r' && (byte + 1 == end || byte[1] != '\n'));
    if (!pass->in_cell && !strchr(" \r\n", *byte)) {
        bool strict = *byte == '"' && pass->sheet->header;
        csv_set_opts(parser, CSV_APPEND_NULL | (strict ? CSV_STRICT | CSV_STRICT_FINI : 0));
        pass->in_cell = true;
        pass->cell_line = pass->line;
        pass->row_line = pass->row_line ? pass->row_line : pass->line;
    }
    pass->line += ends_line;
    return csv_parse(parser, byte, 1, end_cell, end_row, pass) == 1;
}

static bool is_too_large(const SheetParser *pass) {
    return pass->cell_count > MOST_SHEET_CELLS || pass->sheet->rows->len > MOST_SHEET_ROWS;
}

static bool fail_too_large(GError **error, const char *file) {
    return fail_faulty(error, "%s%sa sheet may have at most %d rows and %d cells", file,
                       *file ? ": " : "", MOST_SHEET_ROWS, MOST_SHEET_CELLS);
}

static bool parse(Sheet *sheet, const char *text, const char *end, const char *const *headings,
                  bool header_only, GError **error) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    SheetParser pass = {.sheet = sheet, .headings = headings, .cells = cells, .line = 1};
    struct csv_parser parser;
    csv_init(&parser, CSV_APPEND_NULL);
    csv_set_delim(&parser, sheet->separator);
    csv_set_space_func(&parser, is_space);

    bool sound = true;
    while (sound && text < end && !is_too_large(&pass) && !(header_only && sheet->header))
        sound = feed(&parser, &pass, text++, end);
    sound = sound && csv_fini(&parser, end_cell, end_row, &pass) == 0;
    csv_free(&parser);

    if (is_too_large(&pass))
        return fail_too_large(error, sheet->file);
    return sound || fail_faulty(error,
                                "%s:%u: a cell starts with a quote but does not end with one; "
                                "within quotes, write a quote twice",
                                sheet->file, pass.cell_line);
}

/* ---- Reading -------------------------------------------------------------------------------- */

static Sheet *sheet_new(const char *file, char separator) {
    Sheet *sheet = g_new0(Sheet, 1);
    sheet->file = g_strdup(file);
    sheet->separator = separator;
    sheet->rows = g_ptr_array_new_with_free_func(row_free);
    return sheet;
}

void sheet_free(Sheet *sheet) {
    if (!sheet)
        return;
    g_free(sheet->file);
    row_free(sheet->header);
    g_ptr_array_unref(sheet->rows);
    g_free(sheet);
}

/* The one that a `sep=` line names, or else the one that gives the widest header. */
static char find_separator(const char *text, const char *end, const char *const *headings) {
    if (end - text > 5 && g_ascii_strncasecmp(text, "sep=", 4) == 0)
        return text[4];
    char best = ',';
    unsigned widest = 0;
    for (const char *separator = ",;\t|"; *separator; separator++) {
        g_autoptr(Sheet) trial = sheet_new("", *separator);
        parse(trial, text, end, headings, true, NULL);
        if (trial->header && trial->header->count > widest) {
            best = *separator;
            widest = trial->header->count;
        }
    }
    return best;
}

static Sheet *read_text(const char *bytes, size_t length, const char *file, const char *encoding,
                        const char *const *headings, GError **error) {
    g_autofree char *text = input_decode(bytes, length, file, encoding, error);
    if (!text)
        return NULL;
    const char *end = text + strlen(text);
    g_autoptr(Sheet) sheet = sheet_new(file, find_separator(text, end, headings));
    return parse(sheet, text, end, headings, false, error) ? g_steal_pointer(&sheet) : NULL;
}

/* ---- Workbooks ------------------------------------------------------------------------------ */

typedef struct {
    SheetParser pass; /* of the worksheet being read */
    Sheet *best;      /* of those before it */
    char *name, *best_name;
    size_t bytes;
} WorkbookParser;

static bool end_worksheet(WorkbookParser *parser, GError **error) {
    end_row(0, &parser->pass);
    g_autoptr(Sheet) sheet = parser->pass.sheet;
    parser->pass.sheet = sheet_new(sheet->file, ',');
    if (parser->best->rows->len > 0 && sheet->rows->len > 0)
        return fail_faulty(error,
                           "the worksheets `%s` and `%s` both have the expected columns; choose "
                           "one with --worksheet",
                           parser->best_name, parser->name);
    if (parser->best->rows->len == 0 && sheet->header) {
        sheet_free(parser->best);
        parser->best = g_steal_pointer(&sheet);
        text_set(&parser->best_name, g_strdup(parser->name));
    }
    return true;
}

static bool start_worksheet(void *data, const char *name, GError **error) {
    WorkbookParser *parser = data;
    bool sound = end_worksheet(parser, error);
    text_set(&parser->name, g_strdup(name));
    return sound;
}

/* Many cells may share one long text, so the bytes are counted as CSV would have them. */
static bool take_cell(void *data, unsigned row, unsigned column, const char *text, GError **error) {
    WorkbookParser *parser = data;
    SheetParser *pass = &parser->pass;
    if (row != pass->row_line)
        end_row(0, pass);
    pass->row_line = row;
    pass->gap = column - pass->cells->len;
    keep_cell(pass, text);
    parser->bytes += strlen(text);
    if (parser->bytes > (size_t)LARGEST_SHEET_MIB << 20)
        return fail_faulty(error, "a sheet may hold at most %d MiB of text", LARGEST_SHEET_MIB);
    return !is_too_large(pass) || fail_too_large(error, "");
}

static Sheet *read_workbook(const char *bytes, size_t length, const char *file,
                            const char *worksheet, const char *const *headings, GError **error) {
    g_autoptr(GPtrArray) cells = g_ptr_array_new_with_free_func(g_free);
    WorkbookParser parser = {
        .pass = {.sheet = sheet_new(file, ','), .headings = headings, .cells = cells},
        .best = sheet_new(file, ',')};
    bool sound = xlsx_read(bytes, length, worksheet,
                           &(WorkbookVisitor){start_worksheet, take_cell, &parser}, error) &&
                 end_worksheet(&parser, error);
    g_autoptr(Sheet) sheet = parser.best;
    sheet_free(parser.pass.sheet);
    g_free(parser.name);
    g_free(parser.best_name);
    if (!sound) {
        g_prefix_error(error, "%s: ", file);
        return NULL;
    }
    /* A workbook leaves out the empty cells at the end of a row. */
    for (unsigned i = 0; i < sheet->rows->len; i++) {
        SheetRow *row = sheet->rows->pdata[i];
        row->width = MAX(row->width, sheet->header->width);
    }
    return g_steal_pointer(&sheet);
}

/* ---- Either --------------------------------------------------------------------------------- */

Sheet *sheet_open(const char *path, const SheetSource *source, const char *const *headings,
                  GError **error) {
    g_autoptr(GString) bytes = input_file(path, (size_t)LARGEST_SHEET_MIB << 20, error);
    if (!bytes)
        return NULL;
    if (bytes->len > (size_t)LARGEST_SHEET_MIB << 20)
        fail_faulty(error, "%s: a sheet may be at most %d MiB", path, LARGEST_SHEET_MIB);
    else if (g_str_has_prefix(bytes->str, "\xd0\xcf\x11\xe0"))
        fail_faulty(error, "%s is an old .xls, or has a password; save it as a plain .xlsx", path);
    else if (g_str_has_prefix(bytes->str, "PK\3\4"))
        return read_workbook(bytes->str, bytes->len, path, source->worksheet, headings, error);
    else
        return read_text(bytes->str, bytes->len, path, source->encoding, headings, error);
    return NULL;
}

Sheet *sheet_load(const char *path, const char *const *headings, GError **error) {
    g_autoptr(Sheet) sheet = sheet_open(path, &(SheetSource){0}, headings, error);
    if (!sheet || sheet->header)
        return g_steal_pointer(&sheet);
    g_autofree char *names = g_strjoinv("` or `", (GStrv)headings);
    fail_faulty(error, "%s: no header row names a column `%s`", path, names);
    return NULL;
}

int sheet_column(const Sheet *sheet, const char *name) {
    return find_cell(sheet->header, name);
}

const char *sheet_cell(const SheetRow *row, int column) {
    return column >= 0 && (unsigned)column < row->count ? row->cells[column] : "";
}

/* ---- Writing -------------------------------------------------------------------------------- */

/* CSV is often printed, so it has no control characters but tabs and line ends. */
static char *printable_cell(const char *cell) {
    g_auto(GStrv) pieces = g_strsplit(cell, "\r", -1);
    for (GStrv piece = pieces; *piece; piece++)
        text_set(piece, text_printable(*piece, -1));
    return g_strjoinv("\r", pieces);
}

/* Semicolons and tabs are quoted too, for the spreadsheets that split on them. */
static void add_cell(GString *csv, const char *cell) {
    g_autofree char *shown = printable_cell(cell);
    g_autofree char *text = g_strconcat(looks_like_formula(shown) ? "'" : "", shown, NULL);
    size_t length = strlen(text), start = csv->len;
    if (!strpbrk(text, ",;\t\"\r\n") && *text != ' ' && !g_str_has_suffix(text, " ")) {
        g_string_append(csv, text);
        return;
    }
    g_string_set_size(csv, start + csv_write(NULL, 0, text, length));
    csv_write(csv->str + start, csv->len - start, text, length);
}

void sheet_add_row(GString *csv, const char *const *cells) {
    for (size_t i = 0; cells[i]; i++) {
        if (i > 0)
            g_string_append_c(csv, ',');
        add_cell(csv, cells[i]);
    }
    g_string_append_c(csv, '\n');
}
