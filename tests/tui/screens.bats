#!/usr/bin/env bats
# The full screens, driven in tmux.
load ../helpers
load ../learner

setup() {
    setup_learner
    unset NO_COLOR VISUAL TMUX
}

# A hang-up in the middle of LeakSanitizer's last check can leave runkey spinning, so it is killed.
teardown() {
    terminal capture-pane -p || true
    on_screen 'exit [0-9]+, ' || kill -KILL "$(<pid)" || true
    terminal kill-server || true
}

terminal() {
    SHELL=/bin/bash tmux -u -f /dev/null -S "$BATS_TEST_TMPDIR/tmux" "$@"
}

# start COLUMNSxROWS WORD…: runs runkey, with its process id in `pid`. When it ends, the screen
# says how, and whether the terminal's modes are as they were.
start() {
    # shellcheck disable=SC2016 # the inner shell expands these
    terminal set -g status off \; new-session -d -x "${1%x*}" -y "${1#*x}" bash -c '
        trap : INT; modes=$(stty -g)
        bash -c "echo \$\$ >pid; exec \"\$@\"" - "$@"; status=$?
        [[ $(stty -g) == "$modes" ]] && state=restored || state=spoilt
        echo "exit $status, $state"; read -r' - "$RUNKEY" "${@:2}"
}

press() {
    terminal send-keys "$@"
}

on_screen() {
    output=$(terminal capture-pane -p) && [[ $output =~ $1 ]]
}

# see PATTERN: waits until the screen matches, and leaves it in $output.
see() {
    eventually on_screen "$1"
}

stored() {
    [[ $(record "$1" | xargs) == "$2" ]]
}

@test "each kind of question, then the summary and a second try" {
    start 80x24 quiz
    see 'n² when α ≤ 1.*Choose one'
    press h
    see 'Hint: Count the pairs'
    press b
    see '✗ B\. Merge sort \(your answer\).*Merging halves.*Source: A textbook'
    press Enter
    see 'Choose all that apply'
    press Enter
    see 'There is no answer yet'
    press a b c b
    see '\[x\] A.*\[ \] B.*\[x\] C'
    press Enter z
    see 'Right.*Easy\. Next review in 8 days'
    press Enter
    see 'Type a number.*s skip'
    press 8x Enter
    see 'not a number'
    press BSpace Enter
    see 'Right'
    press Enter
    see 'stack +│ スタック'
    press 'junk ' C-w 'スック' Left Left 'タ' End C-j 'heapx' Left DC Up C-a C-k 'スタック'
    see '› スタック.   heap'
    press Enter
    see 'Right'
    press Enter
    see '2 │     print'
    press 0 C-j 7 C-j 15 Enter
    see 'Yours:.*15.*\^\^.*Answer:.*14'
    press Enter
    see '3 of 5 right.*Mistakes.*single.*lines'
    press r
    see 'Bubble sort'
    press a q
    see '4 of 6 right.*exit 0, restored'
    stored 'SELECT rating FROM review' '1 4 3 3 1 3'
}

@test "help, bookmark, flag, skip and reveal, by letter or by control key" {
    start 80x24 quiz --id single,typed
    see 'h hint  s skip'
    press '?'
    see 'm  \^O +Keep it'
    press q m x
    see 'flagged.*bookmarked'
    press s
    see '\^N skip'
    press 'q?' C-o F1
    see '\^J +Start another line'
    press q
    see 'bookmarked.*› q\?'
    press C-r
    see 'Not answered'
    press C-c
    see 'exit 0, restored'
    stored 'SELECT question, bookmarked, flagged NOT NULL FROM label
            JOIN card ON card.number = card' 'single|1|1 typed|1|0'
}

@test "long code scrolls both ways, and a resize puts the evidence beside it" {
    { echo "# $(seq -s . 40) far" && seq -f '# line %g' 2 49 && echo 'print(1)'; } |
        question long python
    start 80x24 quiz --id long
    see '↓ [0-9]+ more'
    hides far
    press S-Right S-Right S-Right S-Right S-Right S-Right
    see 'far'
    press S-Left S-Left S-Left S-Left S-Left S-Left NPage NPage NPage
    see '50 │ print\(1\)'
    press 1 Enter
    see 'Right'
    press Tab
    see ' 1 │ # 1\.2'
    terminal resize-window -x 140 -y 40
    see 'program print\? +│ ✓ Right'
    terminal resize-window -x 9 -y 3
    press Down
    terminal resize-window -x 80 -y 24
    see 'Enter next'
}

@test "what if runs an edit beside the old answer, and leaves the bank alone" {
    EDITOR='sed -i -e s/9/\(/ -e s/7/9/' start 140x40 quiz --id lines
    see 'Type the answer'
    press '0 7 14' Enter w
    see '14 +│ 18'
    press w
    see 'Your edit has no answer'
    press q q
    see 'exit 0, restored'
    diff -r bank "$FIXTURES/learner/bank"
    stored 'SELECT count(*) FROM review' 1
    no_scratch_is_left
}

@test "s shows the solver and then its library, and what if makes a new question of it" {
    rm -r bank && cp -r "$FIXTURES/concealed/bank" bank
    EDITOR='sed -i s/100/200/g' start 80x24 quiz --id solved
    see 'three times 10[79]'
    press r
    see 'Not answered'
    press s s
    see 'lib/scale.py.*zebralibrary'
    press w
    see '(321 +│ 621|327 +│ 627).*three times 20[79]'
}

@test "what if edits the code with its hidden parts and its files" {
    rm -r bank && cp -r "$FIXTURES/concealed/bank" bank
    EDITOR='sed -i -e s/10/20/ -e s/4/5/' start 80x100 quiz --plain --id framed
    press 14 Enter :source Enter :what-if Enter Enter
    see 'zebraafter.*zebraafter.*14 +│ 25.*exit 0'
}

@test "a plain quiz at a terminal pauses after an answer, and has what if" {
    EDITOR='sed -i s/7/9/' start 80x60 quiz --plain --id lines
    press '0 7 14' Enter :guessed Enter :what-if Enter Enter
    see 'A guess\..*14 +│ 18.*exit 0'
}

# long_question ID LINES: 40 lines of prompt, and four choices of so many lines each.
long_question() {
    jq -n --arg id "$1" --argjson lines "$2" '{id: $id, source: "A book",
        prompt: ("```\n" + ([range(40) | "line \(.)\n"] | add) + "```"),
        options: [range(4) as $n | "```\n" +
            ([range($lines) | "choice \($n) row \(.) " + "-" * 30 + "\n"] | add) + "```"]}
        | .key = .options[1]' |
        write "$RUNKEY_BANK/long/$1.yaml"
}

@test "the choices stay in view while a long question scrolls, in a quiz and in an exam" {
    long_question tall 3
    long_question taller 9
    for size in 80x24 140x24; do
        start "$size" quiz --id tall
        see 'line 0'
        [[ $output =~ A\..*D\..*row\ 2 && $output =~ ↓\ [0-9]+\ more ]]
        press NPage NPage NPage NPage NPage NPage NPage NPage
        see 'line 39'
        [[ $output =~ A\..*D\..*row\ 2 ]]
        press q
    done
    write paper.yaml <<<'{title: Long, minutes: 5, sections: [{ids: [taller]}]}'
    start 80x24 exam paper.yaml
    see 'clock starts.*Enter begin'
    press Enter
    see 'line 0.*↓ [0-9]+ more.*read them in full.*A\..*B\..*C\..*D\..*…'
    press NPage NPage NPage NPage NPage NPage NPage NPage b
    see 'choice 3 row 8.*A\..*\(•\) B\..*C\..*D\.'
}

@test "no header names the topic, title or id before the answer" {
    write "$RUNKEY_BANK/c/undefined/q.yaml" <<<'{id: overflows, title: "It *wraps*", prompt: Pick.,
        options: [One, Two], key: One, source: A book}'
    for plain in "" --plain; do
        start 80x24 quiz --cram --id overflows $plain
        see 'Choose one'
        hides undefined
        hides wraps
        hides overflows
        press a ${plain:+Enter}
        see 'Right.*(Enter|go on)'
        shows c/undefined
        shows 'It wraps'
    done
}

@test "a missed choice is marked, and a note is written, edited and shown only after the answer" {
    start 80x24 quiz --id multiple
    see 'Choose all'
    press a Enter
    see 'The answer is A and C\..*✓ A\..*○ C\..*\(right, but missed\)'
    press o 'just quit?' C-j 'No.' Enter
    see 'Your note: just quit\?.*No\..*note is saved'
    press o ' Dropped' Escape
    see 'Your note: just quit'
    hides Dropped
    start 80x40 quiz --cram --id multiple --plain
    see 'Choose all'
    hides 'just quit'
    press ac Enter
    see 'Your note: just quit.*Enter to go on'
    press :note Enter 'Think twice' Enter
    see 'note is saved'
    run -0 replying ac quiz --cram --id multiple
    shows 'Your note: Think twice'
    press ':note -' Enter
    see 'has no note now'
    run -0 replying ac quiz --cram --id multiple
    hides 'Your note'
}

@test "the explanation comes first, and long evidence folds only at a terminal" {
    question rows frames 'explanation: It counts.' <<<"$(seq -f 'print %g' 101 120)"
    start 80x24 quiz --id rows
    see 'Type the answer'
    press C-r
    see 'Not answered'
    press NPage NPage
    see 'It counts.*│ 104.*more lines; press u to unfold.*Toolchain'
    press u NPage NPage NPage
    see '│ 120.*Toolchain'
    hides 'more lines'
    run -0 replying :reveal quiz --cram --id rows
    [[ $output == *"It counts."*"│ 120"*Toolchain* ]]
    hides unfold
}

@test "a long page goes to the pager, but not a short one, nor one on a pipe" {
    export PAGER='sed s/^/paged:/'
    start 80x24 help
    see 'paged:Exit status.*exit 0, restored'
    start 80x100 help
    see 'Exit status.*exit 0'
    hides paged:
    run -0 runkey help
    hides paged:
    terminal set-environment -g PAGER no-such-pager
    start 80x24 help
    see 'Exit status.*exit 0, restored'
}

@test "colour is used, but not under NO_COLOR; and the C locale shows the same text" {
    start 80x24 quiz --id typed
    see 'then heap'
    terminal capture-pane -ep | grep -q $'\e\\[36m'
    terminal set-environment -g NO_COLOR 1 \; set-environment -g LC_ALL C
    start 80x24 quiz --id typed
    see 'then heap.*スタック'
    run -1 grep -E $'\e\\[[34][1-7]m' <(terminal capture-pane -ep)
}

@test "the terminal is given back on a request to end, and after a crash" {
    for signal in TERM ABRT; do
        start 80x24 quiz --id single
        see 'Choose one'
        kill -"$signal" "$(<pid)"
        see 'exit [0-9]+, restored'
        equal "$(terminal display -p '#{alternate_on} #{cursor_flag}')" "0 1"
    done
}

@test "an exam has five states, resumes after kill -9 with no time gained, and is reviewed" {
    start 140x40 exam
    see '4 questions, 6 marks, 30 minutes.*clock starts'
    press Enter b m Enter
    see '2 of 4.*1 ◆ \[ 2 ○\]  3 ·'
    press m g 3 Enter 8
    see '1 ◆   2 ◇ \[ 3 ●\]  4 ·'
    hides Wrong
    deadline=$(record 'SELECT deadline FROM exam')
    kill -KILL "$(<pid)"
    see 'exit 137'

    start 80x24 exam
    see '3 of 4.*◆ ◇\[●\]·.*› 8'
    press C-p a c p x b C-t
    see 'Submit the exam'
    press y
    see 'Score: 2\.33 of 6 \(exactly 7/3\).*Negative marks[^:]*: 0\.67.*kinds'
    press Enter
    see 'Merging halves'
    press N
    see '4 of 4.*Not answered'
    press q q
    see 'exit 0, restored'
    stored 'SELECT deadline, score FROM exam' "$deadline|7/3"
}

@test "the cover shows while the paper is made, and the clock waits for both" {
    printf '%s\n' 'id: slow' 'language: python' 'code: print(6 * 7)' >"$RUNKEY_BANK/slow.yaml"
    echo 'sections: [{ids: [slow]}]' >slow.paper.yaml
    mkdir bin
    cat >bin/python3 <<END
#!/bin/bash
for _ in {1..300}; do [[ -e $PWD/bin/go ]] && break || sleep 0.1; done
exec $(python3 -c 'import sys; print(sys.executable)') "\$@"
END
    chmod +x bin/python3
    PATH=$PWD/bin:$PATH start 80x24 exam ./slow.paper.yaml
    see '1 question, 1 mark, 2 minutes.*Making your paper.*Enter starts'
    press Enter
    see 'starts when it is ready'
    stored 'SELECT count(*) FROM exam' 0
    touch bin/go
    see '1 of 1.*6 \* 7'
    stored 'SELECT count(*) FROM exam' 1
}

@test "a closed terminal keeps what was typed, and time up submits even under the help" {
    start 80x24 exam
    see 'clock starts'
    press Enter a Enter Enter 8
    see '› 8'
    terminal set -s exit-empty off \; kill-session
    eventually stored 'SELECT response FROM exam_question' 'A 8'
    start 80x24 exam
    see '› 8'
    press F1
    see 'Clear your answer'
    exam_ends_in 0
    see 'Score: 4 of 6.*Time ran out'
}

@test "the stepper draws a list, moves by each key, and stops at a fault" {
    write list.c <<'EOF'
#include <stdio.h>
#include <stdlib.h>
struct node { int v; struct node *next; };
struct node *push(int v, struct node *next) {
    struct node *n = malloc(sizeof *n);
    *n = (struct node){v, next};
    return n;
}
int main(void) {
    int a[] = {1, 2, 3}, *p = a + 1, sum;
    struct node *list = push(1, push(2, NULL));
    sum = *p;
    printf("sum %d\n", sum);
    free(list);
    return list->v;
}
EOF
    start 80x24 trace list.c
    see 'step 1 of'
    press 11 Enter
    see 'a +\[1│2│3\].*▲.*p +●.*sum +\? unset'
    press Right
    see '▹main line 11.*▸push.*▹11'
    press O n
    see '│ 1 │ +●─+┼─+►│ 2 │ NULL │.*▸12'
    press / sum Enter
    see 'Line 12 ran: sum = 2'
    press .
    see 'no later change of sum'
    press g p
    see 'Output.*sum 2'
    press G
    see 'dangling.*freed.*Line 15 goes wrong'
    terminal resize-window -x 9 -y 3
    press Left Down Tab Tab
    terminal resize-window -x 140 -y 40
    see 'Stack +Heap'
    press q
    see 'exit 0, restored'
}

@test "the stepper folds a deep stack, and a program's text stays text" {
    printf '%s\n' 'def f(n):' '    if n:' '        return f(n - 1)' \
        '    print("\x1b[2Jスタック")' 'f(40)' >deep.py
    start 80x24 trace deep.py
    see 'step 1 of'
    press p
    see '⋮ [0-9]+ more calls'
    see 'Output.*\\x1b\[2Jスタック'
}

@test "t traces only after the answer, from where the run leaves it, and traces a what-if" {
    EDITOR='sed -i s/7/9/' start 80x24 quiz --id lines
    see 'Type the answer'
    hides 't trace'
    press '0 7 15' Enter t
    see 'Trace.*Output.*14.*≠'
    press q w
    see '14 +│ 18'
    press t
    see 'step 1 of'
    press G
    see 'Output.*18'
    press q q q
    see 'exit 0, restored'
}

@test "a review has the stepper, and the plain quiz and review have its table" {
    echo 'print(6 * 7)' | question product python
    printf '%s\n' 'title: One' 'sections: [{title: One, ids: [product], marks: 1}]' >one.paper.yaml
    replying '41|:submit' exam ./one.paper.yaml
    start 80x24 exam --review 1
    see 'Score'
    press Enter t
    see 'Trace.*Output.*42.*≠'
    start 80x60 exam --review 1 --plain
    press ':trace 1' Enter Enter
    see 'Step [0-9]+: .*exit 0'
    start 80x60 quiz --plain --id product
    press 41 Enter :trace Enter Enter
    see 'Step [0-9]+: .*exit 0'
}

@test "the stepper says what a by-name argument stands for" {
    printf '%s\n' 'var a[2] := [4, 5], i := 1' 'procedure show(name x)' '  print x' 'end' \
        'show(a[i])' >name.frames
    start 80x24 trace name.frames
    see 'step 1 of'
    press 3 Enter
    see 'x +by name a\[i\] in program ●'
}

@test "each save runs the shown tests, a draft outlives a kill, and the solution stands beside it" {
    use_exercises
    EDITOR=true start 80x24 quiz --id total
    see 'Write the code \(press e'
    draft=$(echo "$DRAFTS"/*/answer.py)
    printf 'first = 1\nreturn first\n' >new && mv new "$draft"
    see 'Not yet'
    press t
    see 'step 1 of'
    kill -KILL "$(<pid)"
    see 'exit 137'

    terminal set-environment -g EDITOR "sed -i -e 1d -e '2c return sum(numbers[:n])'"
    start 80x40 quiz --id total
    see 'first = 1'
    press e
    see 'Good so far'
    stored 'SELECT count(*) FROM review' 0
    press Enter
    see 'Right.*Your code +The solution'
    no_draft_is_left
    press w
    see 'What if.*That is right.*Test 2 \(hidden\)'
    press q q
    see 'exit 0, restored'
    stored 'SELECT rating FROM review' 3
    no_scratch_is_left
}

@test "a one-line blank is typed in place" {
    use_exercises
    start 80x40 quiz --id scale
    see 'by ([2-9])'
    factor=${BASH_REMATCH[1]}
    press "$factor" C-y
    see 'Good so far'
    press ' * x' Enter
    see '✓ Right'
}

@test "an exam's deadline holds while the editor is open" {
    use_exercises
    replying :quit exam coding
    cat >editor <<'END'
echo 'return 3' >"$1"
for _ in {1..600}; do [[ -e late ]] && break || sleep 0.1; done
echo 'return sum(numbers[:n])' >"$1"
END
    EDITOR='bash editor' start 80x24 exam
    see 'Write the code'
    press e
    see 'Good so far'
    exam_ends_in -1
    see 'Time is up'
    touch late
    see 'Score: 2 of 6'
}

@test "a review has the quiz's bookmark, flag, note and what if, for the values that were asked" {
    rm -r bank && cp -r "$FIXTURES/concealed/bank" bank
    echo 'sections: [{ids: [solved]}]' >one.paper.yaml
    for seed in $(seq 20); do
        [[ $(replying :submit exam ./one.paper.yaml --seed "$seed") != *'times 109'* ]] || break
    done
    EDITOR='sed -i s/100/200/g' start 80x24 exam --review "$seed"
    see Score
    press Enter m x o 'Times three' Enter
    see 'flagged.*bookmarked.*Your note: Times three'
    press w
    see '327 +│ 627'
    press q q q
    see 'exit 0, restored'
    start 80x200 exam --review "$seed" --plain
    press ':flag 1' Enter ':note 1 Thrice' Enter ':what-if 1' Enter ':bookmark 2' Enter Enter
    see 'Times three.*No longer flagged.*327 +│ 627.*from 1 to 1.*exit 0'
    run -0 replying :reveal quiz --bookmarked
    shows 'Your note: Thrice'

    rm -r bank
    start 80x24 exam --review "$seed"
    see Score
    press Enter m x o w
    see 'Not answered.*Enter next'
    press q q
    see 'exit 0, restored'
}

@test "what if edits a solver whose params stand in the prompt" {
    write sums/q.yaml <<'YAML'
id: sum
params: {word: ['x, a=6', 'x, a=6, y', 'zz, a=13'], a: {from: -50, to: 900, step: 7}}
prompt: What is ${a}, for ${word}?
type: nat
solver:
  language: python
  code: |
    print('{"answer": %d}' % (${a} + 0 * len("${word}")))
YAML
    echo 'sections: [{ids: [sum]}]' >sums/one.paper.yaml
    run -0 replying :submit exam --bank sums --seed 3
    [[ $output =~ What\ is\ (-?[0-9]+),\ for\ ([a-z0-9=,\ ]+) ]]
    local asked=${BASH_REMATCH[1]} word=${BASH_REMATCH[2]}
    EDITOR='sed -i s/0.[*].len/len/' start 80x24 exam --review 1 --bank sums
    see Score
    press Enter w
    see "$asked +│ $((asked + ${#word})).*for $word"
}
