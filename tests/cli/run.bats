#!/usr/bin/env bats
# `run`, and through it the evidence for each thing that can be observed.

load ../helpers

setup() {
    isolate
    write list.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
int total;
int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }
void churn(int n) { free(malloc(n)); }
int main(void) {
    int *kept = malloc(8);
    churn(3);
    printf("%d\n", fib(3)); // here
}
EOF
}

@test "run shows the output, the counts, and each allocation on its line" {
    run -0 runkey run list.c
    shows "│ 2"
    grep -qE 'main +│ +2 │ +1 │ +11 │ +1' <<<"$output"
    grep -qE '7 │ int \*kept = malloc\(8\); +│ 8 bytes, never freed' <<<"$output"
    shows "-std=gnu17 -O0"
    shows "ASan and UBSan"
    run -0 runkey run list.c --json
    equal "$(json '[.output, .measures[0].allocs, [.allocations[].line]] | tojson')" '["2\n",2,[7,5]]'
}

@test "run draws the activation tree and the storage areas" {
    run -0 runkey run list.c --ask depth --of fib
    shows "├─ fib"
    shows "The answer to depth is 3."
    run -0 runkey run list.c --ask storage --of kept --of '*kept' --of total --quick
    [[ $output == *"─ stack ─"*"kept"*"─ heap ─"*"*kept"*"─ static ─"*"total"* ]]
}

@test "times come on request, with their spread" {
    run -0 runkey run list.c --of 'churn(64)' --quick --time --json
    equal "$(json '.measures[0].nanoseconds | 0 < .fastest and .fastest <= .median and
        .median <= .slowest')" true
    run -0 runkey run list.c --of 'churn(64)' --quick --json
    equal "$(json '.measures[0] | [.bytes, .nanoseconds] | tojson')" '[64,null]'
    question churn c 'ask: allocs' 'of: [churn(64)]' <list.c
    run -0 runkey check churn 1 --time
    shows "Median"
}

@test "run gives Go's reason beside the count" {
    printf '%s\n' 'package main' 'var sink *int' 'func keep() { n := 1; sink = &n }' >keep.go
    run -0 runkey run keep.go --of 'keep()'
    grep -qE 'keep\(\) +│ +1 │ +8' <<<"$output"
    grep -qE '3 │ +1 │ +8 │ the variable n' <<<"$output"
}

@test "run shows a frames program under each policy that is left open" {
    run -0 runkey run "$FIXTURES/frames/recursion.frames"
    grep -qE '^static +│ stack +│ heap' <<<"$output"
    grep -qE '^1 +│ 120 +│ 120' <<<"$output"
    shows "The result is the same under each --scope."
    run -0 runkey run "$FIXTURES/frames/counters.frames" --storage heap --pass value --json
    equal "$(json '[.answer, (.policies | keys[])] | tojson')" '["1 2 1","scope"]'
    run -1 runkey run "$FIXTURES/frames/counters.frames" --scope static --pass value
    shows "(undefined)"
    shows "access link"
}

@test "run reads input and files as people save them, and points at faults" {
    printf '\xef\xbb\xbfprint(input() * 2)\r\n' >twice.py
    echo ab >input
    run -0 runkey run twice.py --stdin input --json
    equal "$(json .answer)" abab
    printf 'int main(void) {\n    return y;\n}\n' >bad.c
    run -1 runkey run bad.c --quick
    shows "bad.c:2:12: error: "
    printf 'print("\xff")' >latin.py
    run -1 runkey run latin.py
    shows "not UTF-8"
    run -1 runkey run /dev/zero --language c
    shows "larger than the limit"
}

@test "run shows only the start of a runaway's output" {
    echo 'while True: print("y" * 99)' >yes.py
    run -1 runkey run yes.py
    equal "$(grep -ci 'the run was stopped' <<<"$output")" 1
    ((${#output} < 5000))
}

@test "run refuses what makes no sense" {
    local wrong
    for wrong in absent.c input.txt "list.c --time" "list.c --ask calls" "list.c --ask what" \
        "list.c --ask escapes" "list.c --flag=-fplugin=x" "list.c --toolchain go" \
        "list.c --ask output --of x" "list.c --storage heap"; do
        read -ra words <<<"$wrong"
        run -2 runkey run "${words[@]}"
    done
}
