#!/usr/bin/env bats
# The stepper in pages: a trace's own, the exported page and a paper's solutions.
load ../helpers

# use PAGE ACTION…
use() {
    NODE_PATH=/usr/share/nodejs run timeout 60 node "$FIXTURES/pages/use_stepper.js" "$@"
    equal "$status: $output" "0: $output"
}

@test "keys and taps move through a run, and a deep recursion folds" {
    write down.frames <<'CODE'
procedure down(n)
  if n = 0 then return 0 end
  return 1 + down(n - 1)
end
var total := 1
total := total + down(30)
print total
total := 0
CODE
    runkey trace down.frames --html page.html
    use page.html wait: 'tap:[data-line="6"]' n N ArrowRight o p text:.printed ArrowLeft \
        'tap:.value[aria-label^=total]' , 'tap:[data-line="7"]' End Home
    equal "$output" '1 / 128 Line 5 is next.
2 / 128 Line 6 is next. total = 1
126 / 128 Line 7 is next. total = 31 (was 1)
2 / 128 Line 6 is next. total = 1
3 / 128 down is called. n = 30
126 / 128 Line 7 is next. total = 31 (was 1)
127 / 128 Line 8 is next.
31
126 / 128 Line 7 is next. total = 31 (was 1)
128 / 128 program returns. This is the last step. total = 0 (was 31)
126 / 128 Line 7 is next. total = 31 (was 1)
126 / 128 Line 7 is next. That line runs at no other step. total = 31 (was 1)
128 / 128 program returns. This is the last step. total = 0 (was 31)
1 / 128 Line 5 is next.'
    use page.html wait: slide:95 'text:.frame b, .gap' tap:.gap count:.frame
    equal "$output" '1 / 128 Line 5 is next.
95 / 128 down returns 0.
program | down#1 | … 27 more calls | down#29 | down#30 | down#31
95 / 128 down returns 0.
32'
}

@test "pointers are arrows to their elements, and what is unset, freed or leaked is named" {
    write heap.c <<'CODE'
#include <stdlib.h>
int main(void) {
    int a[3] = {1, 2, 3}, *p = &a[1], unset;
    int *lost = malloc(sizeof *lost), *gone = malloc(sizeof *gone);
    lost = NULL;
    free(gone);
    return unset = *gone + *p;
}
CODE
    runkey trace heap.c --html page.html
    use page.html wait: End arrows: labels:.value labels:.block 'text:[data-mark=fault]'
    shows "At line 7, the behaviour is undefined"
    equal "${lines[2]}" "f0/p > f0/a/[1] | f0/gone > heap 2"
    shows "| p: points to a[1], int * | unset: unset, int | lost: NULL, int * | gone: points to heap 2, dangling"
    equal "${lines[4]}" "heap 1, int, 4 bytes, from line 4, leaked | heap 2, int, 4 bytes, from line 4, freed"
    equal "${lines[5]}" "return unset = *gone + *p;"
}

@test "a wrong answer opens the stepper where the run leaves it" {
    local code=$'var a := 2\nprint a\na := a * 3\nprint a\nprint 9'
    question typed frames <<<"$code"
    question picked frames "distractors: [{mutate: {from: 'a * 3', to: 'a + 3'}}, 2 6 8]" <<<"$code"
    question counted frames "ask: calls" "of: f" <<<$'procedure f() print 7 end\nf()'
    question broken frames "ask: outcome" <<<"print ("
    runkey export --out page.html
    use page.html count:.view 'answer:typed=2 7 9' Home d 'answer:counted=5' 'answer:picked=2 5 9' \
        'answer:typed=2 6 9 1' 'answer:picked=2 6 8' 'answer:typed=2 6 9' press:t 'count:.stepper[open]' count:.no-trace
    equal "$output" '0
5 / 6 Line 5 is next. The output now has "6", where your answer has "7".
1 / 6 Line 1 is next.
5 / 6 Line 5 is next. The output now has "6", where your answer has "7".
1 / 5 Line 2 is next.
4 / 6 Line 4 is next. Here a = 6. For your answer it would be a = 5.
6 / 6 program returns. The output ends here, and your answer goes on with "1". This is the last step.
6 / 6 program returns. The output now has "9", where your answer has "8". This is the last step.
1 / 6 Line 1 is next.
0
1'
}

@test "a program's text stays text in the stepper" {
    write '<b>.py' <<'CODE'
text = "</script><img src=x>]]>"
print(text, "\x1b😀")
print(1)
CODE
    runkey trace '<b>.py' --html page.html
    use page.html wait: p text:.printed text:.value 'text:[data-line="1"]' 'count:img, h1 b'
    equal "$(tail -n +3 <<<"$output")" '</script><img src=x>]]> \x1b😀
'\''</script><img src=x>]]>'\''
text = "</script><img src=x>]]>"
0'
}

@test "solutions hold each trace within a bound, and say where it is cut" {
    question long frames <<<$'var sum := 0, i\nfor i := 1 to 2000 do\nsum := sum + i\nend\nprint sum'
    printf '%s\n' "title: Quiz" "sections: [{ids: long}]" >quiz.paper.yaml
    printf '%s\n' student a >roster.csv
    runkey paper quiz.paper.yaml --roster roster.csv --out exam
    run -1 grep -r stepper exam/papers exam/all-papers.html exam/record.json
    (($(grep -o 'data-trace="[^"]*' exam/solutions/a.html | wc -c) < 4200))
    use exam/solutions/a.html count:.view 'open:.stepper summary' End
    equal "${lines[0]}" 0
    shows "The trace is cut here: this page has room for no more."
}
