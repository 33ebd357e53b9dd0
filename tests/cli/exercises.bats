#!/usr/bin/env bats
# Exercises, as their author meets them: the fields, and what verify proves.
# shellcheck disable=SC2016 # ${blank} and backquotes are meant as they are written

load ../helpers
load judging

# double ID [LINE…]: adds an exercise in Python. Its solution is on line 7, and the lines start on 8.
double() {
    question "$1" python "prompt: Double it." "solution: return n * 2" "${@:2}" <<'END'
def double(n):
    ${blank}
END
}

# places ID: the line and the text of each diagnostic on that question's file.
places() {
    json ".diagnostics[] | select(.file | endswith(\"/$1.yaml\")) | \"\(.line): \(.message)\""
}

@test "the starter and each wrong answer must fail, and a solution must print" {
    double sound "starter: return n" "wrong: ['', return n * n]" "tests: [run: print(double(3))]"
    double weak "tests: [run: print(double(2))]" "wrong:" "  - return n" "  - return n * n"
    double started "tests: [run: print(double(0))]" "starter: return n"
    double mute "tests: [run: double(3)]"
    double asserts "tests: [run: assert double(3) == 6]" "wrong: return n"
    run -1 --separate-stderr runkey verify --quick --json
    verdicts "sound ok return n * 2" "weak failed weak-tests" "started failed weak-tests" \
        "mute failed no-answer" "asserts ok return n * 2"
    equal "$(places weak)" '11: a `wrong` answer passes every test'
    equal "$(places started)" "9: the starter passes every test"
    equal "$(runkey list --kind code --json | jq '.questions | length')" 5
}

@test "a mutant that passes is named, until a test rejects it or the author accepts it" {
    local adult=("prompt: Is it 18 or more?" "solution: return age >= 18" "tests:"
        "  - run: print(adult(30), adult(3))")
    local code=$'def adult(age):\n    ${blank}'
    question loose python "${adult[@]}" <<<"$code"
    question tight python "${adult[@]}" "  - run: print(adult(18))" <<<"$code"
    question accepted python "${adult[@]}" "equivalent: return age > 18" <<<"$code"
    run -0 --separate-stderr runkey verify --json
    equal "$(json '.diagnostics | length')" 1
    equal "$(places loose)" \
        '7: the tests may be weak: a mutant of the solution passes them all: `return age > 18`'
}

@test "a fault of the solution is placed on its line, in the solution, the code or the test" {
    local code=$'#include <stdlib.h>\nint g(int), f(int);\nint f(int n) {\n    ${blank}\n}\nint g(int n) { return 6 / n; }'
    local two=("prompt: Write it." "solution: |" "  n++;")
    question in-solution c "${two[@]}" "  return m;" "tests: [run: f(1);]" <<<"$code"
    question in-code c "${two[@]}" "  return g(n);" "tests: [run: f(-1);]" <<<"$code"
    question in-test c "${two[@]}" "  return n;" "tests:" "  - run: f(1);" "  - run: |" \
        "      f(2);" "      f(m);" <<<"$code"
    question no-main c "${two[@]}" "  return n;" <<<"$code"
    question greedy c "${two[@]}" "  free(malloc(8)); return n;" "tests: [run: f(1);]" \
        "budget: {allocs: 0}" <<<"$code"
    run -1 --separate-stderr runkey verify --json
    verdicts "in-solution failed compile-error" "in-code failed undefined" \
        "in-test failed compile-error" "no-main failed compile-error" "greedy failed over-budget"
    equal "$(places in-solution | cut -d: -f1)" 13
    equal "$(places in-code | cut -d: -f1)" 9
    equal "$(places in-test | cut -d: -f1)" 17
    equal "$(places greedy | cut -d: -f1)" 15
    shows 'give the program a main, or write `tests`'
}

@test "the options that pass are right, and a wrong one says how it failed" {
    local test="tests: [run: print(double(3))]"
    double one "$test" "limits: {seconds: 0.5}" \
        "options: [return n + n, return n / 0, return (, 'while True: pass', return n]"
    double two "$test" "options: [return n + n, return 2 * n, return n]"
    double both "$test" "options: [return n + n, return 2 * n, return n]" "type: msq"
    double none "$test" "options: [return 0, return n]"
    sed -i "s/return (,/'return (',/" bank/one.yaml
    run -1 --separate-stderr runkey verify --json --id two --id none
    verdicts "two failed several-options" "none failed no-option"
    runkey check both 'A;B'
    run -0 runkey show one --answer
    shows "It crashes"
    shows "It does not compile"
    shows "It prints something else"
}

@test "params, a solver, hidden code and parts all reach an exercise" {
    write bank/scale.yaml <<'END'
id: scale
params: {k: [3, 4]}
solver:
  language: python
  code: |
    print({"square": ${k} ** 2, "blank": "no blank"})
prompt: Multiply by ${square}.
language: python
before: 'def show(n): print(scale(n))'
code: |
  def scale(n):
      ${blank}
parts:
  - prompt: Write it.
    solution: return n * ${square}
    tests: [run: 'show(${k})']
  - prompt: Choose it.
    solution: return n * ${square}
    tests: [run: show(5)]
    options: [return n, 'return n * ${k} * ${k}']
END
    runkey check scale.a --variant 1 'return 16 * n'
    run -1 runkey check scale.a --variant 0 'return 16 * n'
    runkey check scale.b --variant 1 'return n * 4 * 4'
}

@test "fields that do not make an exercise are refused, with their cause" {
    question bare c <<<'int x = ${blank};'
    question stray c "prompt: p" "solution: {a: '1', b: '2'}" <<<'int x = ${a};'
    question several c "prompt: p" "solution: {a: '1', b: '2'}" <<<'int x = ${a}, y = ${b};'
    question unfilled c "solution: {a: '1', b: '2'}" "options: [x, fill: {a: '1'}]" <<<'${a} ${b}'
    question twice c "prompt: p" "solution: '1'" <<<'int x = ${blank}, y = ${blank};'
    question tested c "tests: [stdin: '1']" <<<'int x;'
    question leaky go "prompt: p" "solution: x" "budget: {leaks: 0}" <<<'package main'
    double counted "budget: {allocs: 0}"
    double negative "budget: {allocs: -1}"
    double asked "ask: outcome"
    double typed "type: typed"
    double many "tests: [$(seq -f 'stdin: %g' -s , 101)]"
    run -1 runkey lint
    shows 'the code has a ${blank}, but there is no `solution`'
    shows '`solution` names `b`, which is not a blank'
    shows '`solution` fills several blanks, which needs `options`'
    shows 'this option needs `fill`'
    shows '`fill` has nothing for the blank `b`'
    shows 'the code has ${blank} twice'
    shows '`tests` needs `solution`'
    shows '`leaks` cannot be counted in go'
    shows '`allocs` cannot be counted in python'
    shows '`allocs` cannot be `-1`'
    shows '`ask` is not for an exercise'
    shows '`type` must be code for an exercise'
    shows '`tests` has 101 entries, and the limit is 100'
}

@test "new exercise verifies as it stands, with no warning" {
    for language in ${EXERCISE_LANGUAGES:-python sql}; do
        runkey new exercise --language "$language" --out bank
    done
    run -0 --separate-stderr runkey verify --json
    equal "$(json '.diagnostics | length')" 0
}

@test "a query's tables are shown as they were made, never as a hidden test leaves them" {
    runkey new exercise --language sql --id plain --out bank
    sed 's/^id: .*/id: changed/; /- {}/d' bank/plain.yaml >bank/changed.yaml
    for id in plain changed; do
        run -0 runkey show "$id"
        shows Ben
        hides Chen
    done
}

@test "the examples in docs/exercises.md verify, with no warning" {
    sed -n '/^```yaml$/,/^```$/p' "$ROOT/docs/exercises.md" | sed '/^```$/d; s/^```yaml$/---/' |
        write bank/examples.yaml
    run -0 --separate-stderr runkey verify --json
    equal "$(json '[(.questions | length), (.diagnostics | length)] | join(" ")')" "2 0"
}
