#!/usr/bin/env bats
# The learner's record loses nothing, whatever happens around it.
load ../helpers
load ../learner

setup() {
    setup_learner
}

reviews() {
    record 'SELECT count(*) FROM review'
}

use_version_1() {
    mkdir -p "${RECORD%/*}" && cp "$FIXTURES/learner/record-1.sqlite" "$RECORD"
}

# Root writes even to what is read-only, unless it gives up that right.
heeding_permissions() {
    if ((EUID == 0)); then setpriv --bounding-set=-dac_override "$@"; else "$@"; fi
}

@test "a record of version 1 opens whole" {
    use_version_1
    run -0 runkey stats --json
    equal "$(json '[.answers, .right, .seen, .bookmarked[], .exams[].exact_score] | @csv')" \
        '9,5,5,"multiple","7/3"'
    equal "$(json '.goals | [.daily_cap, .daily_new, .exam_date] | @csv')" '40,10,"2040-02-04"'
    run -0 runkey exam --review 1 --json
    equal "$(json '[.questions[].response] | @csv')" '"b","a c","8",'
    run -0 runkey exam --review 1
    shows "Merging halves the work each time."
    run -0 replying ':skip|:skip' quiz --mistakes --topic kinds
    shows "(single, review)"
    shows "(typed, review)"
    exam_ends_in 60000
    run -0 replying ':go|:submit' exam
    shows $'answered: 1\nmarked for review: 2'
    shows "Score: 2 of 6"
    equal "$(record 'SELECT DISTINCT question FROM label JOIN card ON card.number = card WHERE flagged NOT NULL')" numeric
}

# refused TEXT: no command takes the record, or changes it.
refused() {
    cp "$RECORD" before
    for command in quiz exam stats 'goals --daily-cap 9' 'backup copy'; do
        # shellcheck disable=SC2086 # a command and its arguments
        run -2 replying a $command
        shows "$1"
    done
    cmp before "$RECORD"
}

@test "a damaged, foreign or newer record is never overwritten" {
    use_version_1
    record 'PRAGMA user_version = 99'
    refused "written by a newer runkey"
    use_version_1
    dd if=/dev/zero of="$RECORD" bs=4096 seek=1 count=1 conv=notrunc status=none
    refused "It was left as it is"
    echo 'My notes, under the wrong name.' >"$RECORD"
    refused "is damaged"
}

@test "a backup is restored, and nothing is replaced on the way" {
    replying 'a|b' quiz --count 2
    runkey backup copy
    run -2 runkey backup copy
    shows "already exists"
    replying 8 quiz --count 1
    head -c 5000 copy >short && : >empty
    for bad in short empty bank/mock.paper.yaml missing; do
        run -2 runkey restore "$bad"
        shows "$bad"
    done
    equal "$(reviews)" 3
    run -0 runkey restore copy
    shows "kept as $RECORD.before-restore-1"
    equal "$(reviews)" 2
    equal "$(RECORD=$RECORD.before-restore-1 reviews)" 3
    echo damaged >"$RECORD"
    runkey restore copy
    equal "$(reviews)" 2
}

@test "a journal left by a record that was moved away does not spoil a restored backup" {
    replying 'a|b' quiz --count 2
    runkey backup copy
    replying 8 quiz --count 1
    python3 - "$RECORD" <<'END'
import os, sqlite3, sys
record = sqlite3.connect(sys.argv[1])
record.execute("PRAGMA cache_size = 1")
record.execute("UPDATE review SET response = hex(zeroblob(100000))")
os._exit(0)
END
    [[ -s $RECORD-journal ]]
    mv "$RECORD" moved
    runkey restore copy
    equal "$(reviews)" 2
}

@test "eight quizzes at once keep every answer, in a record with no WAL" {
    numbered 5
    quizzes=()
    for i in {1..8}; do
        replying '1|1|1|1|1' quiz --cram --topic numbers >"out$i" &
        quizzes+=($!)
    done
    for quiz in "${quizzes[@]}"; do await "$quiz"; done
    equal "$(reviews) $(record 'PRAGMA journal_mode')" "40 delete"
}

# waiting WORD…: starts runkey, as $waiter, with its input on descriptor 8 and its output in `out`.
waiting() {
    mkfifo input && exec 8<>input
    "$RUNKEY" "$@" <input >out 2>&1 8>&- &
    waiter=$!
}

@test "what one terminal has answered, another does not ask" {
    numbered 3
    waiting quiz --topic numbers
    eventually grep -q 'Say 1' out
    replying 2 quiz --id n2
    printf '1\n3\n' >&8
    await "$waiter"
    equal "$(record 'SELECT question, rating FROM review' | xargs)" "n2|3 n1|3 n3|3"
}

@test "two terminals share an exam, and it is marked once" {
    waiting exam
    eventually grep -q 'Choose one' out
    replying ':go 3|8' exam
    printf 'a\n' >&8
    eventually grep -q 'Saved' out
    replying ':submit' exam
    printf 'a c\n' >&8
    await "$waiter"
    grep -q 'Score: 4 of 6' out
    equal "$(grep -c Saved out) $(reviews)" "1 2"
}

@test "an answer is not acknowledged into a record that was replaced meanwhile" {
    runkey backup copy
    waiting quiz --id single
    eventually grep -q 'Choose one' out
    runkey restore copy
    echo a >&8
    status=0 && await "$waiter" || status=$?
    equal "$status $(grep -c Right out)" "2 0"
    grep -q "your answer was not saved" out
}

@test "Ctrl-C during a run sums up, and leaves nothing behind" {
    question slow python 'difficulty: hard' <<<'import time; time.sleep(4); print(1)'
    mv bank/slow.yaml bank/runs/
    waiting quiz --id single,slow
    echo a >&8
    eventually grep -q 'Right' out
    kill -INT "$waiter"
    await "$waiter"
    grep -q "1 of 1 right." out
    eventually no_scratch_is_left
}

@test "Ctrl-C before the first question does not say that the work is done" {
    question endless frames 'limits: {seconds: 60}' <<<'while 1 do end'
    waiting quiz --bank bank/endless.yaml
    eventually compgen -G "$TMPDIR/runkey-*"
    kill -INT "$waiter"
    await "$waiter"
    grep -q "Nothing was answered." out
}

@test "a closed pipe ends the quiz, even where its signal is ignored" {
    numbered 2000
    (trap '' PIPE && yes 1 2>/dev/null | runkey quiz --count 2000 --topic numbers | head -n 1)
    (($(reviews) < 2000))
    equal "$(record 'PRAGMA integrity_check')" ok
}

@test "on a full disk an answer is refused, and not acknowledged" {
    replying a quiz --id single
    on_full_disk() { (trap '' XFSZ && ulimit -f 1 && replying "$@" 2>&1) | cat; }
    run on_full_disk 8 quiz --id numeric
    shows "your answer was not saved"
    hides "Right"
    equal "$(reviews) $(record 'PRAGMA integrity_check')" "1 ok"
}

@test "a read-only home can be looked at, and says why it takes no answer" {
    replying a quiz --id single
    chmod -R a-w "$XDG_DATA_HOME"
    run -0 heeding_permissions "$RUNKEY" stats --json
    equal "$(json .answers)" 1
    run -2 heeding_permissions "$RUNKEY" quiz --id numeric <<<8
    shows "$RECORD"
    hides "Right"
    XDG_DATA_HOME=$XDG_DATA_HOME/new run -2 heeding_permissions "$RUNKEY" quiz <<<a
    shows "Permission denied"
    chmod -R u+w "$XDG_DATA_HOME"
}

@test "a read-only record of version 1 can be looked at too" {
    use_version_1
    chmod a-w "$RECORD"
    run -0 heeding_permissions "$RUNKEY" stats --json
    equal "$(json '[.answers, .bookmarked[]] | @csv')" '9,"multiple"'
    run -2 heeding_permissions "$RUNKEY" quiz --id numeric <<<8
    shows "your answer was not saved"
    run -0 heeding_permissions "$RUNKEY" backup copy
    cmp "$RECORD" "$FIXTURES/learner/record-1.sqlite"
}
