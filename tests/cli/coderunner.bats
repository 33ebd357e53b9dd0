#!/usr/bin/env bats
# Exercises as CodeRunner questions, out and in, and in the formats that cannot run them.
# ALL_LANGUAGES=1 adds C++ and Java, whose compilers are slow.

load ../helpers

BANK=$FIXTURES/coderunner/bank.yaml

# The exports share their runs.
setup() {
    isolate
    mkdir -p "$BATS_FILE_TMPDIR/cache/runkey"
    ln -sfn "$TOOLCHAINS" "$BATS_FILE_TMPDIR/cache/runkey/toolchains"
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache
}

mark() {
    python3 -B "$BATS_TEST_DIRNAME/coderunner.py" out.xml "$@"
}

element() {
    xmllint --xpath "string(//question[idnumber='$1']/$2)" out.xml
}

# noted KIND: the questions of which the last report says that.
noted() {
    json "[.notes[] | select(.kind == \"$1\") | .question] | unique | join(\" \")"
}

note() {
    json ".notes[] | select(.question == \"$1\") | .message"
}

# old NAME TYPE ANSWER ELEMENTS [CODE STDIN EXPECTED]…: a question, whose later tests are hidden.
old() {
    local display=SHOW
    echo "<question type='coderunner'><name><text>$1</text></name><idnumber>$1</idnumber>
        <questiontext><text>Write it.</text></questiontext><coderunnertype>$2</coderunnertype>
        <answer><![CDATA[$3]]></answer>$4<testcases>"
    for ((n = 5; n < $#; n += 3)); do
        local parts=("${@:n:3}")
        echo "<testcase useasexample='0' mark='$((n / 3)).0000'>
            <testcode><text><![CDATA[${parts[0]}]]></text></testcode>
            <stdin><text>${parts[1]}</text></stdin><expected><text>${parts[2]}</text></expected>
            <display><text>$display</text></display></testcase>"
        display=HIDE
    done
    echo '</testcases></question>'
}

@test "an exported template gives a right answer full marks, and a wrong one those of its tests" {
    runkey export --bank "$BANK" --out out.xml
    equal "$(mark trace)" '3 of 3'
    equal "$(mark trace preload)" '2 of 3'
    equal "$(mark total $'first, *rest = numbers\nreturn sum(rest, first)')" '2 of 2'
    equal "$(mark total 'return 3')" '1 of 2'
    equal "$(mark names 'select name, pay / 2.0 from emp where pay >= 60 order by pay; -- "')" '2 of 2'
    equal "$(mark names 'SELECT name, pay * 0.5 FROM emp')" '0 of 2'
}

@test "hidden code and hidden tests are in no question's text" {
    runkey export --bank "$BANK" --out out.xml
    equal "$(element trace 'testcases/testcase[@useasexample=0]/display/text')" HIDE
    run xmllint --xpath '//questiontext | //answer[@fraction]/text' out.xml
    shows 'Add up the diagonal'
    hides 70007
    hides '{3,'
    hides 'm[1][1]'
    hides Budget
}

@test "an export names what CodeRunner would not mark as runkey does" {
    run --separate-stderr -0 runkey export --bank "$BANK" --out out.xml --json
    equal "$(noted left-out)" 'leak richest'
    equal "$(element choose @type)" multichoice
    [[ $(note leak) == 'its starter would pass'* ]]
    [[ $(note richest) == 'its solution does not pass'* ]]
    [[ $(note trace) == *'neither its budget nor the cross-checks'* ]]
}

@test "the other formats keep a choice, and name each question that takes code" {
    for format in gift qti html; do
        run --separate-stderr -0 runkey export --bank "$BANK" --format $format --out out --json
        equal "$(noted left-out)" 'leak names richest total trace'
    done
    grep -q 'What doubles n' out
    run --separate-stderr -0 runkey export --bank "$BANK" --out out.tsv --json
    equal "$(noted changed)" 'leak names richest total trace'
    run -1 grep -c 70007 <(cut -f1 out.tsv)
    cut -f2 out.tsv | grep -q free
}

@test "an export comes back with its blank, budget and tests, and an edit in Moodle is audited" {
    runkey export --bank "$BANK" --out out.xml
    run --separate-stderr -0 runkey import out.xml --out bank --json
    runkey check trace 'return m[1][1] + **m;'
    run -1 runkey check trace 'void *volatile p = __builtin_malloc(1); return p ? m[1][1] + **m : 0;'
    shows 'makes 1 allocation'
    sed -i 's/CDATA\[12\b/CDATA[13/; s/replaced_main/other/' out.xml
    run --separate-stderr -1 runkey import out.xml --out edited --json
    equal "$(noted wrong-key) / $(noted left-out)" 'total / trace'
}

@test "an import holds stored outputs to the sample answer, and guesses at nothing" {
    local square='int square(int n) { return abs(n) * abs(n); }'
    {
        echo '<quiz>'
        old right c_function "$square" '<answerpreload>int square(int n) { return n; }</answerpreload>' \
            'printf("%d\n", square(1))' '' 1 'printf("%d", square(-3));' '' '9  '
        old echo python3 'print("  " + input())' '' '' hi '  hi'
        old stale python3 'def f(): return 2' '' 'print(f())' '' 3
        old lucky c_function 'int f(void) { int *p = malloc(4); free(p); return *p; }' '' \
            'printf("%d", f())' '' 0
        old unanswered python3 '' '' 'print(f())' '' 3
        old local python3_local 'x = 1' '' 'print(x)' '' 1
        old custom python3 'x = 1' '<template>print(1)</template>' 'print(x)' '' 1
        old random python3 'x = 1' '<twigall>1</twigall>' 'print(x)' '' 1
        old query sql 'SELECT 1' '' '' '' 1
        echo '</quiz>'
    } >old.xml
    run --separate-stderr -1 runkey import old.xml --out bank --json
    equal "$(noted wrong-key) / $(noted unsound)" 'stale / lucky'
    equal "$(noted left-out)" 'custom local query random unanswered'
    [[ $(note stale) == "test 1 expects \`3\`, but the sample answer prints \`2\`"* ]]
    grep -q 'hidden: true' bank/right.yaml
    runkey check right 'int square(int n) { return n * n; }'
    run -1 runkey check right 'int square(int n) { return n; }'
    runkey check echo 'print(" ", input())'
    run runkey verify bank/stale.yaml --json
    equal "$(field stale reason)" unconfirmed
    run --separate-stderr -1 runkey import old.xml --out unrun --no-audit --json
    equal "$(noted unconfirmed)" 'echo lucky right stale'
}

@test "an import shows where long outputs differ, and loses no support file for its name" {
    local start
    start=$(printf '%0100d' 0)
    {
        echo '<quiz>'
        old long python3 "print('${start}1')" '' '' '' "${start}2"
        for name in a.c++ 'my: data.txt'; do
            old "${name:0:1}" python3 'print(1)' '' '' '' 1 |
                sed "s|</testcases>|<file name='$name'>aGkK</file>&|"
        done
        echo '</quiz>'
    } >old.xml
    run --separate-stderr -1 runkey import old.xml --out bank --json
    [[ $(note long) == *002?', but the sample answer prints '?…0*001* ]]
    grep -qF '"a.c++":' bank/a.yaml
    [[ $(note m) == *'a file cannot be named '?'my: data.txt'* ]]
}

@test "C++ and Java go out and come in" {
    [[ -n ${ALL_LANGUAGES-} ]] || skip "set ALL_LANGUAGES=1"
    runkey export --bank "$FIXTURES/coderunner/slow.yaml" --out out.xml
    for id in cpp-square java-square; do
        equal "$(mark $id), $(mark $id 'return n + n;')" '2 of 2, 1 of 2'
    done
    {
        echo '<quiz>'
        old function cpp_function 'string f() { return "a"; }' '' 'cout << f()' '' a
        old method java_method 'int f() { return 1; }' '' 'System.out.println(f())' '' 1
        old class java_class 'public class A { int n = 1; }' '' 'System.out.println(new A().n)' '' 1
        echo '</quiz>'
    } >old.xml
    runkey import old.xml --out bank
    runkey import out.xml --out bank
    runkey check method 'static int f() { return 3 - 2; }'
}
