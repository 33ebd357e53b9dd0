#!/usr/bin/env bats
# Precompiled headers for C++: when they are made and dropped, and that they change no verdict.

load ../helpers
load judging

# The headers are counted, so each test has a cache of its own.
setup() {
    isolate
    rm "$XDG_CACHE_HOME/runkey/toolchains"
}

headers() {
    find "$XDG_CACHE_HOME" -name '*.gch'
}

# program ID LINES EXPRESSION: adds a question that starts with those lines and prints a number.
program() {
    printf '%b\nint main() { std::printf("%%d", %s); }\n' "$2" "$3" | question "$1" cpp 'ask: output'
}

@test "a header is made once it would pay, and changes no verdict" {
    for n in 1 2; do program "plain-$n" '#include <cstdio>\n#include <cassert>' "$n"; done
    runkey verify --quick
    equal "$(headers)" ""
    program plain-3 '#include <cstdio>\n#include <cassert>' 3
    runkey verify --quick
    equal "$(headers | wc -l)" 1

    program forgotten '#include <cstdio>' '(assert(1), 4)'
    program joined '#include <cstdio>\n// off \\\n#include <cassert>\nint assert(int) { return 5; }' \
        'assert(1)'
    program macro '#define _FILE_OFFSET_BITS 64\n#include <cstdio>\n#include <cassert>' \
        __USE_FILE_OFFSET64
    run runkey verify --quick --json
    verdicts "plain-3 ok 3" "forgotten failed compile-error" "joined ok 5" "macro ok 1"

    headers | xargs truncate -s 1000
    program plain-4 '#include <cstdio>\n#include <cassert>' 4
    run runkey verify --quick --json
    verdicts "plain-4 ok 4"
}

@test "the headers used longest ago are removed to keep within 1 GiB" {
    program first '#include <cstdio>' 1
    runkey verify --quick
    local counted
    counted=$(find "$XDG_CACHE_HOME" -name '*-header')
    mkdir "${counted%/*}"/{1..1030}-header
    program second '#include <cstdlib>\n#include <cstdio>' 2
    runkey verify --quick
    equal "$(find "$XDG_CACHE_HOME" -name '*-header' | wc -l)" 1024
    [[ ! -e $counted ]]
}

@test "the order of evaluation is tried with a precompiled header, whose macros stay undefined" {
    question order cpp 'ask: output' <<'CODE'
#include <cstdio>
#undef EOF
int EOF = 0;
int next() { return ++EOF; }
int main() {
    std::printf("%d and so on", next() - next());
}
CODE
    run runkey verify --json
    verdicts "order failed varies"
    shows "order of evaluation that the language leaves open"
    equal "$(headers | wc -l)" 1
}
