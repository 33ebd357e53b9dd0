#!/usr/bin/env bats
# Imports of files that are shaped as Moodle, and people, write them.

load ../helpers

OLD=$FIXTURES/exchange/old

# import STATUS ARGUMENT…: leaves the notes in $output, one a line.
import() {
    run "-$1" runkey import --json --out bank "${@:2}"
    output=$(json '.notes[] | "\(.kind) \(.question):\(.line): \(.message)"')
}

# field ID FILTER: reads an imported question with another YAML parser.
field() {
    /usr/bin/python3 -c 'import json, sys, yaml; json.dump(yaml.safe_load(sys.stdin), sys.stdout)' \
        <"$(find bank -name "$1.yaml")" | jq -cr "$2"
}

# same_bank FORMAT: standard input imports to the same files as the fixture does.
same_bank() {
    write "saved/old.$1"
    rm -rf clean other
    runkey import --no-audit "$OLD.$1" --out clean >/dev/null || true
    runkey import --no-audit "saved/old.$1" --out other >/dev/null || true
    diff -r clean other
}

@test "Moodle XML becomes tidy YAML, and its keys are audited" {
    import 1 "$OLD.xml"
    shows "wrong-key input-output-integer-division:15: the old key is \`3.5\`, but the answer is \`3\`"
    shows 'unsound increments:62: the behaviour is undefined'
    shows 'discuss-recursion:126: it has no model answer'
    shows 'changed theory-stack:101: an image or file is missing from it: my stack.png'
    shows 'changed theory-pointer:79: an answer that earned part of the marks is now wrong'
    diff - <(tail -n +2 bank/week-1/input-output/input-output-integer-division.yaml) <<'END'
id: input-output-integer-division
title: Integer division
tags:
  - arithmetic
marks: 2
prompt: What does this program **print**?
language: c
code: |
  #include <stdio.h>

  int main(void) {
      printf("%d\n", 7 / 2);
      return 0;
  }
shuffle: true
options:
  - 3
  - text: 3.5
    why: Seven halves.
  - text: Compilation error
    outcome: compile-error
published: 3.5
hint: Look at the types.
explanation: |
  Both operands are `int`.

  If you were wrong: Read chapter 2 again.
source: Imported from old.xml
END
    equal "$(cat bank/week-1/input-output/topic.yaml)" $'title: Input/Output\nnotes: All about *streams*.'

    run -1 runkey verify --json
    equal "$(json '[.questions[] | .reason // .basis] | sort | join(" ")')" \
        'cited cited cited published-differs unconfirmed unconfirmed undefined'
    runkey check theory-pointer 'INT *P;'
    run -1 runkey check theory-pointer 'int xp'
    runkey check theory-root 1.42
    run -1 runkey check theory-root 1.421
    runkey check theory-sizes 'A;B'
    run runkey show theory-sizes
    shows 'a<b && c>d is &copy C.'
    shows "the café’s notes"
}

@test "GIFT is read as Moodle reads it" {
    import 1 "$OLD.gift"
    shows "wrong-key python-wrong-power:13: the old key is \`8\`, but the answer is \`1\`"
    shows "unconfirmed python-nowhere:28: the answer is \`10\`, which is not among the options"
    shows 'unchecked python-count:23: it stays cited'
    shows 'faulty Braces:52: it must have one pair of braces'
    shows "left-out Pairs:48: runkey has no question of the kind \`matching\`"
    equal "$(field floor '[.tags, .code, .published, .options[2].otherwise]')" \
        '[["arithmetic","a]b"],"x = 7\nprint(x // 2)\n",3,true]'
    equal "$(field python-count '[.key, .code]')" '[3,null]'
    equal "$(field python-case .published)" True
    equal "$(field théorie-signs '[.key, .options[0].why]')" '["False","It has a tilde."]'
    equal "$(field théorie-year '[.key, .tolerance]')" '[1989.5,0.5]'
    equal "$(field 'théorie-the-stack-*' .key)" down
    run runkey show théorie-signs
    shows 'Is x := []int{1}; y = ~z // #1 valid Go?'
    runkey lint
}

@test "Aiken is known by its content, and a program on one line is run" {
    cp "$OLD.aiken" old.txt
    import 1 old.txt
    shows 'faulty This one has no key.:16: it has no line that gives its key'
    shows "faulty This one names no choice.:20: its key \`D\` is not the letter of a choice"
    equal "$(field 'old-what-*' '[.prompt, .language, .published]')" '["What does this print?","c",1]'
    equal "$(field 'old-which-keyword-*' '[.options, .key]')" '[["continue","break","No"],"break"]'
}

@test "CSV is read by its headings" {
    import 1 "$OLD.csv"
    shows 'left-out Author:1: runkey knows no column of this name'
    shows "faulty Which is even?:7: its key \`E\` names none of its choices"
    hides 'part of the marks'
    equal "$(field 'literals-*' '[.options, .key, .marks]')" '[["No","010","1.10"],"010",2]'
    equal "$(field 'control-*' '[.type, .key]')" '["msq",["for","while"]]'
    equal "$(field 'python-*' '[.language, .published]')" '["python","abab"]'
}

@test "bold survives the no-break space that editors put after it" {
    echo '::a::[html]<b>Note</b>&nbsp;well {T}' >a.gift
    import 0 a.gift
    equal "$(field '*' .prompt)" '**Note** well'
}

@test "translations stay apart, and typed code stays whole" {
    cat >a.gift <<'END'
::a::[html]<span class\="multilang">True?</span><span class\="multilang">Wahr?</span>{T}

::b::[plain]Is it valid?
let n \= 2
xs.each(x \=> \{
  show(x * n)
\}){T}

::c::\{mlang en\}True?\{mlang\}\{mlang de\}Wahr?\{mlang\}{T}

::d::[html]<lang lang\="en">True?</lang><lang lang\="de">Wahr?</lang>{T}
END
    import 0 a.gift
    for id in a-a a-c a-d; do equal "$(field "$id" .prompt)" $'True?\n\nWahr?'; done
    equal "$(field a-b .prompt | sed -n '4p; 7p' | xargs)" 'let n = 2 })'
}

@test "a decimal comma is read where it can mean one thing" {
    printf '%s\n' 'id;question;type;answer;tolerance;marks' 'a;Half?;nat;−0,5;0,125;1,5' \
        'b;Kilo?;nat;1,024' >a.csv
    import 1 a.csv
    shows "faulty b:3: \`1,024\` is not a number"
    equal "$(field a '[.key, .tolerance, .marks]')" '[-0.5,0.125,1.5]'
}

@test "a key that could be a label or a text is never guessed" {
    printf '%s\n' 'question,option 1,option 2,answer' 'Two?,2,1,2' >a.csv
    import 1 a.csv
    shows "its key \`2\` is one choice's label and another's text"
    import 0 --format csv <(cat a.csv - <<<'Red?,red,blue,1')
    equal "$(field '*-two-*' .key)" 1
    rm -r bank
    import 0 --format csv <(cat a.csv - <<<'Red?,red,blue,red')
    equal "$(field '*-two-*' .key)" 2
}

@test "a run overrules a key only where the question asks for the output" {
    cat >a.gift <<'END'
::scope::What would this print under dynamic scoping?
x \= 1
print(x){~1 =2}

::flags::What is printed under -O?
x \= 1
print(x){=1 ~2}

::input::What is printed?
x \= input
print(1){~1 =2}

::sentence::What happens?
x \= 1
print(x){=It prints the value of x ~Nothing is printed ~None of these}

::word::What is printed?
x \= "undefined"
print(1, x){=1 undefined ~x}

::crash::What happens?
x \= 0
print(1 / x){~0 =Runtime error}

::spaces::[html]What is printed?<pre>print("a", " b")</pre>{~a b =a&nbsp; b}
END
    import 1 a.gift
    equal "$(cut -d: -f1 <<<"$output")" "$(printf 'unchecked a-%s\n' scope flags input && echo unconfirmed a-sentence)"
    run -0 runkey verify --json
    equal "$(json '[.questions[] | select(.basis == "run") | .answer] | join("|")')" 'crash|a  b|1 undefined'
}

# answers: "id=answer" for each question that verifies by a run.
answers() {
    runkey verify --json | jq -r '[.questions[] | select(.status == "ok" and .basis == "run")
        | "\(.id)=\(.answer)"] | sort[]' | xargs
}

@test "C is keyed as exams print it, and only such code gets the dialect" {
    import 1 "$FIXTURES/exchange/exam.csv"
    equal "$(grep -v ^changed <<<"$output" | cut -d: -f1 | xargs)" "$(xargs <<<'wrong-key blank
        unsound hidden unconfirmed part unconfirmed header unconfirmed terms unchecked times
        unchecked java unconfirmed slip unconfirmed nine unconfirmed lost')"
    shows "expected ';' before"
    shows "finds no main in it, and says: expected"
    equal "$(answers)" "$(xargs <<<'call=3 -3 empty= later=ba linker=compile-error numbered=2 4 old=42
        quoted=“a” rows=1 23 4 tex=1 2 thrice=hi hi hi typed=compile-error vague=undefined within=42')"
    equal "$(field old .dialect) $(field tex .dialect)" 'exam null'
    equal "$(field quoted .code | grep -c '“')" 1
    equal "$(field part .tags)" '["unconfirmed"]'
}

@test "new chooses exam C and plain quotes for a file that needs them" {
    echo 'void main() { int i = 43; i–; printf(“%d”, i); getch(); }' >old.c
    run -0 runkey new old.c --out bank
    shows 'the run gives: 42'
    equal "$(field old .dialect)" exam
}

@test "the first answer that matches wins, and a lost image holds its question back" {
    cat >a.gift <<'END'
::even::Is 4 even?{=%0%*not even* =*even*}

::half::7/2 as a real?{#=%0%3 =3.5:0.5}

::shot::[html]What is this?<img src\="a.png">{=a tree ~a heap}
END
    import 1 a.gift
    shows 'unconfirmed a-shot:5: it cannot be answered as it was set, without a.png'
    equal "$(field a-shot .tags)" '["unconfirmed"]'
    runkey check a-even 'It is EVEN'
    run -1 runkey check a-even 'not even'
    runkey check a-half 3.01
    runkey check a-half 4
    run -1 runkey check a-half 3
}

@test "an Aiken label needs no space, and Anki's text is refused by name" {
    printf '%s\n' 'Even?' 'A) 2' 'B) 3' '' 'Odd?' 'A)4' 'B.5' 'Ans: B' >a.txt
    import 1 a.txt
    shows 'faulty Even?:1: it has no line that gives its key'
    equal "$(field '*' '[.prompt, .options, .key]')" '["Odd?",[4,5],5]'
    printf '#separator:tab\nA loop\tfor\n' >deck.txt
    run -1 runkey import deck.txt --out new
    shows "deck.txt is Anki's text"
    printf '#guid column:1\nx\tA loop\tfor\n' >deck.tsv
    run -1 runkey import deck.tsv --out new
    shows "deck.tsv is Anki's text"
    printf 'A loop\tfor\nWhat is {1}?\tA set\n' >bare.txt
    run -1 runkey import bare.txt --out new
    shows 'no header row names a column'
}

@test "a blank for the output is audited, and a word processor's signs are not held against a key" {
    cat >a.csv <<'END'
id|question|code|language|A|B|answer
blank|The output of the program is ______.|print(6 * 7)|python|||41
fill|Fill in: this program prints ____|print(6 * 7)|python|||41
quotes|What is printed?|print(['a'])|python|[‘a’]|None of these|A
minus|What is printed?|print(2 - 9)|python|−7|None of these|A
rust|What is printed?|fn main() {}|rust|||1
END
    import 1 a.csv
    equal "$(cut -d: -f1 <<<"$output" | xargs)" 'wrong-key blank wrong-key fill unchecked rust'
    equal "$(field quotes .published) $(field minus .published)" "[‘a’] −7"
}

@test "an essay is a written question, in and out" {
    write mine/why.yaml <<'END'
{id: why, prompt: Why 3?, language: python, code: print(7 // 2), type: written, marks: 4,
 model: It rounds down., rubric: Two marks for *floor*.}
END
    for name in a.gift a.zip a.xml; do runkey export --bank mine --out "$name"; done
    unzip -p a.zip | grep -q essay_question
    import 0 a.xml
    equal "$(field why '[.type, .marks, .model, .rubric]')" \
        '["written",4,"It rounds down.","Two marks for *floor*."]'
    field why .prompt | grep -qxF 'print(7 // 2)'
    rm -r bank
    import 0 a.gift
    equal "$(field why '[.type, .model]')" '["written","It rounds down."]'
    printf '%s\n' id,question,type,answer 'how,How?,Essay,By halves.' 'bare,What?,written,' >a.csv
    import 1 a.csv
    shows 'unconfirmed bare:3: it has no model answer'
    equal "$(field how '[.type, .model]')" '["written","By halves."]'
}

@test "a second import overwrites no edit, even in a file that has moved" {
    import 1 --no-audit "$OLD.gift"
    echo 'hint: Mine.' >>bank/python/floor.yaml
    mv bank/python/floor.yaml bank/moved.yaml
    echo 'broken: [' >>bank/python/python-case.yaml
    echo 'title: Mine' >bank/python/topic.yaml
    cp -r bank before
    printf '::New::Is it new?{T}\n\n' | cat - "$OLD.gift" >old.gift
    import 1 --no-audit old.gift
    equal "$(grep ^kept <<<"$output" | cut -d: -f1 | xargs)" 'kept floor kept python-case'
    equal "$(diff -r before bank)" 'Only in bank: old-new.yaml'
}

@test "names can neither collide nor lead out of the bank" {
    cat >a.gift <<'END'
$CATEGORY: ../../C++/.

::Q1::One?{T}

::Q1::Two?{T}

::Q1::Two?{T}

// [id:topic]
Three?{T}

// [id:../x]
Four?{T}
END
    import 0 a.gift
    equal "$(find . -name '*.yaml' -printf '%h\n' | uniq -c | xargs)" '6 ./bank/cpp'
    run -0 runkey verify --json
    equal "$(json '.questions | length')" 5
}

@test "files as people save them give the same bank" {
    for format in xml gift aiken csv; do
        { printf '\xef\xbb\xbf' && sed 's/$/\r/' "$OLD.$format"; } | same_bank "$format"
        tr '\n' '\r' <"$OLD.$format" | head -c -1 | same_bank "$format"
    done
    sed 's/ANSWER: B/Answer : b /; s/^A\./a)/' "$OLD.aiken" | same_bank aiken
    { printf 'My quiz\n\n' && sed 's/A;C/a c/; 1s/.*/\U&/' "$OLD.csv"; } | same_bank csv
    iconv -t latin1 "$OLD.gift" >latin.gift
    run -1 runkey import latin.gift --out new
    shows 'latin.gift:33: this is not UTF-8 text'
    shows '--encoding'
}

@test "UTF-16 and a named encoding are read in each format of text" {
    echo '::a::Café?{=oui ~non}' >gift.txt
    printf '%s\n' 'Café?' 'A. oui' 'B. non' 'ANSWER: A' >aiken.txt
    printf 'Question\tA\tB\tAnswer\r\nCafé?\toui\tnon\tA\r\n' >sheet.txt
    mkdir wide latin
    for name in gift aiken sheet; do
        iconv -f utf-8 -t utf-16 "$name.txt" >"wide/$name.txt"
        iconv -f utf-8 -t windows-1252 "$name.txt" >"latin/$name.txt"
        runkey import "$name.txt" --out bank
        runkey import "wide/$name.txt" --out wide/bank
        runkey import "latin/$name.txt" --encoding windows-1252 --out latin/bank
    done
    equal "$(cat bank/*.yaml | grep -cx -e 'prompt: Café?' -e 'key: oui')" 6
    diff -r bank wide/bank
    diff -r bank latin/bank
    run -2 runkey import gift.txt --encoding klingon --out new
    shows 'there is no encoding'
}

@test "a workbook is read, from the worksheet that is named" {
    printf '<workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>%s</sheets></workbook>' \
        '<sheet name="Old" r:id="a"/><sheet name="New" r:id="b"/>' | write xl/workbook.xml
    printf '<Relationships>%s</Relationships>' \
        '<Relationship Id="a" Type="/worksheet" Target="a.xml"/><Relationship Id="b" Type="/worksheet" Target="b.xml"/>' |
        write xl/_rels/workbook.xml.rels
    write _rels/.rels <<<'<Relationships><Relationship Id="w" Type="/officeDocument" Target="xl/workbook.xml"/></Relationships>'
    cell='<c t="inlineStr"><is><t>%s</t></is></c>'
    for name in a b; do
        # shellcheck disable=SC2059 # the format is the worksheet
        printf "<worksheet><sheetData><row>$cell$cell</row><row>$cell$cell</row></sheetData></worksheet>" \
            question answer 'Which?' "$name" >"xl/$name.xml"
    done
    python3 -m zipfile -c a.xlsx _rels xl
    run -1 runkey import a.xlsx --out bank
    shows '--worksheet'
    import 0 a.xlsx --worksheet New
    equal "$(field '*' '[.prompt, .key]')" '["Which?","b"]'
}

@test "XML reads no other file, and a damaged one imports nothing" {
    echo secret >private
    cat >a.xml <<END
<!DOCTYPE quiz [<!ENTITY x SYSTEM "file://$PWD/private">]>
<quiz><question type="essay"><name><text>&x;</text></name></question></quiz>
END
    run -1 runkey import a.xml --out new
    shows 'declares entities or names a DTD'
    hides secret
    head -n 120 "$OLD.xml" >cut.xml
    run -1 runkey import cut.xml --out new
    shows 'not well-formed XML'
    echo '<html/>' >page.xml
    run -1 runkey import page.xml --out new
    shows 'it holds <html>, not <quiz>'
    [[ ! -e new ]]
}

@test "input past a limit is refused" {
    truncate -s 257M huge.gift
    run -1 runkey import huge.gift --out new
    shows 'larger than the limit of 256 MiB'
    truncate -s 9M huge.gift
    run -1 runkey import huge.gift --out new
    shows 'huge.gift:1: this question is larger than the limit of 8 MiB'
    printf "\$CATEGORY: %s\n" {0..20000} >many.gift
    run -1 runkey import many.gift --out new
    shows 'at most 20000'
    printf '::a::[html]%sWhy?{T}\n\n' "$(printf '<b>%.0s' {1..300})" 'Is <!-- this ' >cut.gift
    import 1 cut.gift
    equal "$(grep -c 'its HTML leaves a comment or too many tags open' <<<"$output")" 2
}

@test "an exported question comes back as it was, whatever it asks" {
    write mine/flags.yaml <<'END'
id: flags
prompt: Why is it not 0?
language: cpp
flags: [-std=c++20]
stdin: ' 4'
code: |
  #include <cstdio>
  int main() { int c = getchar(); printf("%c %ld", c, __cplusplus / 100); }
compare: exact
shuffle: false
options:
  - '  2020'
  - ' 2020'
  - {text: The year before, value: '  2019'}
  - {text: It is rejected, outcome: compile-error}
  - {text: Another thing, otherwise: true}
explanation: 'Toolchain: any.'
source: A book
END
    write mine/count.yaml <<'END'
id: count
language: c
ask: calls
of: [f]
code: |
  int f(int n) { return n ? f(n - 1) : 0; }
  int main(void) { return f(3); }
END
    for name in a.xml a.gift; do
        rm -rf bank
        runkey export --bank mine --out "$name"
        import 0 "$name"
        equal "$(field count '[.prompt, .ask, .of, .published, .explanation]')" '[null,"calls",["f"],4,null]'
        equal "$(field flags '[.prompt, .language, .flags, .stdin, .compare, .published, .explanation, .source]')" \
            '["Why is it not 0?","cpp",["-std=c++20"]," 4","exact","  2020","Toolchain: any.","A book"]'
        equal "$(field flags '.options[1:] | map(.value? // .outcome? // .otherwise? // .)')" \
            '[" 2020","  2019","compile-error",true]'
    done

    rm -r bank
    sed 's/>3</>5</; s/-std=c++20/-fplugin=evil.so/' a.xml >edited.xml
    import 1 edited.xml
    shows "the old key is \`4\`, but the answer is \`6\`"
    shows '-fplugin=evil.so'
    equal "$(field flags '[.tags, .flags]')" '[["unconfirmed"],null]'
}

@test "an author's sentence is kept even where runkey has one like it" {
    printf '%s\n' '::a::[html]<p>White space counts.</p><p>Which sign?</p>{=␣ ~+' \
        '####<p>Basis\: run. See the notes.</p>}' >a.gift
    import 0 a.gift
    equal "$(field a-a '[.prompt, .compare, .explanation]')" \
        '["White space counts.\n\nWhich sign?\n",null,"Basis: run. See the notes."]'
}

@test "words in another script are words, so a run does not overrule the key" {
    printf '%s\n' '::a::[plain]$ω$ कितनी पंक्तियाँ हैं?' 'x \= 1' 'print(x){=2 ~7}' >a.gift
    import 0 a.gift
    shows 'unchecked a-a'
    equal "$(field a-a .prompt | head -1)" '$ω$ कितनी पंक्तियाँ हैं?'
}

@test "a category named Lib does not vanish into the bank's lib folder" {
    printf '%s\n' "\$CATEGORY: Lib" '' '::q::Which? {=a ~b}' >old.gift
    import 0 old.gift
    run runkey list --bank bank
    shows lib-questions-q
}
