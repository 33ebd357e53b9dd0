#!/usr/bin/env bats
# Solvers: their members, their answers, and the variants that they skip.
# shellcheck disable=SC2016 # ${name} is runkey's

load ../helpers
load judging

# solved ID OUTPUT [LINE…]: adds a question whose solver prints that line. It needs no compiler.
solved() {
    printf '%s\n' "id: $1" "solver:" "  language: frames" "  code: |" "    print \"$2\"" \
        "title: Which?" "${@:3}" | write "$RUNKEY_BANK/$1.yaml"
}

# ordered_pairs ID LAST [LINE…]: a question on k and n, of which only k < n - 30 is kept.
ordered_pairs() {
    printf '%s\n' "id: $1" "params: {k: {from: 1, to: $2}, n: {from: 1, to: $2}}" "solver:" \
        "  language: frames" "  code: |" \
        '    print "skip:", ${k} >= ${n} - 30; print "answer:", ${n} - ${k}' \
        'prompt: Take ${k} from ${n}.' "${@:3}" | write "$RUNKEY_BANK/$1.yaml"
}

choices() {
    runkey show "$1" --answer --json |
        jq -r '[.choices[] | .text + (if .right then "!" else "" end)] | sort | join(" / ")'
}

@test "the examples in docs/solvers.md give the answers that it states, and fit the schema" {
    mkdir bank/lib
    cp "$ROOT"/questions/lib/{report,scheduling}.py bank/lib
    awk '/^```$/ { file = "" }
         file == "?" { file = "bank/" $2 ".yaml" }
         file { print >file }
         /^```yaml$/ { file = "?" }' "$ROOT/docs/solvers.md"
    run -0 runkey lint
    hides warning:
    run -0 runkey verify --json --quick --variants 1
    equal "$(json '.questions[] | "\(.file):# The answer is: \(.answer)"' | sort)" \
        "$(grep -r '^# The answer is' "$RUNKEY_BANK" | sort)"
    equal "$(json '[.questions[].basis] | join(" ")')" "solved solved run solved solved"
    for kind in question topic blueprint; do runkey schema "$kind" >"$kind.json"; done
    /usr/bin/python3 "$FIXTURES/fit_schemas.py" bank
}

@test "members go into prose as printed, in one pass, and at any indentation" {
    write bank/members.yaml <<'END'
id: members
solver:
  language: python
  code: |
    import json
    print(json.dumps({"n": 10 ** 30, "face": "\U0001F600", "list": [1, "b", True], "sly": "$" "{n}",
                      "rows": [["a|b", "$x_1$"], ["*", None], [[1, 2]]], "lines": "p\nq\n",
                      "inner": {"half": 0.5}, "answer": 1})[:-1] + ', "cost": 2.50}')
prompt: |
  $${n}$ $x^{${inner.half}}$ ${face} ${list} ${sly} ${cost} `\${HOME}`

  - ${rows}

  ```text
    ${lines}
  ```
  Before ${rows} after.
END
    run -0 runkey show members --json
    equal "$(json .prompt | sed 's/ *$//')" '$1000000000000000000000000000000$ $x^{0.5}$ 😀 1, b, true ${n} 2.50 `${HOME}`

- | a\|b | $x_1$ |
  |---|---|
  | \* |  |
  | 1, 2 |

```text
  p
  q
```
Before

| a\|b | $x_1$ |
|---|---|
| \* |  |
| 1, 2 |

 after.'
    hides json.dumps
}

@test "an answer selects among options by its value, and never falls to none of these by its form" {
    local none='{text: None of these, otherwise: true}'
    solved float "answer: 2.0" "options: [1, 2, $none]"
    solved formula "answer: 12" "options: ['\$12\$', '\$13\$', $none]"
    solved truth "answer: True" "options: [Yes, No, $none]"
    solved list "answer: [1, 2]" "options: [1 2, 2 1, $none]"
    solved bits "answer: 0101" "options: [101, 110, $none]" "compare: exact"
    solved valued "answer: 3.0" "options: [{text: Few, value: 3}, {text: Many, match: '\d\d'}]"
    solved several "answer: [2.0, b]" "type: msq" "options: [1, 2, {text: Bee, value: b}]"
    solved empty "answer: []" "type: msq" "options: [1, 2]"
    equal "$(choices float)" "1 / 2! / None of these"
    equal "$(choices formula)" '$12$! / $13$ / None of these'
    equal "$(choices truth)" "No / None of these / Yes!"
    equal "$(choices list)" "1 2! / 2 1 / None of these"
    equal "$(choices bits)" "101 / 110 / None of these!"
    equal "$(choices valued)" "Few! / Many"
    equal "$(choices several)" "1 / 2! / Bee!"
    equal "$(choices empty)" "1 / 2"
    run -0 runkey check empty none
    solved unit "answer: 7" "options: [7 ms, 9 ms, $none]"
    solved twins "{answer: 2, other: 2.0}" 'options: [2, "${other}"]'
    run -1 --separate-stderr runkey verify --json --id unit --id twins
    verdicts "unit failed no-option" "twins failed several-options"
}

@test "an answer looks like its distractors, and none of them is right too" {
    solved float "{answer: 2.0, near: 3.0}" 'distractors: [2, "${near}", 4]'
    solved places "answer: 2.50" 'distractors: [1.25, 3.75]'
    solved unit "answer: 7.0" 'distractors: [5 ms, 7 ms, 9 ms]'
    solved truth "answer: true" 'distractors: [No]'
    solved order 'answer: $O(n^2)$' 'distractors: [$O(n)$, $O(1)$]' 'explanation: It is ${answer}.'
    solved several "answer: [a, b]" "type: msq" 'distractors: [b, c]'
    solved none "answer: []" "type: msq" 'distractors: [b, c]'
    equal "$(choices float)" "2! / 3 / 4"
    equal "$(choices places)" "1.25 / 2.50! / 3.75"
    equal "$(choices unit)" "5 ms / 7 ms! / 9 ms"
    equal "$(choices truth)" "No / Yes!"
    equal "$(choices several)" "a! / b! / c"
    equal "$(choices none)" "b / c"
    run -0 runkey show order --answer --json
    equal "$(json '[.choices[] | .literal // false] | unique | .[]')" false
    equal "$(json .explanation)" 'It is $O(n^2)$.'
}

@test "a typed answer is graded by its value" {
    solved float "answer: 2.0"
    solved half "answer: 0.5"
    solved truth "answer: False"
    solved list "answer: [A, b+]"
    solved set "answer: [a, b]" "compare: set"
    solved near "{answer: 0.3333333333333333, off: 0.01}" "type: nat" 'tolerance: ${off}' \
        "published: {from: 0.33, to: 0.34}"
    for right in float:2 float:2.00 half:.50 truth:no "list:A b+" list:A,b+ "set:b, a" near:0.34; do
        run -0 runkey check "${right%%:*}" "${right#*:}"
    done
    for wrong in float:20 half:0.55 truth:yes "list:a b+" "list:A bb" set:a near:0.35; do
        run -1 runkey check "${wrong%%:*}" "${wrong#*:}"
    done
}

@test "what a solver must not print is an error at its place" {
    solved words "hello"
    solved cut "answer: a # b"
    solved twice "{answer: 1, answer: 2}"
    solved keyless "other: 1"
    solved null "answer:"
    solved unrounded "answer: 0.30000000000000004"
    solved unsure "{answer: 1, skip: maybe}"
    solved renamed '{answer: ${n}, n: 5}' "params: {n: [4]}"
    solved stray "answer: [a, z]" "type: msq" "options: [a, b, {text: None, otherwise: true}]"
    solved untyped "answer: [a, b]" "options: [a, b, {text: None, otherwise: true}]"
    solved blank "{answer: [], wrong: []}" 'distractors: ["${wrong}", a]'
    solved missing "{answer: 1, refs: 2}" "prompt: |" "  Count" '  these: ${ref}'
    solved worked "{answer: 1, n: 2}" 'prompt: Is it ${n + 1}?'
    run -1 --separate-stderr runkey verify --json
    for id in words cut twice keyless null unrounded unsure renamed missing worked; do
        verdicts "$id failed no-answer"
    done
    verdicts "stray failed no-option" "untyped failed several-options" "blank failed no-option"
    equal "$(json '.diagnostics[] | select(.file | endswith("missing.yaml"))
                   | "\(.line):\(.column) \(.help)"')" '9:10 did you mean `${refs}`?'
}

@test "the answer may not be shown early, nor written down" {
    for line in 'prompt: Is it ${answer}?' 'hint: ${answer}' 'options: ["${answer}", 2]' \
        'distractors: [{text: "${answer.a}"}]'; do
        solved early "answer: 1" "$line"
        run -1 runkey lint
        shows "early.yaml:7:"
        shows "would give the answer away"
    done
    solved early "answer: 1" "answer: 1"
    run -1 runkey lint
    shows "\`answer\` takes a solver's"
}

@test "a solver is cross-checked, and its faults are at their lines" {
    write bank/lib/model.py <<<$'def share(n):\n    return 1 // n'
    local top=$'prompt: Which?\nsolver:\n  language: python\n  uses: [model.py]\n  code: |'
    printf '%s\n' "id: unordered" "$top" '    print("answer:", *set("abcdefgh"))' >bank/a.yaml
    printf '%s\n' "id: own" "$top" '    x = 1' '    print(y)' >bank/b.yaml
    printf '%s\n' "id: shared" "$top" '    import model' '    model.share(0)' >bank/c.yaml
    run -1 --separate-stderr runkey verify --json
    verdicts "unordered failed varies" "own failed crash" "shared failed crash"
    equal "$(json '[.diagnostics[] | "\(.file | sub(".*/"; "")):\(.line)"][1:] | join(" ")')" \
        "b.yaml:8 model.py:2"
}

@test "beside another key a solver derives values, must agree, and never lifts the basis" {
    local code=$'language: frames\ncode: print ${n} + 1' claim='{text: A, holds: "${a}", because: So}'
    solved derives "n: 4" "$code"
    solved agrees "{n: 4, answer: 5.0}" "$code"
    solved differs "{n: 4, answer: 6}" "$code"
    solved cited "n: 4" 'key: ${n}' "source: A book"
    solved miscited "answer: 4" 'key: 5' "source: A book"
    solved claims "a: true" "statements: [$claim]"
    solved mixed "a: false" "statements: [$claim, {text: B, cited: true, because: So}]"
    solved vague "a: perhaps" "statements: [$claim]"
    solved flagged "{n: 1, flag: --evil}" "$code" 'flags: ["${flag}"]'
    run -1 --separate-stderr runkey verify --json --junit report.xml
    verdicts "derives ok 5" "agrees ok 5" "differs failed solver-differs" "cited ok 4" \
        "miscited failed solver-differs" "claims ok 1" "mixed ok 2" "vague failed no-answer" \
        "flagged failed invalid"
    equal "$(for id in agrees cited claims mixed; do field $id .basis; done | xargs)" \
        "run cited solved cited"
    grep -q solver-differs report.xml
}

@test "parts take their keys by name or by letter" {
    solved whole "{answer: {a: 1, c: 3}, other: 2}" "parts:" "  - prompt: First?" \
        '  - {prompt: Second, answer: "${other}"}' "  - prompt: Third?" "  - prompt: Fourth?"
    run -1 --separate-stderr runkey verify --json
    verdicts "whole.a ok 1" "whole.b ok 2" "whole.c ok 3" "whole.d failed no-answer"
}

@test "nobody is given a skipped variant, though most are skipped" {
    ordered_pairs pairs 40
    run -0 --separate-stderr runkey verify --json --variants 4
    equal "$(field pairs .variants)" 4
    run -0 runkey show pairs --answer --json
    (($(json .answer) > 30))
    run -0 runkey check pairs "$(json .answer)"
    run -2 runkey show pairs --variant 0
    shows "skips variant 0"

    printf '%s\n' student 1 2 3 4 5 6 >roster.csv
    echo "sections: [{ids: [pairs]}]" >test.paper.yaml
    run -0 runkey paper test.paper.yaml --roster roster.csv --out set --seed 1 --variants 3
    run -0 runkey export --format gift --variants 2 --out pairs.gift
    equal "$(grep -c Take pairs.gift)" 2
    equal "$(grep -rhoE 'Take [0-9]+ from [0-9]+' set pairs.gift |
        awk '{ print ($4 - $2 > 30) }' | sort -u)" 1
}

@test "a solver that skips every variant, or the published one, is an error" {
    ordered_pairs never 3
    solved first '{skip: ${n}, answer: 1}' "params: {n: [1, 0]}" "published: 1"
    solved later 'answer: ${n}' "params: {n: [1, 2, 3]}" "published: 1"
    solved wrong 'answer: ${n}' "params: {n: [1, 2, 3]}" "published: 2"
    run -1 --separate-stderr runkey verify --json
    verdicts "never failed no-variant" "first failed no-variant" "later ok 1" \
        "wrong failed published-differs"
    equal "$(field never .message)" "the solver skips every variant"
    run -1 runkey show never
    shows "skips every variant"
}
