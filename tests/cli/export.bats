#!/usr/bin/env bats
# Exports, read back by Python's own libraries. tests/readers/run adds npm's parsers and a browser.

load ../helpers
load ../readers/exports

setup_file() {
    BATS_TEST_TMPDIR=$BATS_FILE_TMPDIR isolate
    export STEM=$BATS_FILE_TMPDIR/all BANK=$FIXTURES/exchange/bank
    export_all "$BANK" "$STEM"
}

# notes FORMAT: the report on the test bank, a note a line.
notes() {
    run jq -r '.notes[] | "\(.kind) \(.question): \(.message)"' "$STEM.$1.report"
}

@test "other readers find the same keys and code in each format" {
    xmllint --noout "$STEM.moodle"
    unzip -p "$STEM.qti" '*/runkey_*.xml' | xmllint --noout -
    for format in moodle qti anki html; do keys "$format" "$STEM"; done
    equal "$(jq -r '.questions[] | select(.id == "halves") | .answer' "$STEM.json")" $'3 <b>\n4 <b>'
}

@test "Moodle XML and GIFT come back with the same keys, choices and code" {
    for format in moodle gift; do
        round_trip "$STEM" "$format"
        back=$STEM.$format-and-back.bank
        grep -qxF '      x := []int{1}; y = ~z // #1' "$back/text/signs.yaml"
        grep -qxF 'key: p->x' "$back/text/arrow.yaml"
        grep -qxF 'published: 3 <b>' "$back/runs/halves/halves-v1.yaml"
    done
}

@test "text stays text" {
    for format in moodle gift anki html; do
        run cat "$STEM.$format"
        shows '&lt;stdio.h&gt;'
        shows 'a&lt;b &amp;&amp; c&gt;d'
        shows '>010<'
        hides '<img'
    done
    equal "$(grep -c '</script>' "$STEM.html")" 1
    grep -qF '<text>int \*p</text>' "$STEM.moodle"
    grep -qF '=int \\*p' "$STEM.gift"
    run ! grep -F '[sound:' "$STEM.anki"
}

# moodle PATH: a value in a.xml.
moodle() {
    xmllint --xpath "string($1)" a.xml
}

@test "Moodle finds no emoticon and no place for its answer box, and the text comes back" {
    faces=':-) :) :-D ;-) :-/ V-. :-P :-p B-) ^-) 8-) :o) :-( :( 8-. :-I :-X 8-o P-| 8-[ (grr) xx-P |-. }-] (h) (heart) (y) (n) (martin)'
    text="\`$faces f( ) (n)-) :(y) ___________\` and \$T(n)\$"
    jq -n --arg t "$text" '{id: "a", prompt: $t, options: [{text: $t, why: $t}, "b"], key: $t,
        hint: $t, explanation: $t, source: "f(n)"}' | write bank/a.yaml
    for name in a.xml a.gift; do
        runkey export --out "$name"
        run ! grep -Ff <(tr ' ' '\n' <<<"$faces _____" && echo '( )') <(sed 's/\\\([:}]\)/\1/g' "$name")
        runkey import "$name" --out "$name.bank"
        runkey export --bank "$name.bank" --out back.json
        equal "$(jq -r '.questions[0] | .prompt, .explanation' back.json | grep . | paste -sd ' ')" "$text $text"
    done
}

@test "a number too long for an LMS is compared as text, or else its range allows for rounding" {
    question most python 'type: nat' <<<'print(2**64 - 1)'
    question power python 'type: nat' <<<'print(2.0**70)'
    question near python 'type: nat' 'tolerance: 1' <<<'print(2**64 - 1)'
    for name in a.xml a.gift a.zip; do runkey export --out "$name"; done
    equal "$(moodle '//question[idnumber="most"][@type="shortanswer"]/answer/text')" 18446744073709551615
    equal "$(moodle '//question[idnumber="power"]/answer[2]/text')" 1.1805916207174113e+21
    equal "$(moodle '//question[idnumber="near"]/answer/tolerance')" 1000001
    grep -qx $'\t=18446744073709551615' a.gift
    grep -qx $'\t=18446744073709551615:1000001' a.gift
    equal "$(unzip -p a.zip | grep -c short_answer_question)" 2
}

@test "the ids of variants fit Moodle's 100 characters, and still differ" {
    for end in a b; do
        # shellcheck disable=SC2016 # runkey fills in ${n}
        question "$(printf 'x%.0s' {1..99})$end" python 'params: {n: [1, 2]}' <<<'print(${n})'
    done
    runkey export --variants 2 --out a.xml
    runkey export --variants 2 --out a.gift
    equal "$(grep -ohP '(<idnumber>|\[id:)\K[\w-]{1,100}(?=[]<])' a.xml a.gift | sort | uniq -d | wc -l)" 4
}

@test "the same bank gives the same bytes, anywhere and from a cold cache" {
    cp -r "$BANK" moved
    TZ=Asia/Kolkata export_all moved again
    for format in moodle gift qti anki json html; do cmp "$STEM.$format" "again.$format"; done
}

@test "variants are a pool, and a pinned choice stops the shuffle" {
    grep -qF "\$course\$/top/runs/halves<" "$STEM.moodle"
    equal "$(xmllint --xpath 'string(//question[idnumber="pinned"]/shuffleanswers)' "$STEM.moodle")" false
    equal "$(xmllint --xpath 'string(//question[idnumber="scalars"]/shuffleanswers)' "$STEM.moodle")" true
    run unzip -p "$STEM.qti"
    shows '<selection_number>1</selection_number>'
    shows '<shuffle_answers>false</shuffle_answers>'
    grep -qF '"runkey:halves (n=9)"' "$STEM.anki"
}

@test "what a target cannot express is reported by question" {
    notes moodle
    shows 'left-out exact-lines: its answer must have exact line breaks'
    shows 'changed several: some of the right choices earn part of the marks'
    shows "changed pattern: \`accept\` is not carried over"
    hides 'letter case'
    notes gift
    shows 'changed star: letter case is ignored'
    shows 'changed scalars: GIFT has no marks'
    shows 'changed pinned: GIFT cannot keep choices in place'
    notes qti
    shows 'changed scalars: Canvas has no hints'
    notes html
    equal "$output" ''
}

@test "a pattern that a browser would misread is not given to it" {
    write bank/a.yaml <<<'{id: a, prompt: Say a., key: a, accept: "\\Aa++", source: x}'
    run -0 runkey export --out page.html
    shows 'a browser cannot use its'
    grep -qF '&quot;accept&quot;:true' page.html
}

@test "the page holds the topic's notes, and fetches nothing" {
    run cat "$STEM.html"
    shows '<h2>Text that must stay text</h2>'
    shows '<li>An arrow makes pairs in GIFT.</li>'
    shows "default-src 'none'"
}

@test "a faulty question is named and left out, and the rest are written" {
    write bank/a.yaml <<<'{id: good, prompt: Say a., key: a, source: x}'
    write bank/b.yaml <<<'{id: typo, prompt: Say a., key: a, source: x, hnit: a}'
    question wrong python 'published: 5' <<<'print(4)'
    run -1 runkey export --out out.json
    shows 'b.yaml:1:'
    shows "the published key is \`5\`, but the answer is \`4\`"
    equal "$(jq -c '[.questions[].id]' out.json)" '["good"]'
}

@test "evidence shows only the start of a long output" {
    question long python 'ask: outcome' <<<'print("line\n" * 50000)'
    run -0 runkey export --out long.json
    run -0 jq -r '.questions[0].evidence' long.json
    shows 'That is only the start of 250001 bytes.'
    equal "$(grep -cx line <<<"$output")" 100
}

@test "filters choose, the name gives the format, and a title names the top" {
    run -0 runkey export --bank "$BANK" --tag gift --title 'I/O <1>' --out one.XML
    shows 'Wrote 1 question to one.XML (moodle).'
    grep -qF 'top/I//O &lt;1&gt;/text<' one.XML
}

@test "a mistake in the command writes nothing" {
    echo mine >kept.xml
    run -2 runkey export --bank "$BANK" --id none-such --out kept.xml
    equal "$(cat kept.xml)" mine
    run -2 runkey export --bank "$BANK" --format aiken --out a
    shows 'moodle, gift, qti, anki, json, html'
    run -2 runkey export --bank "$BANK" --out no/folder.xml
    shows 'there is no folder no'
    run -2 runkey export --bank "$BANK" --topic text --format json --out /dev/full
    shows 'No space left'
}

@test "an export goes through a link or a pipe, and a file keeps its mode" {
    mkdir out && echo old >out/real.json && chmod 600 out/real.json && ln -s real.json out/link.json
    runkey export --bank "$BANK" --topic text --out out/link.json
    equal "$(jq .format out/real.json) $(stat -c %a out/real.json)" "1 600"
    equal "$(find out -mindepth 1 -printf '%f %y\n' | sort | xargs)" "link.json l real.json f"
    runkey export --bank "$BANK" --topic text --format json --out /dev/fd/9 9>&1 >/dev/null |
        cmp - out/real.json
}

@test "on a full disk the last export is kept" {
    # shellcheck disable=SC2016 # the inner shell expands these
    with_full_disk 'echo old >full/a.json' '
        "$RUNKEY" export --bank "$BANK" --topic text --out full/a.json; echo $?; cat full/a.json; ls -A full'
    equal "$output" $'runkey: cannot write full/a.json: No space left on device\n2\nold\na.json\nfill'
}
