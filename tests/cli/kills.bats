#!/usr/bin/env bats
# kill -9 at random moments loses no acknowledged answer, and corrupts nothing.
# KILLS is how many must land on a running process, over the three commands.
# shellcheck disable=SC2030,SC2031 # each test has its own counts
load ../helpers
load ../learner

setup() {
    setup_learner
    numbered 20
    RANDOM=$TURN
    wanted=$(((${KILLS:-9} + 2) / 3)) landed=0 round=0 acknowledged=0
}

teardown() {
    echo "# $landed kills in $round rounds, $acknowledged answers acknowledged, TURN=$TURN" >&3
    eventually no_scratch_is_left
}

# attempt WORD…: runs runkey from `in` to `out`. The first round is left to finish, and the
# others are killed at a random moment within as long as the last that finished took.
attempt() {
    local start status=0 limit=60
    ((round < 2)) || limit=$((1 + (RANDOM << 15 | RANDOM) % span))e-6
    start=$(date +%s%6N)
    timeout --foreground --signal KILL "$limit" "$RUNKEY" "$@" <in >out 2>&1 || status=$?
    case $status in
    0 | 124) span=$(($(date +%s%6N) - start)) ;;
    137) landed=$((landed + 1)) ;;
    *) cat out && false ;;
    esac
}

more_rounds() {
    ((landed < wanted && round++ < 20 * wanted + 20))
}

# counted PATTERN: how many lines of `out` match.
counted() {
    grep -cE "$1" out || true
}

@test "quiz" {
    while more_rounds; do
        yes "$round" | head -n 21 >in
        attempt quiz --cram --topic numbers,runs
        told=$(counted '^(✓ Right|✗ Wrong)')
        kept=$(record "SELECT count(*) FROM review WHERE response = '$round'")
        ((kept == told || kept == told + 1))
        equal "$(record 'PRAGMA integrity_check')" ok
        acknowledged=$((acknowledged + told))
    done
    (($(runkey stats --json | jq .answers) >= acknowledged && landed == wanted))
}

@test "exam" {
    printf '%s\n' 'minutes: 600' 'sections: [{topic: numbers}]' >numbers.yaml
    runkey exam numbers.yaml </dev/null
    deadline=$(record 'SELECT deadline FROM exam')
    while more_rounds; do
        { echo ':go 1' && yes "$round" | head -n 20; } >in
        attempt exam
        told=$(counted '^Saved')
        equal "$(record "SELECT count(*) FROM exam_question
                         WHERE position < $told AND response = '$round'")" "$told"
        equal "$(record 'PRAGMA integrity_check' 'SELECT deadline FROM exam' | xargs)" "ok $deadline"
        acknowledged=$((acknowledged + told))
    done
    ((landed == wanted))
}

@test "verify" {
    : >in
    while more_rounds; do
        question changing c <<<"int printf(const char *, ...); int main(void) { printf(\"%d\", $round * 3); }"
        attempt verify --quick --id changing
        run -0 runkey verify --quick --id changing --json
        equal "$(json '.questions[].answer')" $((round * 3))
    done
    ((landed == wanted))
}
