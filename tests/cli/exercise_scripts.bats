#!/usr/bin/env bats
# Exercises in Python, Java, SQL and the languages of language files.

load ../helpers

# exercise LANGUAGE: the bank's question `q`, with standard input as its other fields.
exercise() {
    { printf '%s\n' "id: q" "prompt: Write it." "language: $1" && cat; } | write "$RUNKEY_BANK/q.yaml"
}

# answer CODE RESULTS: RESULTS has a + for each test that the code passes, and a - for each other.
answer() {
    run --separate-stderr runkey check q "$1" --json
    equal "$(json '[.. | objects | select(has("passed")) | if .passed then "+" else "-" end] | add')" "$2"
}

# fault N: what the learner is told of that test, after `answer`.
fault() {
    json ".. | objects | select(has(\"passed\") and .number == $1) | .fault"
}

failed_line() {
    json 'first(.. | objects | select(has("failure")) | .failure | .. | .line? | numbers)'
}

# calls COUNT: an exercise with that many tests, of which the Nth prints f(N).
calls() {
    exercise python <<END
solution: "def f(n): return n"
tests:
$(seq -f '  - run: print(f(%g))' "$1")
END
}

@test "a Python test takes the place of the main block, which a test with only input runs" {
    exercise python <<'END'
code: |
  from __future__ import annotations
  def twice(n):
      ${blank}
  if __name__ == "__main__":
      print("main", twice(int(input())))
solution: return 2 * n
tests:
  - run: print(twice(1))
  - {run: print(twice(int(input()))), stdin: "4"}
  - stdin: "5"
END
    answer 'return n + (5 if __name__ == "__main__" else 1)' +-+
}

@test "each Python test fails for a cause of its own" {
    calls 4
    answer 'import os, sys
def f(n):
    if n == 1: return 1 // 0
    if n == 2: print(2); sys.exit(0)
    if n == 3: print(3, flush=True); os._exit(0)
    while n == 4: print("x" * 1000)' ----
    [[ $(fault 1) == *ZeroDivisionError* && $(fault 4) == *"output limit"* ]]
    [[ $(fault 2) == *exit* && $(fault 3) == "$(fault 2)" ]]
    equal "$(failed_line)" 3
}

@test "an unfinished Python answer cannot take in the test's statements" {
    calls 1
    answer $'def f(n): return n\nif True:' -
    shows IndentationError
    equal "$(failed_line)" 2
}

@test "a Python answer that is right only under some hash seeds fails" {
    exercise python <<'END'
solution: "def distinct(s): return sorted(set(s))"
tests:
  - run: print(distinct(input()))
    stdin: abab
END
    answer 'def distinct(s): return list(set(s))' -
    [[ $(fault 1) == *"order of a set"* ]]
}

@test "a Python answer finds no other test among its files" {
    calls 2
    answer 'import pathlib, sys
def f(n):
    texts = [p.read_text(errors="ignore") for p in pathlib.Path(sys.path[0]).rglob("*") if p.is_file()]
    return n * ([m for m in (1, 2) if any(f"f({m}))" in t for t in texts)] == [n])' ++
}

@test "a Java test calls the methods of the answer's class, and fails on the answer's lines" {
    exercise java <<'END'
solution: "class Sums { static int f(List<Integer> a) { return a.get(0); } }"
tests:
  - run: |
      // A comment does not take in the next line.
      System.out.println(f(List.of(1)));
  - run: System.out.println(f(List.of(2)));
  - {run: System.out.println(f(List.of(3)));, hidden: true}
END
    answer 'final class Mine {
    private static int f(List<Integer> a) {
        if (a.get(0) == 3) { System.out.println(3); System.exit(0); }
        return Helper.g(a.get(0));
    }
}
public class Helper { static int g(int n) { return 1 / (2 - n); } }' +--
    [[ $(fault 2) == *ArithmeticException* && $(fault 3) == *exit* ]]
    equal "$(failed_line)" 7
}

pay_table() {
    {
        printf '%s\n' "before: |" "  CREATE TABLE emp (name TEXT, pay INT);" \
            "  INSERT INTO emp VALUES ('Asha', 70), ('Bala', 40), ('Chen', 10);" \
            "tests:" "  - run: DELETE FROM emp WHERE pay = 10;" \
            "  - {run: \"INSERT INTO emp VALUES ('Devi', 70);\", hidden: true}"
        printf '%s\n' "$@"
    } | exercise sql
}

@test "SQL rows count in any order, and a hidden test defeats a list of them" {
    pay_table "solution: SELECT name FROM emp WHERE pay > 20"
    answer "SELECT name AS who FROM emp WHERE pay >= 40 ORDER BY pay" ++
    answer "VALUES ('Bala'), ('Asha')" +-
}

@test "an SQL answer must sort if the solution does" {
    pay_table "solution: SELECT name FROM emp ORDER BY pay DESC, name"
    answer "SELECT name FROM emp ORDER BY -pay, 1" ++
    answer "SELECT name FROM emp ORDER BY pay DESC" +-
    answer "SELECT name FROM emp" --
    [[ $(fault 1) == *"ORDER BY"* ]]
}

@test "an SQL answer is told why it is refused" {
    pay_table "solution: SELECT name FROM emp WHERE pay > 20"
    answer "DELETE FROM emp WHERE pay <= 20; SELECT name FROM emp" --
    [[ $(fault 1) == *"changes the database"* ]]
    answer "SELECT name FROM emp WHERE pay > 20 GROUP BY pay" --
    [[ $(fault 1) == *"neither in GROUP BY"* ]]
    answer "SELECT name FROM emp WHERE pay / 40 > 0" +-
    [[ $(fault 2) == *"divides integers"* ]]
    answer $'SELECT name\nFROM emp WHERE wage > 20' --
    shows "no such column: wage"
    equal "$(failed_line)" 2
}

@test "an SQL answer may change the tables where a query follows it" {
    pay_table "solution: UPDATE emp SET pay = pay + 1" "after: SELECT * FROM emp"
    answer "UPDATE emp SET pay = 1 + pay;" ++
    answer "SELECT name, pay + 1 FROM emp /*" --
}

@test "the exercise in docs/languages.md is sound" {
    sed -n '/^id: over-the-average/,/^```/p' "$ROOT/docs/languages.md" | sed '$d' | write "$RUNKEY_BANK/q.yaml"
    run -0 runkey verify
    shows "1 ok"
    hides warning
}

@test "a language file's tests have input, and no statements" {
    printf '%s\n' "name: bash" "extension: sh" "version: bash --version" "run: bash {source}" |
        write "$XDG_CONFIG_HOME/runkey/languages/bash.yaml"
    exercise bash <<'END'
solution: read n; echo $((2 * n))
tests: [{stdin: "2\n"}, {stdin: "3\n"}]
END
    # shellcheck disable=SC2016
    answer 'read n; echo $((n * n))' +-
    sed -i 's/stdin/run/' "$RUNKEY_BANK/q.yaml"
    run -1 runkey verify
    shows "cannot have \`run\`"
}
