#!/usr/bin/env bats
# new and watch.
load ../helpers
load watching

answers() {
    runkey verify --json "$@" | jq -r '[.questions[] | "\(.id)=\(.answer)"] + [.diagnostics[].message] | join(", ")'
}

# ---- new ---------------------------------------------------------------------------------------

@test "every kind of example verifies as it stands, and lints clean" {
    for kind in mcq options msq typed nat params outcome calls depth statements cited; do
        runkey new "$kind" --language frames --out "bank/$kind/$kind.yaml"
    done
    for kind in allocs frees bytes leaks storage escapes; do
        runkey new "$kind" --out "bank/$kind/$kind.yaml"
    done
    equal "$(answers --quick --variants 6)" "allocs=1 1, bytes=8 24, calls=9, cited=1, depth=4, \
escapes=7, frees=1 0, leaks=0 1, mcq=30, msq=30, nat=30, options=30, outcome=ok, params=30, \
statements=1, storage=static stack heap, typed=30"
    runkey new topic --out bank/mcq
    runkey new paper --out bank/mcq
    runkey lint --strict bank/mcq
}

@test "each language's own examples verify" {
    for language in c cpp go python; do runkey new --language "$language" --out bank; done
    runkey new allocs --language go --out bank
    runkey new allocs --language cpp --out bank
    runkey new calls --out bank
    equal "$(answers --quick)" \
        "c-calls=9, c-mcq=30, cpp-allocs=1 1, cpp-mcq=30, go-allocs=0 1, go-mcq=30, python-mcq=30"
}

@test "the examples of solvers, hidden code, figures, parts and SQL verify, and lint clean" {
    for kind in hidden solver figure sql; do runkey new "$kind" --id "$kind" --out bank; done
    runkey new parts --language frames --id parts --out bank
    run -0 runkey verify --json --quick --variants 1
    equal "$(json '[.questions[] | "\(.id) \(.basis)"] + [.diagnostics[].message] | join(", ")')" \
        "figure solved, hidden run, parts.a run, parts.b run, solver solved, sql run"
    for language in java rust; do runkey new "$language" --out bank; done
    runkey lint --strict
}

@test "new replaces no file and repeats no id" {
    runkey new cited --out bank/a/q.yaml
    runkey new cited --out bank/b/q.yaml
    runkey new cited
    runkey new cited
    runkey new cited --out 'bank/My first_question!.yml'
    equal "$(grep -h ^id: c-cited.yaml c-cited-2.yaml bank/*/q.yaml bank/My* | xargs)" \
        "id: c-cited id: c-cited-2 id: q id: q-2 id: My-first-question"
    echo mine >mine.yaml
    run -2 runkey new --out mine.yaml
    shows "mine.yaml is there already"
    equal "$(<mine.yaml)" mine
    run -2 runkey new --id q
    shows "has the id q already"
}

@test "new names what it cannot do, and writes nothing" {
    echo text >notes.txt
    printf 'print("\xe9")\n' >latin.py
    run -2 runkey new typd
    shows "did you mean \`typed\`"
    run -2 runkey new storage --language go
    shows "in c, but not in"
    run -2 runkey new --id 'two words: x'
    shows "must be one word"
    run -2 runkey new paper --out exam.yaml
    shows NAME.paper.yaml
    run -2 runkey new notes.txt
    shows "give --language"
    run -1 runkey new latin.py
    shows "not UTF-8"
    equal "$(find . -name '*.yaml')" ""
}

@test "a wrapped file keeps its code and its input exactly" {
    printf '\xef\xbb\xbf\r\nimport sys\r\nif 1:\r\n\tprint(repr(sys.stdin.read()), """ \r\n---\r\n# x: """)' >dos.py
    printf '  a\n\n' >input
    printf '\fprint("\xe2\x80\xa8" == "\\u2028", "\\\\")\n' >odd.py
    runkey new dos.py --stdin input --out bank
    runkey new odd.py --out bank
    equal "$(answers)" "dos='  a\\n\\n'  "$'\n---\n'"# x: , odd=True \\"
}

@test "a wrapped file whose output is no key asks what can be asked" {
    echo 'print("a"); 1 / 0' >late.py
    echo '1 / 0' >early.py
    echo 'x = 1' >quiet.py
    echo 'int main(void) { int i = 0; return i++ + i++; }' >twice.c
    echo 'var x := 1 procedure f(n) x := 5 print n end f(x)' >shared.frames
    for file in late.py early.py quiet.py; do runkey new "$file" --out bank; done
    run -0 runkey new twice.c --out bank
    shows "the behaviour is undefined"
    runkey new shared.frames --flag=--pass=reference --out bank
    runkey new shared.frames --ask calls --of f --out bank
    equal "$(answers)" "early=crash, late=a, quiet=ok, shared-2=1, shared=5, twice=undefined"
    run -1 runkey new quiet.py --ask output
    shows "prints nothing"
}

# ---- watch -------------------------------------------------------------------------------------

@test "watch follows a file through edits, faults and an editor's ways of saving" {
    question q frames "distractors: [{text: 7, why: Not seven.}]" <<<'print 6 * 7'
    start_watch bank/q.yaml
    await "0 errors, 1 warning"
    shows "What does this program print?"
    shows ". 42"
    shows "Not seven."
    shows "The program printed"
    shows "explanation"

    sed -i 's/6 \* 7/6 * 8/' bank/q.yaml
    await ". 48"
    sed -i 's|6 \* 8|6 / 0|' bank/q.yaml
    await "1 error"
    shows "bank/q.yaml:4:"
    shows "No answer"
    echo "distracters: [1]" >>bank/q.yaml
    await "distracters"

    rm bank/q.yaml
    await "cannot read bank/q.yaml"
    question q frames "params: {n: {from: 0, to: 9}}" <<<"print 18 / \${n}"
    await "4 of 10 variants"
    shows "n=9"
    shows "none (undefined)"
    shows "1 error"
}

@test "watch shows only the edited question of a folder" {
    question one frames <<<'print 1111'
    question two frames <<<'print 2222'
    touch -d yesterday bank/two.yaml
    start_watch bank
    await 1111
    hides 2222
    sed -i s/2222/3333/ bank/two.yaml
    await 3333
    hides 1111
    runkey new cited --out bank/deeper
    await "sizeof(char)"
    run -2 runkey watch nowhere
    shows "cannot read nowhere"
}
