#!/usr/bin/env bats
# Spare workers make a job's cross-check builds ahead of time.
load ../helpers

setup() {
    isolate
    export TMPDIR=$BATS_TEST_TMPDIR/scratch
    mkdir "$TMPDIR"
}

exists() {
    compgen -G "$1" >/dev/null
}

# Starts a program whose own run lasts until a file named `go` appears in its folder.
start_waiting() {
    question waits c 'limits: {seconds: 60}' <<'C'
#include <stdio.h>
#include <unistd.h>
int main(void) {
    fclose(fopen("started", "w"));
    while (access("go", F_OK) != 0) usleep(10000);
}
C
    "$RUNKEY" verify "$@" >/dev/null 2>&1 3>&- &
    waiting=$!
    eventually exists "$TMPDIR/*/run/started"
}

nothing_is_left() {
    ! exists "$TMPDIR/*"
}

@test "another build is made while the program's own run lasts, and goes when runkey does" {
    start_waiting --jobs 2
    eventually exists "$TMPDIR/*/build-*/other-0"
    kill -KILL "$waiting"
    eventually nothing_is_left
}

@test "with --jobs 1, nothing is built ahead" {
    start_waiting --jobs 1
    local scratch=("$TMPDIR"/*/build*)
    kill -KILL "$waiting"
    equal "${#scratch[@]}" 1
}

@test "a fault found in a build made ahead is reported just as with one worker" {
    write unset.c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) {
    int *p = malloc(sizeof *p);
    if (*p == 12345) puts("rare");
    puts("done");
}
C
    run --separate-stderr -1 runkey run unset.c --ask output --json --no-cache --jobs 1
    local alone=$output
    shows MSan
    run --separate-stderr -1 runkey run unset.c --ask output --json --no-cache --jobs 4
    equal "$output" "$alone"
}

# clang would read this file 2^40 times, until a limit of the build stopped it.
@test "a job that has its verdict does not wait for the builds made ahead" {
    question early c <<'C'
#if defined __clang__ && __INCLUDE_LEVEL__ < 40
#include __FILE__
#include __FILE__
#endif
#if __INCLUDE_LEVEL__ == 0
int main(void) { int i = 3; return i++ * i++; }
#endif
C
    run --separate-stderr -1 timeout 30 "$RUNKEY" verify --json --jobs 2
    equal "$(field early reason)" undefined
    nothing_is_left
}
