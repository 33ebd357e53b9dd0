/* What `verify` and `merge` share. */
#pragma once

#include "engine/audit/audit.h"
#include "engine/cli/cli.h"

#define JUNIT_FLAG                                                                                 \
    { "junit", 0, "FILE", "Also write the results there, as JUnit XML" }

/* Reports the audit as --json and --junit ask, and gives the exit status that it earns. */
ExitStatus call_report_audit(const Call *call, const Audit *audit, GError **error);
