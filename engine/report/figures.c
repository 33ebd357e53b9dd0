/* The evidence for what is measured: tables of counts, the activation tree, the storage areas. */
#include "engine/judge/private.h"

#include "engine/base/text.h"
#include "engine/markup/markdown.h"

#include <inttypes.h>

static const Measure *measure_at(const Trial *trial, unsigned index) {
    return &g_array_index(trial->seen->measures, Measure, index);
}

const char *trial_subject(const Trial *trial, unsigned index) {
    GStrv of = trial->program->snippet.of;
    return of && index < g_strv_length(of) ? of[index] : "main";
}

/* ---- Counts --------------------------------------------------------------------------------- */

static const struct {
    const char *heading;
    size_t offset;
} columns[] = {
    [ASK_ALLOCS] = {"Allocations", offsetof(Measure, allocs)},
    [ASK_FREES] = {"Releases", offsetof(Measure, frees)},
    [ASK_BYTES] = {"Bytes", offsetof(Measure, bytes)},
    [ASK_LEAKS] = {"Leaks", offsetof(Measure, leaks)},
    [ASK_CALLS] = {"Calls", offsetof(Measure, calls)},
    [ASK_DEPTH] = {"Most alive at once", offsetof(Measure, depth)},
};

guint64 measure_count(const Measure *measure, Ask ask) {
    return G_STRUCT_MEMBER(guint64, measure, columns[ask].offset);
}

static void add_duration(GString *markdown, double nanoseconds) {
    static const char *const units[] = {"ns", "µs", "ms", "s"};
    unsigned unit = 0;
    for (; nanoseconds >= 999.5 && unit + 1 < G_N_ELEMENTS(units); unit++)
        nanoseconds /= 1000;
    g_string_append_printf(markdown, " %.3g %s |", nanoseconds, units[unit]);
}

static void add_counts_heading(GString *markdown, const Trial *trial, Ask first, Ask last) {
    g_autoptr(GString) rule = g_string_new("\n|---|");
    g_string_append(new_paragraph(markdown), "| Of |");
    for (Ask ask = first; ask <= last; ask++)
        if (trial_observes(trial, ask)) {
            g_string_append_printf(markdown, " %s |", columns[ask].heading);
            g_string_append(rule, "--:|");
        }
    if (measure_at(trial, 0)->slowest_ns > 0) {
        g_string_append(markdown, " Median | Fastest | Slowest |");
        g_string_append(rule, "--:|--:|--:|");
    }
    g_string_append(markdown, rule->str);
}

static void add_counts(GString *markdown, const Trial *trial, Ask first, Ask last) {
    if (trial->seen->measures->len == 0)
        return;
    add_counts_heading(markdown, trial, first, last);
    for (unsigned i = 0; i < trial->seen->measures->len; i++) {
        const Measure *measure = measure_at(trial, i);
        markdown_add_code(g_string_append(markdown, "\n| "), trial_subject(trial, i));
        g_string_append(markdown, " |");
        for (Ask ask = first; ask <= last; ask++)
            if (trial_observes(trial, ask))
                g_string_append_printf(markdown, " %" PRIu64 " |", measure_count(measure, ask));
        if (measure_at(trial, 0)->slowest_ns > 0) {
            add_duration(markdown, measure->median_ns);
            add_duration(markdown, measure->fastest_ns);
            add_duration(markdown, measure->slowest_ns);
        }
    }
}

/* ---- Allocations, line by line -------------------------------------------------------------- */

static void add_site(GString *markdown, const Trial *trial, GStrv lines, const Remark *remark) {
    bool in_code = !remark->entry && remark->line && remark->line <= g_strv_length(lines);
    g_string_append(markdown, "\n| ");
    if (in_code) {
        g_string_append_printf(markdown, "%u | ", remark->line);
        markdown_add_code(markdown, g_strstrip(lines[remark->line - 1]));
    } else {
        g_string_append(markdown, " | ");
        if (remark->entry)
            markdown_add_code(markdown, trial_subject(trial, remark->entry - 1));
    }
    markdown_add_text(g_string_append(markdown, " | "), remark->text);
    g_string_append(markdown, " |");
}

static bool add_sites(GString *markdown, const Trial *trial) {
    g_auto(GStrv) lines = g_strsplit(trial_code(trial), "\n", -1);
    bool any = false;
    for (unsigned i = 0; i < trial->seen->remarks->len; i++) {
        const Remark *remark = &g_array_index(trial->seen->remarks, Remark, i);
        if (remark->kind != REMARK_ALLOCATION)
            continue;
        if (!any)
            g_string_append(new_paragraph(markdown), "| Line | Code | Heap |\n|--:|---|---|");
        add_site(markdown, trial, lines, remark);
        any = true;
    }
    return any;
}

void figures_add_allocations(GString *markdown, const Trial *trial) {
    add_counts(markdown, trial, ASK_ALLOCS, ASK_LEAKS);
    add_sites(markdown, trial);
}

void figures_add_escapes(GString *markdown, const Trial *trial) {
    if (!add_sites(markdown, trial)) {
        g_string_append(new_paragraph(markdown), "Lines with an escape: ");
        markdown_add_text(markdown, trial->answer);
    }
}

/* ---- The activation tree -------------------------------------------------------------------- */

static bool has_later_sibling(const GArray *activations, unsigned index) {
    unsigned level = g_array_index(activations, Activation, index).level;
    while (++index < activations->len)
        if (g_array_index(activations, Activation, index).level <= level)
            return g_array_index(activations, Activation, index).level == level;
    return false;
}

static char *draw_tree(const Observation *seen) {
    GString *tree = g_string_new(NULL);
    g_autoptr(GArray) open = g_array_new(false, true, sizeof(bool)); /* by level: more to come */
    for (unsigned i = 0; i < seen->activations->len; i++) {
        const Activation *call = &g_array_index(seen->activations, Activation, i);
        bool more = has_later_sibling(seen->activations, i);
        g_array_set_size(open, call->level);
        for (unsigned level = 1; level < call->level; level++)
            g_string_append(tree, g_array_index(open, bool, level) ? "│  " : "   ");
        if (call->level > 0)
            g_string_append(tree, more ? "├─ " : "└─ ");
        g_string_append_printf(tree, "%s\n", call->function);
        g_array_append_val(open, more);
    }
    return g_string_free(g_string_append(tree, seen->more_activations ? "…\n" : ""), false);
}

void figures_add_activations(GString *markdown, const Trial *trial) {
    add_counts(markdown, trial, ASK_CALLS, ASK_DEPTH);
    g_autofree char *tree = draw_tree(trial->seen);
    if (trial->seen->activations->len > 0)
        evidence_add_block(markdown,
                           trial->seen->more_activations ? "The start of the activation tree"
                                                         : "The activation tree",
                           tree);
}

/* ---- The storage areas ---------------------------------------------------------------------- */

enum { ADDRESS_WIDTH = sizeof "0x7ffc00000000" - 1 };

static void draw_rule(GString *picture, const char *left, const char *title, const char *right,
                      unsigned width) {
    g_string_append_printf(picture, "%s%s", left, title);
    for (unsigned column = text_width(title); column < width; column++)
        g_string_append(picture, "─");
    g_string_append_printf(picture, "%s\n", right);
}

static int higher_first(const void *a, const void *b) {
    guint64 first = (*(const Measure *const *)a)->address;
    guint64 second = (*(const Measure *const *)b)->address;
    return (first < second) - (first > second);
}

static void draw_objects(GString *picture, const Trial *trial, Area area, unsigned name_width) {
    g_autoptr(GPtrArray) objects = g_ptr_array_new();
    for (unsigned i = 0; i < trial->seen->measures->len; i++)
        if (measure_at(trial, i)->area == area)
            g_ptr_array_add(objects, (void *)measure_at(trial, i));
    g_ptr_array_sort(objects, higher_first);
    for (unsigned i = 0; i < objects->len; i++) {
        const Measure *object = objects->pdata[i];
        const char *name = trial_subject(trial, object - measure_at(trial, 0));
        g_string_append_printf(picture, "│ %s%*s  0x%012" PRIx64 " │\n", name,
                               (int)(name_width - text_width(name)), "", object->address);
    }
    if (objects->len == 0)
        g_string_append_printf(picture, "│ %*s │\n", (int)(name_width + 2 + ADDRESS_WIDTH), "");
}

void figures_add_storage(GString *markdown, const Trial *trial) {
    static const Area areas[] = {AREA_STACK, AREA_HEAP, AREA_STATIC};
    unsigned name_width = 0;
    for (unsigned i = 0; i < trial->seen->measures->len; i++)
        name_width = MAX(name_width, text_width(trial_subject(trial, i)));
    unsigned width = name_width + ADDRESS_WIDTH + 4;

    g_autoptr(GString) picture = g_string_new(NULL);
    for (unsigned i = 0; i < G_N_ELEMENTS(areas); i++) {
        g_autofree char *title = g_strdup_printf("─ %s ", area_names[areas[i]]);
        draw_rule(picture, i ? "├" : "┌", title, i ? "┤" : "┐", width);
        draw_objects(picture, trial, areas[i], name_width);
    }
    draw_rule(picture, "└", "", "┘", width);
    evidence_add_block(markdown, "Where each object lay in this run", picture->str);
}
