#!/usr/bin/env bats
# Exercises in the plain quiz and the plain exam: trying, drafts, deadlines and grading.
load ../helpers
load ../learner

RIGHT='return sum(numbers[:n])'
HALF_RIGHT='return 3'

setup() {
    setup_learner
    use_exercises
    unset VISUAL
}

@test "trying runs the shown tests and records nothing, and the end mark hands in" {
    run -0 replying ".|:try|x = 1|return y|:try|:trace|$HALF_RIGHT|:try" quiz --id total
    shows "There is no answer yet. Change the starter code first."
    shows "NameError"
    shows "line 2"
    shows "Good so far."
    hides "[40, 2]"
    hides "result += number"
    equal "$(record 'SELECT count(*) FROM review')" 0

    run -0 replying . quiz --id total
    shows "earn 1/2 of the marks"
    shows "[40, 2]"
    shows "result += number"
    equal "$(record 'SELECT rating, response FROM review')" "1|$HALF_RIGHT"
    no_draft_is_left
}

@test "code comes from a file or the editor, which sees the task, or ends with its pipe" {
    echo "$HALF_RIGHT" >'my  answer.py'
    EDITOR="sed -i.seen '1c $RIGHT'" run -0 replying ':file absent|:file my  answer.py|:edit' \
        quiz --id total
    shows "absent"
    equal "$(head -1 "$DRAFTS"/*/answer.py)" "$RIGHT"
    grep -q '^# Add up the first' "$DRAFTS"/*/answer.py.seen
    grep -q '^#.*def total' "$DRAFTS"/*/answer.py.seen
    equal "$(stat -c %a "$DRAFTS"/* "$DRAFTS"/*/answer.py | xargs)" "700 600"

    run -0 replying ":hint|return \\|    sum(numbers[:n])" quiz --id total
    shows "✓ Right."
    equal "$(record 'SELECT rating FROM review')" 2
}

@test "a draft comes back with its variant, in its own bank, and never after the answer" {
    run -0 replying ':try x + 100' quiz --id scale --seed 1
    asked=$(grep Multiply <<<"$output")
    for seed in 2 3; do
        run -0 runkey quiz --id scale --seed "$seed" </dev/null
        shows "$asked"
        shows "x + 100"
    done
    cp -r bank copy
    run -0 runkey quiz --id scale --bank copy </dev/null
    hides "x + 100"

    cp -r "$DRAFTS" kept
    run -0 replying "${asked//[^0-9]/} * x" quiz --id scale
    shows "✓ Right."
    cp -r kept/. "$DRAFTS"
    run -0 runkey quiz --id scale </dev/null
    hides "x + 100"
}

@test "an exam gives part marks, and takes no save that is later than its deadline" {
    run -0 replying "$HALF_RIGHT|:try|.|x +" exam coding
    hides "[40, 2]"
    exam_ends_in -60000
    echo "$RIGHT" >"$(echo "$DRAFTS"/*-1-*/answer.py)"
    run -0 runkey exam </dev/null
    shows "Score: 2 of 6"
    shows "0 right, 1 partly right, 1 wrong, 0 not answered"
    shows "Negative marks for wrong answers: 0"
    no_draft_is_left
}

@test "an exam takes a save that was made in time while runkey was not running" {
    replying "$HALF_RIGHT|." exam coding
    echo "$RIGHT" >"$(echo "$DRAFTS"/*-1-*/answer.py)"
    touch -d '2 minutes ago' "$DRAFTS"/*/answer.py
    exam_ends_in -60000
    run -0 runkey exam </dev/null
    shows "Score: 4 of 6"
    shows "1 not answered"
}

@test "an answer that the machine cannot run is no miss, and is graded later" {
    replying "$RIGHT|." exam coding
    mkdir nothing
    PATH=$PWD/nothing run -0 "$RUNKEY" exam <<<:submit
    shows "The score is not final: 1 answer is still to be graded."
    equal "$(record 'SELECT count(*) FROM review')" 0
    run -0 runkey exam </dev/null
    shows "Score: 4 of 6"
    run -0 runkey exam --review 1
    shows "result += number"
    equal "$(record 'SELECT rating FROM review')" 3
}

@test "grading that is interrupted is finished by the next run" {
    replying "import time|time.sleep(0.05)|$RIGHT|." exam coding
    "$RUNKEY" exam <<<:submit >result 2>progress &
    eventually grep -q "Running the tests of 1 answer" progress
    kill -TERM $!
    await $!
    grep -q "The score is not final" result
    run -0 runkey exam --json
    shows '"exact_score": "4"'
}
