#!/usr/bin/env bats
# The learner's own quiz in a browser: `serve` with no folder.
# shellcheck disable=SC2154 # start_server sets these variables

load ../helpers
load ../learner
load serving

setup() {
    setup_learner
}

# visit PAGE: sets `page` and `turn`, and waits until there is a question or an end.
visit() {
    page=$1
    ask 200 "$address$page"
    turn=$(grep -Po 'data-turn="\K[^"]+' <<<"$output")
    settle
}

settle() {
    local i
    for ((i = 0; i < 60; i++)); do
        [[ $output == *'data-stage="waiting"'* ]] || return 0
        send '{}'
    done
    false
}

send() {
    ask 200 "$address$page" "$1"
    turn=$(json .turn)
    output=$(json .html)
}

# tap ACTION [TEXT [MORE]]: MORE is an object, as jq writes one.
tap() {
    send "$(jq -nc --arg turn "$turn" --arg action "$1" --arg text "${2-}" \
        "{\$turn, \$action, \$text} + ${3:-null}")"
    settle
}

ratings() {
    record "SELECT group_concat(rating, ' ') FROM review"
}

@test "the link lasts until it is renewed, and nothing is served without it" {
    start_server
    first=$address
    equal "$(head -1 out) $(stat -c %a "$XDG_DATA_HOME/runkey/link.txt")" "$first 600"
    grep -q 'Only this computer' out
    ask 404 "http://127.0.0.1:$port/quiz"
    ask 404 "${address}student.html"
    for header in 'Host: elsewhere.example' 'Origin: http://elsewhere.example'; do
        equal "$(curl -s --noproxy '*' -o /dev/null -w '%{http_code}' -H "$header" "$address")" 403
    done
    stop TERM && start_server
    equal "$address" "$first"
    stop TERM && start_server --new-link
    ask 404 "$first"
    ask 200 "$address"
    shows "Left today: 0 reviews and 5 new"
}

@test "mistakes on the command line and in an address are named" {
    run -2 timeout 10 "$RUNKEY" serve --listen 127.0.0.1:0 --topic kindz
    shows kinds
    run -2 timeout 10 "$RUNKEY" serve exam --topic kinds
    shows "with no folder"
    start_server --topic runs
    ask 200 "$address"
    shows "Seen 0 of 1"
    for wrong in 'quiz?of=all' 'quiz?topic=none' 'quiz?id=single' 'review?exam=1&question=1'; do
        ask 404 "$address$wrong"
    done
    ask 413 "${address}quiz" "{\"text\": \"$(printf '%070000d' 0)\"}"
}

@test "on every address, the link and its QR code lead to the machine's own" {
    network='ip link set lo up && ip link add lan type veth peer name far &&
        ip address add 192.168.7.7/24 dev lan && ip link set lan up && ip link set far up'
    unshare -rn sh -c "$network" || skip "this machine lets no test make a network"
    cat >inside <<'END'
for _ in $(seq 100); do ip link show lan | grep -q 'state UP' && break; sleep 0.1; done
TERM=xterm NO_COLOR=1 script -qfec 'echo $$ >pid; exec timeout 60 "$RUNKEY" serve --listen 0.0.0.0:0 --plain-http' /dev/null >out &
for _ in $(seq 300); do grep -q Listening out && break; sleep 0.1; done
curl -s --noproxy '*' -m 30 "$(head -1 out | tr -d '\r')"
kill "$(<pid)" && wait
END
    RUNKEY=$RUNKEY run unshare -rn bash -c "$network && . ./inside" 3>&-
    shows "<h1>Today</h1>"
    grep -Eq '^http://192.168.7.7:[0-9]+/[0-9a-f]{32}/' out
    equal "$(grep -c █ out)" 19
}

@test "no key comes before the answer, and what is sent twice counts once" {
    start_server
    visit 'quiz?id=single'
    for secret in data-right halves 'Each pair' 'Count the pairs' textbook single; do hides "$secret"; done
    ask 409 "${address}stepper?id=single&turn=$turn"
    tap what-if 'print(1)' && tap easy '' '{on: true}' && tap answer
    shows "Give an answer first."
    tap hint && visit "$page"
    shows "Count the pairs."
    tap answer A && tap answer B
    shows "✓ Right."
    shows "Each pair is compared once."
    equal "$(ratings)" 2
    for _ in 1 2; do tap guessed '' '{on: true}' && tap bookmark '' '{on: true}'; done
    tap note '<b>Pairs</b>'
    equal "$(ratings)" 1
    run -0 replying a quiz --bookmarked
    shows "Your note: <b>Pairs</b>"
    tap next && visit quiz?of=bookmarks
    hides Pairs
    tap reveal
    shows '&lt;b&gt;Pairs'
    tap flag '' '{on: true}'
    ask 200 "${address}progress"
    shows "Flagged as faulty"
}

@test "a tab that was left behind, and a terminal, count nothing twice" {
    numbered 3
    start_server --topic numbers
    visit quiz
    behind=$turn
    tap skip
    turn=$behind && tap skip
    turn=$behind && tap answer 1
    shows "this was not saved"
    shows "Say 2"
    replying '2' quiz --id n2 && replying '3' quiz --id n3
    tap answer 2
    shows "not counted again"
    tap next
    shows 'data-stage="finished"'
    equal "$(ratings)" "3 3"
    visit quiz && replying 1 quiz --id n1 && visit quiz
    shows "today&#39;s work is done"
}

@test "a mock's question is reviewed only once it is submitted, in each tab on its own" {
    start_server
    replying b exam mock
    ask 404 "${address}review?exam=1&question=1"
    replying :submit exam
    visit 'review?exam=1&question=1'
    shows "✗ Wrong."
    ask 200 "${address}review?exam=1&question=2"
    tap answer A && tap note 'Count pairs'
    run -0 replying a quiz --id single
    shows "Your note: Count pairs"
    ask 404 "${address}review?exam=1&question=99"
}

@test "after midnight the question in hand still counts, and the new day has its own plan" {
    numbered 2
    midnight=$(($(date +%s) + 3))
    TZ=$(date -ud "@$midnight" +HERE+%T)
    start_server --topic numbers
    visit quiz && tap answer 0 && tap next
    (($(date +%s) < midnight)) || skip "the machine was too slow to start before midnight"
    sleep $((midnight - $(date +%s)))
    tap answer 2 && tap next
    shows "Say 1"
    shows "Question 1 of 1"
    equal "$(ratings)" "1 3"
}

@test "a draft outlasts the server, is never replaced unseen, and is handed in once" {
    use_exercises
    start_server
    visit 'quiz?id=total'
    tap try '' '{draft: "return 4", base: "result = 1\nreturn result"}'
    shows "Not yet."
    for secret in '40, 2' 'numbers[:n]' 'another place'; do hides "$secret"; done
    stop TERM && start_server
    visit "$page"
    shows 'data-text="return 4"'
    for _ in 1 2; do tap answer '' '{draft: "return sum(numbers[:n])", base: "return 4"}'; done
    shows "✓ Right."
    equal "$(ratings)" 3
    no_draft_is_left
    tap what-if 'return 3'
    shows "Not yet."
    visit 'quiz?id=scale'
    tap '' '' '{draft: "x + 11"}' && tap '' '' '{draft: "x + 22"}'
    shows "changed in another place"
    shows ">11<"
    stop TERM
    no_scratch_is_left
}

@test "a quiz on a phone" {
    cp "$FIXTURES/learner/exercises/all.yaml" "$RUNKEY_BANK/exercises.yaml"
    start_server
    run timeout 200 python3 -B "$ROOT/tests/browser/phone.py" "$address"
    equal "$status: $output" "0: "
    equal "$(ratings)" "1 3"
}
