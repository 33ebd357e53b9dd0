/* What the fuzz targets share. */
#include "tests/fuzz/fuzz.h"

#include "engine/base/random.h"
#include "engine/base/text.h"

#include <ftw.h>
#include <libxml/parser.h>
#include <libxml/xpath.h>
#include <string.h>

#define BOM "\uFEFF"
#define ACTIVE                                                                                     \
    "boolean(//script | //style | //@src | //@*[starts-with(name(), 'on')] | "                     \
    "//*[local-name() = 'script'] | "                                                              \
    "//@href[not(starts-with(translate(., 'HTP', 'htp'), 'http'))])"

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathContext, xmlXPathFreeContext)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlXPathObject, xmlXPathFreeObject)

GString *saved_on_windows(const GString *text) {
    if (memchr(text->str, '\r', text->len) || g_str_has_prefix(text->str, BOM))
        return NULL;
    GString *saved = g_string_new(BOM);
    for (size_t i = 0; i < text->len; i++)
        g_string_append_c(text->str[i] == '\n' ? g_string_append_c(saved, '\r') : saved,
                          text->str[i]);
    return saved;
}

unsigned count_lines(const GString *text) {
    unsigned lines = 1;
    for (size_t i = 0; i < text->len; i++)
        lines += text->str[i] == '\n' || text->str[i] == '\r';
    return lines;
}

void assert_printable(const char *text) {
    g_autofree char *printable = text_printable(text, -1);
    g_assert_cmpstr(text, ==, printable);
}

void assert_fit_for_terminal(const Styled *styled) {
    for (unsigned i = 0; i < styled->lines->len; i++) {
        const GArray *line = styled->lines->pdata[i];
        for (unsigned j = 0; j < line->len; j++) {
            assert_printable(g_array_index(line, Span, j).text);
            g_assert_null(strpbrk(g_array_index(line, Span, j).text, "\t\n"));
        }
    }
}

char *ask_xml(const char *xml, const char *xpath) {
    g_autoptr(xmlDoc) page = xmlReadMemory(xml, (int)strlen(xml), NULL, "UTF-8", XML_PARSE_NONET);
    g_assert_nonnull(page);
    g_autoptr(xmlXPathContext) context = xmlXPathNewContext(page);
    g_autoptr(xmlXPathObject) value = xmlXPathEval((const xmlChar *)xpath, context);
    return (char *)xmlXPathCastToString(value);
}

void assert_inert(const char *xml) {
    g_autofree char *active = ask_xml(xml, ACTIVE);
    g_assert_cmpstr(active, ==, "false");
}

/* ---- JSON ----------------------------------------------------------------------------------- */

/* Counts `place` down over the values within `json`, and replaces the one at which it is 0. */
static void replace_value(json_t *json, gint64 *place, json_t *replacement) {
    const char *name;
    size_t index;
    json_t *value;
    json_object_foreach(json, name, value) {
        if ((*place)-- == 0)
            json_object_set(json, name, replacement);
        else
            replace_value(value, place, replacement);
    }
    json_array_foreach(json, index, value) {
        if ((*place)-- == 0)
            json_array_set(json, index, replacement);
        else
            replace_value(value, place, replacement);
    }
}

char *with_a_value_replaced(const char *text) {
    json_auto_t *json = json_loads(text, 0, NULL);
    if (!json)
        return NULL;
    json_auto_t *replacements = json_loads(
        "[null, true, 0, 1, -1, 2147483647, 9223372036854775807, 1e300, \"\", \"0\", \"-1\", [], "
        "[null], [[]], [\"\"], [{}], {}, \"<script>\\u001b\\n\"]",
        0, NULL);
    gint64 place = -1;
    replace_value(json, &place, NULL);
    Random random = random_new(g_str_hash(text), "value");
    place = (gint64)random_below(&random, -place);
    replace_value(
        json, &place,
        json_array_get(replacements, random_below(&random, json_array_size(replacements))));
    return json_dumps(json, JSON_COMPACT);
}

/* ---- Files ---------------------------------------------------------------------------------- */

static char *scratch;

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, struct FTW *place) {
    return place->level > 0 ? remove(path) : 0;
}

static void empty_scratch(void) {
    g_assert_cmpint(nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS), ==, 0);
}

static void remove_scratch(void) {
    empty_scratch();
    remove(scratch);
}

const char *scratch_folder(void) {
    if (!scratch) {
        scratch = g_dir_make_tmp("runkey-fuzz-XXXXXX", NULL);
        atexit(remove_scratch);
    }
    empty_scratch();
    return scratch;
}

char *scratch_file(const char *folder, const char *name, const char *bytes, gssize length) {
    char *path = g_build_filename(folder, name, NULL);
    g_assert_true(
        g_file_set_contents_full(path, bytes, length, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    return path;
}
