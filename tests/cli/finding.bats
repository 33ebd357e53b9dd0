#!/usr/bin/env bats
# Search, filters, the learner's selections, and the link to a question's source.
# shellcheck disable=SC2016,SC2154 # ${…} here is the questions' own, and bats sets $stderr
load ../helpers
load ../learner

# asks ID PROMPT [LINE…]: adds a question that needs no compiler.
asks() {
    printf '%s\n' --- "id: $1" "prompt: $2" "key: zebra" "${@:3}" >>bank/all.yaml
    [[ $* == *source:* ]] || echo "source: A book" >>bank/all.yaml
}

ids() {
    runkey "$@" --json | jq -r '[.questions[].id] | join(" ")'
}

instead() {
    runkey search "$@" --json | jq -r '"\(.instead): \([.questions[].id] | join(" "))"'
}

# at_terminal COLUMNS WORDS: runs runkey on a terminal of ten rows, to which standard input is typed.
at_terminal() {
    TERM=dumb timeout 60 script -qec "stty cols $1 rows 10 -echo; $RUNKEY $2" /dev/null | tr -d '\r'
}

@test "search takes phrases, ranks words that stand together first, and knows other spellings" {
    asks apart "A fault on this page, and a fault on the next page."
    asks together "Count each page fault that the two programs of the table have."
    asks tree 'Split a B+ tree.'
    asks sum 'The tree of `ab+c`.'
    asks eigen "Minimise the eigenvalues of a flip flop in two's complement."
    equal "$(ids search page fault)" "together apart"
    equal "$(ids search 'page fault') $(ids search $'\xe2\x80\x9cpage fault\xe2\x80\x9d')" "together together"
    equal "$(ids search '"page faults" table')" together
    equal "$(ids search what is a page fault?)" "together apart"
    equal "$(ids search B+ tree) $(ids search b+tree)" "tree tree"
    for words in minimize 'eigen values' flip-flop "2's complement"; do
        # shellcheck disable=SC2086 # several words
        equal "$(instead $words)" "null: eigen"
    done
}

@test "a search that finds nothing is eased, and says how" {
    asks belady "Does Belady's anomaly add a page fault?" "tags: [paging]"
    asks bytes "Count the bytes of the theorem." "tags: [other]"
    equal "$(instead belady anomoly)" "belady anomaly: belady"
    equal "$(instead eblady)" "belady: belady"
    equal "$(instead 'page fualt')" '"page fault": belady'
    equal "$(instead pagefault)" '"page fault": belady'
    equal "$(instead 'fault anomaly')" "fault anomaly: belady"
    equal "$(instead belady giraffe)" "belady: belady"
    equal "$(instead bakes)" "null: "
    equal "$(instead anomaly --tag other)" "null: "
    run -0 --separate-stderr runkey search anomoly
    [[ $output == belady* ]]
    equal "$stderr" "That found nothing, so this is a search for: anomaly"
    run -2 runkey search "$(printf 'word %.0s' {1..101})"
    shows "at most 500 bytes"
}

@test "an excerpt is plain text from the question, and never from its answer" {
    asks long "$(printf 'Filler goes on. %.0s' {1..9})The **heron** eats \$2^n\$ of \${n} fish." \
        "params: {n: [7, 8]}" "options: [zebra, okapi]" "hint: A zebra." "explanation: It is a zebra."
    run -0 runkey search heron
    shows "The heron eats 2ⁿ of 7 fish."
    for word in zebra okapi; do
        run -0 runkey search "$word" --json
        [[ $(json '.questions[0].excerpt') == "Filler goes on."* ]]
        hides "$word"
    done
}

@test "at a terminal, lines fit and a hit can be read or answered; a pipe is never asked" {
    for n in 1 2 3 4; do
        asks "heron-$n" "Heron $n $(printf '鷺鷺 waits %.0s' {1..20})and then ends $n."
    done
    for words in list 'search heron'; do
        run -0 at_terminal 40 "$words" <<<''
        (($(LC_ALL=C.UTF-8 wc -L <<<"$output") <= 40))
        shows heron-3
    done
    hides heron-4
    run -0 at_terminal 400 'search heron' <<<$'m\n9\n4\nq'
    shows "numbered from 1 to 4"
    shows "ends 4."
    hides zebra
    run -0 at_terminal 80 'search heron' <<<$'a2\nokapi\n\nq'
    equal "$(ids list --mistakes)" heron-2
    run -0 runkey search heron <<<1
    equal "${#lines[@]}" 4
}

@test "a title with combining marks is shown whole if it fits" {
    title="$(printf 'e\xcc\x81%.0s' {1..20}) ends"
    asks heron Heron "title: $title"
    for words in list 'search heron'; do
        run -0 at_terminal 40 "$words" <<<''
        shows "$title"
    done
}

@test "an exam is named by its first words, and years by a range" {
    asks cs A "source: {exam: GATE CS, year: 2015}"
    asks it B "source: {exam: GATE IT, year: 2020}"
    asks way C "source: {exam: Gateway, year: 2021-22}"
    asks none D
    equal "$(ids list --exam gate)" "cs it"
    equal "$(ids list --exam gatecs,gat)" cs
    equal "$(ids list --exam Gate-It,GATEWAY)" "it way"
    for years in 2015-2020 2015-20 2020-2015 2015..2020 -2020; do
        equal "$(ids list --year="$years")" "cs it"
    done
    equal "$(ids list --year 2016-)" "it way"
    equal "$(ids list --year 2021-22,2015)" "cs way"
    equal "$(runkey verify --exam gate --year 2016-2030 --json | jq -r '.questions[].id')" it
    for command in list 'search a' quiz stats verify 'export --out a.xml'; do
        # shellcheck disable=SC2086 # several words
        run runkey $command --exam gre --year 2015
        shows "--exam can be: GATE CS, GATE IT, Gateway."
        hides "--year can be"
    done
    run -0 runkey list --exam 'gate it' --year 2015
    shows "With the other filters, --year can be: 2020."
    run -0 runkey list --tag heap
    shows "no question has any --tag"
}

@test "list, search and export choose mistakes, bookmarks and due reviews as the quiz does" {
    for id in missed marked known unseen; do asks "$id" "The $id heron."; done
    run -0 runkey list --mistakes
    shows "You have no mistakes left."
    runkey quiz --id missed <<<okapi
    runkey quiz --id marked <<<$':bookmark\nzebra'
    runkey quiz --id known <<<zebra
    equal "$(ids list --mistakes)" missed
    equal "$(ids search heron --bookmarked)" marked
    equal "$(ids list --mistakes --bookmarked)" "missed marked"
    equal "$(ids list --mistakes --id marked)" ""
    runkey export --mistakes --out a.json
    equal "$(jq -r '.questions[].id' a.json)" missed
    run -2 runkey export --due --out b.json
    shows "No review is due today."
    RECORD=$XDG_DATA_HOME/runkey/record.sqlite days_pass 1
    equal "$(ids list --due)" missed
    run runkey quiz --due <<<zebra
    shows "1 of 1 right."
    equal "$(ids list --due --mistakes)" ""
}

@test "the source's link comes after the answer in every output, and only a web address is a link" {
    local url='https://example.org/a_b_/(c)?d=1'
    asks web A "source: {exam: GATE CS, year: 2015, url: '$url'}"
    asks script B "source: {url: 'javascript:alert(1)'}"
    asks tag C "source: {citation: A book, url: 'https://example.org/\"><script>alert(1)'}"
    run runkey show web --hint
    hides example.org
    run runkey show web --json
    hides example.org
    run runkey quiz --id web <<<:quit
    hides example.org
    for words in 'show web --answer' 'show web --answer --json' 'check web zebra' \
        'check web zebra --json' 'quiz --id web'; do
        # shellcheck disable=SC2086 # several words
        run runkey $words <<<zebra
        shows "$url"
    done
    for file in a.xml a.gift a.zip a.tsv a.html; do
        runkey export --out "$file"
        run -0 python3 "$FIXTURES/concealed/halves.py" "$file" asked
        hides example.org
        run -0 python3 "$FIXTURES/concealed/halves.py" "$file" answered
        shows 'example.org/a_b_/(c)'
        hides '<script>alert'
        [[ ! $output =~ href.{1,9}javascript ]]
    done
    printf 'title: All\nminutes: 5\nsections: [{ids: [web]}]\n' >bank/all.paper.yaml
    run runkey exam all <<<$'\nokapi\n:quit'
    hides example.org
    runkey exam all <<<$'\n:submit\nyes'
    run -0 runkey exam --review 1
    shows "$url"
    equal "$(runkey exam --json | jq -r '.questions[0].source_url')" "$url"
    printf 'student\nada\n' >roster.csv
    printf 'student,1\nada,okapi\n' >answers.csv
    runkey paper bank/all.paper.yaml --roster roster.csv --out set
    run -1 grep example.org set/papers/ada.html
    runkey results set answers.csv --out results
    grep -rqF "<a href=\"$url\"" results
    runkey import a.xml --out back
    equal "$(runkey show web --bank back --answer --json | jq -r .source_url)" "$url"
}
