/* An audit as JUnit XML: a test case for each question, in a class named for its topic, and one
 * for each mistake that kept a question from being read. */
#include "engine/audit/report.h"

#include "engine/markup/html.h"

static void add_attribute(GString *xml, const char *name, const char *value) {
    g_string_append_printf(xml, " %s=\"", name);
    html_add_text(xml, value ? value : "");
    g_string_append_c(xml, '"');
}

static void open_case(GString *xml, const char *group, const char *name, const char *file,
                      unsigned line) {
    g_string_append(xml, "    <testcase");
    add_attribute(xml, "classname", group);
    add_attribute(xml, "name", name);
    add_attribute(xml, "file", file);
    g_string_append_printf(xml, " line=\"%u\">\n", line);
}

static void add_fault(GString *xml, const char *tag, const char *type, const char *message) {
    g_string_append_printf(xml, "      <%s", tag);
    if (type)
        add_attribute(xml, "type", type);
    add_attribute(xml, "message", message);
    g_string_append_c(xml, '>');
    html_add_text(xml, message ? message : "");
    g_string_append_printf(xml, "</%s>\n", tag);
}

static void add_result(GString *xml, const Result *result) {
    open_case(xml, *result->topic ? result->topic : "bank", result->id, result->file, result->line);
    if (result->status == STATUS_FAILED)
        add_fault(xml, result->reason == REASON_BROKEN ? "error" : "failure",
                  reason_names[result->reason], result->message);
    if (result->status == STATUS_SKIPPED)
        add_fault(xml, "skipped", NULL, result->message);
    if (result->answer) {
        html_add_text(g_string_append(xml, "      <system-out>"), result->answer);
        g_string_append(xml, "</system-out>\n");
    }
    g_string_append(xml, "    </testcase>\n");
}

/* A file with a failed question already shows as failing. Returns how many it added. */
static unsigned add_errors(GString *xml, const Audit *audit) {
    g_autoptr(GHashTable) failing = g_hash_table_new(g_str_hash, g_str_equal);
    for (unsigned i = 0; i < audit->results->len; i++)
        if (audit_result(audit, i)->status == STATUS_FAILED)
            g_hash_table_add(failing, (void *)audit_result(audit, i)->file);
    unsigned count = 0;
    for (unsigned i = 0; i < audit->diagnostics->len; i++) {
        const Diagnostic *mistake = audit->diagnostics->pdata[i];
        if (mistake->severity != SEVERITY_ERROR ||
            (mistake->file && g_hash_table_contains(failing, mistake->file)))
            continue;
        g_autofree char *name =
            g_strdup_printf("%s:%u:%u", mistake->file, mistake->at.line, mistake->at.column);
        open_case(xml, "files", name, mistake->file, mistake->at.line);
        add_fault(xml, "error", reason_names[REASON_INVALID], mistake->message);
        g_string_append(xml, "    </testcase>\n");
        count++;
    }
    return count;
}

GString *audit_to_junit(const Audit *audit) {
    g_autoptr(GString) cases = g_string_new(NULL);
    for (unsigned i = 0; i < audit->results->len; i++)
        add_result(cases, audit_result(audit, i));
    unsigned errors = add_errors(cases, audit), broken = audit_count_broken(audit);
    g_autofree char *counts =
        g_strdup_printf("tests=\"%u\" failures=\"%u\" errors=\"%u\"", audit->results->len + errors,
                        audit_count(audit, STATUS_FAILED) - broken, errors + broken);
    GString *xml = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    g_string_append_printf(xml, "<testsuites %s>\n  <testsuite name=\"%s\" %s skipped=\"%u\">\n",
                           counts, audit->quick ? "runkey verify --quick" : "runkey verify", counts,
                           audit_count(audit, STATUS_SKIPPED));
    return g_string_append(g_string_append(xml, cases->str), "  </testsuite>\n</testsuites>\n");
}
