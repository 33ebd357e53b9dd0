/* Reads a workbook with libzip and libxml2. Each part is streamed, and all share one allowance of
 * unpacked bytes, so a small file cannot stand for a huge one. */
#include "engine/base/decimal.h"
#include "engine/base/error.h"
#include "engine/base/lazy/xml.h"
#include "engine/base/lazy/zip.h"
#include "engine/base/xlsx.h"
#include "runner/regex.h"

#include <math.h>
#include <string.h>

enum { MOST_COLUMNS = 16384, MOST_ENTRIES = 2000000, MOST_WORKSHEETS = 1000 };

typedef struct {
    zip_t *zip;
    zip_file_t *part;
    gint64 allowance;
    const char *only;
    const WorkbookVisitor *visitor;
    GHashTable *paths;   /* from a relationship's id, and from the end of its type, to a part */
    GHashTable *formats; /* from a number format's id to its NumberShape */
    GPtrArray *styles;   /* the NumberShape of each cell style */
    GPtrArray *strings;
    GPtrArray *worksheets; /* a name and then a relationship's id, for each */
    const char *folder;    /* that relationships start from */
    bool from_1904, in_styles, in_text, in_phonetics, has_formula;
    GString *text; /* of the string or cell being read */
    unsigned row, column, next_column, style;
    char *type;
} Workbook;

/* Called at the start and at the end of each element. */
typedef bool ElementReader(Workbook *book, xmlTextReader *xml, const char *name, bool starts,
                           GError **error);

/* By its local name, since the strict and the usual form of the format differ in namespaces. */
static char *attribute(xmlTextReader *xml, const char *name) {
    char *value = NULL;
    while (!value && xmlTextReaderMoveToNextAttribute(xml) == 1)
        if (g_str_equal(xmlTextReaderConstLocalName(xml), name))
            value = g_strdup((const char *)xmlTextReaderConstValue(xml));
    xmlTextReaderMoveToElement(xml);
    return value ? value : g_strdup("");
}

static unsigned number_in(const char *text, unsigned otherwise) {
    guint64 number = otherwise;
    g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, NULL);
    return number;
}

static unsigned number_attribute(xmlTextReader *xml, const char *name, unsigned otherwise) {
    g_autofree char *text = attribute(xml, name);
    return number_in(text, otherwise);
}

/* ---- Parts ---------------------------------------------------------------------------------- */

static int unpack(void *data, char *buffer, int size) {
    Workbook *book = data;
    zip_int64_t count = zip_fread(book->part, buffer, size);
    book->allowance -= count;
    return book->allowance < 0 ? -1 : (int)count;
}

static void keep_quiet(G_GNUC_UNUSED void *data, G_GNUC_UNUSED const char *format, ...) {
}

static bool read_node(Workbook *book, xmlTextReader *xml, ElementReader *read, GError **error) {
    int type = xmlTextReaderNodeType(xml);
    const char *name = (const char *)xmlTextReaderConstLocalName(xml);
    if (type == XML_READER_TYPE_DOCUMENT_TYPE)
        return fail_faulty(error, "a workbook may not have a DOCTYPE");
    if (book->strings->len + book->styles->len + g_hash_table_size(book->paths) +
                g_hash_table_size(book->formats) >
            MOST_ENTRIES ||
        book->worksheets->len > 2 * MOST_WORKSHEETS)
        return fail_faulty(error,
                           "a workbook may have at most %d worksheets, and %d texts and styles",
                           MOST_WORKSHEETS, MOST_ENTRIES);
    if (type == XML_READER_TYPE_ELEMENT)
        return read(book, xml, name, true, error) &&
               (!xmlTextReaderIsEmptyElement(xml) || read(book, xml, name, false, error));
    if (type == XML_READER_TYPE_END_ELEMENT)
        return read(book, xml, name, false, error);
    if (book->in_text && type != XML_READER_TYPE_COMMENT && xmlTextReaderConstValue(xml))
        g_string_append(book->text, (const char *)xmlTextReaderConstValue(xml));
    return true;
}

static bool read_part(Workbook *book, const char *path, ElementReader *read, GError **error) {
    book->part = path ? zip_fopen(book->zip, path, ZIP_FL_NOCASE) : NULL;
    if (!book->part)
        return fail_faulty(error, "this is not a whole Excel workbook; save it as .xlsx or as CSV");
    xmlSetGenericErrorFunc(NULL, keep_quiet);
    xmlTextReader *xml = xmlReaderForIO(unpack, NULL, book, NULL, NULL, XML_PARSE_NONET);
    int status;
    while ((status = xmlTextReaderRead(xml)) == 1 && read_node(book, xml, read, error))
        continue;
    xmlFreeTextReader(xml);
    xmlSetGenericErrorFunc(NULL, NULL);
    zip_fclose(book->part);
    if (status == 1)
        return false;
    if (book->allowance < 0)
        return fail_faulty(error, "a workbook may unpack to at most %d MiB",
                           LARGEST_WORKBOOK_XML_MIB);
    return status == 0 || fail_faulty(error, "the workbook is damaged, in its part %s", path);
}

static bool read_if_there(Workbook *book, const char *kind, ElementReader *read, GError **error) {
    const char *path = g_hash_table_lookup(book->paths, kind);
    return !path || read_part(book, path, read, error);
}

static bool read_relationship(Workbook *book, xmlTextReader *xml, const char *name, bool starts,
                              G_GNUC_UNUSED GError **error) {
    if (!starts || !g_str_equal(name, "Relationship"))
        return true;
    g_autofree char *target = attribute(xml, "Target"), *type = attribute(xml, "Type");
    g_autofree char *path = g_canonicalize_filename(target, book->folder);
    g_hash_table_insert(book->paths, attribute(xml, "Id"), g_strdup(path + 1));
    if (strrchr(type, '/'))
        g_hash_table_insert(book->paths, g_strdup(strrchr(type, '/')), g_strdup(path + 1));
    return true;
}

static bool read_contents(Workbook *book, xmlTextReader *xml, const char *name, bool starts,
                          G_GNUC_UNUSED GError **error) {
    if (starts && g_str_equal(name, "workbookPr")) {
        g_autofree char *flag = attribute(xml, "date1904");
        book->from_1904 |= g_str_equal(flag, "1") || g_str_equal(flag, "true");
    } else if (starts && g_str_equal(name, "sheet")) {
        g_autofree char *title = attribute(xml, "name"), *state = attribute(xml, "state");
        if (book->only ? g_str_equal(title, book->only)
                       : !*state || g_str_equal(state, "visible")) {
            g_ptr_array_add(book->worksheets, g_steal_pointer(&title));
            g_ptr_array_add(book->worksheets, attribute(xml, "id"));
        }
    }
    return true;
}

/* ---- Numbers -------------------------------------------------------------------------------- */

typedef enum {
    SHOWN_PLAIN,
    SHOWN_PERCENT,
    SHOWN_DATE,
    SHOWN_DIGITS /* and up: 0, 00, 000… */
} NumberShape;

static unsigned shape_of_code(const char *code) {
    static const char literals[] = REGEX_UNICODE "(*ANY)\"[^\"]*+\"?|\\[[^]]*+]?|[\\\\_*].";
    g_autofree char *bare = regex_substitute(literals, code, "");
    size_t zeroes = strspn(code, "0");
    if (zeroes > 0 && zeroes < 32 && !code[zeroes])
        return SHOWN_DIGITS + zeroes;
    if (strpbrk(bare, "dmyhsDMYHS"))
        return SHOWN_DATE;
    return strchr(bare, '%') ? SHOWN_PERCENT : SHOWN_PLAIN;
}

/* The formats that have an id and no code: ECMA-376, part 1, 18.8.30. */
static unsigned shape_of_id(unsigned id) {
    if ((id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
        (id >= 50 && id <= 58))
        return SHOWN_DATE;
    return id == 9 || id == 10 ? SHOWN_PERCENT : SHOWN_PLAIN;
}

static bool read_style(Workbook *book, xmlTextReader *xml, const char *name, bool starts,
                       G_GNUC_UNUSED GError **error) {
    unsigned id = starts ? number_attribute(xml, "numFmtId", 0) : 0;
    void *shape = GUINT_TO_POINTER(shape_of_id(id));
    if (g_str_equal(name, "cellXfs")) {
        book->in_styles = starts;
    } else if (starts && g_str_equal(name, "numFmt")) {
        g_autofree char *code = attribute(xml, "formatCode");
        g_hash_table_insert(book->formats, GUINT_TO_POINTER(id),
                            GUINT_TO_POINTER(shape_of_code(code)));
    } else if (starts && book->in_styles && g_str_equal(name, "xf")) {
        if (g_hash_table_contains(book->formats, GUINT_TO_POINTER(id)))
            shape = g_hash_table_lookup(book->formats, GUINT_TO_POINTER(id));
        g_ptr_array_add(book->styles, shape);
    }
    return true;
}

/* A spreadsheet keeps 15 digits, and what it saves beyond them is the noise of binary fractions. */
static char *plain_number(double value) {
    char digits[G_ASCII_DTOSTR_BUF_SIZE];
    return decimal_add(g_ascii_formatd(digits, sizeof digits, "%.15g", value), "0");
}

static char *date_text(const Workbook *book, double days) {
    double since_1970 = days - (book->from_1904 ? 24107 : 25569);
    g_autoptr(GDateTime) date =
        fabs(days) < 1e7 ? g_date_time_new_from_unix_utc(llround(since_1970 * 86400)) : NULL;
    if (!date)
        return g_strdup("#VALUE!");
    return g_date_time_format(date, days < 1 ? "%T" : days == floor(days) ? "%F" : "%F %T");
}

/* A date or a percentage must not pass for the bare number that it is stored as. */
static char *number_text(const Workbook *book, const char *stored) {
    double value = g_ascii_strtod(stored, NULL);
    if (!decimal_is_valid(stored) || !isfinite(value * 100))
        return g_strdup(stored);
    unsigned shape = book->style < book->styles->len
                         ? GPOINTER_TO_UINT(book->styles->pdata[book->style])
                         : SHOWN_PLAIN;
    if (shape == SHOWN_DATE)
        return date_text(book, value);
    if (shape > SHOWN_DIGITS && value == floor(value))
        return g_strdup_printf("%0*.0f", (int)(shape - SHOWN_DIGITS), value);
    if (!stored[strspn(stored, G_CSET_DIGITS)] && shape != SHOWN_PERCENT)
        return g_strdup(stored);
    g_autofree char *digits = plain_number(shape == SHOWN_PERCENT ? value * 100 : value);
    return g_strconcat(digits, shape == SHOWN_PERCENT ? "%" : "", NULL);
}

/* ---- Cells ---------------------------------------------------------------------------------- */

/* A character that XML cannot hold is saved as _x000D_. */
static char *unescape(const char *text) {
    GString *plain = g_string_new(NULL);
    while (*text) {
        bool escape = g_str_has_prefix(text, "_x") && g_ascii_isxdigit(text[2]) &&
                      g_ascii_isxdigit(text[3]) && g_ascii_isxdigit(text[4]) &&
                      g_ascii_isxdigit(text[5]) && text[6] == '_';
        gunichar character = escape ? g_ascii_strtoull(text + 2, NULL, 16) : 0;
        if (character && g_unichar_validate(character)) {
            g_string_append_unichar(plain, character);
            text += strlen("_x000D_");
        } else {
            g_string_append_c(plain, *text++);
        }
    }
    return g_string_free(plain, false);
}

/* Rich text is in several runs, and may be followed by a guide to its pronunciation. */
static void follow_text(Workbook *book, const char *name, bool starts) {
    if (g_str_equal(name, "rPh"))
        book->in_phonetics = starts;
    /* Some programs save a value beside an inline string. */
    if (starts && g_str_equal(name, "is"))
        g_string_truncate(book->text, 0);
    book->in_text =
        starts && !book->in_phonetics && (g_str_equal(name, "t") || g_str_equal(name, "v"));
}

static bool read_string(Workbook *book, G_GNUC_UNUSED xmlTextReader *xml, const char *name,
                        bool starts, G_GNUC_UNUSED GError **error) {
    follow_text(book, name, starts);
    if (!starts && g_str_equal(name, "si")) {
        g_ptr_array_add(book->strings, unescape(book->text->str));
        g_string_truncate(book->text, 0);
    }
    return true;
}

/* NULL if it names a shared string that is not there. */
static char *cell_text(const Workbook *book) {
    const char *stored = book->text->str;
    if (!*stored) /* A formula that was never worked out is no blank answer. */
        return g_strdup(book->has_formula && !g_str_equal(book->type, "str") ? "#VALUE!" : "");
    if (g_str_equal(book->type, "s")) {
        unsigned index = number_in(stored, G_MAXUINT);
        return index < book->strings->len ? g_strdup(book->strings->pdata[index]) : NULL;
    }
    if (g_str_equal(book->type, "b"))
        return g_strdup(g_str_equal(stored, "0") ? "FALSE" : "TRUE");
    return !*book->type || g_str_equal(book->type, "n") ? number_text(book, stored)
                                                        : unescape(stored);
}

static bool start_cell(Workbook *book, xmlTextReader *xml) {
    g_autofree char *place = attribute(xml, "r");
    unsigned number = 0;
    for (const char *letter = place; g_ascii_isupper(*letter) && number <= MOST_COLUMNS; letter++)
        number = number * 26 + (*letter - 'A' + 1);
    book->column = number ? number - 1 : book->next_column;
    book->style = number_attribute(xml, "s", 0);
    book->has_formula = false;
    g_free(book->type);
    book->type = attribute(xml, "t");
    g_string_truncate(book->text, 0);
    return book->row > 0 && book->column >= book->next_column && book->column < MOST_COLUMNS;
}

static bool read_cell(Workbook *book, xmlTextReader *xml, const char *name, bool starts,
                      GError **error) {
    bool sound = true;
    follow_text(book, name, starts);
    book->has_formula |= g_str_equal(name, "f");
    if (starts && g_str_equal(name, "row")) {
        unsigned before = book->row;
        book->row = number_attribute(xml, "r", before + 1);
        book->next_column = 0;
        sound = book->row > before;
    } else if (starts && g_str_equal(name, "c")) {
        sound = start_cell(book, xml);
    } else if (g_str_equal(name, "c")) {
        g_autofree char *text = cell_text(book);
        sound = text && book->column >= book->next_column;
        book->next_column = book->column + 1;
        if (sound && *text)
            return book->visitor->cell(book->visitor->data, book->row, book->column, text, error);
    }
    return sound || fail_faulty(error, "the workbook is damaged, in row %u", book->row);
}

/* ---- The whole ------------------------------------------------------------------------------ */

static bool read_index(Workbook *book, GError **error) {
    book->folder = "/";
    if (!read_part(book, "_rels/.rels", read_relationship, error))
        return false;
    const char *path = g_hash_table_lookup(book->paths, "/officeDocument");
    if (!read_part(book, path, read_contents, error))
        return false;
    g_autofree char *parent = g_path_get_dirname(path), *name = g_path_get_basename(path);
    g_autofree char *folder = g_canonicalize_filename(parent, "/");
    g_autofree char *list =
        g_strdup_printf("%s%s_rels/%s.rels", folder + 1, folder[1] ? "/" : "", name);
    book->folder = folder;
    bool read = read_part(book, list, read_relationship, error);
    book->folder = NULL;
    return read;
}

static bool read_workbook(Workbook *book, GError **error) {
    bool read = read_index(book, error) && read_if_there(book, "/styles", read_style, error) &&
                read_if_there(book, "/sharedStrings", read_string, error);
    if (read && book->only && book->worksheets->len == 0)
        return fail_faulty(error, "there is no worksheet `%s`", book->only);
    for (unsigned i = 0; read && i < book->worksheets->len; i += 2) {
        book->row = 0;
        read = book->visitor->worksheet(book->visitor->data, book->worksheets->pdata[i], error) &&
               read_part(book, g_hash_table_lookup(book->paths, book->worksheets->pdata[i + 1]),
                         read_cell, error);
    }
    return read;
}

bool xlsx_read(const char *bytes, size_t length, const char *only, const WorkbookVisitor *visitor,
               GError **error) {
    zip_source_t *source = zip_source_buffer_create(bytes, length, 0, NULL);
    zip_t *zip = zip_open_from_source(source, ZIP_RDONLY, NULL);
    if (!zip) {
        zip_source_free(source);
        return fail_faulty(error, "the workbook is damaged or cut short");
    }
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(GHashTable) formats = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) styles = g_ptr_array_new();
    g_autoptr(GPtrArray) strings = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) worksheets = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GString) text = g_string_new(NULL);
    Workbook book = {.zip = zip,
                     .allowance = LARGEST_WORKBOOK_XML_MIB << 20,
                     .only = only,
                     .visitor = visitor,
                     .paths = paths,
                     .formats = formats,
                     .styles = styles,
                     .strings = strings,
                     .worksheets = worksheets,
                     .text = text};
    bool read = read_workbook(&book, error);
    g_free(book.type);
    zip_discard(zip);
    return read;
}
