#include "engine/cli/call_audit.h"

#include "engine/audit/report.h"
#include "engine/base/output.h"

static json_t *report_in_json(const Call *call, const Audit *audit) {
    json_t *report = audit_to_json(audit);
    if (call_has(call, "sharing"))
        json_object_set_new(report, "sharing", sharing_to_json());
    return report;
}

/* The file comes first, since a reader of standard output may leave early. */
ExitStatus call_report_audit(const Call *call, const Audit *audit, GError **error) {
    const char *junit = call_value(call, "junit");
    g_autoptr(GString) xml = junit ? audit_to_junit(audit) : NULL;
    bool written = !junit || output_file(junit, xml, true, error);
    if (call_has(call, "json"))
        print_json(report_in_json(call, audit));
    else
        audit_print(audit, stdout);
    if (!written)
        return EXIT_TROUBLE;
    if (audit_count_broken(audit) > 0)
        return EXIT_TROUBLE;
    return audit_passes(audit) ? EXIT_WELL : EXIT_FAULTY;
}
