#!/usr/bin/env bats
# shellcheck disable=SC2016 # runkey replaces ${name}

load ../helpers
load judging

@test "the JSON has the documented shape" {
    prints plain hi 'source: {exam: GATE CS, year: 2020}'
    mkdir -p bank/one/two && mv bank/plain.yaml bank/one/two
    run -0 runkey verify --json --bank bank
    equal "$(field plain 'del(.runs[0].toolchain) | tojson')" "$(jq -c . <<'EOF'
{"id": "plain", "file": "bank/one/two/plain.yaml", "line": 1, "topic": "one/two",
 "language": "frames", "ask": "output", "source": "GATE CS 2020", "status": "ok", "reason": null,
 "message": null, "basis": "run", "answer": "hi", "runs": [{"answer": "hi"}], "checks": [],
 "skipped_checks": [], "variants": 1, "drift": false, "cached": false}
EOF
    )"
    equal "$(json 'del(.questions) | tojson')" \
        '{"diagnostics":[],"quick":false,"toolchains":[],"shard":null}'
}

@test "a compiler's error points at its line in the YAML, and other questions still run" {
    prints good hi
    printf 'int main(void) {\n    return y;\n}\n' | question bad c
    write bank/broken.yaml <<<'id: [broken'
    run -1 runkey verify --json
    verdicts "good ok hi"
    equal "$(json '.diagnostics[0] | "\(.line):\(.column)"')" 5:14
    run -1 runkey verify
    shows "bad.yaml:5:14: error: "
    shows "broken.yaml:"
    shows "2 questions: 1 ok, 1 failed, 2 errors"
    sed -i '1i # moved down' bank/bad.yaml
    run -1 runkey verify bank/bad.yaml
    shows "bad.yaml:6:14: error: "
}

@test "paths and filters choose questions, and choosing none does not pass" {
    prints one 1 'tags: [odd]'
    prints two 2
    run -0 runkey verify --json --tag odd -j 1
    equal "$(json '.questions[].id')" one
    run -0 runkey verify --json bank/two.yaml
    equal "$(json '.questions[].id')" two
    run -2 runkey verify --tag even
    shows "no question passes the filters"
    mkdir empty
    run -2 runkey verify empty
    run -2 runkey verify nowhere
    run -2 runkey verify --variants 0
    run -2 runkey verify --toolchain bash
}

@test "a missing compiler is trouble, and an unmet requirement is a counted skip" {
    prints future hi "requires: '>=99'"
    run -0 runkey verify --json
    verdicts "future skipped requires"
    run -0 runkey verify
    shows "1 skipped"
    question snake python <<<'print(1)'
    run -2 env PATH=/nonexistent "$RUNKEY" verify
    shows "snake.yaml:1: cannot run python code"
}

@test "JUnit counts each result, and any output leaves it and the terminal whole" {
    question odd python <<<'import os; os.write(1, b"<a>&\0\xff\x1b[2J]]>")'
    prints future hi "requires: '>=99'"
    question faulty frames <<<'print 1 / 0'
    write bank/broken.yaml <<<'id: [broken'
    run -1 runkey verify --quick --junit out/report.xml
    shows '<a>&\0\xff\x1b[2J]]>'
    hides $'\033'
    equal "$(xmllint --xpath 'string(//testcase[@name="odd"]/system-out)' out/report.xml)" \
        '<a>&\0\xff\x1b[2J]]>'
    run -0 /usr/bin/python3 -c 'import junitparser
for suite in junitparser.JUnitXml.fromfile("out/report.xml"):
    print(suite.tests, suite.failures, suite.errors, suite.skipped)
    print(*(type(result).__name__ for case in suite for result in case.result))'
    equal "$output" $'4 1 1 1\nFailure Skipped Error'
    run -2 runkey verify --quick --junit out
}

# by_compiler ID GCC CLANG [LINE…]: a C question whose main runs one statement or the other.
by_compiler() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int main(void) {' \
        '#ifndef __clang__' "$2;" '#else' "$3;" '#endif' '}' | question "$1" c "${@:4}"
}

@test "across toolchains, output must agree, and counts may drift" {
    by_compiler same 'puts("a")' 'puts("a")'
    by_compiler differs 'puts("a")' 'puts("b")'
    by_compiler pinned 'puts("a")' 'puts("b")' 'toolchain: clang'
    by_compiler drifts '' 'free(malloc(1))' 'ask: allocs' 'distractors: [0, 1, 2]'
    by_compiler fixed '' 'free(malloc(1))' 'ask: allocs' 'options: [0, 2]'
    prints other hi
    local verify=(runkey verify --quick --toolchain gcc --toolchain clang)
    run -1 "${verify[@]}" --json
    verdicts "same ok a" "differs failed varies" "pinned ok b" "drifts ok 0" \
        "fixed failed no-option"
    equal "$(field drifts '[.drift, .runs[].answer] | tojson')" '[true,"0","1"]'
    equal "$(field other '.runs | length')" 1
    [[ $(field fixed .message) == "on clang "* ]]
    run -1 "${verify[@]}"
    grep -qE '^Question +│ gcc .*│ clang .*│ Result' <<<"$output"
    grep -qE '^drifts +│ 0 +│ 1 +│ drift' <<<"$output"
}

@test "after an upgrade in place, verify says which answers changed, and from what" {
    by_compiler changes 'puts("a")' 'puts("b")'
    by_compiler stays 'puts("a")' 'puts("a")'
    rm "$XDG_CACHE_HOME/runkey/toolchains"
    install_cc gcc
    run -0 runkey verify --quick
    cp "$XDG_CACHE_HOME/runkey/runs.sqlite" before
    install_cc clang
    run -0 runkey verify --quick --json
    equal "$(field changes '[.cached, .answer, .runs[0].was.answer] | tojson')" '[false,"b","a"]'
    equal "$(field stays '.runs[0].was')" null
    cp before "$XDG_CACHE_HOME/runkey/runs.sqlite"
    run -0 runkey verify --quick
    grep -qE 'changes: was a on gcc .*, now b on clang ' <<<"$output"
    hides "stays: was"
}

@test "--variants finds failures, collisions, a constant answer, a telling rank and lost mutants" {
    local n='params: {n: {from: 1, to: 6}}'
    question fails frames "$n" <<<'print 12 / (${n} - 4)'
    question collides frames "$n" 'options: ["${n}", 0, "${n}0", 20]' <<<'print ${n}'
    question constant frames "$n" <<<'print ${n} - ${n}'
    question ranked frames "$n" 'distractors: [10, 20]' <<<'print ${n}'
    question mutant frames "$n" 'distractors: [1, 5, {mutate: {from: "*", to: "+"}}]' \
        <<<'print ${n} * 2'
    question fair frames "$n" 'distractors: [15, 45]' <<<'print ${n}0'
    run -0 runkey verify --json --variants 1
    equal "$(json '.diagnostics | length')" 0
    run -1 runkey verify --json --variants 50
    verdicts "fails failed undefined"
    [[ $(field fails .message) == "with n=4: "* && $(remarks fails) == *"in 1 of 6 variants (n=4)" ]]
    [[ $(remarks collides) == *"options collide in 1 of 6 variants (n=2)"* ]]
    [[ $(remarks constant) == *"the answer never changes"* ]]
    [[ $(remarks ranked) == *"by its rank: it is the smallest option in 6 of 6 variants" ]]
    [[ $(remarks mutant) == *"it gives the right answer, in 1 of 6 variants (n=2)"* ]]
    equal "$(remarks fair)$(field fair .variants)" 6
}

@test "a sample of variants has both ends, and is the same each time" {
    question wide frames 'params: {n: {from: 1, to: 1000000}}' <<<'print 1 / (${n} - 1000000)'
    run -1 runkey verify --json --variants 5
    equal "$(field wide .variants)" 5
    [[ $(field wide .message) == "with n=1000000: "* ]]
    run -1 runkey verify --json --variants 5
    equal "$(field wide .cached)" true
}

@test "a progress bar is drawn on a terminal, and wiped" {
    prints one 1
    TERM=xterm run -0 script -qec "$RUNKEY verify" /dev/null
    shows "Running ["
    shows $'\r\033[K'
    run -0 runkey verify --no-cache
    hides "Running"
}

@test "by default the ends of each range, zero and each listed value are tried" {
    question corner frames "params: {n: {from: 5, to: 50}, k: {from: 1, to: 5}}" <<<"print 1 / (\${n} - \${k})"
    question zero frames "params: {n: {from: -40, to: 90}}" <<<"print 1 / \${n}"
    question listed frames "params: {n: {from: 1, to: 900}, k: [3, 2, 1, 0, 4, 5]}" <<<"print \${n} / \${k}"
    run -1 --separate-stderr runkey verify --json
    equal "$(json '[.questions[].status] | unique | join(" ")')" failed
}
