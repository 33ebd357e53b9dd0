#!/usr/bin/env bats
# Stepping through C and C++. ALL_STEPPED=1 holds every program to gdb, and not only a few.
# shellcheck disable=SC2154 # bats sets these variables

load ../helpers
load stepped

# trace FILE [FLAG…]: saves standard input there, and traces it.
trace() {
    write "$1"
    run --separate-stderr runkey trace "$@" --json
    [[ $status == 0 ]] || { echo "$stderr" && false; }
}

# The steps of the last trace, as "c2 l3 r3".
steps() {
    json '[.steps[] | "\(.event[:1])\(.line)"] | join(" ")'
}

# values LINE NAME: of that variable or block, at each step of the line. What is unset is "?".
values() {
    json "def shown: if .members then [.members[] | shown] | join(\",\") else .value // \"?\" end;
          [.steps[] | select(.event == \"line\" and .line == $1)
           | (.frames[-1].variables + .statics + .heap)[] | select(.name == \"$2\") | shown]
          | join(\" \")"
}

hold_programs() {
    local files=("$FIXTURES"/stepped/*) file compiler
    [[ $ALL_STEPPED ]] ||
        files=("${files[(2 * TURN + $3) % ${#files[@]}]}" "${files[(2 * TURN + $3 + 1) % ${#files[@]}]}")
    for file in "${files[@]}"; do
        [[ $file == *.c ]] && compiler=$1 || compiler=$2
        held_to_gdb "$file" "$compiler" "$compiler" -gdwarf-4 -w "${file##*/}" -o program -lm
    done
}

@test "lines and values are gdb's, under gcc" {
    hold_programs gcc g++ 0
}

@test "lines and values are gdb's, under clang" {
    hold_programs clang clang++ 10
}

@test "a loop within one line has a step for each turn, and output shows before it is flushed" {
    trace a.c --quick <<'C'
#include <stdio.h>
int twice(int n) { return 2 * n; }
int main(void) {
    for (int i = 0; i < 3; i++) printf("%d", i);
    return twice(0);
}
C
    equal "$(steps | sed -E 's/(l4 ){3,4}/l4… /; s/l6 r6/r5/')" "c3 l4… l5 c2 l2 r2 r5"
    equal "$(json '[.steps[].output] | unique | join(" ")')" " 0 01 012"
}

@test "what is unset is exact: on each turn, in a block, in a bit-field, and for any byte" {
    trace a.c --quick <<'C'
#include <stdlib.h>
#include <string.h>
int main(void) {
    for (int i = 0; i < 2; i++) {
        register int fresh;
        fresh = i;
    }
    struct { unsigned low : 1, high : 3; } bits;
    union { char c; int n; } part;
    bits.low = part.c = 1;
    short *p = malloc(2 * sizeof *p);
    *p = 5;
    p = realloc(p, 3 * sizeof *p);
    for (int i = 0; i < 256; i++) {
        unsigned char byte;
        unsigned whole;
        memset(&whole, byte = i, sizeof whole);
        p[1] = byte;
    }
}
C
    equal "$(values 6 fresh)" "? ?"
    equal "$(values 11 bits)" "1,?"
    [[ $(values 11 part) == *1*",?" ]]
    equal "$(values 14 "heap 2" | cut -d' ' -f1)" "5,?,?"
    equal "$(values 17 byte | tr -d ' ' | tr -s '?')" "?"
    equal "$(json '[.steps[] | select(.line == 18) | .frames[0].variables[]
                   | select(.name == "byte" or .name == "whole") | .value // empty] | length')" 512
}

@test "a freed block's place is never used again, and each block has its line" {
    trace a.cpp --quick <<'C'
extern "C" char *strdup(const char *) noexcept;
int main() {
    int *old = new int(1);
    delete old;
    int *next = new int(2);
    char *name = strdup("ab");
    return *next + *name == 0;
}
C
    equal "$(json '[.steps[-1].heap[] | "\(.bytes) \(.line) \(.freed)"] | join(", ")')" \
        "4 3 true, 4 5 false, 3 6 false"
    equal "$(json '.steps[-1].frames[0].variables[0].dangling')" true
}

@test "undefined behaviour is traced to the very pass, after the calls of its line have returned" {
    trace a.c <<'C'
int grow(int n) {
    if (n == 0) return 1 << 29;
    return 2 * grow(n - 1);
}
int main(void) { return grow(4) == 0; }
C
    equal "$(json '.steps[-1] | "\(.line) \(.frames[-1].variables[0].value) \(.fault)"')" \
        "3 2 the behaviour is undefined: signed integer overflow"
}

@test "a crash is on its own line, though a call in that line has returned" {
    trace a.c --quick <<'C'
int *nowhere(void) { return 0; }
int main(void) {
    return *nowhere();
}
C
    equal "$(steps)" "c2 l3 c1 l1 r1 l3"
    [[ $(json '.steps[-1].fault') == *SIGSEGV* ]]
}

@test "output that a crash loses is said to be lost" {
    trace a.c --quick <<'C'
#include <stdio.h>
int main(void) {
    printf("never seen");
    return *(volatile int *)0;
}
C
    equal "$(json '.steps[-1] | "\(.line)|\(.output)|\(.note)"')" \
        "4||what it printed is lost when the run ends abruptly"
}

@test "other threads and processes run unharmed while the first waits, and the trace says so" {
    trace a.c --quick <<'C'
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>
int total;
void *count(void *most) {
    for (long i = 0; i < (long)most; i++)
        __atomic_add_fetch(&total, 1, __ATOMIC_RELAXED);
    return most;
}
int main(void) {
    pthread_t thread;
    pthread_create(&thread, NULL, count, (void *)1000000);
    count((void *)1);
    pthread_join(thread, NULL);
    if (fork() == 0)
        exit(count((void *)1000000) && printf("%d\n", total) < 0);
    wait(NULL);
    return system("echo shell");
}
C
    equal "$(values 16 total) $(values 17 total)" "1 1000001"
    equal "$(json '.steps[-1].output')" $'2000001\nshell'
    [[ $(json .note) == "Only the first thread"* ]]
}

@test "a child that was waiting for its turn goes on when its parent crashes" {
    trace a.c --quick <<'C'
#include <stdio.h>
#include <unistd.h>
int main(void) {
    if (fork() == 0)
        return puts("child") < 0;
    return *(volatile int *)0;
}
C
    equal "$(steps)" "c3 l4 l6"
}

@test "exam C and statements have only the learner's lines, and an optimised build is owned up to" {
    trace a.c --quick --dialect exam --flag=-O2 <<'C'
register i = 1;
printf("%d", i);
C
    equal "$(steps)" "c1 l1 l2 r2"
    [[ $(json .note) == *"without optimisation"* ]]
    trace b.c --quick --of 'int *p = make();' <<'C'
#include <stdlib.h>
int *make(void) { return malloc(4); }
C
    equal "$(steps)" "c2 l2 r2"
    equal "$(json '.steps[0].frames[0].function')" "int *p = make();"
}

@test "a statement's own variables are drawn, so that what a call does to them can be seen" {
    trace a.c --quick --of 'int n = 4; twice(&n);' <<'C'
void twice(int *p) {
    *p *= 2;
}
C
    equal "$(json '[.steps[0, -1].frames[0].variables[0].value] | join(" ")')" "4 8"
    [[ $(json .) != *runkey_statement* ]]
}

@test "after its last step a program finishes at full speed, and its memory is reused" {
    write a.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    for (long i = 0; i < 3000000; i++) {
        if (i > 5000) free(malloc(1000));
    }
    puts("done");
}
C
    run --separate-stderr runkey trace a.c --quick --json
    equal "$(json '"\(.truncated) \(.steps | length)"')" "true 10000"
}

@test "a runaway recursion is cut at a stated depth" {
    write a.c <<<'int down(void) { return down() + 1; } int main(void) { return down(); }'
    run -0 runkey trace a.c --quick --plain
    shows "500 calls deep"
    shows "SIGSEGV"
}

@test "debug information that names another file is not read" {
    write a.c <<'C'
__asm__(".pushsection .gnu_debugaltlink\n.asciz \"other.debug\"\n.quad 0\n.popsection");
int main(void) {}
C
    run -1 runkey trace a.c --quick
    shows "its debug information cannot be read"
}

@test "a program's own breakpoint is its own signal" {
    trace a.c --quick <<'C'
#include <signal.h>
#include <stdio.h>
void heard(int number) { printf("%d", number); }
int main(void) {
    signal(SIGTRAP, heard);
    raise(SIGTRAP);
    return 0;
}
C
    equal "$(json '.steps[-1].output')" 5
}
