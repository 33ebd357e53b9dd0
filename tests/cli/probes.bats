#!/usr/bin/env bats
# The probes of C: exact, as gdb sees the source's own calls and objects, or refused.
load ../helpers

# debug FIXTURE CALL: what that function of debugger.py sees of the program, built as it is written.
debug() {
    cp "$FIXTURES/runs/$1" snippet.c
    gcc -w -g -O0 -fno-builtin snippet.c -o plain
    gdb -nx -batch -x "$ROOT/tests/cli/debugger.py" -ex "python $2" ./plain >seen
}

seen() {
    sed -n "s/^$1: //p" seen
}

# in_each_build ASK [LINE…]: a question for each compiler and level.
in_each_build() {
    for compiler in gcc clang; do
        for level in -O0 -O2; do
            question "$1-$compiler${level,,}" c "ask: $1" "toolchain: $compiler" "flags: [$level]" \
                "${@:2}" <snippet.c
        done
    done
}

# answers ASK: the different answers of those questions.
answers() {
    json ".questions[] | select(.id | startswith(\"$1\")) | .answer" | sort -u
}

@test "calls and depth agree with gdb" {
    local names='"strlen", "helper", "tail", "outer", "inner", "jumper", "by_value", "catcher",'
    names+=' "handled", "handler", "hidden", "early", "late", "leaver", "main"'
    debug activations.c "activations($names)"
    in_each_build calls "of: [$names]"
    in_each_build depth "of: [$names]"
    run -0 --separate-stderr runkey verify --quick --json
    equal "$(answers calls)" "$(seen calls)"
    equal "$(answers depth)" "$(seen depth)"
}

@test "storage and the lines that allocate agree with gdb" {
    local lvalues='"calls", "local[1]", "sized", "word", "*word", "kept", "*kept"'
    debug places.c "places(34, $lvalues)"
    in_each_build storage "of: [$lvalues]"
    run -0 --separate-stderr runkey verify --quick --json
    equal "$(answers storage)" "$(seen storage)"
    for build in gcc:-O0 gcc:-O2 clang:-O0 clang:-O2; do
        question lines c "ask: allocs" "toolchain: ${build%:*}" "flags: [${build#*:}]" <snippet.c
        run -0 --separate-stderr runkey show lines --answer --json
        equal "$(json .evidence | sed -n 's/^| \([0-9]*\) | `.*freed |$/\1/p' | sort -n | xargs)" \
            "$(seen lines)"
    done
}

@test "a probe is exact, or refuses" {
    as_tagged "$FIXTURES/runs/exact-probes.yaml" 15 --quick
    as_tagged "$FIXTURES/runs/checked-probes.yaml" 5
}

@test "Go: what the language leaves open is found by a run, whatever the code calls it" {
    as_tagged "$FIXTURES/soundness/go.yaml" 15 --jobs 1
}
