#!/usr/bin/env bats
# Code that is not shown: before, after, files and uses.

load ../helpers
load judging

bank() {
    write "$RUNKEY_BANK/${1:-q.yaml}"
}

# places: each error of the last `run` of verify or lint --json, as FILE:LINE.
places() {
    json '[.diagnostics[] | select(.severity == "error") | "\(.file | sub(".*/bank/"; "")):\(.line)"] | sort | join(" ")'
}

factorial() {
    bank <<'END'
id: f
language: c
prompt: What does `f(4)` return?
before: |
  #include <stdio.h>
  static int secret(int n) { return n - 1; }
code: |
  int f(int n) {
      return n < 2 ? 1 : n * f(secret(n)); // here
  }
after: |
  int main(void) {
      int concealed = f(4);
      printf("%d\n", concealed);
  }
distractors:
  - mutate: {from: 'n * f', to: 'n + f'}
END
}

@test "a function is asked about with no main in sight, and a mutant edits only the code" {
    factorial
    run -0 runkey show f --json
    equal "$(json .prompt)" "What does \`f(4)\` return?"
    [[ $output != *concealed* && $output != *stdio* && $output != *'// here'* ]]
    run -0 runkey show f --json --answer
    equal "$(json '[.choices[].text] | sort | join(" ")')" "10 24"
}

@test "only lines of the code are steps, and a hidden frame keeps its variables" {
    factorial
    run -0 runkey trace f --json
    equal "$(json '[.steps[].line] | unique | join(" ")')" "1 2 3"
    equal "$(json '.steps[0] | [.event, .frames[].function] | join(" ")')" "call main f"
    equal "$(json '[.steps[].frames[].function] | unique | join(" ")')" "f main"
    equal "$(json '[.steps[].frames | length] | max')" 5
}

@test "a fault points at its own line, in the code or around it or in lib" {
    printf 'def bad():\n    return 1 // 0\n' | bank lib/m.py
    echo 'import m' | bank lib/n.py
    bank <<'END'
id: in-code
language: python
before: |
  a = 1
  b = 2
code: |
  c = 3
  print(d)
---
id: in-after
language: python
code: a = 1
after: |
  print(a)
  print(b)
---
id: in-lib
language: python
uses: m.py
code: import m; m.bad()
---
id: forgot
language: python
uses: n.py
code: import n
---
id: in-before
language: frames
before: |
  var a := 1
  var b = 2
code: print a
END
    run -1 runkey verify --quick --json
    equal "$(places)" "lib/m.py:2 lib/n.py:1 q.yaml:15 q.yaml:31 q.yaml:8"
    [[ $(json '.diagnostics[].help') == *"m.py"*"add it to \`uses\`"* ]]
}

@test "line numbers in a key are those that are shown, or there is no key" {
    question line c 'before: "#include <stdio.h>\n\n"' 'after: "int main(void) { printf(\"%d\", n); }"' \
        <<<$'\nint n = __LINE__;'
    question frame python 'before: import sys' <<<'print(sys._getframe().f_lineno)'
    question escapes go 'ask: escapes' 'before: "package main\nvar sink *int"' \
        'after: "func main() { y := 2; sink = &y; f() }"' <<<$'func f() {\n\tx := 1\n\tsink = &x\n}'
    run -1 runkey verify --json
    verdicts "line ok 2" "frame failed no-answer" "escapes ok 2"
}

@test "hidden code that does not build is the author's mistake, and never the key" {
    question typo c 'ask: outcome' 'after: "int main(void) { return f() + zz; }"' <<<'int f(void) { return 0; }'
    question lacking c 'ask: outcome' 'after: "int g(void); int main(void) { return g(); }"' <<<'int f;'
    question shown c 'ask: outcome' 'after: "int main(void) { return f(); }"' <<<'int f(void) { return zz; }'
    run -1 runkey verify --json
    verdicts "typo failed compile-error" "lacking failed compile-error" "shown ok compile-error"
}

@test "two files are linked, with their headers and data" {
    bank <<'END'
id: linked
language: c
code: |
  #include <stdio.h>
  #include "count.h"
  static int k = 1;
  extern int a[];
  int main(void) {
      bump();
      printf("%d %d %d %c", k, n, a[1], getc(fopen("data.txt", "r")));
  }
files:
  count.h: extern int n; void bump(void);
  count.c: |
    #include "count.h"
    static int k = 5;
    int n, a[3] = {1, 2, 3};
    void bump(void) { n += ++k; }
  data.txt: Z
END
    question twice c 'ask: outcome' 'files: {other.c: int x;}' <<<'int x; int main(void) { return x; }'
    question private c 'ask: outcome' 'files: {other.c: static int x;}' <<<'extern int x; int main(void) { return x; }'
    run -0 runkey verify --json
    verdicts "linked ok 1 6 2 Z" "twice ok compile-error" "private ok compile-error"
}

@test "every cross-check reaches a further source" {
    local main='#include <stdio.h>
int g(int);
int main(void) { printf("%d", g(3)); }'
    question types c 'files:' '  g.c: "int g(unsigned n) { return n; }"' <<<"$main"
    question bounds c 'files:' '  g.c: |' '    int a[3];' '    int g(int i) { return a[i]; }' <<<"$main"
    question order c 'files:' '  g.c: |' '    static int n, next(void);' '    static int next(void) { return ++n; }' \
        '    int g(int i) { return next() - next(); }' <<<"$main"
    run -1 runkey verify --json
    verdicts "types failed undefined" "bounds failed undefined" "order failed varies"
    equal "$(places)" "bounds.yaml:10 order.yaml:11 types.yaml:5"
}

@test "C++ objects that depend on the order of their files vary" {
    question order cpp 'files:' '  b.cpp: "int f() { return 4; } int b = f();"' <<'END'
extern "C" int printf(const char *, ...);
extern int b;
int a = b + 1;
int main() { printf("%d", a); }
END
    run -1 runkey verify --json
    verdicts "order failed varies"
}

@test "a Go program may have further files" {
    local files=('before: package main' 'files:' '  g.go: |' '    package main' '    func g(i int) int {'
        '        return []int{7}[i]' '    }')
    question fine go "${files[@]}" <<<$'import "fmt"\nfunc main() { fmt.Println(g(0)) }'
    question panics go "${files[@]}" <<<'func main() { g(1) }'
    run -1 runkey verify --quick --json
    verdicts "fine ok 7" "panics failed crash"
    equal "$(places)" "panics.yaml:10"
}

@test "editing a file in lib runs again just the questions that use it" {
    echo 'var a := 1' | bank lib/a.txt
    echo 'n = 1' | bank lib/m.py
    echo 'not: a question' | bank lib/data.yaml
    question user python 'uses: [m.py]' <<<'import m; print(m.n)'
    question other frames 'uses: [a.txt]' <<<'print 5'
    run -0 runkey verify --quick --json
    verdicts "user ok 1" "other ok 5"
    echo 'n = 2' | bank lib/m.py
    run -0 runkey verify --quick --json
    verdicts "user ok 2" "other ok 5"
    equal "$(field user .cached) $(field other .cached)" "false true"
    rm "$RUNKEY_BANK/lib/m.py"
    run -1 runkey lint
    [[ $output == *"there is no \`m.py\`"* ]]
}

@test "lib is found from a path inside a bank, whether or not that bank was named" {
    echo 7 | write course/lib/seven.txt
    printf 'id: q\nlanguage: frames\nuses: seven.txt\ncode: print 1\n' | write course/os/paging/q.yaml
    runkey lint course
    runkey lint course/os
    runkey lint "$PWD/course/os/paging/q.yaml"
    runkey --bank course lint course/os
    run -1 runkey --bank course/os lint
}

@test "names are checked, and none leads out of the bank" {
    echo secret >outside.txt
    echo 1 | bank lib/paging.py
    ln -s "$PWD/outside.txt" "$RUNKEY_BANK/lib/link.txt"
    head -c 300000 /dev/zero | tr '\0' x | bank lib/huge.txt
    local field expected
    while IFS='|' read -r field expected; do
        question q frames "$field" <<<'print 1'
        run -1 runkey lint
        [[ $output == *"$expected"* ]] || { echo "$field gave $output" && return 1; }
    done <<END
uses: ../../outside.txt|cannot be named
uses: $PWD/outside.txt|cannot be named
uses: link.txt|leads out of the bank
uses: huge.txt|limit of 256 KiB
uses: pagin.py|did you mean \`paging.py\`
uses: [paging.py, paging.py]|already has one
files: {../a.c: x}|cannot be named
files: {snippet.c: x}|keeps that name
files: [a.c]|is a mapping
files: {$(seq -s, -f 'f%g.c: x' 17)}|17 entries, and the limit is 16
END
}

@test "the mark is shown only where the question asks about its line" {
    local code=$'var a := 1 // here\nprint "// here"'
    question unasked frames <<<"$code"
    question asked frames 'prompt: What is printed after the line marked // here?' <<<"$code"
    run -0 runkey show unasked --json
    equal "$(json .code)" $'var a := 1\nprint "// here"'
    run -0 runkey show asked --json
    equal "$(json .code)" "$code"
}
