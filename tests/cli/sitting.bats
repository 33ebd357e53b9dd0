#!/usr/bin/env bats
# A class sits its papers through `runkey serve`, and `grade` reads what was saved.
# shellcheck disable=SC2154 # serving.bash sets these variables

load ../helpers
load serving

# The first question is a number whose key is 7, and the second a text whose key is ['tcp'].
setup() {
    isolate
    mkdir exam
    cp "$FIXTURES/paper-format-2/record.json" exam
}

serve() {
    start_server exam
    ab=$(awk -F, '$1 == "ab" {print $3}' exam/links.csv | tr -d '\r')
    cd=$(awk -F, '$1 == "cd" {print $3}' exam/links.csv | tr -d '\r')
    desk=$(<exam/instructor-link.txt)
}

# save STATUS …: as student ab.
save() {
    ask "$1" "${ab}save" "$(saving "${@:2}")"
}

begin() {
    serve
    ask 200 "${desk}phase" '{"phase":"open"}'
    ask 200 "${ab}start" {}
}

# after MINUTES: kills the server, and starts it again as if the clock had moved so far.
after() {
    local by=$(($1 * 60000))
    stop KILL
    sqlite3 exam/sitting.db "UPDATE sitting SET touched = touched - ($by);
        UPDATE seat SET started = started - ($by), deadline = deadline - ($by) WHERE started"
    serve
}

# stands LINK STATUS MINUTES
stands() {
    ask 200 "${1}state"
    equal "$(json '"\(.status) \(.left / 60000 | ceil)"')" "$2 $3"
}

@test "nobody writes until the sitting is open and they have started, or after they submit" {
    serve
    equal "$(stat -c %a exam/sitting.db)" 600
    ask 200 "${ab}start" {}
    stands "$ab" waiting 4
    save 403 1 7 0 a 1
    ask 200 "${desk}phase" '{"phase":"open"}'
    save 403 1 7 0 a 1
    ask 200 "${ab}start" {}
    save 200 1 7 0 a 1
    ask 200 "${ab}submit" {}
    save 403 1 8 1 a 2
    save 200 1 7 0 a 1
    stands "$cd" ready 4
    ask 200 "${desk}resume" '{"student":"ab"}'
    save 200 1 8 1 a 2
    ask 200 "${desk}phase" '{"phase":"closed"}'
    save 403 1 9 2 a 3
    equal "$(json .answer)" 8

    run -2 timeout 20 "$RUNKEY" serve exam --listen 127.0.0.1:0
    shows "being served already"
}

@test "neither a restart, a second start nor a clock set back gains time, but extra time does" {
    begin
    after 1
    ask 200 "${ab}start" {}
    stands "$ab" writing 3
    after -60
    stands "$ab" writing 3
    after 30
    stands "$ab" over 0
    save 403 1 7 0 a 1
    for student in ab ab cd; do
        ask 200 "${desk}extra" "{\"student\":\"$student\",\"minutes\":\"5\"}"
    done
    stands "$ab" writing 5
    stands "$cd" ready 9

    ask 200 "${desk}phase" '{"phase":"closed"}'
    ask 200 "${desk}release" '{"confirmed":"on","unmarked":"0"}'
    ask 409 "${desk}phase" '{"phase":"open"}'
    ask 409 "${desk}resume" '{"student":"ab"}'
    save 403 1 7 0 a 1
}

@test "a late request or a stale tab never overwrites a newer answer" {
    begin
    save 200 1 2 0 a 2
    save 200 1 1 0 a 1
    equal "$(json .answer)" 2
    save 200 1 3 0 a 3
    save 409 1 4 0 b 1
    equal "$(json '"\(.answer) \(.revision)"')" "3 2"
    save 200 1 4 2 b 2
    after 0
    save 409 1 3 0 a 3
    save 409 1 5 2 a 4
    equal "$(json .answer)" 4
}

@test "the palette has the terminal's states, and what cannot be read is kept" {
    begin
    ask 200 "${ab}visit" '{"question":1}'
    ask 200 "${ab}state"
    equal "$(json '[.answers[].standing] | join(",")')" "not answered,not visited"
    save 200 2 ' ' 0 a 1 true
    equal "$(json .standing)" "marked for review"
    save 200 2 "['tcp']" 1 a 2 true
    equal "$(json .standing)" "answered and marked"
    save 200 1 seven 0 a 3
    after 0
    ask 200 "${ab}state"
    equal "$(json '.answers[0] | "\(.answer), \(.standing)"')" "seven, not answered"
    shows "not a number"

    run -0 runkey grade exam
    shows "ab,1,2,50,graded,0,1"
    shows "\`seven\` cannot be read"
    shows "the time is not up"

    save 400 3 7 0 a 4
    save 400 0 7 0 a 4
    save 413 2 "$(printf %65537s x)" 2 a 4
    ask 400 "${ab}save" '{"question":1,"answer":"7"}'
    ask 400 "${ab}run" '{"question":1,"answer":"7"}'
}

@test "those who sat on paper are graded beside the rest, and two answers to one question are not" {
    begin
    save 200 1 7 0 a 1
    printf '%s\n' student,1,2 ab,, "cd,7,['tcp']" >sheet.csv
    run -0 runkey grade exam sheet.csv
    shows "ab,1,2,50,graded,1,0"
    shows "cd,2,2,100,graded,1,1"
    hides "no answers"
    printf '%s\n' student,1,2 ab,8, >sheet.csv
    run -1 runkey grade exam sheet.csv
    shows ungraded
    shows "sheet.csv:2"
    shows "another answer was saved in the browser"
}

# keep_saving LINK FILE ROUND: notes in the file each number that was acknowledged.
keep_saving() {
    local number
    for ((number = $3 * 100; number < $3 * 100 + 99; number++)); do
        ask 200 "${1}save" "$(saving 1 "$number" 0 a "$number")" >/dev/null || return 0
        echo "$number" >>"$2"
    done
}

@test "a kill in the midst of saves loses none that was acknowledged" {
    begin
    ask 200 "${cd}start" {}
    for round in $(seq "${KILLS:-3}"); do
        local writers=()
        rm -f ab.saved cd.saved
        for student in ab cd; do
            keep_saving "${!student}" "$student.saved" "$round" 3>&- &
            writers+=($!)
        done
        eventually test -s ab.saved -a -s cd.saved
        stop KILL
        wait "${writers[@]}"
        serve
        for student in ab cd; do
            ask 200 "${!student}state"
            (($(json '.answers[0].answer') >= $(tail -1 "$student.saved")))
        done
    done

    save 200 1 7 0 a 99999
    equal "$(stat -c %a exam/sitting.db* | sort -u)" 600
    stop KILL
    run -0 runkey grade exam
    shows "ab,1,2,50,graded"
    serve
    stop TERM
    equal "$(echo exam/sitting.db*)" exam/sitting.db
}

@test "a save that the disk refuses is not acknowledged, and is kept when it is sent again" {
    trap '' XFSZ
    begin
    prlimit --pid "$server" --fsize=1:
    save 503 1 7 0 a 1
    save 503 1 7 0 a 1
    prlimit --pid "$server" --fsize=unlimited:
    save 200 1 7 0 a 1
    after 0
    ask 200 "${ab}state"
    equal "$(json '.answers[0].answer')" 7
}

has_run() {
    sleep 0.1
    ask 200 "${ab}run" && [[ $(json .run) == "done" ]]
}

# try CODE: runs it against the shown tests.
try() {
    ask 200 "${ab}run" "$(jq -n --arg code "$1" '{question: 1, answer: $code}')"
    eventually has_run
}

@test "a run uses only the shown tests, one at a time, and cannot read the hidden ones" {
    question double python 'prompt: Double it.' 'hint: HINTED' 'solution: "return 2 * n  # SOLVED"' \
        'starter: pass' 'tests:' '  - run: print(double(4))' \
        '  - {run: print(double(98765)), hidden: true}' <<'CODE'
def double(n):
    ${blank}
CODE
    printf '%s\n' 'title: Lab' 'sections: [{ids: [double]}]' >lab.paper.yaml
    printf '%s\n' student ab cd >roster.csv
    rm -r exam
    runkey paper lab.paper.yaml --roster roster.csv --out exam
    begin
    ask 403 "${cd}run" '{"question":1,"answer":"return 8"}'
    try 'return 8'
    equal "$(json .passed)" true
    ask 200 "${cd}run"
    equal "$(json .run)" none

    try "import os, pathlib
text = ''.join(f.read_text('latin-1') for f in pathlib.Path(__file__).parent.rglob('*') if f.is_file())
try:
    text += open('$PWD/exam/record.json').read()
except PermissionError:
    pass
words = ['def dou' + 'ble', '987' + '65', '1975' + '30', 'SOL' + 'VED', 'HIN' + 'TED']
return ['<b>', [word in text for word in words]]"
    shows "[True, False, False, False, False]"
    hides "<b>"
    hides 98765

    save 200 1 pass 0 a 1
    equal "$(json .standing)" "not answered"
    save 200 1 'return 8' 1 a 2
    run -0 runkey grade exam
    shows "ab,0.5,1,50,graded"

    ask 200 "${ab}run" '{"question":1,"answer":"import time; time.sleep(3)"}'
    ask 429 "${ab}run" '{"question":1,"answer":"return 8"}'
    save 200 1 'return n + n' 2 a 3
}

@test "a sitting in the first format opens whole, and a newer one is left as it is" {
    cp "$FIXTURES/sitting-format-1/sitting.db" exam
    run -0 runkey grade exam
    shows "ab,2,2,100,graded,1,1"
    shows "cd,0,2,0,graded,0,0"
    serve
    ask 200 "${ab}state"
    equal "$(json '[.phase, .status, (.answers[] | .answer, .standing, .revision)] | join("|")')" \
        "closed|submitted|7|answered|2|['tcp']|answered and marked|1"
    ask 200 "${cd}state"
    equal "$(json '[.status, (.answers[] | .answer, .standing)] | join("|")')" \
        "over|sept ½|not answered||not answered"
    ask 200 "${desk}seats"
    equal "$(json '.seats[1].extra')" 10
    stop TERM

    sqlite3 exam/sitting.db 'PRAGMA user_version = 99'
    cp exam/sitting.db before.db
    run -2 runkey grade exam
    shows "newer runkey"
    run -2 timeout 20 "$RUNKEY" serve exam --listen 127.0.0.1:0
    shows "newer runkey"
    cmp exam/sitting.db before.db
}
