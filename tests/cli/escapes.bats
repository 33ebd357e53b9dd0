#!/usr/bin/env bats
# Go's allocations by line and the reasons for them, and `run` on libraries and packages.

load ../helpers

setup() {
    isolate
}

# The kinds of the steps by which that name escapes, each with its line.
chain() {
    json "first(.. | objects | select(.name == \"$1\" and .steps)) |
        [.steps[] | \"\(.kind):\(.line)\"] | join(\" \")"
}

module() {
    mkdir -p shop/cart shop/internal/store shop/web
    printf '%s\n' 'module example.com/shop' 'go 1.19' 'require example.org/kit v1.2.3' >shop/go.mod
    printf '%s\n' 'package store' 'var last *int' '//go:noinline' \
        'func Keep(p *int) { last = p }' >shop/internal/store/store.go
    printf '%s\n' 'package cart' 'import "example.com/shop/internal/store"' 'func Add(n int) {' \
        'store.Keep(&n)' 'label(n)' '}' >shop/cart/cart.go
    printf '%s\n' 'package cart' 'import "strconv"' 'var text string' \
        'func label(n int) { text = strconv.Itoa(n) }' >shop/cart/label.go
    echo 'not Go' >shop/cart/cart_test.go
    printf '%s\n' '//go:build ignore' 'package main' >shop/cart/generate.go
    printf '%s\n' 'package web' 'import _ "example.org/kit"' >shop/web/web.go
}

@test "each allocation is on its line, small ones and a library's too, with the chain across calls" {
    write keep.go <<'EOF'
package main

import "strconv"

type Box struct{ p *int }

var kept *Box
var flag *bool
var text string

func (b *Box) set(unused *int, p *int) { b.p = p }
func pass(b *Box, p *int) { b.set(nil, p) }

func fill(n int) {
	x := n
	on := new(bool)
	pass(kept, &x)
	flag = on
	for i := 0; i < 3; i++ {
		text = strconv.Itoa(n)
	}
}

func unreached() *int { y := 1; return &y }
func init() { kept = &Box{} }
EOF
    run -0 runkey run keep.go --of 'fill(1000)' --flag=-l --json
    equal "$(json '[.allocations[] | select(.line | IN(15, 16)) | [.line, .allocs, .bytes]] |
        tojson')" '[[15,1,8],[16,1,1]]'
    equal "$(json '.allocations[] | select(.line == 20) | "\(.allocs) \(.bytes) \(.function)"')" \
        "3 12 strconv.Itoa"
    equal "$(json '[.allocations[].bytes] | add')" "$(json '.measures[0].bytes')"
    equal "$(json '[.allocations[].line | select(. > 20)] | length')" 0
    equal "$(chain x)" "address:17 passed:17 passed:12 stored:11"
    equal "$(chain 'new(bool)')" "assigned:16 global:18"
    run -0 runkey run keep.go --of 'fill(1000)' --flag=-l
    shows "it is passed to pass as p"
}

@test "run counts the real build, in which the statement's own call is not inlined" {
    printf '%s\n' 'package main' 'type P struct{ X, Y int }' \
        'func NewP(x int) *P { return &P{x, x} }' 'func use(x int) int { return NewP(x).X }' \
        'func fill(n int) int { return len(make([]byte, n)) }' >inline.go
    run -0 runkey run inline.go --of 'use(300)' --of 'NewP(1)' --of 'fill(4096)' --json
    equal "$(json '"\(.answer), \(.without_inlining.answer)"')" "0 1 1, 1 1 1"
    equal "$(json '[.allocations[].line] | tojson')" '[3,5]'
    run -0 runkey run inline.go --of 'use(300)' --of 'NewP(1)' --of 'fill(4096)'
    grep -qE 'use\(300\) +│ 3 .*│ none +│ 1 \(16 B\)' <<<"$output"
}

@test "run takes a package of a module, and notices a change to any of its files" {
    module
    run -0 runkey run shop/cart --of 'Add(1000)' --inline --json
    equal "$(json '[.allocations[] | select(.allocs > 0) | "\(.file):\(.line)"] | join(" ")')" \
        "cart/cart.go:3 cart/label.go:4"
    equal "$(json '.allocations[0].escapes[0].steps[-1] | "\(.kind) \(.file):\(.line)"')" \
        "global internal/store/store.go:4"
    sed -i 's/last = p/_ = last/' shop/internal/store/store.go
    run -0 runkey run shop/cart --of 'Add(1000)' --inline --quick --json
    equal "$(json .answer)" 1
    echo 'var wrong int = "x"' >>shop/internal/store/store.go
    run -1 runkey run shop/cart --inline --quick
    shows "/shop/internal/store/store.go:5:17: error: "
    run -1 runkey run shop/web --inline --quick
    shows "example.org/kit is not in this module"
}

@test "run shows the escapes of a library file, which has no output to ask for" {
    printf '%s\n' 'package cache' 'func New() *int {' 'n := 1' 'return &n' '}' >cache.go
    run -0 runkey run cache.go --inline --json
    equal "$(json .answer)" cache.go:3
    equal "$(chain n)" "address:4 returned:4 outlives:4"
    run -2 runkey run cache.go --ask output
    mkdir empty
    run -2 runkey run empty
}

@test "with several toolchains, run shows the lines that differ" {
    printf '%s\n' '#include <stdlib.h>' '#include <string.h>' 'char *volatile kept;' \
        'void copy(void) {' 'kept = malloc(2);' 'free(strdup("abc"));' '}' >copy.c
    run -0 runkey run copy.c --of 'copy()' --flag=-O2 --toolchain gcc --toolchain clang --json
    equal "$(json '"\(.answer) \(.other_toolchains[0].answer)"')" "2 1"
    run -0 runkey run copy.c --of 'copy()' --flag=-O2 --toolchain gcc --toolchain clang
    equal "$(sed -n '/differs by toolchain/,$p' <<<"$output" | grep -c 'strdup.*│ none')" 1
    equal "$(sed -n '/differs by toolchain/,$p' <<<"$output" | grep -c malloc)" 0
}

@test "a mistake in --of is blamed on --of" {
    echo 'int twice(int n) { return 2 * n; }' >twice.c
    printf '%s\n' 'package main' 'func twice(n int) int { return 2 * n }' >twice.go
    local file
    for file in twice.c twice.go; do
        run -1 runkey run "$file" --of 'twice(1)' --of 'twice(1, 2)' --quick
        [[ ${lines[0]} == "--of 'twice(1, 2)': error: "* && $output != *runkeyKept* ]]
    done
    run -1 runkey run "$FIXTURES/frames/recursion.frames" --ask calls --of absent --quick
    shows "--of 'absent': error: "
}

# SAMPLE=1 takes them all.
@test "the rows of the shipped Go questions add up to their counts" {
    echo "TURN=$TURN"
    grep -rlE '^ask: (allocs|bytes)' "$ROOT/questions/go" | sort |
        awk "(NR + $TURN) % ${SAMPLE:-12} == 0" | xargs cp -t "$RUNKEY_BANK"
    run -0 runkey export --format json --out all.json
    # shellcheck disable=SC2016 # the variables are jq's
    run -0 jq -r 'def sums: [(map(.allocs), map(.bytes)) | add // 0];
        .questions[] | [.evidence_blocks[] | select(.kind == "table").rows] as $tables |
        [$tables[1:][][] | select(.allocs)] as $rows |
        if ($tables[0] | sums) == ($rows | sums) and all($rows[]; .text != "not traced to a line")
        then "adds up" else .id end' all.json
    equal "$(sort -u <<<"$output")" "adds up"
}
