#!/usr/bin/env bats
# The plain quiz and its schedule, with stats, goals and revise.
load ../helpers
load ../learner

setup() {
    setup_learner
}

asked() {
    sed -nE 's/^Question [0-9]+ of [0-9]+ \(([^,]+),.*/\1/p' <<<"$output" | xargs
}

@test "each kind is asked, graded, explained and recorded, with prerequisites first" {
    run -0 replying $'z|b\r|c, a||eight|8.0|スタック\\|heap|0 7 15' quiz --plain
    equal "$(asked)" "single multiple numeric typed lines"
    shows "Answer with one letter from A to C."
    shows "Merging halves the work each time."
    shows "That is not a number."
    shows $'0 7 15\n              ^^'
    shows "The program printed"
    shows "Basis: run"
    shows "3 of 5 right."
    equal "$(record 'SELECT question, rating FROM review' | xargs)" \
        "single|1 multiple|3 numeric|3 typed|3 lines|1"

    run -0 runkey quiz </dev/null
    shows "Nothing is due"
    run -0 replying ':skip|:skip' quiz --mistakes
    equal "$(asked)" "single lines"
    days_pass 1
    run -0 replying 'a|:skip' quiz
    equal "$(asked)" "single lines"
}

@test "hint, skip, reveal, bookmark, flag and quit" {
    run -0 replying ':help|:hitn|:hint|a|:bookmark|:skip|:flag|:reveal|:quit|0' quiz
    shows ":bookmark  Keep it"
    shows "There is no :hitn"
    shows "Hint: Count the pairs."
    equal "$(record 'SELECT question, rating FROM review' | xargs)" "single|2 numeric|1"
    run -0 replying ':skip' quiz --bookmarked
    equal "$(asked)" multiple

    days_pass 5
    run -0 replying ':skip|:skip|:skip|:skip' quiz --topic kinds
    equal "$(asked)" "single multiple typed"
    sed -i 's/in a byte/in an octet/' bank/kinds/all.yaml
    run -0 replying ':skip' quiz --kind nat
    equal "$(asked)" numeric
}

@test "reviews come before new questions, within the caps, and cramming moves nothing" {
    numbered 6
    runkey goals --daily-cap 4 --daily-new 3
    run -0 replying '0|0|0|0' quiz --topic numbers
    equal "$(asked)" "n1 n2 n3"
    days_pass 1
    before=$(runkey stats --json | jq -c '[.today, .forecast]')
    run -0 replying '1|1|1|1|1|1' quiz --topic numbers --cram
    shows "1 of 6 right."
    equal "$(runkey stats --json | jq -c '[.today, .forecast]')" "$before"
    # n1 is still due, but is no longer among the misses, which come first.
    run -0 replying '2|3|1|4|5' quiz --topic numbers
    equal "$(asked)" "n2 n3 n1 n4"
    run -0 replying '5|6' quiz --topic numbers --count 1
    equal "$(asked)" n5
}

@test "an exam date raises the day's plan, and a bad one is refused" {
    numbered 40
    runkey goals --daily-cap 90 --exam-date "$(date -d '+4 days' +%F)"
    run -0 runkey stats --topic numbers
    shows "0 reviews and 20 new."
    run -2 runkey goals --exam-date 2020-01-01
    shows "has passed"
    run -2 runkey goals --exam-date 2999-02-30
    shows "YYYY-MM-DD"
    run -0 runkey goals --exam-date none --json
    equal "$(json '[.daily_cap, .exam_date] | @csv')" "90,"
}

@test "history survives an edit and a move, and a changed answer comes due and says so" {
    replying '0 7 14' quiz --id lines
    mkdir bank/moved && mv bank/runs/lines.yaml bank/moved/other.yaml
    echo 'prompt: What is printed?' >>bank/moved/other.yaml
    run -0 runkey quiz --topic moved </dev/null
    shows "Nothing is due"
    sed -i 's/7/8/' bank/moved/other.yaml
    run -0 replying '0 8 16' quiz --topic moved
    shows "The answer has changed since you last saw this."
    shows "Right."
    run -0 runkey quiz --topic moved </dev/null
    shows "Nothing is due"
}

@test "a seed fixes the variant, and a review brings another" {
    printf '%s\n' 'id: varied' "prompt: Say \${n}." "key: \${n}" 'source: A table' \
        'params: {n: {from: 1, to: 500}}' | write bank/varied.yaml
    run -0 runkey quiz --id varied --seed 7 </dev/null
    first=$(grep Say <<<"$output")
    run -0 replying 0 quiz --id varied --seed 7
    shows "$first"
    run -0 replying 0 quiz --id varied --seed 7
    hides "$first"
}

@test "a faulty question is skipped, and a quiz that can ask nothing fails" {
    question broken python <<<'print(1 // 0)'
    run -0 replying a quiz --id broken,single
    shows "Skipped broken"
    shows "1 of 1 right."
    run -1 runkey quiz --id broken </dev/null
    question future python "requires: '>=99'" <<<'print(1)'
    run -0 runkey quiz --id future </dev/null
    shows "1 question was skipped"
    run -2 runkey quiz --id singel </dev/null
    shows "did you mean 'single'?"
    run -2 runkey quiz --topic nowhere </dev/null
    PATH=/nowhere run -2 runkey quiz --id lines </dev/null
    shows "on PATH"
}

@test "a question that requires another version is neither planned nor counted" {
    question future python "requires: '>=99'" <<<'print(1)'
    question present python "requires: '>=3'" <<<'print(2)'
    printf '%s\n' 'id: witnessed' 'statements:' '- text: It prints.' '  true_if: .*' \
        "  witness: {language: c, toolchain: gcc, requires: '<1', code: 'int x;'}" >bank/witnessed.yaml
    run -0 runkey stats --json
    equal "$(json '[.questions, .today.new, .left_out] | @csv')" 6,6,2
    run -0 replying ':skip|:skip|:skip|:skip|:skip|:skip' quiz
    hides "Skipped"
    shows "(present, new)"
    shows "Left out: 2 questions written for another compiler version."
    shows "6 new questions to come."
}

@test "giving up is a miss, even where the program prints nothing" {
    question quiet python 'silent: true' <<<'pass'
    run -0 replying ':reveal' quiz --id quiet
    shows "Not answered."
    hides "Right."
    run -0 replying '' quiz --id quiet
    shows "Right."
    echo 'sections: [{ids: quiet}]' >quiet.paper.yaml
    replying ':submit' exam quiet.paper.yaml
    run -0 runkey exam --review 1
    shows "Not answered."
    hides "Right."
}

@test "a reply of any bytes stays text, and an endless one is refused" {
    run -0 replying $'\033[2J\xff\'); --' quiz --id typed
    hides $'\033'
    equal "$(record 'SELECT response FROM review')" "\\x1b[2J\\xff'); --"
    run -2 runkey quiz --id typed < <(head -c 100000 /dev/zero)
    shows "at most 16384 bytes"
}

@test "stats sums up by topic and by day, and a review stays on the day when it was made" {
    replying 'b|b|8|:reveal' quiz --topic kinds
    run -0 runkey stats
    shows "Seen 4 of 5. 1 of 4 answers right (25%). Streak: 1 day."
    [[ $output =~ Weakest\ topics.kinds\ +1\ of\ 4 ]]
    day=$(date -d '-100 days' +%F)
    record "UPDATE review SET at = $(date -d "$day 00:30 +0100" +%s000), utc_offset = 3600"
    run -0 runkey stats --json
    equal "$(json '.activity[] | "\(.date) \(.answers)"')" "$day 4"
    equal "$(json '[.streak, .due, .forecast[0].due, .weakest[0].topic] | @csv')" '0,4,4,"kinds"'
}

@test "revise shows a topic's notes, traps and card" {
    run -0 runkey revise kinds
    shows "There are four kinds."
    shows "! A blank is not a zero."
    shows $'Revision card\nRead the question twice.'
    run -0 runkey revise
    shows "runs   Real runs"
    run -0 runkey revise runs/ --json
    equal "$(json '.topics[].prerequisites[]')" kinds
    run -2 runkey revise knids
    shows "did you mean 'kinds'?"
}
