/* Finding the places to stop in a C or C++ program, from its line table. */
#include "runner/sandbox/warden/step/lines.h"

#include "runner/sandbox/warden/step/program.h"

#include <dwarf.h>
#include <string.h>

enum { MOST_SITES = 1 << 18, LONGEST_LOOP = 1 << 12 };

typedef struct {
    Debuggee *debuggee;
    Lines *lines;
    Dwarf_Lines *rows;
    size_t count;
} Unit;

bool program_is_snippet_file(const char *path) {
    const char *slash = path ? strrchr(path, '/') : NULL, *name = slash ? slash + 1 : path;
    return g_strcmp0(name, "snippet.c") == 0 || g_strcmp0(name, "snippet.cpp") == 0;
}

/* ---- Rows of the line table ------------------------------------------------------------------ */

static guint64 row_address(const Unit *unit, size_t index) {
    Dwarf_Addr address = 0;
    dwarf_lineaddr(dwarf_onesrcline(unit->rows, index), &address);
    return address + unit->debuggee->bias;
}

static bool row_is(const Unit *unit, size_t index, int (*property)(Dwarf_Line *, bool *)) {
    bool has = false;
    property(dwarf_onesrcline(unit->rows, index), &has);
    return has;
}

static unsigned row_line(const Unit *unit, size_t index) {
    Dwarf_Line *row = dwarf_onesrcline(unit->rows, index);
    int line = 0;
    if (program_is_snippet_file(dwarf_linesrc(row, NULL, NULL)))
        dwarf_lineno(row, &line);
    return MAX(line, 0);
}

/* The first row that describes code at or after the address. */
static size_t row_from(const Unit *unit, guint64 address) {
    size_t low = 0, high = unit->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (row_address(unit, middle) < address)
            low = middle + 1;
        else
            high = middle;
    }
    while (low < unit->count && row_is(unit, low, dwarf_lineendsequence))
        low++;
    return low;
}

/* clang marks where the prologue ends. For gcc it is the second row. */
static size_t first_row_of_body(const Unit *unit, const Function *function) {
    size_t end = row_from(unit, function->end);
    for (size_t i = row_from(unit, function->entry); i < end; i++)
        if (row_is(unit, i, dwarf_lineprologueend))
            return i;
    return row_from(unit, function->entry + 1);
}

/* ---- Sites ----------------------------------------------------------------------------------- */

static int by_address(const void *a, const void *b) {
    guint64 first = ((const Site *)a)->address, second = ((const Site *)b)->address;
    return (first > second) - (first < second);
}

static void add_rows(const Unit *unit, Function *function, size_t row, GArray *sites) {
    for (; row < unit->count && row_address(unit, row) < function->end; row++) {
        Site site = {.address = row_address(unit, row), function, row_line(unit, row)};
        if (sites->len > 0 && g_array_index(sites, Site, sites->len - 1).address == site.address)
            g_array_set_size(sites, sites->len - 1);
        g_array_append_val(sites, site);
    }
}

static void add_edges(Function *function, const GArray *edges, GArray *sites) {
    for (unsigned i = 0; i < edges->len; i++) {
        Site edge = {.address = g_array_index(edges, guint64, i), function};
        unsigned at;
        if (edge.address < function->body.start || edge.address >= function->end)
            continue;
        if (!g_array_binary_search(sites, &edge, by_address, &at)) {
            for (at = sites->len;
                 at > 0 && by_address(&g_array_index(sites, Site, at - 1), &edge) > 0;)
                at--;
            g_array_insert_val(sites, at, edge);
        }
        g_array_index(sites, Site, at).bounds_block = true;
    }
}

/* Where the bytes would go if they were a jump, as a distance from their start; or else 1. */
static gint64 jump_distance(const guint8 *code) {
    gint32 far;
    if (code[0] == 0xeb || (code[0] & 0xf0) == 0x70)
        return 2 + (gint8)code[1];
    int opcode = code[0] == 0xe9 ? 1 : code[0] == 0x0f && (code[1] & 0xf0) == 0x80 ? 2 : 0;
    memcpy(&far, code + opcode, sizeof far);
    return opcode ? opcode + (gint64)sizeof far + far : 1;
}

/* Finds a loop within one line. The code is not disassembled: each byte is tried as the start of a
 * jump back to the site. A false match only costs an extra stop. */
static void find_loop(Debuggee *debuggee, Site *site, const Site *end) {
    const Site *next = site;
    while (next < end && (next->line == site->line || !next->line) &&
           next->address - site->address < LONGEST_LOOP)
        next++;
    guint64 size =
        MIN((next < end ? next->address : site->function->end) - site->address, LONGEST_LOOP);
    guint8 code[LONGEST_LOOP + 8];
    if (!site->line || !debuggee_read(debuggee, site->address, code, size + 8))
        return;
    for (gint64 at = 0; at < (gint64)size; at++)
        if (jump_distance(code + at) == -at)
            site->loop_end = site->address + at;
}

static void mark_stretches(GArray *sites) {
    Site *all = (Site *)sites->data;
    for (unsigned start = 0, end; start < sites->len; start = end) {
        for (end = start + 1; end < sites->len && !all[end].bounds_block &&
                              all[end].line == all[start].line &&
                              all[end].function == all[start].function;)
            end++;
        for (unsigned i = start; i < end; i++) {
            all[i].stretch_start = start;
            all[i].stretch_end = end;
        }
    }
}

/* ---- Functions ------------------------------------------------------------------------------- */

static void function_free(void *data) {
    Function *function = data;
    g_array_unref(function->slots);
    g_array_unref(function->blocks);
    g_free(function);
}

static const char *text_of(Dwarf_Die *die, unsigned name) {
    Dwarf_Attribute attribute;
    const char *text = dwarf_formstring(dwarf_attr_integrate(die, name, &attribute));
    return text ? text : "";
}

/* The compiler gives lines of the snippet to code of its own, too: implicit members, the set-up of
 * globals, thunks, and the destructor that calls the real one and then frees. A lambda is the
 * author's, whatever gcc says. */
static bool is_generated(Dwarf_Die *die) {
    const char *name = text_of(die, DW_AT_name), *symbol = text_of(die, DW_AT_linkage_name);
    return (dwarf_hasattr_integrate(die, DW_AT_artificial) &&
            !g_str_has_prefix(name, "operator()")) ||
           !*name || g_str_has_prefix(name, "__cxx_global") ||
           (*name == '~' && g_str_has_suffix(symbol, "D0Ev"));
}

static void add_function(const Unit *unit, Function *function) {
    g_autoptr(GArray) sites = g_array_new(false, false, sizeof(Site));
    g_autoptr(GArray) edges = g_array_new(false, false, sizeof(guint64));
    size_t row = first_row_of_body(unit, function);
    function->body.start = row_address(unit, row);
    function->slots = g_array_new(false, false, sizeof(Slot));
    function->blocks = g_array_new(false, false, sizeof(LexicalScope));
    scopes_read(function, unit->debuggee->bias, edges);
    add_rows(unit, function, row, sites);
    add_edges(function, edges, sites);
    for (Site *site = (Site *)sites->data, *end = site + sites->len; site < end; site++)
        find_loop(unit->debuggee, site, end);
    g_array_append_vals(unit->lines->sites, sites->data, sites->len);
    g_ptr_array_add(unit->lines->functions, function);
}

static int consider_function(Dwarf_Die *die, void *data) {
    const Unit *unit = data;
    Function function = {.body.die = *die};
    if (dwarf_lowpc(die, &function.entry) != 0 || dwarf_highpc(die, &function.end) != 0 ||
        !function.entry)
        return DWARF_CB_OK;
    function.entry += unit->debuggee->bias;
    function.end += unit->debuggee->bias;
    function.line = row_line(unit, row_from(unit, function.entry));
    if (function.line ? !is_generated(die)
                      : g_str_has_prefix(text_of(die, DW_AT_name), "runkey_statement_")) {
        int head = 0;
        if (function.line && dwarf_decl_line(die, &head) == 0 && head + 8 > (int)function.line)
            function.line = CLAMP(head, 1, (int)function.line);
        add_function(unit, g_memdup2(&function, sizeof function));
    }
    return unit->lines->sites->len < MOST_SITES ? DWARF_CB_OK : DWARF_CB_ABORT;
}

Lines lines_read(Debuggee *debuggee) {
    Lines lines = {g_ptr_array_new_with_free_func(function_free),
                   g_array_new(false, false, sizeof(Site))};
    size_t header;
    for (Dwarf_Off at = 0, next;
         !dwarf_nextcu(debuggee->dwarf, at, &next, &header, NULL, NULL, NULL); at = next) {
        Dwarf_Die die;
        Unit unit = {debuggee, &lines, NULL, 0};
        if (dwarf_offdie(debuggee->dwarf, at + header, &die) &&
            dwarf_getsrclines(&die, &unit.rows, &unit.count) == 0)
            dwarf_getfuncs(&die, consider_function, &unit, 0);
    }
    g_array_sort(lines.sites, by_address);
    mark_stretches(lines.sites);
    return lines;
}

void lines_clear(Lines *lines) {
    g_ptr_array_unref(lines->functions);
    g_array_unref(lines->sites);
}

const Site *lines_find(const Lines *lines, guint64 address) {
    const Site *sites = (const Site *)lines->sites->data;
    size_t low = 0, high = lines->sites->len;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (sites[middle].address <= address)
            low = middle + 1;
        else
            high = middle;
    }
    return low > 0 && address < sites[low - 1].function->end ? &sites[low - 1] : NULL;
}
