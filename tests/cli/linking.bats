#!/usr/bin/env bats
# C is linked against stubs of its libraries, and clang's sanitized builds run in a host.
load ../helpers

@test "a program links without the driver, and means what it would with it" {
    write tools/bin/gcc <<'SH'
#!/bin/sh
case " $* " in *" -o own "*) exit 1 ;; esac
exec /usr/bin/gcc "$@"
SH
    chmod +x tools/bin/gcc
    rm "$XDG_CACHE_HOME/runkey/toolchains"
    question variables c <<'C'
#include <stdio.h>
#include <stdlib.h>
extern char **environ;
int main(void) { clearenv(); setenv("A", "1", 1); puts(environ[0]); }
C
    question archives c <<'C'
#include <stdio.h>
#include <stdlib.h>
double cbrt(double);
static void bye(void) { volatile __int128 big = 81; printf("%d %g", (int)(big / 9), cbrt(big / 3)); }
int main(void) { atexit(bye); }
C
    question replaces-malloc c <<'C'
#include <stdio.h>
#include <string.h>
static char arena[64];
void *malloc(size_t size) { return size <= sizeof arena ? arena : NULL; }
int main(void) { char *volatile text = "mine"; printf("%d", strdup(text) == arena); }
C
    question newest-version c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) { printf("%s", realpath("/", NULL)); }
C
    run --separate-stderr -0 runkey verify --quick --json --toolchain "$PWD/tools/bin/gcc"
    equal "$(field variables answer)" A=1
    equal "$(field archives answer)" '9 3'
    equal "$(field replaces-malloc answer)" 1
    equal "$(field newest-version answer)" /
}

@test "the host clears no fault that lies past a program's own names, constructors and arguments" {
    write own.c <<'C'
#include <stdio.h>
static int start;
int read(int n) { return n + 1; }
__attribute__((constructor)) static void first(void) { start = 40; }
int main(int argc, char **argv) {
    int unset, *volatile place = &unset;
    if (read(start) + argc == 42 && !argv[1] && *place)
        fflush(stdout);
    puts("done");
}
C
    run --separate-stderr runkey run own.c --json
    shows 'a value is read before anything was stored in it'
}

@test "a program that the host would change is checked as an ordinary one" {
    question layout c <<'C'
#include <stdint.h>
#include <stdio.h>
int global; /* in a shared object, it would lie near the C library */
int main(void) { printf("%d", (uintptr_t)stdout - (uintptr_t)&global > UINT32_MAX); }
C
    question for-each-thread c <<'C'
#include <stdio.h>
static _Thread_local int count = 7;
int main(void) { printf("%d", count++); }
C
    run --separate-stderr -0 runkey verify --json
    equal "$(field layout answer)" 1
    equal "$(field for-each-thread answer)" 7
}

@test "a program that the host clears is not linked with MSan again" {
    question hosted c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int *unset = malloc(sizeof *unset);
    if (!getenv("RUNKEY_HOSTED") && *unset)
        fflush(stdout);
    puts("done");
}
C
    run --separate-stderr -0 runkey verify --json
    [[ $(field hosted checks) == *'with MSan'* ]]
}
