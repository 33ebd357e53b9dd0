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
