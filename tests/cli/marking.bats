#!/usr/bin/env bats
# Written questions, marks that a person gives, changed keys, the log, and results.
# shellcheck disable=SC2154,SC2016 # bats sets stderr; the dollars and backticks are Markdown
load ../helpers

setup() {
    isolate
    cat >bank/q.yaml <<'YAML'
id: cost
prompt: What does insertion sort cost at worst?
marks: 3
key: '$\Theta(n)$'
source: A misprinted book
options:
  - '$\Theta(n)$'
  - {text: '$\Theta(n^2)$', why: Never quadratic.}
  - {text: '$\Theta(1)$', why: It must read the input.}
---
id: ratio
prompt: The golden ratio?
key: {from: 1.4, to: 1.5}
source: A misprinted book
---
id: stable
type: written
marks: 4
prompt: Why is merge sort stable?
model: A tie is taken from the **left** half.
rubric: |
  - 3 for ties
  - 1 for induction
YAML
    printf 'title: Sorts\nmarking: gate\nsections:\n  - ids: [cost, ratio, stable]\n' >a.paper.yaml
    printf '%s\n' student,name ann,Ann bob,Bob cyd,Cyd >roster.csv
    runkey paper a.paper.yaml --roster roster.csv --seed 1 --out exam
    printf '%s\n' student,1,2,3 'ann,A,1.45,<b>Ties</b> go left' bob,B,1.62, cyd,C,, >sheet.csv
}

rows() {
    runkey grade exam sheet.csv 2>/dev/null | tail -n +2 | cut -d, -f1,2,5- | xargs
}

keys() {
    grep '^ann,[12],' exam/key.csv | cut -d, -f4 | paste -sd'|'
}

@test "a written question is shown and verified, and only a person marks it" {
    question why python 'prompt: Why is it not -3?' 'model: Division floors, so ${answer}.' \
        <<<'print(-7 // 2)'
    run -0 runkey lint
    hides stable
    hides why.yaml
    runkey verify
    run -0 runkey show why --answer
    shows "Division floors, so -4."
    run -0 runkey show stable
    hides left
    run -0 runkey show stable --answer
    shows "3 for ties"
    run -2 runkey check stable 'Ties go left'
    shows "only a person can mark stable"
    run -2 runkey quiz --id stable
    shows "only a person can mark it: stable"
    run -0 runkey stats
    shows "Seen 0 of 2"
    run -1 grep -r -e 'left</strong>' -e induction exam/papers
    printf -- '---\n%b\n' 'id: a\ntype: written\nprompt: P' 'id: b\nmodel: M\nprompt: P\nkey: K' \
        'id: c\nprompt: P\nkey: K\nsource: S\nrubric: R' >bank/bad.yaml
    run -1 runkey lint
    shows 'cannot be written without a `model`'
    shows '`key` does not go with an answer that a person marks'
    shows '`rubric` needs `type: written`'
}

@test "a script has no total until it is marked, and any answer can be given part marks" {
    run -1 runkey grade exam sheet.csv
    shows '`stable` is not marked yet, for 3 students: ann, bob, cyd'
    runkey mark exam ann stable 3.5 --reason 'No induction'
    runkey mark exam bob 3 0
    runkey mark exam bob 1 1/3 --reason 'Good working'
    equal "$(rows)" "ann,7.5,graded,3,1,3.5 bob,0.33,graded,0.33,0,0 cyd,,ungraded,-1,0,"
    for marks in 4.5 -1 many; do
        run -2 runkey mark exam ann 3 "$marks"
        shows "from 0 to 4"
    done
    run -2 runkey mark exam dan 3 1
    run -2 runkey regrade exam sheet.csv 3 --replace 'Ties'
    run -1 --separate-stderr runkey grade exam
    shows "ann,,8,,ungraded,,,3.5"
}

@test "a replaced or withdrawn key is wrong, and the key and solutions follow each decision" {
    runkey regrade exam sheet.csv 3 --drop
    cp -r exam/solutions before
    runkey regrade exam sheet.csv 1 --replace 'Θ(n²)' --reason 'A <misprint>'
    runkey regrade exam sheet.csv 2 --withdraw
    equal "$(keys)" "B|no answer is right"
    runkey regrade exam sheet.csv 2 --accept '1.6 to 1.62'
    equal "$(keys)" "B|1.6 to 1.62"
    equal "$(rows)" "ann,-1,graded,-1,0, bob,4,graded,3,1, cyd,-1,graded,-1,0,"
    run cat exam/solutions/ann.html
    shows "The key is replaced. A &lt;misprint&gt;"
    hides "Never quadratic"
    runkey decisions exam --undo 3 --reason 'Both will do'
    equal "$(rows)" "ann,0,graded,-1,1, bob,4,graded,3,1, cyd,-1,graded,-1,0,"
    run -2 runkey decisions exam --undo 3
    run -2 runkey decisions exam --undo 9
    runkey decisions exam --undo 5
    run -0 runkey decisions exam
    shows 'ratio: the key is withdrawn,,no'
    shows 'ratio: undo decision 3,Both will do,yes'
    for number in 2 3 4; do runkey decisions exam --undo $number; done
    diff -r before exam/solutions
}

@test "a replaced multiple select has each paper's own letters, and may be none" {
    printf '%s\n' 'id: m' 'type: msq' 'shuffle: true' 'prompt: P' 'key: [x, y]' 'source: S' \
        'options: [w, x, y, z]' >bank/q.yaml
    printf 'title: T\nsections:\n  - ids: [m]\n' >a.paper.yaml
    rm -r exam && runkey paper a.paper.yaml --roster roster.csv --seed 1 --out exam
    cut -d, -f1,4 exam/key.csv | sed 1s/answer/1/ >old.csv
    runkey regrade exam old.csv m --replace w --replace z
    cut -d, -f1,4 exam/key.csv | sed 1s/answer/1/ >sheet.csv
    equal "$(rows)" "ann,1,graded,1 bob,1,graded,1 cyd,1,graded,1"
    cp old.csv sheet.csv
    equal "$(rows)" "ann,0,graded,0 bob,0,graded,0 cyd,0,graded,0"
    runkey regrade exam old.csv m --replace none --as-on ann
    grep -q '^bob,1,m,none' exam/key.csv
}

@test "marks given at the same time are all kept" {
    for i in {1..12}; do runkey mark exam ann 3 "1/$i" & done
    wait
    equal "$(runkey decisions exam --json | jq '[.decisions[].decision] | unique | length')" 12
}

@test "a stored log with marks and undoing opens" {
    cp "$FIXTURES/decisions-format-2/decisions.json" exam
    equal "$(rows)" "ann,2.5,graded,-1,0,3.5 bob,4.33,graded,3,1,0.33 cyd,,ungraded,-1,0,"
}

@test "a control character in a key is escaped in the key sheet" {
    printf 'id: esc\nprompt: P\nkey: "a\\e[2Jb"\nsource: S\n' >bank/q.yaml
    printf 'title: T\nsections:\n  - ids: [esc]\n' >a.paper.yaml
    runkey paper a.paper.yaml --roster roster.csv --out other
    grep -qF 'a\x1b[2Jb' other/key.csv
}

@test "results give each student their own answers, marks, reasons and solutions" {
    runkey mark exam ann 3 3.5 --reason 'No <i>induction</i>'
    runkey mark exam bob 3 0 --reason 'Off the point'
    run -1 runkey results exam sheet.csv --out back
    xmllint --noout back/*.html
    run cat back/ann.html
    shows "Total: 7.5 of 8 marks"
    shows "&lt;b&gt;Ties&lt;/b&gt; go left"
    shows "No &lt;i&gt;induction&lt;/i&gt;"
    shows "<strong>left</strong> half"
    run -1 grep -E -w 'bob|Bob|cyd|Cyd|Off the point|1\.62' back/ann.html
    run cat back/cyd.html
    shows "There is no total yet"
    shows "Why not:</strong> It must read the input."
    run -1 runkey grade exam sheet.csv --feedback marks-only
    run -1 grep -e 'must read' -e 'left</strong>' marks-only/*.html
}
