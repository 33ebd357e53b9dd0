#!/usr/bin/env bats
# The plain exam: marking, movement, resuming, time up and review.
load ../helpers
load ../learner

setup() {
    setup_learner
}

@test "an exam is marked in exact thirds, and tells nothing until it is submitted" {
    run -0 replying 'a|:mark|a c|8|:go 1|b|:go 3|:clear|:go' exam mock
    hides "Right"
    hides "Merging"
    shows $'not answered: 3 4\nanswered: 1\nanswered and marked: 2'
    shows "'runkey exam' resumes"
    run -2 runkey exam --json
    run -0 replying ':submit' exam
    shows "Question 3 of 4"
    shows "Score: 0.33 of 6 (exactly 1/3)"
    shows "Negative marks for wrong answers: 0.67"
    run -0 runkey stats --json
    equal "$(json '[.exams[0].exact_score, .answers, .seen] | @csv')" '"1/3",2,2'

    rm -r bank/kinds
    run -0 runkey exam --json
    equal "$(json '[.exact_score, .questions[].grade] | join(" ")')" "1/3 wrong right blank blank"
    run -0 runkey exam --review 1
    shows "Merging halves the work each time."
    rm -r bank
    run -0 runkey exam --review 1
    shows "Merging halves the work each time."
}

@test "time up submits what was answered, and takes nothing more" {
    replying a exam
    exam_ends_in -1
    run -0 replying 'a c|8' exam
    shows "Score: 2 of 6"
    shows "in 30:00 of 30:00. Time ran out."
}

@test "time up ends the wait for a reply" {
    replying a exam
    exam_ends_in 500
    mkfifo silence
    run -0 timeout 60 "$RUNKEY" exam <>silence
    shows "Time ran out."
}

@test "a clock that is set back gains no time" {
    replying a exam
    record 'UPDATE exam SET touched = touched + 3600000, deadline = touched + 3600000 + 600000'
    run -0 runkey exam </dev/null
    [[ $output =~ (9:[0-9]{2}|10:00)\ left ]]
    equal "$(record "SELECT deadline <= $(date +%s%3N) + 600000 FROM exam")" 1
}

@test "one exam is under way at a time, and blueprints are listed and named" {
    sed 's/A short mock/Another/' bank/mock.paper.yaml >bank/other.paper.yaml
    run -0 runkey exam </dev/null
    shows "other         Another (30 min)"
    run -2 runkey exam nothing
    shows "the bank has mock, other"
    replying a exam bank/mock.paper.yaml
    run -2 runkey exam other </dev/null
    shows "'A short mock' is under way"
    run -0 runkey exam mock </dev/null
    shows "Question 2 of 4"
    exam_ends_in -1
    run -0 replying ':submit' exam other
    equal "$(record 'SELECT title, score FROM exam' | xargs)" "A short mock|2 Another|0"
}

@test "a blueprint that the bank cannot fill begins nothing" {
    echo 'sections: [{topic: kinds, pick: 9}]' >long.yaml
    run -1 runkey exam long.yaml </dev/null
    shows "long.yaml:1:"
    equal "$(record 'SELECT count(*) FROM exam')" 0
}

@test "an exam never asks a skipped variant, even if the solver's code hides that it skips" {
    cat >"$RUNKEY_BANK/third.yaml" <<'END'
id: third
params: {n: [1, 2, 3]}
prompt: What is twice ${n}?
solver:
  language: python
  code: |
    print({"answer": 2 * ${n}, "sk" + "ip": ${n} != 3})
END
    echo 'sections: [{ids: [third]}]' >third.yaml
    for seed in 1 2; do
        run -0 replying :submit exam ./third.yaml --seed "$seed"
        shows "What is twice 3?"
    done
}

@test "the shipped bank fills its blueprints" {
    run -0 runkey lint --bank "$ROOT/questions" "$ROOT"/questions/*.paper.yaml
    hides "paper.yaml:"
}

@test "each shipped GATE paper has 25 questions of one mark and then 30 of two" {
    run -0 runkey list --json --bank "$ROOT/questions"
    local paper papers=("$ROOT"/questions/gate-*.paper.yaml)
    equal "${#papers[@]}" 10
    for paper in "${papers[@]}"; do
        equal "$(grep -o 'gate-cs-[0-9-]*' "$paper" | jq -Rnc --slurpfile bank <(echo "$output") '
            INDEX($bank[0].questions[]; .id) as $by | [$by[inputs].marks + 0]')" \
            "$(jq -nc '[range(55) | if . < 25 then 1 else 2 end]')"
    done
}

@test "a drawn exam avoids the last week's questions, unless a section has no others" {
    numbered 12
    printf 'sections:\n  - {topic: numbers, pick: 5}\n' >bank/five.paper.yaml
    local round
    for round in 1 2 3; do
        run -0 replying '0|0|0|0|0|:submit' exam five
        runkey exam --json | jq -r '.questions[].id' >"drawn$round"
    done
    equal "$(sort -u drawn1 drawn2 | wc -l)" 10
    equal "$(sort -u drawn1 drawn2 drawn3 | wc -l)" 12
}

@test "an original paper has variant 0 and the written order, and worth picks by marks" {
    write bank/old/q.yaml <<'YAML'
id: doubled
marks: 2
params: {n: {from: 21, to: 900}}
language: python
code: print(2 * ${n})
options: ['1', '2', '3', '42', {text: Another, otherwise: true}]
shuffle: true
---
id: single
prompt: Say 1.
key: 1
source: A table
YAML
    printf 'original: true\nsections:\n  - {topic: old, worth: 2}\n' >bank/old.paper.yaml
    local seed
    for seed in 1 2 3; do
        run -0 replying 'd|:submit' exam old --seed "$seed"
        shows "print(2 * 21)"
        shows "Score: 2 of 2"
    done
}

# asked WORD…: the questions of that quiz that come as reviews.
asked() {
    yes :skip | head -20 | runkey quiz "$@" | sed -n 's/^Question .*(\(.*\), review)$/\1/p' | sort | xargs
}

@test "a miss is due the next day: wrong, or read and left blank, but not passed over" {
    numbered 6
    echo 'sections: [{ids: [n1, n2, n3, n4, n5, n6]}]' >bank/six.paper.yaml
    local round
    for round in 1 2 3; do
        replying 1 quiz --id n1
        days_pass 20
    done
    replying '0|2||:mark||' exam six
    record 'UPDATE exam_question SET milliseconds = 20000 WHERE position = 2'
    run -0 replying :submit exam
    shows "Your 3 mistakes come back"
    equal "$(record 'SELECT question FROM review WHERE occasion = 2 AND rating = 1' | xargs)" "n1 n3 n4"
    equal "$(runkey stats --json | jq -c '[.forecast[:2][].due]')" '[0,3]'
    days_pass 1
    equal "$(asked --count 3)" "n1 n3 n4"
    replying '1|3|4' quiz --id n1,n3,n4
    equal "$(asked --mistakes)" ""
}

@test "the result has marks by subject, and a command that revises the worst" {
    local place
    for place in 'algebra/groups a1' 'algebra/rings a2' 'my logic/proofs l1' 'my logic/sets l2'; do
        printf 'id: %s\nprompt: Say 1.\nkey: 1\nsource: A table\n' "${place##* }" |
            write "course/${place% *}/q.yaml"
    done
    echo 'sections: [{ids: [a1, a2, l1, l2]}]' >course/all.paper.yaml
    run -0 replying '1|0|0|0|:submit' exam all --bank course
    shows "Revise first: my logic, where 2 mistakes cost 2 marks."
    hides groups
    local command
    command=$(grep 'runkey quiz' <<<"$output")
    equal "$(eval "asked ${command#*quiz}")" "l1 l2"
    run -0 runkey exam --json
    equal "$(json '[.subjects[] | .topic, .score] | @csv')" '"my logic",0,"algebra",1'
    equal "$(json '.topics | length')" 4

    echo 'sections: [{ids: [a1, a2]}]' >course/one.paper.yaml
    run -0 replying '1|0|:submit' exam one --bank course
    shows "--topic algebra/rings --bank course"
    run -0 replying '1|1|:submit' exam one --bank course
    hides Revise
}

@test "a mock says that it leaves out written questions" {
    printf 'id: why\ntype: written\nprompt: Why?\nmodel: Because.\n' >bank/kinds/why.yaml
    echo 'sections: [{topic: kinds}]' >bank/kinds.paper.yaml
    run -0 replying :submit exam kinds
    shows "4 questions"
    shows "This mock leaves out 1 written question, which only a person can mark."
    run -0 replying :submit exam mock
    hides "leaves out"
}

@test "whoever gave the published answer to a disputed question is told so" {
    mkdir disputed && cp "$(grep -rl '^id: gate-cs-2021-2-10$' "$ROOT/questions")" disputed
    printf 'original: true\nsections: [{ids: [gate-cs-2021-2-10]}]\n' >disputed/old.paper.yaml
    run -0 replying 'c|:submit' exam --bank disputed
    shows "The answer to question 1 differs from its published key."
    run -0 runkey exam --review 1
    shows $'The behaviour is undefined\nDisputed: The published key is 24.'
}
