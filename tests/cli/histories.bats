#!/usr/bin/env bats
# Each bank has a history of its own, which follows it. Both banks here have a `q1`.
load ../helpers
load ../learner

setup() {
    setup_learner
    cp -r "$FIXTURES"/learner/{networks,compilers} .
}

# progress BANK: its answers, right answers, questions seen, bookmarks and flags.
progress() {
    runkey stats --json --bank "$1" |
        jq -r '[.answers, .right, .seen, .bookmarked[], "/", .flagged[]] | join(" ")'
}

study_networks() {
    replying ':bookmark|32|:flag|7' quiz --bank "${1:-networks}" --id q1,q2
    STUDIED='2 2 2 q1 / q2'
}

use_record() {
    mkdir -p "${RECORD%/*}" && cp "$FIXTURES/learner/$1" "$RECORD"
}

reword() {
    sed -i 's/How many/Just how many/; s/print(/print( /' "$@"
}

# Like a move to another disk, this keeps nothing of the folder but its files.
carry() {
    cp -r "$1" "$2" && rm -r "$1"
}

@test "two banks with one id have two histories" {
    study_networks
    equal "$(progress compilers)" "0 0 0 /"
    run -0 replying 2 quiz --bank compilers
    shows "(q1, new)"
    hides "has changed"
    equal "$(progress networks), $(progress compilers)" "$STUDIED, 1 0 1 /"
    run -0 runkey quiz --bank networks --id q1 </dev/null
    hides "has changed"
}

@test "an exam counts for the bank that it was drawn from, wherever it is submitted" {
    replying 7 exam --bank networks
    replying :submit exam --bank compilers
    equal "$(progress networks), $(progress compilers)" "1 1 1 /, 0 0 0 /"
}

@test "a history stays with a bank that is rewritten in place" {
    study_networks
    carry networks draft && reword draft/all.yaml && carry draft networks
    mv networks/all.yaml networks/renamed.yaml
    equal "$(progress networks)" "2 2 2 q1 /"
    sed -i 's/key: 32/key: 128/' networks/renamed.yaml
    run -0 runkey quiz --bank networks --id q1 </dev/null
    shows "has changed"
}

@test "a history follows a bank that is moved and edited, and no stranger takes it" {
    study_networks
    carry networks first
    equal "$(progress compilers), $(progress first)" "0 0 0 /, $STUDIED"
    carry first second && sed -i 's/How many/Just how many/' second/all.yaml
    equal "$(progress second)" "2 2 2 q1 /"
    cp -r compilers networks
    equal "$(progress networks)" "0 0 0 /"
}

@test "renamed folders keep their histories, even when rewritten or swapped" {
    [[ $(stat -c %W networks) != 0 ]] || skip "this file system keeps no birth times"
    study_networks
    replying 2 quiz --bank compilers
    mv networks other && mv compilers networks && reword other/all.yaml
    equal "$(progress networks), $(progress other)" "1 0 1 /, 2 2 2 q1 /"
}

@test "an edited copy that replaces its bank takes over the history" {
    study_networks
    cp -r networks draft && sed -i 's/How many/Just how many/' draft/all.yaml
    replying 32 quiz --bank draft --id q1
    rm -r networks && mv draft networks
    equal "$(progress networks)" "3 3 2 q1 /"
}

@test "a folder, a file or a link shares the history of its bank" {
    mkdir course && mv networks course && ln -s course link
    study_networks course/networks/all.yaml
    equal "$(progress course)" "$STUDIED"
    replying 32 quiz --bank link --id q1
    equal "$(progress course/networks)" "3 3 2 q1 / q2"
    mv compilers course
    equal "$(progress course/compilers | cut -d' ' -f3)" 0
}

@test "a bank is only read, and a copy of it starts afresh" {
    cp -r networks copy && chmod -R a-w networks
    study_networks
    equal "$(progress networks), $(progress copy)" "$STUDIED, 0 0 0 /"
    diff -r networks copy
    chmod -R u+w networks
}

@test "the shipped bank keeps its history when it is installed and upgraded" {
    unset RUNKEY_BANK
    mkdir -p build usr/bin usr/share/runkey
    cp "$RUNKEY" build/runkey && ln build/runkey usr/bin/runkey
    cp -r networks build/questions && cp -r networks usr/share/runkey/questions
    RUNKEY=build/runkey replying 32 quiz --id q1
    reword usr/share/runkey/questions/all.yaml
    run -0 usr/bin/runkey stats --json
    equal "$(json .seen)" 1
    equal "$(RUNKEY=usr/bin/runkey progress usr/share/runkey/questions)" "1 1 1 /"
    equal "$(progress networks)" "0 0 0 /"
}

# ---- Stored records ------------------------------------------------------------------------------

@test "the reviews of version 1 go to the banks that they came from" {
    use_record record-1-two-banks.sqlite
    sed 's/LL(1)/LR(1)/' compilers/all.yaml | write stranger/all.yaml
    equal "$(progress stranger)" "0 0 0 /"
    equal "$(progress networks)" "4 3 3 q1 / q2"
    equal "$(progress compilers), $(progress stranger)" "2 0 1 q1 /, 0 0 0 /"
    run -0 runkey quiz --bank compilers --id q1 </dev/null
    hides "has changed"
}

@test "a question that was edited before the upgrade keeps its reviews" {
    use_record record-1-two-banks.sqlite
    sed -i 's/OSI model/OSI reference model/' networks/all.yaml
    equal "$(progress networks)" "4 3 3 q1 /"
}

@test "a bookmark of version 1 is kept, though nothing was answered" {
    use_record record-1-two-banks.sqlite
    record 'DELETE FROM review; DELETE FROM exam; DELETE FROM label WHERE NOT bookmarked'
    equal "$(progress networks)" "0 0 0 q1 /"
}

@test "an exam of version 1 keeps its verdicts, though grading has since grown kinder" {
    run -0 runkey check --bank networks q3 "[‘tcp’]"
    runkey restore "$FIXTURES/learner/record-1-two-banks.sqlite"
    run -0 runkey exam --review 1 --json
    equal "$(json '[.score, .questions[].grade] | @csv')" '1,"right","wrong"'
    exam_ends_in 60000
    run -0 replying "|[‘tcp’]|:submit" exam
    shows "Score: 1 of 2"
}

@test "a migration that is killed loses nothing" {
    use_record record-1-two-banks.sqlite
    cp "$RECORD" before
    # The limit on a file's size kills runkey as it writes: first the journal, then the record.
    for kilobytes in 4 16 36 44; do
        run bash -c 'ulimit -c 0 -f "$1" && exec "$2" goals' - "$kilobytes" "$RUNKEY"
        ((status != 0))
        equal "$(record .dump 'PRAGMA user_version')" \
            "$(RECORD=before record .dump 'PRAGMA user_version')"
    done
    equal "$(progress networks)" "4 3 3 q1 / q2"
}

@test "a record of version 2 opens whole" {
    use_record record-2.sqlite
    equal "$(progress networks), $(progress compilers)" "4 4 3 q1 / q2, 2 0 1 /"
    equal "$(runkey goals --json | jq .daily_cap)" 40
    run -0 runkey exam --review 1 --json
    equal "$(json '[.score, .questions[].grade] | @csv')" '2,"right","right"'
    run -0 runkey exam --review 1
    shows "The program printed:"
    exam_ends_in 60000
    run -0 replying :submit exam
    shows "0 right, 1 wrong, 1 not answered"
}

@test "a record of version 3 opens whole" {
    use_record record-3.sqlite
    equal "$(progress networks), $(progress compilers)" "4 4 3 q1 / q2, 2 0 1 /"
    equal "$(runkey goals --json --bank shipped | jq -c '[.daily_cap, .scope]')" '[40,["c/pointers","go"]]'
    run -0 runkey exam --review 1 --bank networks
    shows "Your note: Count the bits."
    run -0 runkey exam --review 1 --bank compilers
    hides "Your note"
}
