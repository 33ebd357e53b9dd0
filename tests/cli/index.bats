#!/usr/bin/env bats
# The index, and the commands that read it: list, search and show.
# shellcheck disable=SC2016 # ${…} here is the questions' own
load ../helpers

# cited ID KEY [LINE…]: prints a question that needs no compiler.
cited() {
    printf '%s\n' --- "id: $1" "prompt: Give the key." "key: '$2'" "source: A book" "${@:3}"
}

ids() {
    runkey "$@" --json | jq -r '[.questions[].id] | join(" ")'
}

key() {
    runkey show "$1" --answer --json | jq -r .answer
}

many() {
    seq -f "---"$'\n'"{id: q%g, prompt: A pointer, key: needle, source: A book}" "$1" >bank/many.yaml
}

# The index goes by a file's times only once they are over two seconds old.
is_settled() {
    (($(date +%s) > $(stat -c %Z "$1") + 2))
}

settle() {
    eventually is_settled "$1"
}

@test "list gives one aligned line a question, or JSON" {
    cited second 1 "title: Größe" "difficulty: hard" "type: nat" | write bank/go/b.yaml
    question a python "tags: [x, y]" "marks: 1/2" "params: {n: [3, 4]}" 'prompt: "Is\e[2J ${n}?"' \
        "source: {exam: GATE, year: 2014}" <<<'print(${n})'
    run -0 runkey list
    equal "$output" 'a       .   typed  medium  Is\x1b[2J 3?
second  go  nat    hard    Größe'
    run -0 runkey list --json --bank bank --exam gate --year 2014 --language python
    equal "$(json '.questions[] | del(.title) | [.[]] | tojson')" \
        '["a","bank/a.yaml",1,"","python","typed","run","medium",0.5,2,["x","y"],"GATE","2014"]'
    run -0 runkey list --tag none
    equal "$output" $'No question was found.\nIn this bank, --tag can be: x, y.'
}

@test "the index follows each edit, move and removal" {
    { cited a 1 && cited b 2; } >bank/a.yaml
    equal "$(ids list)" "a b"
    { cited c 3 && cited b 2 && cited a 4; } >bank/a.yaml
    equal "$(runkey list --json | jq -c '[.questions[] | .id, .line]')" '["c",2,"b",7,"a",12]'
    equal "$(key a)" 4
    mkdir bank/moved && mv bank/a.yaml bank/moved
    equal "$(ids search moved)" "a b c"
    { cited a 1 && cited a 1; } >bank/moved/a.yaml
    equal "$(ids list)" ""
    cited a 1 >bank/moved/a.yaml
    equal "$(ids search key)" a
    rm -r bank/moved
    equal "$(ids search key)" ""
}

@test "an edit that keeps a file's size and date is seen, at once or later" {
    edit() { cited a "$1" >bank/a.yaml && touch -d 2020-01-01 bank/a.yaml; }
    cited warned 1 "title: a # b" >bank/warned.yaml
    for answer in 1 2 3; do
        edit "$answer"
        equal "$(key a)" "$answer"
    done
    settle bank/a.yaml
    equal "$(key a)" 3
    before=$(cat "$XDG_CACHE_HOME"/runkey/index/*.db | cksum)
    equal "$(runkey list --json | jq '.diagnostics | length')" 1
    equal "$(cat "$XDG_CACHE_HOME"/runkey/index/*.db | cksum)" "$before"
    edit 4
    settle bank/a.yaml
    equal "$(key a)" 4
}

@test "a damaged index rebuilds itself" {
    many 200
    expected=$(ids search pointer)
    db=$(echo "$XDG_CACHE_HOME"/runkey/index/*.db)
    garble() { echo "not a database" >"$db"; }
    cut_short() { truncate -s 9000 "$db"; }
    zero_pages() { dd if=/dev/zero of="$db" bs=4096 seek=3 count=12 conv=notrunc status=none; }
    alter_text() { sqlite3 "$db" "UPDATE document SET yaml = replace(yaml, 'needle', 'noodle')"; }
    alter_kind() { sqlite3 "$db" "UPDATE question SET kind = 99"; }
    lose_words() { sqlite3 "$db" "DROP TABLE words"; }
    for damage in garble cut_short zero_pages alter_text alter_kind lose_words; do
        "$damage"
        equal "$(ids search pointer)" "$expected"
        equal "$(key q7)" needle
        equal "$(sqlite3 "$db" "SELECT count(*) FROM document WHERE yaml LIKE '%needle%'")" 200
    done
}

@test "eight processes at once agree, on a new index and on a damaged one" {
    many 300
    for _ in new damaged; do
        seq 8 | xargs -P 8 -I {} sh -c '"$0" search pointer >out{} 2>&1' "$RUNKEY"
        equal "$(cat out? | sort | uniq -c | awk '{ print $1 }' | uniq -c | xargs)" "300 8"
        echo "not a database" >"$(echo "$XDG_CACHE_HOME"/runkey/index/*.db)"
    done
}

@test "a cache that cannot be written is done without" {
    cited a 1 >bank/a.yaml
    touch file
    equal "$(XDG_CACHE_HOME=$PWD/file/cache ids search key)" a
    equal "$(XDG_CACHE_HOME=$PWD/file/cache key a)" 1
    many 300
    with_little_room() (
        trap '' XFSZ && ulimit -f 64 && ids search q300
    )
    equal "$(with_little_room)" q300
}

@test "only the indexes last written are kept" {
    for n in {1..18}; do
        mkdir "bank$n" && runkey list --bank "bank$n" 2>/dev/null
    done
    equal "$(find "$XDG_CACHE_HOME/runkey/index" -name '*.db' | wc -l)" 16
}

@test "search takes words as people type them, and the best match comes first" {
    cited aside 1 "explanation: A pointer escapes to the café." >bank/a.yaml
    cited titled 1 "title: Pointers" "tags: [heap]" >bank/b.yaml
    question steps c <<<'int my_count = i++ % 2; // "quoted"'
    equal "$(ids search pointer)" "titled aside"
    equal "$(ids search POINT CAFE escaping)" aside
    equal "$(ids search pointers --tag heap)" titled
    for words in 'i++' '% int' my_count '"quoted' 'count ++'; do
        equal "$(ids search "$words")" steps
    done
    for words in 'i--' 'pointer OR int' 'NEAR(' 'heading:x' '*' "\\" 'i%t' '→' $'\xff'; do
        run -0 runkey search --json "$words"
        equal "$(json '.questions | length')" 0
    done
}

@test "show keeps the answer, the hint and the reasons until they are asked for" {
    question sum python "params: {n: [40, 50]}" "hint: HINTED" "explanation: EXPLAINED" \
        "source: SOURCED" <<<'print(${n} + 2)'
    cited choice right "options: [right, {text: wrong, why: REASONED}]" >bank/choice.yaml
    for format in --jobs=1 --json; do
        run -0 runkey show sum "$format"
        shows "print(40 + 2)"
        hides 42
        hides HINTED
        hides EXPLAINED
        run -0 runkey show sum --hint --variant 1 "$format"
        shows "print(50 + 2)"
        shows HINTED
        hides 52
        run -0 runkey show sum --answer "$format"
        shows 42
        shows EXPLAINED
        shows SOURCED
        run -0 runkey show choice "$format"
        shows wrong
        hides REASONED
        hides true
        run -0 runkey show choice --answer "$format"
        shows REASONED
    done
    run -2 runkey show sum --variant 2
    shows "from 0 to 1"
    run -2 runkey show choise
    shows "did you mean 'choice'?"
}

@test "a topic that is misspelt, or lacks its first part, is suggested" {
    echo 'title: Heap' | write bank/memory/heap/topic.yaml
    for words in 'list --topic heap' 'quiz --topic memory/haep' 'revise heap' \
        'stats --topic heap' 'verify --topic heap' 'export --topic heap --out a.xml'; do
        # shellcheck disable=SC2086 # several words
        run runkey $words
        shows "memory/heap'?"
    done
}

@test "a question whose id cannot be read is said to be perhaps in a faulty file" {
    printf 'id:\xc2\xa0pasted\nprompt: Why?\n' | write "$RUNKEY_BANK/a.yaml"
    run -2 runkey show pasted
    shows "unless it is in a faulty file: see 'runkey lint'"
}
