#!/usr/bin/env bats
# What the learner studies, the plan when time is short, and the figures of their progress.
load ../helpers
load ../learner

# A shipped bank of its own: the past paper gives 6 marks to `trees`, 2 to `nets` and none to `go`.
setup() {
    setup_learner
    mkdir build && cp "$RUNKEY" build/runkey
    RUNKEY=$PWD/build/runkey OTHER=$RUNKEY_BANK
    unset RUNKEY_BANK
    questions build/questions/go g 4 'A table'
    questions build/questions/nets/ip n 20 '{exam: GATE CS, year: 2020}'
    questions build/questions/trees/heaps t 20 '{exam: GATE CS, year: 2020}'
    write build/questions/past.paper.yaml <<'END'
title: GATE CS 2020
original: true
sections:
  - {ids: [t1, t2, t3], marks: 2}
  - {ids: [n1, n2]}
END
}

# questions FOLDER PREFIX COUNT SOURCE: each has 1 as its key.
questions() {
    seq "$3" | sed "s/.*/---\nid: $2&\nprompt: Say 1, $2&.\ntype: nat\nkey: 1\nsource: $4/" |
        write "$1/all.yaml"
}

# answering RIGHT WRONG WORD…: a quiz with so many right answers, and then so many wrong.
answering() {
    { seq "$1" | sed 's/.*/1/' && seq "$2" | sed 's/.*/0/'; } |
        runkey quiz --count $(($1 + $2)) "${@:3}"
}

answered() {
    record 'SELECT question FROM review' | xargs
}

in_view() {
    runkey stats --json "$@" | jq .questions
}

at_terminal() {
    tr '|' '\n' <<<"$1" | timeout 20 script -qec "$RUNKEY quiz --plain" /dev/null
}

@test "the quiz and stats follow the scope, unless given a filter" {
    run -0 runkey goals --scope gate
    shows "You are studying GATE CS."
    equal "$(in_view)" 40
    run -0 answering 1 0
    shows "39 new questions to come."
    shows "You are studying GATE CS"
    answering 1 0 --id g2
    equal "$(answered)" "n1 g2"
    equal "$(in_view --topic go)" 4
    equal "$(runkey goals --scope 'trees/heaps/, go' --json | jq -c .scope)" '["trees/heaps","go"]'
    equal "$(in_view)" 24
    equal "$(runkey goals --scope everything --json | jq -c .scope)" '[]'
    equal "$(in_view)" 44
}

@test "a misspelt scope is refused with the nearest, and nothing is saved" {
    run -2 runkey goals --scope go,tress --daily-cap 7
    shows "there is no topic 'tress'; did you mean 'trees'?"
    run -2 runkey goals --scope zzzzzz
    shows "gate, go, everything"
    run -2 runkey goals --scope ''
    equal "$(runkey goals --json | jq -c '[.scope, .daily_cap]')" '[[],60]'
}

@test "each bank has its own scope, and one's own questions are in all and come soon" {
    questions "$OTHER/go" other 2 'A table'
    runkey goals --scope go
    equal "$(in_view --bank "$OTHER")" 7
    runkey goals --scope kinds --bank "$OTHER"
    equal "$(in_view --bank "$OTHER") $(in_view)" "4 4"
    questions "$XDG_DATA_HOME/runkey/questions/zoology" z 2 'My notes'
    answering 4 0
    equal "$(answered)" "z1 g1 z2 g2"
    rm -r build/questions/go
    equal "$(in_view)" 42
}

@test "the first quiz at a terminal asks for the scope once, and a pipe is never asked" {
    run -0 runkey quiz </dev/null
    [[ $output != *studying* ]]
    run -0 at_terminal '9||:quit'
    shows "1. GATE CS (40 questions)"
    shows "That was not saved"
    equal "$(in_view)" 40
    runkey goals --scope everything
    run -0 at_terminal ':quit'
    [[ $output != *studying* ]]
}

@test "with too little time, the marks set the order, and stats says what will not fit" {
    runkey goals --daily-cap 24 --daily-new 0 --exam-date "$(date -d '+3 days' +%F)"
    run -0 runkey stats
    shows "20 questions will not fit before your exam (14 in nets, 4 in go)"
    shows "4 of those left over are in topics that carry no marks."
    shows "A daily cap of 45"
    run -0 runkey quiz < <(yes 1 | head -20)
    shows "20 of them will not fit"
    equal "$(answered | tr -cd t) $(answered | tr -cd n) $(answered | cut -c1-2)" "tttttt nn t1"
}

@test "good answers read as good, and the estimate rests on first tries" {
    answering 14 1 --topic trees
    run -0 runkey stats
    shows "14 of 15 answers right (93%)"
    [[ $output =~ 15/20\ +93%\ +93% && $output != *Weakest* ]]
    shows "After 5 more new questions"
    answering 1 4 --topic trees
    answering 5 0 --mistakes
    run -0 runkey stats --json
    equal "$(json '.estimate | [.marks, .out_of, .untried, .first_tries] | @csv')" 4.5,8,2,20
    answering 2 6 --topic nets
    run -0 runkey stats
    shows 'first tries at 28 questions, and on the paper "GATE CS 2020"'
    equal "$(runkey stats --json | jq -c '[.weakest[].topic]')" '["nets/ip"]'
}

@test "with an exam date and a low cap, new questions do not crowd out the reviews" {
    answering 0 9
    days_pass 1
    runkey goals --daily-cap 9 --exam-date "$(date -d '+4 days' +%F)"
    run -0 runkey stats
    shows "Left today: 6 reviews and 3 new."
}

@test "stats and the quiz count the same reviews" {
    answering 6 4
    days_pass 1
    runkey goals --daily-cap 3
    run -0 runkey stats
    shows "Left today: 3 reviews and 0 new. Of 4 due, 1 must wait"
    run -0 runkey quiz </dev/null
    shows "4 reviews are still due."
    # The last days before an exam bring reviews forward.
    runkey goals --daily-cap 60 --exam-date "$(date -d '+1 day' +%F)"
    equal "$(runkey stats --json | jq -c '[.due, .today.reviews, .forecast[0].due]')" '[10,10,10]'
    run -0 runkey quiz </dev/null
    shows "10 reviews are still due."
}

@test "misses come back first, though the last reviews before the exam fill the cap" {
    answering 8 0 --topic nets
    days_pass 1
    answering 0 1 --id t5
    days_pass 1
    runkey goals --scope nets,trees --daily-cap 3 --daily-new 0 --exam-date "$(date -d '+1 day' +%F)"
    run -0 runkey quiz </dev/null
    shows "Say 1, t5."
}
