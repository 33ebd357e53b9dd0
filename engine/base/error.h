/* A GError means that runkey could not work, or was used wrongly. An author's mistake is a
 * Diagnostic, and what a snippet or a learner did is a plain value. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define RUNKEY_ERROR (runkey_error_quark())
GQuark runkey_error_quark(void);

typedef enum {
    RUNKEY_ERROR_FAILED,
    RUNKEY_ERROR_USAGE,  /* the message is followed by a pointer to --help */
    RUNKEY_ERROR_FAULTY, /* a question or file that the command needs is faulty: exit status 1 */
} RunkeyError;

/* Sets the error and returns false, so that `return fail(error, …)` reads as one step. */
bool fail_with(GError **error, RunkeyError code, const char *format, ...) G_GNUC_PRINTF(3, 4);
#define fail(error, ...) fail_with(error, RUNKEY_ERROR_FAILED, __VA_ARGS__)
#define fail_usage(error, ...) fail_with(error, RUNKEY_ERROR_USAGE, __VA_ARGS__)
#define fail_faulty(error, ...) fail_with(error, RUNKEY_ERROR_FAULTY, __VA_ARGS__)
