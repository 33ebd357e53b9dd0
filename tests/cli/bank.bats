#!/usr/bin/env bats
# Reading a bank's files: what people really write, and each mistake with its place.
# shellcheck disable=SC2016 # backticks and ${…} here are the questions' own
load ../helpers

# sample NAME: a sound question that needs no compiler.
sample() {
    printf '%s\n' "id: $1" "prompt: What is $1?" "key: '1'" "source: A book" "explanation: It is."
}

ids() {
    runkey list --json | jq -r '[.questions[].id] | join(" ")'
}

# In these fixtures, a line `#^ error: TEXT` or `#^ warning: TEXT` is about the line of YAML above.
@test "each mistake is reported once, on its line, and nothing else is" {
    run -1 runkey lint --json --bank "$FIXTURES/mistakes"
    python3 "$FIXTURES/mistakes/compare.py" <<<"$output"
}

@test "a mistake is shown with its column, its line, a caret and the remedy" {
    { sample a && printf '%s\n' "distracters:" "  - '2'"; } >bank/a.yaml
    run -1 runkey lint --bank bank
    equal "$output" 'bank/a.yaml:6:1: error: a question has no field `distracters`
    6 | distracters:
      | ^
      = help: did you mean `distractors`?
0 questions loaded, 1 error, 0 warnings'
}

@test "every value stays the text that was written" {
    printf '%s\n' "id: 007" "prompt: Which?" "options: [No, 010, 1.10, null, ~]" "key: 010" \
        "source: A book" >bank/a.yaml
    for _ in indexing indexed; do
        run -0 runkey show 007 --json
        equal "$(json '[.choices[].text] | join(" ")')" "No 010 1.10 null ~"
    done
}

@test "an id in two files names both places, and neither is used" {
    sample a >bank/first.yaml
    { sample b && echo --- && sample a; } >bank/second.yaml
    run -1 runkey lint --bank bank
    shows 'bank/second.yaml:7:1: error: the id `a` is used twice: here and at bank/first.yaml:1:1'
    equal "$(ids)" b
    run -1 runkey show a
    shows "used twice"
    rm bank/first.yaml
    equal "$(ids)" "b a"
}

@test "a file reads the same however it was saved" {
    printf '%s\n' "id: clean" "title: Café" "language: frames" "code: |" "  print "{1,2} >clean
    printf '\xef\xbb\xbf' | cat - clean | write bom/a.yaml
    sed 's/$/\r/' clean | write crlf/a.yaml
    tr '\n' '\r' <clean | write cr/a.yaml
    head -c -1 clean | write unended/a.yaml
    printf '%s\n' "%YAML 1.1" "---" "$(<clean)" "..." "---" "# the end" | write marked/a.yaml
    write "été indien/A B.YML" <clean
    : | write marked/empty.yaml
    { sample first && printf '\xef\xbb\xbf---\n' && cat bom/a.yaml; } | write joined/a.yaml
    for bank in bom joined crlf cr unended marked "été indien"; do
        run -0 runkey lint --json --bank "$bank"
        equal "$(json .errors)" 0
        run -0 runkey show clean --json --bank "$bank"
        equal "$(json '[.title, .code] | tojson')" '["Café","print 1\nprint 2\n"]'
    done
}

@test "a file that is not UTF-8 is told so" {
    sample a | iconv -t UTF-16 >bank/a.yaml
    printf 'id: b\nprompt: caf\xe9\n' >bank/b.yaml
    run -1 runkey lint --bank bank
    shows "bank/a.yaml:1:1: error: this is not UTF-8 text"
    shows "bank/b.yaml:2:12: error: this is not UTF-8 text"
}

@test "a broken question costs no other, even in its own file" {
    { sample a && printf '%s\n' --- "id: b" "prompt: 'open" --- && sample c; } >bank/a.yaml
    sample d >bank/d.yaml
    for _ in indexing indexed; do
        run -0 runkey list
        shows "The bank has 1 error"
        equal "$(ids)" "a c d"
    done
    run -0 runkey check c 1
    run -1 runkey show b
    shows "a.yaml:8:9: this is not valid YAML"
}

@test "what passes a limit is refused by its name, and the rest still works" {
    sample good >bank/good.yaml
    python3 - <<'END'
import os
def write(name, text): open(f"bank/{name}.yaml", "w").write(text)
write("nested", "id: nested\nprompt: " + "[" * 50000 + "]" * 50000)
write("aliases", "id: aliases\na0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)))
write("long", "id: long\nprompt: " + "x" * 140000)
write("many", "---\na\n" * 50001)
write("noisy", "---\na\n" * 1002)
write("choices", "id: c\nprompt: P\nkey: 1\nsource: S\noptions: " + str(list(range(27))))
os.makedirs("bank/" + "d/" * 33)
END
    truncate -s 10G bank/huge.yaml
    ln -s .. bank/d/up && ln -s self.yaml bank/self.yaml && mkfifo bank/pipe.yaml
    run -1 timeout 60 "$RUNKEY" lint --json --bank bank
    equal "$(json .loaded)" 1
    output=$(json '.diagnostics[] | "\(.file): \(.message)"')
    shows "nested.yaml: this is nested deeper than the limit of 16 levels"
    shows "aliases.yaml: aliases make this document more than the limit of 10 times its size"
    shows "long.yaml: this document is larger than the limit of 128 KiB"
    shows "many.yaml: cannot read this file: it has more than the limit of 50000 questions"
    shows "noisy.yaml: 2 more errors not shown: the limit for a file is 1000"
    shows 'choices.yaml: `options` has 27 entries, and the limit is 26'
    shows "d: this folder lies deeper than the limit of 32 levels"
    shows "huge.yaml: cannot read this file: it is larger than the limit of 32 MiB"
    shows "d/up: cannot read this link: it makes a loop"
    shows "self.yaml: cannot read this link: Too many levels of symbolic links"
    shows "pipe.yaml: cannot read this file: it is not a regular file"
}

@test "links, overlapping paths and hidden files give no question twice" {
    sample a | write bank/real/a.yaml
    ln -s real bank/alias && ln -s real/a.yaml bank/a.yaml
    sample a | write bank/.git/a.yaml
    sample a >bank/real/a.yaml~
    equal "$(runkey list --json | jq -r '.questions[].topic')" real
    run -0 runkey lint bank/real bank/real/a.yaml bank
    shows "1 question loaded, 0 errors"
}

@test "lint takes files, folders and a pipe, and only --strict fails on a warning" {
    sample a | sed '$d' | write bank/c/a.yaml
    echo "id: broken" >bank/broken.yaml
    run -0 runkey lint bank/c
    shows "1 question loaded, 0 errors, 1 warning"
    run -1 runkey lint --strict bank/c/a.yaml
    run -0 runkey lint --strict <(sample piped)
    shows "1 question loaded"
    run -2 runkey lint nowhere.yaml
    shows "cannot read nowhere.yaml: No such file or directory"
    run -2 runkey list --bank nowhere
    shows "cannot read the bank nowhere"
}

@test "a topic or a blueprint that is linted alone is held to its bank" {
    sample a | write bank/c/a.yaml
    echo "prerequisites: [c]" | write bank/go/topic.yaml
    echo "sections: [{topic: c, pick: 1}]" | write bank/go/fits.paper.yaml
    echo "sections: [{topic: c, pick: 2}]" >short.paper.yaml
    run -0 runkey lint bank/go
    run -1 runkey lint short.paper.yaml
    shows "it needs 2 questions, and the bank has 1"
    mv bank other && mkdir bank
    run -0 runkey lint other other/go/topic.yaml
    run -0 runkey lint other/go/topic.yaml
}

@test "the examples in docs/questions.md give the answers that it states, and fit the schemas" {
    mkdir bank/python
    awk '$0 == fence { file = "" }
         file == "?" { file = /^# / ? "bank/" $2 : "bank/python/" $2 ".yaml" }
         file { print >file }
         /^`+yaml$/ { file = "?"; fence = substr($0, 1, length - 4) }' "$ROOT/docs/questions.md"
    run -0 runkey lint
    run -0 runkey verify --json --quick
    equal "$(json '.questions[] | select(.id | contains(".") | not) |
        "\(.file):# The answer is: \(.answer)"' | sort)" \
        "$(grep -r '^# The answer is' "$RUNKEY_BANK" | sort)"
    equal "$(json '.questions | length')" 17
    equal "$(field digit-sum.a answer) $(field digit-sum.b answer)" "13 -13"
    fit_schemas bank
}

@test "each question of docs/examples is short, has its key, and goes on a paper" {
    export RUNKEY_BANK=$ROOT/docs/examples
    (($(wc -l "$RUNKEY_BANK"/* | sort -n | tail -n 2 | awk 'NR == 1 { print $1 }') < 30))
    run -0 runkey lint --strict
    run -0 runkey verify --json --variants 1
    equal "$(json '[.questions[].answer] | @json')" \
        '["{a, b, c, d}","24","20","1 6","10","shape circle","1","48","2","5","1 | 3\n2 | 0"]'
    fit_schemas "$RUNKEY_BANK"
    printf 'student\ns1\n' >roster.csv
    run -0 runkey paper "$RUNKEY_BANK/examples.paper.yaml" --roster roster.csv --variants 1 --out class
    run -0 cat class/papers/s1.html
    shows "<img data-figure"
    shows "Questions 7 to 9"
    [[ $output != *json.dumps* ]]
}

fit_schemas() {
    for kind in question topic blueprint; do runkey schema "$kind" >"$kind.json"; done
    /usr/bin/python3 "$FIXTURES/fit_schemas.py" "$@"
}

@test "the schemas refuse a misspelt field, a wrong word and a missing one" {
    { sample a && echo "distracters: [2]"; } >bank/a.yaml
    echo "marking: harsh" >bank/a.paper.yaml
    echo "titel: C" >bank/topic.yaml
    run -1 fit_schemas bank
    shows "'distracters' was unexpected"
    shows "'titel' was unexpected"
    shows "'harsh' is not valid"
    shows "'sections' is a required property"
    run -2 runkey schema paper
}

@test "the shipped bank has no error or warning, and fits the schemas" {
    run -0 runkey lint --strict --bank "$ROOT/questions"
    fit_schemas "$ROOT/questions"
}

@test "a learner's history stays with a question that is mended and moved" {
    sample a | sed 's/What/Waht/' | write bank/old/a.yaml
    run -0 runkey quiz --plain --count 1 <<<1
    before=$(runkey stats --json)
    rm -r bank/old && sample a | write bank/new/b.yaml
    run -0 runkey stats --json
    equal "$output" "${before//old/new}"
    [[ $output != "$(XDG_DATA_HOME=$PWD/nobody runkey stats --json)" ]]
}

@test "a language file's traits colour its code, also under an alias" {
    printf '%s\n' "name: shell" "extension: sh" "version: bash --version" "run: bash {source}" \
        "like: python" "aliases: [bash]" "keywords: then fi" "types: [echo]" |
        write "$XDG_CONFIG_HOME/runkey/languages/shell.yaml"
    question a shell 'explanation: "```bash\ntrue # a remark\n```"' <<<'if true; then echo 1; fi'
    run -0 runkey export --out page.html
    run -0 cat page.html
    shows '<span class="tok-keyword">fi</span>'
    shows '<span class="tok-type">echo</span>'
    shows '<span class="tok-comment"># a remark</span>'
}

@test "a language file makes its language known, or has its mistakes shown" {
    question a shell "explanation: It echoes." <<<'echo 1'
    printf '%s\n' "name: Shell" "extension: .sh" "version: bash --version" "run: bash {source}" |
        write "$XDG_CONFIG_HOME/runkey/languages/shell.yaml"
    run -0 runkey lint --strict
    echo "biuld: make" >>"$XDG_CONFIG_HOME/runkey/languages/shell.yaml"
    run ! runkey lint
    shows 'shell.yaml:5:1'
    shows 'a language has no field `biuld`'
}
