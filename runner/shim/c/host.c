/* A program that holds a sanitizer's runtime, and runs the shared object that RUNKEY_HOSTED names
 * as if that were the program. With none, it only shows that the sanitizer can start. It is built
 * as C and as C++. */
#include <dlfcn.h>
#include <stdlib.h>

typedef int (*Main)(int argc, char **argv, char **env);

/* A main may take fewer parameters, which UBSan would call a fault. */
__attribute__((no_sanitize("undefined"))) int main(int argc, char **argv, char **env) {
    const char *path = getenv("RUNKEY_HOSTED");
    if (!path)
        return 0;
    void *program = dlopen(path, RTLD_NOW);
    if (!program)
        abort();
    void *entry = dlsym(program, "__wrap_main");
    if (!entry)
        entry = dlsym(program, "main");
    if (!entry)
        abort();
    exit(((Main)entry)(argc, argv, env));
}
