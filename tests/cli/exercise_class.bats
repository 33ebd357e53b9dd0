#!/usr/bin/env bats
# Exercises on a paper: setting them, and grading code from a sheet or a folder.
load ../helpers

RIGHT='while (n--) a[n] += a[n];'
FIRST_ONLY='a[0] *= 2;'
SUM=$'import sys\nprint(sum(map(int, sys.stdin.read().split())))'

# The tests share a cache, since most run the same few answers.
setup_file() {
    mkdir -p "$TOOLCHAINS" "$BATS_FILE_TMPDIR/cache/runkey"
    ln -s "$TOOLCHAINS" "$BATS_FILE_TMPDIR/cache/runkey/toolchains"
}

# The record was set from fixtures/lab, and stays as it is: later releases must open it.
setup() {
    isolate
    export XDG_CACHE_HOME=$BATS_FILE_TMPDIR/cache
    mkdir lab in && cp "$FIXTURES/lab/record.json" lab
}

edit_record() {
    jq "$1" "$FIXTURES/lab/record.json" >lab/record.json
}

only_question() {
    edit_record ".sections = [.sections[0]] | .papers[].questions |= [.[$1 - 1]]"
}

hand_in() {
    write "in/$1" <<<"$2"
}

# grade STATUS [ARGUMENT…]: `marks` then has each student's status and marks.
grade() {
    run "-$1" --separate-stderr runkey grade lab --submissions in "${@:2}"
    marks=$(tail -n +2 <<<"$output" | cut -d, -f1,5- | xargs)
    # shellcheck disable=SC2154 # set by run
    output=$stderr
}

@test "a paper shows an exercise and not its answer, and is graded with no bank" {
    cp -r "$FIXTURES/lab/bank" .
    runkey paper "$FIXTURES/lab/lab.paper.yaml" --roster "$FIXTURES/lab/roster.csv" --out set
    run xmllint --xpath 'string(//*[local-name()="article"])' set/papers/007.html
    shows 'void double_all(int *a, int n) {'
    shows 'Go through the array'
    shows 'double_all(a, 1)'
    grep -q 'class="reply code"' set/papers/007.html
    run -1 grep -rE 'zebra|7731|15462|TWICE|\$\{blank' set/papers set/all-papers.html
    grep -q zebra set/solutions/007.html
    grep -q 'a\[zebra\] = TWICE' set/key.csv
    rm -r bank && cp set/record.json lab
    hand_in 007/1.c "$RIGHT"
    grade 0
    equal "$marks" "007,graded,4,0,0,0"
    shows "all but the code counts as blank, for 1 student: 007"
    shows "no file, and so no mark, for 4 students"
}

@test "a stored record with a figure, a solver, parts and exercises opens whole" {
    printf '%s\n' student,1,2,3,4 "007,\"int i;"$'\r\n'"for (i = 0; i < n; i++)"$'\r\n'"  a[i] *= 2;\",\"$SUM\",2,3" \
        "ab,$FIRST_ONLY,print(3),2,4" '52,#NAME?,,2,3' >sheet.csv
    grade 1 sheet.csv
    equal "$marks" "007,graded,4,2,1,1 ab,graded,1,1,1,0 52,ungraded,,0,1,1"
    shows "is a spreadsheet's error"
    equal "$(jq -c '[any(.items[]; .figures), any(.items[]; .solver), any(.items[]; .whole)]' lab/record.json)" \
        "[true,true,true]"
}

@test "files are found as people name them" {
    printf '\xef\xbb\xbf%s\r\n' "$RIGHT" | write in/007/Q1.C
    hand_in 007/add_up/main.py "$SUM"
    hand_in AB-2-double-all.c "$RIGHT"
    hand_in ab_2.txt "$SUM"
    hand_in "Sam O'Neil_52_assignsubmission_file/4410-1.c" "$RIGHT"
    hand_in "Sam O'Neil_52_assignsubmission_file_question 2.py" "$SUM"
    hand_in parkjin_LATE_52_90817_1-2.c "$RIGHT"
    for clutter in __MACOSX/007/._Q1.C .DS_Store 007/Q1.C~ '007/#1.c#' 007/.1.c.swp 007/1.o 007/a.out; do
        hand_in "$clutter" junk
    done
    grade 0
    equal "$marks" "007,graded,4,2,0,0 ab-2,graded,4,0,0,0 ab,graded,0,2,0,0 4410,graded,4,2,0,0 52,graded,4,0,0,0"
    hides "not read"
}

@test "with one exercise, a student's name is enough" {
    only_question 2
    hand_in delacruzanamaria_881_90817_homework-1.py "$SUM"
    hand_in AB-2.py "$SUM"
    hand_in 4410/mine.py "$SUM"
    hand_in 4410/readme.txt "Hello"
    hand_in 52.py ""
    grade 0
    equal "$marks" "007,graded,2 ab-2,graded,2 4410,graded,2 52,graded,0"
    shows "readme.txt"
}

@test "what is unclear is named, and is neither guessed nor a zero" {
    only_question 2
    hand_in 007/a.py "$SUM"
    hand_in 007/b.py "$SUM"
    hand_in 7.py "$SUM"
    hand_in "Li Wei_3_assignsubmission_file/1.py" "$SUM"
    hand_in parkjin_4410_1_1.py "$SUM"
    hand_in ab/work.zip "PK"
    hand_in 52.py "$SUM"
    printf '%s\n' student,1 '52,print(3)' >sheet.csv
    grade 1 sheet.csv --unreadable wrong
    equal "$marks" "52,ungraded, 007,ungraded, ab,ungraded,"
    shows "and in/007/a.py are two answers"
    shows "and the sheet's cell are two answers"
    shows "fits several students"
    shows "save it as 1.py"
    equal "$(grep -c 'fits no student' <<<"$output")" 2
}

@test "links, pipes, long files and files that are not UTF-8 are not read" {
    only_question 2
    write outside/1.py <<<"$SUM"
    ln -s ../outside/1.py in/007.py
    ln -s ../outside in/ab
    mkfifo in/ab-2.py
    truncate -s 1M in/4410.py
    iconv -t UTF-16 <<<"$SUM" >in/52.py
    run -1 timeout 60 "$RUNKEY" grade lab --submissions in
    equal "$(grep -c ',ungraded,' <<<"$output")" 5
    shows "is a link, which is not followed"
    shows "is not a plain file"
    shows "is over 64 KiB"
    shows "is not UTF-8 text"
    hides "import sys"
}

@test "a folder that is too deep is named as such" {
    only_question 2
    write in/007/a/b/c/d/e/f/g/h/1.py <<<"$SUM"
    run -1 runkey grade lab --submissions in
    shows "it is more than 8 folders deep"
}

@test "feedback gives each test's result and reason, as text" {
    only_question 1
    hand_in 007.c "$FIRST_ONLY /* </pre><script> */"
    hand_in ab.c 'for (int i = 0; i <= n; i++) a[i] *= 2;'
    hand_in 4410.c '=cmd()'
    hand_in 52.c "free(malloc(1)); $RIGHT"
    grade 0 --feedback back
    equal "$marks" "007,graded,1 ab,graded,0 4410,graded,0 52,graded,0"
    run cat back/tests.csv
    shows $'007,1,double-all,1,no,passed,1,1,\n007,1,double-all,2,yes,failed,0,3,'
    shows "4410,1,double-all,2,yes,failed,0,3,does not compile"
    grep -q '^52,.*budget' back/tests.csv
    xmllint --noout back/*.html
    grep -q 'Question 1: 1 of 4' back/007.html
    grep -q 'Your line 1' back/ab.html
    run -1 grep -r -e zebra -e '<script' back
    grade 2 --feedback back
    run runkey grade lab --submissions in --json
    equal "$(jq -c '[.students[0].exercises[0].tests[].passed]' <<<"$output")" "[true,false]"
}

@test "regrading and analysis follow part marks" {
    only_question 2
    hand_in 007.py "$SUM"
    hand_in ab.py 'print(3)'
    hand_in 52.py 'print(0)'
    run -0 --separate-stderr runkey analyse lab --submissions in --json
    equal "$(json '.questions[0] | [.difficulty, .right, (.wrong[] | .text, .count)] | tojson')" \
        '[0.5,1,"Test 2",2,"Test 1",1]'
    run -0 runkey regrade lab add-up --submissions in --all
    shows $'ab,1,2,1,2\n52,0,2,2,2'
    runkey regrade lab 1 --submissions in --undo
    run -0 runkey regrade lab 1 --submissions in --accept 'print(0)'
    hides ab,
    shows 52,0,2,2,2
}

@test "an exercise that this machine cannot test fails nobody" {
    hand_in 007/1.c "$RIGHT"
    hand_in 007/2.py "$SUM"
    hand_in ab/2.py "$SUM"
    edit_record '.items[0].exercise.tests[0].expected = "9"'
    grade 1 --unreadable wrong
    equal "$marks" "007,ungraded,,2,0,0 ab,graded,0,2,0,0"
    shows "no answer to \`double-all\` is graded: here, with"
    edit_record '.items[0].program.toolchain = "gcc-4"'
    grade 1
    equal "$marks" "007,ungraded,,2,0,0 ab,graded,0,2,0,0"
    shows "no toolchain for gcc-4"
    runkey regrade lab 1 --submissions in --drop
    grade 0
    equal "$marks" "007,graded,,2,0,0 ab,graded,,2,0,0"
}
