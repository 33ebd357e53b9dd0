/* Collecting and ordering an author's mistakes. */
#include "engine/base/diagnostic.h"

const char *const severity_names[] = {"error", "warning", NULL};

static void diagnostic_free(void *data) {
    Diagnostic *diagnostic = data;
    g_free(diagnostic->file);
    g_free(diagnostic->message);
    g_free(diagnostic->help);
    g_free(diagnostic);
}

Diagnostics *diagnostics_new(void) {
    return g_ptr_array_new_with_free_func(diagnostic_free);
}

Diagnostic *diagnostics_add(Diagnostics *list, Severity severity, const char *file, Position at,
                            const char *format, ...) {
    Diagnostic *diagnostic = g_new(Diagnostic, 1);
    *diagnostic = (Diagnostic){.severity = severity, .file = g_strdup(file), .at = at};
    va_list arguments;
    va_start(arguments, format);
    diagnostic->message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(list, diagnostic);
    return diagnostic;
}

void diagnostic_help(Diagnostic *diagnostic, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *help = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(diagnostic->help);
    diagnostic->help = help;
}

void diagnostics_extend(Diagnostics *list, const Diagnostics *others) {
    for (unsigned i = 0, count = others->len; i < count; i++) {
        const Diagnostic *other = others->pdata[i];
        Diagnostic *copy =
            diagnostics_add(list, other->severity, other->file, other->at, "%s", other->message);
        copy->help = g_strdup(other->help);
    }
}

static int compare_places(const void *left, const void *right) {
    const Diagnostic *a = *(Diagnostic *const *)left, *b = *(Diagnostic *const *)right;
    int by_file = g_strcmp0(a->file, b->file);
    if (by_file)
        return by_file;
    if (a->at.line != b->at.line)
        return a->at.line < b->at.line ? -1 : 1;
    return (a->at.column > b->at.column) - (a->at.column < b->at.column);
}

/* It also drops repeats, since each part of a question reports the mistakes in the shared fields.
 */
void diagnostics_sort(Diagnostics *list) {
    g_ptr_array_sort(list, compare_places);
    g_autoptr(GHashTable) said = g_hash_table_new(g_str_hash, g_str_equal);
    unsigned kept = 0;
    for (unsigned i = 0; i < list->len; i++) {
        Diagnostic *one = list->pdata[i];
        if (kept > 0 && compare_places(&list->pdata[kept - 1], &one) != 0)
            g_hash_table_remove_all(said);
        if (g_hash_table_contains(said, one->message))
            continue;
        g_hash_table_add(said, one->message);
        list->pdata[i] = list->pdata[kept];
        list->pdata[kept++] = one;
    }
    g_ptr_array_set_size(list, (int)kept);
}

unsigned diagnostics_count(const Diagnostics *list, Severity severity) {
    unsigned count = 0;
    for (unsigned i = 0; i < list->len; i++) {
        const Diagnostic *diagnostic = list->pdata[i];
        count += diagnostic->severity == severity;
    }
    return count;
}
