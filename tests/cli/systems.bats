#!/usr/bin/env bats
# `doctor`, and machines that lack a compiler or refuse a system call.
# shellcheck disable=SC2154 # bats sets stderr
load ../helpers

# as_on SYSTEM ARGUMENT…: runs runkey under a filter that imitates that system.
as_on() {
    run --separate-stderr python3 "$BATS_TEST_DIRNAME/restricted.py" "$1" "$RUNKEY" "${@:2}"
}

# Makes a folder for PATH that has only gcc and what it needs.
only_gcc() {
    mkdir bin
    ln -s "$(command -v cc)" "$(command -v as)" "$(command -v ld)" bin
    rm "$XDG_CACHE_HOME/runkey/toolchains"
}

# dying_question ID CONDITION: where that holds, its ASan build dies as one that cannot start does.
dying_question() {
    question "$1" c "published: 42" <<C
#include <signal.h>
#include <stdio.h>
int main(void) {
#ifdef __SANITIZE_ADDRESS__
    if ($2)
        signal(SIGSEGV, SIG_DFL), raise(SIGSEGV);
#endif
    printf("42");
}
C
}

@test "doctor tries each toolchain, feature and guard" {
    run -0 runkey doctor --json
    equal "$(json '[.toolchains[], .features[], .guards[] | select(.status != "ok")]')" "[]"
    equal "$(json '[.features[].name] | join(" ")')" \
        "trace-c trace-cpp trace-go trace-python threads goroutines solvers figures sql-tables exercises serving"
    equal "$(json '[.guards[].name] | contains(["network", "memory"])')" true
    equal "$(json .skipped_checks)" "[]"
}

@test "with no clang, doctor, verify, merge and run say what was not checked" {
    only_gcc
    run -0 env PATH="$PWD/bin" "$RUNKEY" doctor --json
    equal "$(json '[.toolchains[], .features[] | select(.name | IN("c", "go", "figures")).status] | join(" ")')" \
        "ok missing missing"
    [[ $(json '.skipped_checks[]') == *MSan*"no working clang"* ]]

    question runs c <<<'int puts(const char *); int main(void) { puts("42"); }'
    question refused c "ask: outcome" <<<'int main(void) { return absent; }'
    PATH=$PWD/bin "$RUNKEY" verify --json --shard 1/1 >shard.json
    equal "$(jq -c '[.questions[].skipped_checks | length]' shard.json)" "[1,1]"
    run -0 env PATH="$PWD/bin" "$RUNKEY" verify
    shows "Not checked in 2 questions: the other compiler, MSan"
    shows "2 needed no run"
    run -0 runkey merge shard.json
    shows "Not checked in 2 questions"
    echo 'int main(void) {}' >empty.c
    run -0 env PATH="$PWD/bin" "$RUNKEY" run empty.c
    shows "Not checked: the other compiler"
}

@test "a program for which clang gives no syntax tree is told what was not checked" {
    question no-tree c <<<$'#ifdef __clang__\n#error\n#endif\nint main(void) {}'
    run -1 runkey verify --json
    [[ $(field no-tree 'skipped_checks[0]') == "order of evaluation and traps: clang"*"no syntax tree"* ]]
}

@test "doctor fails where there is no C compiler to try the guards with" {
    run -2 env PATH=/nonexistent "$RUNKEY" doctor
    shows "1 check failed."
}

@test "a sanitizer that cannot be built with is named" {
    only_gcc
    rm bin/cc
    ln -s "$(command -v sh)" bin
    write bin/cc <<SH
#!/bin/sh
case "\$*" in *-fsanitize=thread*) exit 1 ;; esac
exec $(command -v gcc) "\$@"
SH
    chmod +x bin/cc
    question threads c <<'C'
#include <pthread.h>
#include <stdio.h>
void *greet(void *unused) { puts("hello"); return unused; }
int main(void) { pthread_t thread; pthread_create(&thread, 0, greet, 0); pthread_join(thread, 0); }
C
    run -0 env PATH="$PWD/bin" "$RUNKEY" verify --json
    [[ $(field threads 'skipped_checks[0]') == "TSan: gcc "*"Install its sanitizer libraries" ]]
    equal "$(field threads 'checks | index("TSan")')" null
}

@test "it works where the one seccomp listener is taken, as on WSL" {
    question opens python "ask: outcome" <<<'import socket; socket.socket()'
    question prints python <<<'print(6 * 7)'
    as_on wsl verify --json --quick
    equal "$(field prints answer) $(field opens reason)" "42 limit"
}

@test "where addresses cannot be fixed, as in Docker, a sanitizer's death is never a verdict" {
    dying_question sometimes '(long)__builtin_frame_address(0) >> 13 & 1'
    dying_question always 1
    as_on docker verify --json
    equal "$(field sometimes status) $(field always reason)" "ok broken"
    [[ $(field always message) == *seccomp=unconfined*vm.mmap_rnd_bits=28* ]]
}

@test "where addresses cannot be fixed, a trace is the same" {
    write freed.c <<'C'
#include <stdlib.h>
int main(void) {
    int *kept = malloc(sizeof *kept), *lost = malloc(sizeof *lost);
    *kept = 6;
    free(lost);
    return *lost;
}
C
    as_on docker trace freed.c --plain
    shows "used after it was freed"
    rm "$XDG_CACHE_HOME"/runkey/runs.sqlite*
    equal "$output" "$(runkey trace freed.c --plain)"
}

@test "where Landlock is refused, nothing is run and the cure is named" {
    question prints python <<<'print(6 * 7)'
    as_on no-landlock verify
    equal "$status" 2
    [[ $stderr == *"WSL 2"*"seccomp profile"* ]]
}
