#!/usr/bin/env bats
# Several banks at once, and the personal one. A copy of runkey finds a small bank beside it, which
# stands in for the shipped one. That and `compilers` both have a `q1`.
load ../helpers
load ../learner

setup() {
    setup_learner
    unset RUNKEY_BANK
    mkdir program && cp "$RUNKEY" program/runkey && RUNKEY=$PWD/program/runkey
    cp -r "$FIXTURES/learner/networks" program/questions
    cp -r "$FIXTURES/learner/compilers" .
    MINE=$XDG_DATA_HOME/runkey/questions
}

add_mine() {
    mkdir -p "$MINE" && cp compilers/all.yaml "$MINE"
}

ids() {
    runkey list --json "$@" | jq -r '[.questions[].id] | join(" ")'
}

# progress [FLAG…]: answers, right answers and bookmarks.
progress() {
    runkey stats --json "$@" | jq -r '[.answers, .right, .bookmarked[]] | join(" ")'
}

@test "what new and import add with --mine is quizzed beside the shipped bank" {
    run -2 runkey quiz --mine
    shows "runkey new --mine"
    run -0 runkey new cited --mine --out os/paging --id page
    shows "Wrote $MINE/os/paging/page.yaml"
    shows "runkey quiz --mine --id page"
    printf 'id,question,answer\nport,Which port does HTTP use?,80\n' >cards.csv
    run -0 runkey import cards.csv --mine
    shows "to $MINE"
    equal "$(ids), $(ids --mine), $(ids --topic os)" "q1 q2 q3 page port, page port, page"
    replying '80|32' quiz --id q1,port
    equal "$(progress), $(progress --mine)" "2 2, 1 1"
    equal "$(ids --bank compilers), $(RUNKEY_BANK=compilers ids)" "q1, q1"
    run -0 runkey backup copy.sqlite
    shows "$MINE"
    for out in ../away /tmp .hidden lib; do
        run -2 runkey new --mine --out "$out"
        shows "'$out' is not one"
    done
    run -2 runkey import cards.csv --mine --out elsewhere
    run -2 runkey backup other.sqlite --mine
}

@test "two questions with one id keep their own histories, alone or together" {
    replying ':bookmark|32' quiz --id q1
    add_mine
    equal "$(ids), $(progress)" "q1 q2 q3 mine:q1, 1 1 q1"
    run -0 replying '5' quiz --id mine:q1
    shows "LL(1)"
    replying ':bookmark|1' quiz --mine --id q1
    equal "$(progress)" "3 2 q1 mine:q1"
    equal "$(progress --bank shipped), $(progress --mine)" "1 1 q1, 2 1 q1"
    equal "$(progress --bank mine --bank shipped)" "3 2 q1 shipped:q1"
    equal "$(ids --mistakes)" "$(ids --mistakes --mine | sed 's/q1/mine:&/')"

    # When the shipped question goes, its history does not pass to the one that takes its name.
    sed -i 's/id: q1/id: q9/' program/questions/all.yaml
    equal "$(ids), $(progress --id q1 | cut -d' ' -f3-)" "q9 q2 q3 q1, q1"
    replying ':bookmark|1' quiz --id q1
    equal "$(progress --mine), $(progress | cut -d' ' -f3-)" "3 2, "
}

@test "a note and a draft stay with their own bank's question" {
    add_mine
    cp -r "$FIXTURES/learner/exercises" program/questions
    cp -r "$FIXTURES/learner/exercises" "$MINE"
    printf '%s\n' 1 ':note one token' '' |
        timeout 20 script -qec "$RUNKEY quiz --plain --id mine:q1" /dev/null
    run -0 replying 32 quiz --id q1
    hides "one token"
    run -0 replying 1 quiz --mine --id q1
    shows "one token"
    replying ':try x + 100' quiz --id mine:scale
    run -0 runkey quiz --id scale </dev/null
    hides "x + 100"
    run -0 runkey quiz --mine --id scale </dev/null
    shows "x + 100"
}

@test "either question can be named, found and completed" {
    add_mine
    runkey check q1 32 && runkey check shipped:q1 32 && runkey check mine:q1 1
    run -0 runkey show mine:q1
    shows "LL(1)"
    run -2 runkey show mine:q2
    run -0 runkey search parser --json
    equal "$(json '.questions[].id')" mine:q1
    equal "$(ids --id q1), $(ids --id shipped:q2,mine:q1)" "q1, q2 mine:q1"
    equal "$(runkey --complete show mine: | cut -f1)" mine:q1
    equal "$(runkey --complete show --bank compilers --mine '' | cut -f1 | xargs)" "q1 mine:q1"
    equal "$(runkey --complete verify --id '' | cut -f1 | xargs)" "q1 q2 q3"
}

@test "--bank repeats, and each bank keeps its own lib" {
    for bank in a/week b/week; do
        echo "WORD = '${bank%/*}'" | write "$bank/lib/words.py"
        RUNKEY_BANK=$bank question say python 'uses: [words.py]' <<<'import words; print(words.WORD)'
    done
    run -0 runkey verify --bank a/week --bank b/week --bank ./a/week/ --quick --json
    equal "$(field say answer) $(field week-2:say answer)" "a b"
    run -2 runkey list --bank a/week --bank a
    shows "the bank a/week lies within the bank a"
    run -2 runkey list --bank a/week --bank absent
    shows "cannot read the bank absent"
}

@test "a faulty personal file is named, and the quiz goes on" {
    add_mine
    printf 'id: q2\nprompt: Why?\nkye: 3\n' >"$MINE/broken.yaml"
    run -0 replying 7 quiz --id q2
    shows "$MINE/broken.yaml:"
    shows "runkey lint --mine"
    run -0 runkey stats
    shows "$MINE/broken.yaml:"
    equal "$(progress 2>/dev/null)" "1 1"
    run -1 runkey lint --mine
    run -0 runkey lint
}

@test "a hit picked from a search of one's own questions is not the shipped one with its id" {
    mkdir -p "$MINE"
    printf 'id: q1\nprompt: Count the zebras.\ntype: nat\nkey: 3\nsource: Me\n' >"$MINE/q.yaml"
    TERM=dumb run -0 timeout 20 script -qec "$RUNKEY search zebras --mine" /dev/null <<<$'a1\n3\n\n\n'
    equal "$(progress --mine), $(progress --bank shipped)" "1 1, 0 0"
}

@test "personal questions stay out of papers, exports and verify, unless asked for" {
    add_mine
    echo 'sections: [{kind: nat}]' | tee all.paper.yaml >program/questions/nat.paper.yaml
    echo 'sections: [{ids: [q1]}]' >"$MINE/nat.paper.yaml"
    for paper in nat all.paper.yaml mine:nat; do
        replying ':submit' exam "$paper"
        sat+="$(runkey exam --json | jq -r '[.questions[].id] | join(" ")'), "
    done
    equal "$sat" "q1 q2, q1 q2, mine:q1, "
    run -0 runkey verify --kind nat --json
    equal "$(json '[.questions[].id] | join(" ")')" "q1 q2"
    run -0 runkey export --kind nat --out all.json
    shows "Wrote 2 questions"
    run -0 runkey export --mine --out mine.json
    shows "Wrote 1 question"
    printf 'id\nasha\n' >roster.csv
    run -0 runkey paper all.paper.yaml --out set --roster roster.csv
    run -1 grep -r 'LL(1)' set
    run -0 runkey paper all.paper.yaml --out both --roster roster.csv --bank shipped --mine
    grep -rq 'LL(1)' both && grep -rq IPv4 both
}
