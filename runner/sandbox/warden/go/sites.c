/* The breakpoints of a Go program: the entries and the lines of the snippet's functions. */
#include "runner/sandbox/warden/go/go.h"

#include <dwarf.h>
#include <string.h>

/* One row of the line table. */
typedef struct {
    guint64 address;
    unsigned line; /* 0 if it is not the snippet's */
    bool is_statement, ends_prologue, is_measured;
} GoRow;

static GArray *read_rows(Dwarf_Die *unit) {
    GArray *rows = g_array_new(false, false, sizeof(GoRow));
    Dwarf_Lines *lines;
    size_t count = 0;
    dwarf_getsrclines(unit, &lines, &count);
    for (size_t i = 0; i < count; i++) {
        Dwarf_Line *line = dwarf_onesrcline(lines, i);
        const char *path = dwarf_linesrc(line, NULL, NULL) ?: "";
        g_autofree char *file = g_path_get_basename(path);
        GoRow row = {.is_measured = g_str_has_prefix(file, "of-")};
        int number = 0;
        bool ends = false;
        dwarf_lineaddr(line, &row.address);
        dwarf_lineno(line, &number);
        dwarf_linebeginstatement(line, &row.is_statement);
        dwarf_lineprologueend(line, &row.ends_prologue);
        dwarf_lineendsequence(line, &ends);
        row.line = g_str_equal(file, "snippet.go") ? number : 0;
        if (!ends)
            g_array_append_val(rows, row);
    }
    return rows;
}

GoSite *go_sites_add(GoSites *sites, guint64 address) {
    GoSite *site = go_sites_find(sites, address);
    if (!site)
        g_hash_table_insert(sites->table, GSIZE_TO_POINTER(address), site = g_new0(GoSite, 1));
    debuggee_set_breakpoint(sites->debuggee, address);
    return site;
}

static bool is_of_package(Dwarf_Die *function) {
    return g_str_has_prefix(go_die_name(function), "main.");
}

unsigned go_call_line(Dwarf_Die *inlined) {
    return die_number(inlined, DW_AT_call_line, 0);
}

static void find_inlined(Dwarf_Die *scope, guint64 address, GoSite *site) {
    EACH_CHILD(scope, die) {
        if (dwarf_haspc(&die, address) != 1)
            continue;
        if (dwarf_tag(&die) == DW_TAG_inlined_subroutine && is_of_package(&die) &&
            site->depth < DEEPEST_INLINING)
            site->inlined[site->depth++] = die;
        find_inlined(&die, address, site);
        return;
    }
}

static void find_slots(Dwarf_Die *scope, GArray *slots) {
    EACH_CHILD(scope, die) {
        Dwarf_Die type;
        GoSlot slot = {.size = WORD};
        if (go_die_slot(&die, &slot.offset) && slot.offset < 0 &&
            die_follow(&die, DW_AT_type, &type)) {
            dwarf_peel_type(&type, &type);
            if (dwarf_hasattr(&type, DW_AT_byte_size))
                slot.size = MIN(die_number(&type, DW_AT_byte_size, 0), MOST_UNSET_BYTES);
            g_array_append_val(slots, slot);
        }
        find_slots(&die, slots);
    }
}

/* Arguments come in registers, and the last entry of each one's list of locations is its slot. */
static guint64 end_of_spills(Dwarf_Die *function) {
    guint64 last = 0;
    EACH_CHILD(function, die) {
        Dwarf_Attribute location;
        Dwarf_Addr base, start, end;
        Dwarf_Op *operations;
        size_t count;
        if (dwarf_tag(&die) != DW_TAG_formal_parameter ||
            !die_location(&die, DW_AT_location, &location))
            continue;
        for (ptrdiff_t next = 0; (next = dwarf_getlocations(&location, next, &base, &start, &end,
                                                            &operations, &count)) > 0;)
            last = MAX(last, start);
    }
    return last;
}

/* The line of the function itself that a row belongs to. */
static unsigned outer_line(GoFunction *function, const GoRow *row) {
    GoSite site = {0};
    find_inlined(&function->die, row->address, &site);
    return site.depth ? go_call_line(site.inlined) : row->line;
}

/* What belongs to a function's first line also moves arguments to the heap and unpacks a closure,
 * so its body starts after that, unless it has only the one line. */
static guint64 find_body(GoFunction *function, const GoRow *rows, size_t count) {
    guint64 body = MAX(function->body, end_of_spills(&function->die));
    bool starts_at_once =
        !function->line || g_regex_match_simple("^main\\.(init|map\\.init\\.\\d+)$",
                                                go_die_name(&function->die), 0, 0);
    for (size_t i = 0; i < count; i++) {
        unsigned line = outer_line(function, &rows[i]);
        if (rows[i].ends_prologue)
            body = MAX(body, rows[i].address);
        else if (line && line != function->line && !starts_at_once && rows[i].address >= body)
            return rows[i].address;
    }
    return body;
}

static void add_line(GoSites *sites, GoFunction *function, guint64 address, unsigned line) {
    GoSite *site = go_sites_add(sites, address);
    *site = (GoSite){function, .line = line};
    find_inlined(&function->die, address, site);
    if (!site->depth && !function->line)
        site->line = 0;
}

/* The debug information may take a statement's store of an argument for the last of the spills. */
static void add_lines(GoSites *sites, GoFunction *function, const GoRow *rows, size_t count,
                      guint64 store) {
    function->body = function->described = find_body(function, rows, count);
    add_line(sites, function, function->described, function->line);
    function->body = MIN(function->body, store);
    add_line(sites, function, function->body, function->line);
    for (size_t i = 0; i < count; i++)
        if ((rows[i].line || rows[i].is_measured) &&
            (rows[i].address == function->body || rows[i].address == function->described ||
             (rows[i].is_statement && rows[i].address > function->body)))
            add_line(sites, function, rows[i].address, rows[i].line);
}

static void add_function(GoSites *sites, Dwarf_Die *die, guint64 entry, const GoRow *rows,
                         size_t count) {
    unsigned line = 0;
    bool is_statement = strstr(go_die_name(die), ".runkeyStatement");
    for (size_t i = 0; i < count && !line; i++)
        line = rows[i].line;
    if (!line && !is_statement)
        return;
    GoFunction *function = g_new(GoFunction, 1);
    *function = (GoFunction){*die,
                             entry,
                             .line = is_statement ? 0 : line,
                             .hidden = !is_of_package(die) || dwarf_hasattr(die, DW_AT_trampoline),
                             .slots = g_array_new(false, false, sizeof(GoSlot)),
                             .captures = g_array_new(false, false, sizeof(GoCapture))};
    guint64 copied = go_find_captures(sites->debuggee, function);
    guint64 framed = go_end_of_prologue(sites->debuggee, die);
    function->body = MAX(framed, copied);
    function->frame_size = go_frame_size(sites->debuggee, framed);
    g_ptr_array_add(sites->functions, function);
    guint64 store = go_first_store(sites->debuggee, die);
    go_sites_add(sites, function->entry)->function = function;
    find_slots(die, function->slots);
    add_lines(sites, function, rows, count, store);
}

static void add_unit(GoSites *sites, Dwarf_Die *unit) {
    g_autoptr(GArray) table = read_rows(unit);
    const GoRow *rows = (const GoRow *)table->data;
    EACH_CHILD(unit, die) {
        Dwarf_Addr entry, end;
        if (dwarf_lowpc(&die, &entry) != 0 || dwarf_highpc(&die, &end) != 0)
            continue;
        size_t first = 0, count = 0;
        while (first < table->len && rows[first].address < entry)
            first++;
        while (first + count < table->len && rows[first + count].address < end)
            count++;
        add_function(sites, &die, entry, rows + first, count);
    }
}

static void function_free(GoFunction *function) {
    g_array_unref(function->slots);
    g_array_unref(function->captures);
    g_free(function);
}

GoSites *go_sites_new(GoImage *image) {
    GoSites *sites = g_new(GoSites, 1);
    *sites = (GoSites){image->debuggee, g_hash_table_new_full(NULL, NULL, NULL, g_free),
                       g_ptr_array_new_with_free_func((GDestroyNotify)function_free)};
    for (unsigned i = 0; i < image->packages->len; i++)
        add_unit(sites, &g_array_index(image->packages, Dwarf_Die, i));
    return sites;
}

void go_sites_free(GoSites *sites) {
    g_hash_table_unref(sites->table);
    g_ptr_array_unref(sites->functions);
    g_free(sites);
}

GoSite *go_sites_find(const GoSites *sites, guint64 address) {
    return g_hash_table_lookup(sites->table, GSIZE_TO_POINTER(address));
}
