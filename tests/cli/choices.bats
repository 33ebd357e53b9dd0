#!/usr/bin/env bats
# How choices are ordered, laid out and matched, and what counts as the same answer.
# shellcheck disable=SC2016,SC1112 # dollar signs and curly quotes are what is tested

load ../helpers
load judging

# cites ID LINE…: adds a question with a stored key.
cites() {
    printf '%s\n' "id: $1" 'prompt: Which?' 'source: A book' "${@:2}" | write "bank/$1.yaml"
}

# item ID FILTER: reads the question as it is put, with its key.
item() {
    runkey show "$1" --answer --json | jq -c "$2"
}

right() {
    item "$1" '[.choices[] | select(.right) | .text]'
}

@test "written choices keep their order, in any language, and a program's answers do not" {
    cites first-two 'options: [Merge, Insertion, Heap, Only the first two]' 'key: Heap'
    cites asked 'options: [Merge, Insertion, Heap]' 'key: Heap' 'shuffle: true'
    prints todas 1 'options: [1, 2, Todas las anteriores]'
    prints chinese 1 'options: [1, 2, 以上都不对]'
    prints lettered 1 'options: [1, 2, 3]' 'explanation: La opción B olvida el cero.'
    prints kept 1 'options: [1, 2, 3]' 'shuffle: false'
    prints fruit pear 'options: [plum, pear, fig, {text: Neither, otherwise: true}]'
    for id in first-two todas chinese lettered kept; do equal "$(item $id .fixed_order)" true; done
    for id in asked fruit; do equal "$(item $id .fixed_order)" false; done
}

@test "a cited key joins its distractors at any place above a closing phrase" {
    for i in {1..12}; do cites "q$i" 'key: k' 'distractors: [a, b, Ninguna de las anteriores]'; done
    runkey export --format json --out all.json
    equal "$(jq -r '[.questions[] | [.choices[].text[:1]] | add] | unique | join(" ")' all.json)" \
        "abkN akbN kabN"
}

@test "a choice is shown and matched with its layout" {
    local stairs='for n in (1, 2, 3): print(("#" * n).rjust(3))' none='{text: None, otherwise: true}'
    question joined python 'distractors: ["#\n##\n###", "# #"]' <<<"$stairs"
    question missing python "options: [\"#\\n##\\n###\", \"###\\n##\\n#\", $none]" <<<"$stairs"
    question offered python 'options: ["#\n##\n###", "  #\n ##\n###", "# ## ###"]' \
        'published: "  #\n ##\n###"' <<<"$stairs"
    question flat python "options: ['# ## ###', $none]" <<<"$stairs"
    prints padded '[   7]' "distractors: ['[7]', '[7   ]']"
    prints gaps 'a  b' "options: ['a b', 'a  b', 'a   b']"
    prints margin '   7' "options: [' 7', $none]"
    equal "$(right margin)" '["None"]'
    for id in joined offered; do equal "$(right $id)" '["  #\n ##\n###"]'; done
    equal "$(item joined '.choices | length')" 3
    equal "$(right missing)" '["None"]'
    equal "$(right flat)" '["# ## ###"]'
    equal "$(right padded)" '["[   7]"]'
    equal "$(right gaps)" '["a  b"]'
    run -0 runkey check offered $'  #\n ##\n###'
    run -1 runkey check offered $'#\n##\n###'
    run -1 runkey check missing $'#\n##\n###'
    for format in moodle gift anki html; do
        runkey export --id joined --format $format --out out
        grep -q '␣␣\\\?#' out
    done
}

@test "typographic signs in options and published keys are the plain ones, unless they are the point" {
    prints minus -4 'options: [4, −4, {text: None, otherwise: true}]' 'published: –4'
    prints both -4 'options: [−4, -4]'
    prints number -4 'type: nat' 'published: −4'
    prints dropped -4 'distractors: [−4, 4]'
    cites dash 'options: [-1, –1, —1]' 'key: –1'
    run -0 runkey verify
    equal "$(right minus)" '["−4"]'
    equal "$(right both)" '["-4"]'
    equal "$(right dash)" '["–1"]'
    equal "$(item dropped '.choices | length')" 2
    run -0 runkey check minus -4
    cites name 'key: Belady’s'
    runkey export --id name --format gift --out out
    grep -q "=Belady's" out
    run -0 runkey check minus Ｂ
}

@test "runkey and the exported page grade one table of answers alike" {
    cp "$FIXTURES/grading/questions.yaml" bank
    runkey export --format html --out page.html
    run -0 node "$FIXTURES/grading/on_page.js" page.html "$FIXTURES/grading/answers.tsv"
    equal "$output" "$(cut -f1,2 "$FIXTURES/grading/answers.tsv")"
    while IFS=$'\t' read -r grade id typed; do
        run runkey check "$id" "$(jq -r . <<<"$typed")"
        equal "$id $typed $status" "$id $typed $([[ $grade == right ]] && echo 0 || echo 1)"
    done <"$FIXTURES/grading/answers.tsv"
}

@test "the learner is told what was observed, and lint doubts a prompt that asks for something else" {
    prints bug 3 'prompt: It should print the sum. Which line has the bug?' 'options: [3, 4]'
    prints mapped 3 'prompt: Which line has the bug?' 'options: [{text: Two, value: 3}, 4]'
    prints plain 3 'prompt: What is the output?'
    equal "$(item bug '.prompt | endswith("The answer is what the program prints.")')" true
    equal "$(item mapped '.prompt | endswith("follows from what the program prints.")')" true
    equal "$(item plain .prompt)" '"What is the output?"'
    run -0 runkey lint --json
    equal "$(json '.diagnostics[] | select(.message | test("does not ask")) | .file | split("/")[-1]')" bug.yaml
}

@test "an expression on a param, and rules that YAML joins, are errors" {
    for text in '${n-1}' '${ n }' '${2*n}' '${f(n)}'; do
        prints sum "\${n} $text" 'params: {n: [1, 2]}'
        run -1 runkey lint
        shows "\`$text\` is not replaced"
    done
    prints sum '${n} ${name} ${n \choose 2}' 'params: {n: [1, 2]}'
    run -0 runkey lint
    cites folded 'key: a' 'hint: >' '  S -> A B' '  A -> a'
    run -1 runkey lint
    shows 'YAML joins the rules in `hint`'
}

@test "a prompt that ends with the usual question is not told again what is observed" {
    local asked='Assume no inlining. How many heap allocations does the program make?'
    printf '%s\n' 'id: counted' "prompt: $asked" 'language: c' 'ask: allocs' \
        'code: int main(void) {}' >"$RUNKEY_BANK/counted.yaml"
    equal "$(item counted .prompt)" "\"$asked\""
    prints later 3 'prompt: Assume small numbers. What is printed?'
    equal "$(item later .prompt)" '"Assume small numbers. What is printed?"'
}

@test "an unconfirmed question is never asked" {
    cites held 'key: zebra' 'tags: [unconfirmed]'
    cites free 'key: yak'
    run -0 runkey verify --json
    verdicts "held skipped unconfirmed" "free ok yak"
    run -0 runkey verify
    shows 'remove the tag `unconfirmed`'
    run -2 runkey check held zebra
    run runkey quiz --plain <<<$'yak\n\n'
    shows "Skipped held"
    run -0 runkey export --format json --out all.json
    equal "$(jq -c '[.questions[].id]' all.json)" '["free"]'
    write bank/named.paper.yaml <<<'sections: [{ids: [held]}]'
    printf 'student\n1\n' >roster.csv
    run ! runkey paper bank/named.paper.yaml --roster roster.csv --out papers
    shows "held cannot be set"
}

@test "a long answer is shown, graded and exported in linear time" {
    question long python "distractors: [1, 2]" <<<'print("ab " * 300000)'
    question typed python <<<'print("é* " * 200000)'
    runkey verify
    ulimit -t 20
    runkey show long --answer >out
    run -1 runkey check typed x --json
    runkey export --format moodle --out out
    (($(wc -c <out) > 1500000))
}
