#!/usr/bin/env bats
# A mock exam through the learner's `runkey serve`, on the same record as the terminal's.
# shellcheck disable=SC2154 # serving.bash sets these variables
load ../helpers
load ../learner
load serving

RIGHT='return sum(numbers[:n])'

setup() {
    setup_learner
}

is_drawn() {
    ask 200 "${address}exams/progress"
    [[ $(json .ended) == true ]]
}

draw() {
    ask 200 "${address}exams/draw" "{\"name\":\"$1\"}"
    eventually is_drawn
    ask 200 "${address}exams"
}

# answers: those of exam 1, as its page is told them.
answers() {
    ask 200 "${address}exam/1/state"
    json '[.answers[].answer] | join("|")'
}

# save STATUS QUESTION ANSWER [MARKED]: as a new tab that has just read the state.
save() {
    ask 200 "${address}exam/1/state"
    ask "$1" "${address}exam/1/save" \
        "$(saving "$2" "$3" "$(json ".answers[$2 - 1].revision")" "$RANDOM" 1 "${@:4}")"
}

@test "a mock goes from the browser to the terminal and back, and tells nothing until the end" {
    start_server
    ask 404 "${address}exams/draw" "{\"name\":\"$RUNKEY_BANK/mock.paper.yaml\"}"
    draw mock
    shows "4 questions, 6 marks, 30 minutes."
    equal "$(record 'SELECT count(*) FROM exam')" 0
    ask 200 "${address}exams/begin" {}
    equal "$(json .go)" exam/1/
    ask 200 "${address}exams/begin" {}
    equal "$(json .go)" exams
    ask 200 "${address}exam/1/"
    hides Merging
    hides data-right
    run curl -s --noproxy '*' "${address}review?exam=1&question=1"
    hides Merging

    save 200 1 B true
    save 200 3 1,5
    shows "This is not a number"
    ask 200 "${address}exam/1/visit" '{"question":2}'
    stop KILL
    run -0 replying 'c, a|:go' exam
    shows "Question 2 of 4"
    shows $'answered: 2\nanswered and marked: 1'
    start_server
    equal "$(answers)" "B|A;C||"

    ask 200 "${address}exam/1/submit" {}
    save 403 1 A
    ask 200 "${address}exam/1/"
    shows "Score: 0.33 of 6"
    shows 'review?exam=1&amp;question=4'
    ask 200 "${address}review?exam=1&question=1"
    shows "Merging halves the work each time."
    ask 200 "${address}exams"
    shows "0.33 of 6"
    ask 404 "${address}exam/2/"
}

@test "a page does not overwrite what a terminal answered, and gains no time" {
    replying a exam
    start_server
    ask 200 "${address}exam/1/state"
    local known
    known=$(json '.answers[0].revision')
    replying ':go 1|b' exam
    ask 409 "${address}exam/1/save" "$(saving 1 C "$known" tab 1)"
    equal "$(json .answer)" B
    save 200 1 A

    record 'UPDATE exam SET touched = touched + 3600000, deadline = touched + 3600000 + 600000'
    ask 200 "${address}exam/1/state"
    equal "$(json '.left / 60000 | ceil')" 10
    exam_ends_in -1
    save 403 3 8
    equal "$(json .status)" over
    run -0 runkey exam --json
    equal "$(json .exact_score)" 2
}

has_run() {
    ask 200 "${address}exam/1/run"
    [[ $(json .run) == "done" ]]
}

@test "an exercise's draft and its page follow each other, and the result runs all its tests" {
    use_exercises
    replying 'return 3' exam coding
    start_server
    equal "$(answers)" "return 3|"
    save 200 1 "$RIGHT\\n"
    equal "$(answers)" "$RIGHT"$'\n|'
    equal "$(head -1 "$DRAFTS"/*-1-*/answer.py)" "$RIGHT"
    ask 200 "${address}exam/1/run" '{"question":1,"answer":"return 3"}'
    eventually has_run
    hides "[40, 2]"
    ask 200 "${address}exam/1/submit" {}
    ask 200 "${address}exam/1/"
    shows "Score: 4 of 6"
    no_draft_is_left
}

@test "a paper that cannot be made says why, and another can be chosen" {
    sed 's/single/absent/' bank/mock.paper.yaml >bank/short.paper.yaml
    start_server
    draw short
    shows "could not be made"
    shows absent
    ask 200 "${address}exams/cancel" {}
    ask 200 "${address}exams"
    shows "Choose a paper"
}

@test "a mock is chosen, sat and reviewed in a phone's browser" {
    start_server
    run timeout 300 python3 -B "$ROOT/tests/browser/mock.py" "$RUNKEY" "$address"
    equal "$status: $output" "0: "
    equal "$(record 'SELECT count(*) FROM label WHERE bookmarked')" 1
}
