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
    shows "Marks lost to guessing (negative marks): 0.67"

    rm -r bank/kinds
    run -0 runkey exam --json
    equal "$(json '[.exact_score, .questions[].grade] | join(" ")')" "1/3 wrong right blank blank"
    run -0 runkey exam --review 1
    shows "Merging halves the work each time."
    run -0 runkey stats --json
    equal "$(json '[.exams[0].exact_score, .answers, .seen] | @csv')" '"1/3",2,0'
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
            INDEX($bank[0].questions[]; .id) as $by | [$by[inputs].marks]')" \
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
