#!/usr/bin/env bats
# How each kind of question gets its key, and when it gets none.

load ../helpers
load judging

CRASHES='print 1; procedure endless() endless() end endless()'

@test "an edit to the code changes the answer" {
    question sum frames <<<'print 6 * 7'
    run -0 runkey verify --json
    verdicts "sum ok 42"
    sed -i 's/7/8/' bank/sum.yaml
    run -0 runkey verify --json
    verdicts "sum ok 48"
}

@test "the run must select exactly one option, by any rule" {
    prints text 42 'options: [41, 42]'
    prints value 42 'options: [41, {text: Six sevens, value: 42}]'
    prints match 42 "options: [{text: Odd, match: '\d*[13579]'}, {text: Even, match: '\d*[02468]'}]"
    prints whole 42 "options: [{text: Four, match: '4'}, 43]"
    prints otherwise 42 'options: [{text: None, otherwise: true}, 41]'
    prints not-otherwise 42 'options: [{text: None, otherwise: true}, 42]'
    prints near 2.50 'options: [2.5, 25, {text: None, otherwise: true}]'
    prints several 42 "options: [42, {text: A number, match: '\d+'}]"
    prints many 42 "options: [42, 41, {text: A number, match: '\d+'}]" 'type: msq'
    prints spaces '4  2' 'options: [4 2, 24]'
    prints exact '4  2' 'options: [4 2, 24]' 'compare: exact'
    run -1 runkey verify --json
    verdicts "whole failed no-option" "several failed several-options" "exact failed no-option"
    equal "$(remarks near)" "warning: this option counts as wrong, but is only written differently: the answer is \`2.50\`"
    for pair in text:B value:B match:B otherwise:A not-otherwise:B 'many:A;C' spaces:A; do
        run -0 runkey check --json "${pair%:*}" "${pair#*:}"
        equal "$(json .key)" "${pair#*:}"
    done
}

@test "an unsound, crashing or silent run is no key, even for 'none of these'" {
    local none='options: [1, {text: None, otherwise: true}]'
    question undefined frames "$none" <"$FIXTURES/frames/counters.frames"
    question crash frames "$none" <<<"$CRASHES"
    question unbuilt frames "$none" <<<'print ('
    question meant frames 'ends: crash' <<<"$CRASHES"
    question not-so frames 'ends: crash' <<<'print 1'
    question mute frames <<<'var x'
    question silent frames 'silent: true' <<<'var x'
    prints not-a-number 4x 'type: nat'
    run -1 runkey verify --json
    verdicts "undefined failed undefined" "crash failed crash" "unbuilt failed compile-error" \
        "meant ok 1" "not-so failed no-answer" "mute failed no-answer" "silent ok " \
        "not-a-number failed no-answer"
    equal "$(field crash .answer)" null
    run -1 runkey check crash 1
    shows "crash has no key (crash)"
}

@test "an outcome is the answer where it is asked or offered" {
    local options='options: [1, {text: It stops, outcome: crash}, {text: Never, outcome: timeout}]'
    local brief='limits: {seconds: 0.2}' forever='while 1 do end'
    question asked frames 'ask: outcome' <<<'print ('
    question offered frames "$options" <<<"$CRASHES"
    question endless frames "$options" "$brief" <<<"$forever"
    question limited frames "$brief" <<<"$forever"
    run -1 runkey verify --json
    verdicts "asked ok compile-error" "offered ok crash" "endless ok timeout" \
        "limited failed limit"
    run -1 runkey verify --json
    equal "$(field limited .cached)" false
    run -1 runkey check offered 1
    run -0 runkey check offered "It stops"
    shows "The program crashes"
}

@test "--quick skips the cross-checks, but not for an outcome, and makes no key" {
    local code='int puts(const char *); int main(void) { int i = 1; i = i++ + ++i; puts("x"); }'
    question output c <<<"$code"
    question outcome c 'ask: outcome' <<<"$code"
    question option c 'options: [x, {text: Undefined, outcome: undefined}]' <<<"$code"
    write bank/witness.yaml <<EOF
id: witness
statements:
  - {text: It is undefined., witness: {language: c, ask: outcome, code: '$code'}, true_if: undefined}
  - {text: Another., cited: false, because: A book says so.}
EOF
    run -0 runkey verify --quick --json
    verdicts "output ok x" "outcome ok undefined" "option ok undefined" "witness ok 1"
    equal "$(json .quick) $(field output '.checks | length')" "true 0"
    run -1 runkey check output x
    shows "has no key (undefined)"
    run -1 runkey verify --json
    verdicts "output failed undefined"
    run -0 runkey verify --quick
    shows "cross-checks were skipped"
}

@test "assumes with toolchain excuses varies, and never undefined" {
    local excuse=('toolchain: clang' 'assumes: Arguments are evaluated from left to right.')
    local order='int printf(const char *, ...); int n; int next(void) { return ++n; }
int main(void) { printf("%d %d", next(), next()); }'
    question bare c <<<"$order"
    question excused c "${excuse[@]}" <<<"$order"
    question undefined c "${excuse[@]}" <<<'int main(void) { int i = 1; return i++ * i++; }'
    run -1 runkey verify --json
    verdicts "bare failed varies" "excused ok 1 2" "undefined failed undefined"
    [[ $(field bare .message) == *'2 1'*'1 2'* && $(field excused '.runs[0].toolchain') == clang* ]]
}

@test "a published key is audited, and never grades" {
    prints agrees 42 'published: 42'
    prints in-range 1.5 'type: nat' 'published: {from: 1.4, to: 1.6}'
    prints by-text 42 'options: [41, {text: Six sevens, value: 42}]' 'published: Six sevens'
    prints differs 42 'published: 41'
    prints too-few 42 "options: [42, {text: Even, match: '.*2'}]" 'type: msq' 'published: [42]'
    prints disputed 42 'published: 41' 'disputed: The setter miscounted.'
    run -1 runkey verify --json
    equal "$(json '[.questions[] | select(.reason == "published-differs").id] | join(" ")')" \
        "differs too-few"
    equal "$(json '[.questions[] | select(.status == "ok")] | length')" 4
    run -1 runkey check disputed 41
    shows "The published key is 41. The setter miscounted."
}

@test "distractors that differ from the answer join it, and mutants are run" {
    question area frames <<<'print 6 * 7' 'distractors:' '  - 42' '  - 1' \
        '  - {mutate: {from: "*", to: "+"}, why: That adds.}' \
        '  - {mutate: {from: 6 * 7, to: 7 * 6}}' '  - {mutate: {from: "* 7", to: / 0}}' \
        '  - {mutate: {from: "9", to: "8"}}' '  - None of these'
    prints alone 42 'distractors: [42]'
    run -1 runkey verify --json
    verdicts "area ok 42" "alone failed no-option"
    output=$(remarks area)
    shows "warning: mutant dropped: it gives the right answer"
    shows "warning: mutant dropped: the behaviour is undefined"
    shows "warning: mutant dropped: \`9\` occurs 0 times"
    run -1 runkey check area 13
    shows "That adds."
    shows "D. "
    hides "E. "
}

# claims ID STORAGE [LINE]
claims() {
    write "bank/$1.yaml" <<EOF
id: $1
statements:
  - text: Recursion works.
    witness:
      language: frames
      flags: [--storage=$2]
      code: |
$(sed 's/^/        /' "$FIXTURES/frames/recursion.frames")
    true_if: '120'
  - text: Division always ends well.
    witness: {language: frames, ask: outcome, code: print 1 / 0}
    false_if: undefined
  - {text: Stacks are old., cited: true, because: See any textbook.}
${3-}
EOF
}

@test "witnesses settle statements, and the option follows" {
    local options='options: [{text: Two, statements: [1, 3]}, {text: One, statements: [3]}]'
    claims stack stack "$options"
    claims static static "$options"
    claims select stack 'published: [1, 3]'
    claims broken stack && sed -i 's/print fact/print fict/' bank/broken.yaml
    run -1 runkey verify --json
    verdicts "stack ok 1 3" "static ok 3" "select ok 1 3"
    equal "$(field stack .basis) $(field broken .status)" "witness failed"
    run -0 runkey check stack Two
    shows "Statement 1 is true (witness)"
    shows "An example, not a proof"
    shows "A counter-example"
    shows "Statement 3 is true (cited)"
    shows "See any textbook."
    run -1 runkey check static Two
    for answer in "1 3" "3, 1" "a;c"; do run -0 runkey check select "$answer"; done
    run -1 runkey check select 1
    run -0 runkey show select --answer
    shows "Statement C is true"
    shows "all of these:"
    hides ". and "
}

@test "a cited key must name its option" {
    write bank/cited.yaml <<'EOF'
{id: named, prompt: Which, source: A book, key: heap, options: [stack, heap]}
---
{id: range, prompt: Which, source: A book, key: {from: 1, to: 2}}
---
{id: both, prompt: Which, source: A book, key: [x, z], options: [x, y, z], type: msq}
EOF
    run -0 runkey verify --json
    verdicts "named ok heap"
    equal "$(field named '[.basis, .source, .ask, .runs] | tojson')" '["cited","A book",null,[]]'
    run -0 runkey check range 2
    run -1 runkey check range 2.01
    run -0 runkey check both "z; x"
    run -1 runkey check both x
    sed -i 's/key: heap/key: hep/' bank/cited.yaml
    run -1 runkey verify
}

@test "an explanation follows the answer" {
    # shellcheck disable=SC2016 # runkey replaces it
    prints told '*a*' 'explanation:' '  - It prints ${answer}.' \
        '  - {when: ".a.", text: This applies.}' '  - {when: a, text: That does not.}'
    run -0 runkey check told '*a*'
    shows "It prints *a*."
    shows "This applies."
    hides "That does not."
}

@test "in a list of values, commas and letter case mean nothing" {
    local code='procedure f() end procedure g() f() f() end g()' calls=('ask: calls' 'of: [f, g]')
    question typed frames "${calls[@]}" <<<"$code"
    question option frames "${calls[@]}" "options: ['2, 1', {text: None, otherwise: true}]" <<<"$code"
    question twin frames "${calls[@]}" "distractors: ['2,1', 1 1]" <<<"$code"
    question ending frames 'ask: outcome' <<<"$code"
    prints output '2 1'
    run -0 runkey check typed '2,1'
    run -1 runkey check typed '21'
    run -0 runkey check ending OK
    run -1 runkey check output '2, 1'
    run -1 runkey check option None
    run -0 runkey show twin --json
    equal "$(json '[.choices[].text] | sort | join("/")')" "1 1/2 1"
}

@test "a key that may be a slip gets a warning" {
    prints worded 5 'options: [It prints 5., {text: None, otherwise: true}]'
    question counted frames 'ask: calls' 'of: [f]' 'distractors: [1 call, 2]' <<<'procedure f() end f()'
    write bank/half.yaml <<<"{id: half, prompt: Which, source: A book, key: 0.5, options: [0.5, '.5']}"
    question erased python <<<'print("ab\bc")'
    prints plain 5 'options: [It prints 15., It prints 1.5, {text: None, otherwise: true}]'
    run -0 runkey verify --json --quick
    [[ $(remarks worded) == *"only written differently"* && $(remarks counted) == *"only written differently"* ]]
    [[ $(remarks half) == *"only written differently"* && $(remarks erased) == *"a screen would not show"* ]]
    equal "$(remarks plain)" ""
}

@test "a slip in 'of' does not make 'it does not compile' the key" {
    local options='options: [0, {text: It does not compile, outcome: compile-error}]'
    question slip c 'ask: allocs' 'of: [g()]' "$options" <<<'void f(void) {}'
    question meant c 'ask: allocs' 'of: [f()]' "$options" <<<'void f(void) { x; }'
    run -1 runkey verify --json
    verdicts "slip failed compile-error" "meant ok compile-error"
}

@test "a fault is told once, in lines that fit" {
    question dangling frames <"$FIXTURES/frames/counters.frames"
    run -1 runkey verify
    equal "$(grep -c 'behaviour is undefined' <<<"$output")" 1
    equal "$(grep -v '\.yaml:' <<<"$output" | grep -c '.\{101\}')" 0
}
