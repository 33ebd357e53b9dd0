#!/usr/bin/env bats
# Java, Rust, language files, and the repeats that Python's jobs share.
# RUNKEY_TEST_SWEEP=1 adds a sweep of Java and Rust.
# shellcheck disable=SC2016 # the dollar signs and backquotes are not the shell's
load ../helpers
load judging

# language NAME EXTENSION INTERPRETER [LINE…]: adds a language file.
language() {
    printf '%s\n' "name: $1" "extension: $2" "version: $3 --version" "run: $3 {source}" "${@:4}" |
        write "$XDG_CONFIG_HOME/runkey/languages/$1.yaml"
}

@test "Java starts any class, and gives no key that rests on a hash code" {
    as_tagged "$FIXTURES/languages/java.yaml" 3
    [[ $(field overflow .message) == *"uncaught java.lang.StackOverflowError"* ]]
}

@test "Java's and Rust's keys do not rest on threads, chance or the machine (set RUNKEY_TEST_SWEEP)" {
    [[ ${RUNKEY_TEST_SWEEP-} ]] || skip "it takes half a minute"
    as_tagged "$FIXTURES/languages/more.yaml" 22
}

@test "Java's errors point at their line (set RUNKEY_TEST_SWEEP)" {
    [[ ${RUNKEY_TEST_SWEEP-} ]] || skip "each Java build takes a second"
    printf 'class A {\n    int n = "one";\n}\n' >A.java
    run runkey run A.java --json
    equal "$(json '"\(.outcome) \(.diagnostics[0].line)"')" "compile-error 2"
    printf 'class B { public static void main(String[] a) {\n    Integer.parseInt("x");\n} }' >B.java
    run runkey run B.java --json --quick
    equal "$(json '"\(.outcome) \(.diagnostics[0].line)"')" "crash 2"
}

@test "Rust needs no language file" {
    question prints rust "published: 42" <<<'fn main() { println!("{}", 6 * 7); }'
    question moved rust "ask: outcome" "published: compile-error" \
        <<<'fn main() { let a = String::new(); let _b = a; println!("{}", a); }'
    question panics rust "tags: [crash]" <<<'fn main() { println!("hi"); panic!("no"); }'
    as_tagged bank 3 --quick
}

@test "a user's file takes the place of Java or Rust, but not of C" {
    language java java bash
    language rust rs bash
    question one java "published: 1" <<<'echo 1'
    question two rust "published: 2" <<<'echo 2'
    as_tagged bank 2 --quick
    language c c bash
    run -2 runkey verify
    shows 'there is already a language named `c`'
}

@test "a missing compiler is named, and a quiz goes on without it" {
    question coffee java <<<'class A {}'
    prints other hello
    run -2 env PATH=/nonexistent "$RUNKEY" verify
    shows "cannot run java code: there is no program 'javac' on PATH"
    run -0 env PATH=/nonexistent "$RUNKEY" quiz --plain <<<hello
    shows 'print "hello"'
}

@test "a script that may have ended in an error gives no key" {
    language shell sh bash
    language perl pl perl "crash_status: 255"
    question broken shell "tags: [no-answer]" <<<$'echo 1\nif then'
    question ending shell "tags: [no-answer]" "ask: outcome" <<<'echo 1; no-such-command'
    question dies perl "tags: [crash]" <<<'print 1; $! = 0; die "no"'
    question errno perl "tags: [no-answer]" <<<'print 1; open my $file, "<", "none" or die "no"'
    question leaves perl "published: 1" <<<'print 1; exit 3'
    as_tagged bank 5 --quick
    [[ $(field broken .message) == *'`crash_status: 2`'* ]]
}

@test "a language file's processes start in other orders" {
    language shell sh bash
    question race shell "tags: [varies]" <<<'echo a & echo b; wait'
    as_tagged bank 1
}

@test "Python's shared repeats tell each job from the others" {
    write "$RUNKEY_BANK/lib/names.py" <<<'def any_of(*names): return next(iter(set(names)))'
    question sorted python "published: a b" <<<'print(*sorted({"b", "a"}))'
    question seeded python "published: 2" <<<'import random; print(random.Random(1).randrange(9))'
    question writes python "published: 1" <<<'print(len({open("f", "w").write("x")}))'
    question order python "tags: [varies]" "uses: [names.py]" \
        <<<'import names; print(names.any_of(*"abcdef"))'
    question coin python "tags: [varies]" <<<'import random; print(random.random() < 0.5)'
    question year python "tags: [varies]" <<<'import time; print(time.gmtime().tm_year)'
    question may python "tags: [varies]" <<<'import time; print(time.gmtime().tm_mon == 5)'
    question dice python "tags: [varies]" <<<'import random; print(random.Random().random())'
    as_tagged bank 8 --jobs 1
    [[ $(field seeded 'tostring') == *"16 hash seeds"* ]]
    [[ $(field writes 'tostring') != *"hash seeds"* ]]
}

@test "Python programs that use no set share one repeat, which still finds an address" {
    question sum python "published: 3" <<<'print(1 + 2)'
    question echo python "published: ab" "stdin: a" <<<'print(input() + "b")'
    question order python "tags: [varies]" "stdin: abcdef" <<<'print(*set(input()))'
    question address python "tags: [varies]" <<<'print(object())'
    as_tagged bank 4 --jobs 1
    equal "$(field sum '.checks | join(",")')" repeat
}

@test "Python skips the start-up files of packages only where a program cannot tell" {
    python3 -m venv --copies --without-pip tools
    local packages=(tools/lib/python3*/site-packages)
    write "${packages[0]}/more/extra.py" <<<'value = 7'
    echo more >"${packages[0]}/extra.pth"
    write "$RUNKEY_BANK/lib/relay.py" <<<'from extra import value'
    question plain python <<<$'import math, sys\nprint(math.isqrt(50))\nexit()'
    question direct python <<<$'import math, extra\nprint(extra.value)'
    question relayed python "uses: [relay.py]" <<<$'import relay\nprint(relay.value)'
    question named python <<<'print(__import__("ex" + "tra").value)'
    question listed python <<<$'import sys\nprint(sys.path[-1][-4:])'
    PATH=$PWD/tools/bin:$PATH run -0 runkey verify --quick --json
    verdicts "plain ok 7" "direct ok 7" "relayed ok 7" "named ok 7" "listed ok more"
}
