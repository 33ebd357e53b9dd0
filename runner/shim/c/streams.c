/* Linked into every C and C++ program: the standard streams get the buffering of a terminal, in
 * buffers that are not on the heap. */
#include "shim.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <unistd.h>

enum { TERMINAL_BUFFER = 1024, FILE_BUFFER = 4096, PAINTED_STACK = 1 << 15 };

int runkey_wants(char **environment, const char *variable) {
    for (; *environment; environment++) {
        const char *has = *environment, *wanted = variable;
        while (*wanted && *has == *wanted)
            has++, wanted++;
        if (*has == *wanted)
            return 1;
    }
    return 0;
}

/* glibc's own would use /tmp, which is out of bounds. */
__attribute__((weak)) FILE *tmpfile(void) {
    return fdopen(syscall(SYS_openat, AT_FDCWD, ".", O_TMPFILE | O_RDWR, 0600), "w+");
}

/* A repeat run starts on a dirty stack, so that a program that reads it gives itself away. */
__attribute__((noinline)) static void paint_stack(void) {
    volatile char stack[PAINTED_STACK];
    for (size_t i = 0; i < sizeof stack; i++)
        stack[i] = 0x55;
}

BEFORE_CONSTRUCTORS static void set_up_streams(int argc, char **argv, char **env) {
    static char input[FILE_BUFFER], output[FILE_BUFFER];
    (void)argc, (void)argv;
    setvbuf(stdin, input, _IOFBF, FILE_BUFFER);
    if (runkey_wants(env, "RUNKEY_BUFFERING=none"))
        setvbuf(stdout, NULL, _IONBF, 0);
    else if (runkey_wants(env, "RUNKEY_BUFFERING=full"))
        setvbuf(stdout, output, _IOFBF, FILE_BUFFER);
    else
        setvbuf(stdout, output, _IOLBF, TERMINAL_BUFFER);
    if (runkey_wants(env, "RUNKEY_DIRTY=1"))
        paint_stack();
}
