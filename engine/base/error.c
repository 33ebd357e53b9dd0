/* The engine's error domain. */
#include "engine/base/error.h"

GQuark runkey_error_quark(void) {
    return g_quark_from_static_string("runkey-error");
}

bool fail_with(GError **error, RunkeyError code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_propagate_error(error, g_error_new_valist(RUNKEY_ERROR, code, format, arguments));
    va_end(arguments);
    return false;
}

G_GNUC_PRINTF(3, 0)
static void set_error(GError **error, RunkeyError code, const char *format, va_list arguments) {
    g_propagate_error(error, g_error_new_valist(RUNKEY_ERROR, code, format, arguments));
}

bool fail(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, RUNKEY_ERROR_FAILED, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_usage(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, RUNKEY_ERROR_USAGE, format, arguments);
    va_end(arguments);
    return false;
}

bool fail_faulty(GError **error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    set_error(error, RUNKEY_ERROR_FAULTY, format, arguments);
    va_end(arguments);
    return false;
}
