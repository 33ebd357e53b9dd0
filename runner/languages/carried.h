/* What SQL and frames share. Each is run by a program that is carried inside runkey, and that says
 * how the run went in a JSON report. */
#pragma once

#include "runner/languages/language.h"

#define REPORT "report"

/* Writes the program into the toolchain's folder, unless it is there, and returns its path. */
static inline char *carried_path(Worker *worker, const Toolchain *toolchain, const char *name,
                                 const char *bytes, size_t size) {
    char *path = toolchain_path(toolchain, name, runner_source_digest);
    g_rec_mutex_lock(toolchain->lock);
    if (!worker->error && !g_file_test(path, G_FILE_TEST_EXISTS))
        toolchain_keep(path, bytes, size, &worker->error);
    g_rec_mutex_unlock(toolchain->lock);
    return path;
}

static inline Outcome report_outcome(const json_t *report) {
    for (Outcome outcome = 0; outcome_names[outcome]; outcome++)
        if (g_strcmp0(json_text(report, "outcome"), outcome_names[outcome]) == 0)
            return outcome;
    return OUTCOME_BROKEN;
}
