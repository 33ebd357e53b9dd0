/* The plain data of an audit. */
#include "engine/audit/audit.h"

#include <string.h>

enum { CHUNK_BYTES = 1 << 16 };

static void result_clear(void *data) {
    json_decref(((Result *)data)->runs);
    json_decref(((Result *)data)->checks);
    json_decref(((Result *)data)->skipped_checks);
}

Audit *audit_new(void) {
    Audit *audit = g_new0(Audit, 1);
    audit->results = g_array_new(false, true, sizeof(Result));
    g_array_set_clear_func(audit->results, result_clear);
    audit->diagnostics = diagnostics_new();
    audit->toolchains = g_ptr_array_new();
    audit->texts = g_string_chunk_new(CHUNK_BYTES);
    return audit;
}

void audit_free(Audit *audit) {
    if (!audit)
        return;
    g_array_unref(audit->results);
    g_ptr_array_unref(audit->diagnostics);
    g_ptr_array_unref(audit->toolchains);
    g_string_chunk_free(audit->texts);
    g_free(audit);
}

const char *audit_keep(Audit *audit, const char *text) {
    return text ? g_string_chunk_insert(audit->texts, text) : NULL;
}

Result *audit_add(Audit *audit) {
    g_array_set_size(audit->results, audit->results->len + 1);
    return audit_result(audit, audit->results->len - 1);
}

static int by_place(const void *left, const void *right) {
    const Result *a = left, *b = right;
    int by_file = strcmp(a->file, b->file);
    return by_file ? by_file : (a->line > b->line) - (a->line < b->line);
}

void audit_sort(Audit *audit) {
    g_array_sort(audit->results, by_place);
    diagnostics_sort(audit->diagnostics);
}

unsigned audit_count(const Audit *audit, Status status) {
    unsigned count = 0;
    for (unsigned i = 0; i < audit->results->len; i++)
        count += audit_result(audit, i)->status == status;
    return count;
}

unsigned audit_count_broken(const Audit *audit) {
    unsigned count = 0;
    for (unsigned i = 0; i < audit->results->len; i++)
        count += audit_result(audit, i)->reason == REASON_BROKEN;
    return count;
}

bool audit_passes(const Audit *audit) {
    return audit_count(audit, STATUS_FAILED) == 0 &&
           diagnostics_count(audit->diagnostics, SEVERITY_ERROR) == 0;
}
