#include "engine/base/lazy/load.h"

#include <dlfcn.h>
#include <glib.h>

void *lazy_load(void *_Atomic *known, const char *soname, const char *function) {
    if (!*known) {
        void *library = dlopen(soname, RTLD_LAZY);
        void *address = library ? dlsym(library, function) : NULL;
        if (!address)
            g_error("runkey needs the library %s: %s", soname, dlerror());
        *known = address;
    }
    return *known;
}
