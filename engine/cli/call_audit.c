#include "engine/cli/call_audit.h"

#include "engine/audit/report.h"
#include "engine/base/output.h"

/* The file comes first, since a reader of standard output may leave early. */
ExitStatus call_report_audit(const Call *call, const Audit *audit, GError **error) {
    const char *junit = call_value(call, "junit");
    g_autoptr(GString) xml = junit ? audit_to_junit(audit) : NULL;
    bool written = !junit || output_file(junit, xml, true, error);
    if (call_has(call, "json"))
        print_json(audit_to_json(audit));
    else
        audit_print(audit, stdout);
    if (!written)
        return EXIT_TROUBLE;
    if (audit_count_broken(audit) > 0)
        return EXIT_TROUBLE;
    return audit_passes(audit) ? EXIT_WELL : EXIT_FAULTY;
}
