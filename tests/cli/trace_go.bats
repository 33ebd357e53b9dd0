#!/usr/bin/env bats
# Traces of Go. GO=PATH names another Go, and EVERY_TRACE=1 holds all the programs to gdb.
load ../helpers

PROGRAMS=$FIXTURES/traces/go
GO=${GO:-go}

traced() {
    run --separate-stderr runkey trace "$@" --toolchain "$GO" --quick --json
}

traced_question() {
    PATH=$(dirname "$(command -v "$GO")"):$PATH run --separate-stderr runkey trace "$1" --quick --json
}

# at LINE: prints the last step that starts that line, a line for each value or pointer in it.
at() {
    # shellcheck disable=SC2016 # $name is jq's
    json "[.steps[] | select(.line == $1 and .event == \"line\")][-1]"' |
        def leaves(owner): (owner + .name) as $name |
            (select(has("value") or has("points_to")) | "\($name) \(.points_to // .value)"),
            (.members[]? | leaves($name + "."));
        (.frames[].variables[], .statics[], .heap[]) | leaves("")'
}

# holds LINE FACT…
holds() {
    local facts fact
    facts=$(at "$1")
    for fact in "${@:2}"; do
        grep -qxF "$fact" <<<"$facts" || { echo "no '$fact' in:" "$facts" && return 1; }
    done
}

@test "Go's lines and values are gdb's" {
    local programs=(closures crash generics growth interfaces list maps recover recursion scopes
        slices strings)
    echo "TURN=$TURN"
    [[ ${EVERY_TRACE:-} ]] || programs=("${programs[TURN % ${#programs[@]}]}")
    for name in "${programs[@]}"; do
        cp "$PROGRAMS/$name.go" .
        GOCACHE=$TOOLCHAINS/go-build "$GO" build -gcflags='-N -l' -o program "$name.go"
        runkey trace "$name.go" --toolchain "$GO" --quick --json >trace.json
        SOURCE=$name.go GODEBUG=asyncpreemptoff=1 gdb -nx -batch -iex 'set auto-load off' \
            -iex 'set debuginfod enabled off' -x "$ROOT/tests/cli/stepped_go.py" ./program \
            >gdb.log 2>&1 || true
        grep '^agreed: ' gdb.log || { echo "$name:" && tail -n 3 gdb.log && false; }
    done
}

@test "slices name the array that they share, and a full one moves to another" {
    traced "$PROGRAMS/slices.go"
    holds 16 "a.array heap 1[0]" "a.len 2" "a.cap 3" "b.array heap 1[0]" "tail.array heap 1[1]" \
        "c.array heap 2[0]" "heap 1.[0] 1" "heap 2.[0] 2" "none.array nil" "part.array row[1]"
    equal "$(json '.steps[-1].heap | map("\(.line):\(.bytes)") | join(" ")')" "6:24 9:48"
    equal "$(json '.steps[1].frames[0].variables | length')" 0
}

@test "closures, interfaces, maps and channels show what they hold" {
    question held go <<'GO'
package main

type cell struct{ n int }

var next func() int
var boxed any
var ages map[string]int

func main() {
	count := 999
	next = func() int { count++; return count }
	boxed = cell{next()}
	ages = map[string]int{"cy": 3, "al": 1}
	queue := make(chan int, 3)
	queue <- 8
	println(len(queue))
}
GO
    traced_question held
    holds 16 "count heap 1" "next heap 2" "heap 2.&count heap 1" "heap 1.[0] 1000" \
        "boxed.type main.cell" "boxed.value heap 3" "heap 3.n 1000" "heap 5.len 1" "heap 5.[0] 8"
    equal "$(json '.steps[-1].heap[3].members | map("\(.name)=\(.value)") | join(" ")')" \
        'len=2 ["al"]=1 ["cy"]=3'
}

@test "a value is on the heap only where the question's own build puts it" {
    for inline in true false; do
        question "inline-$inline" go "ask: allocs" "inline: $inline" "of: ['use(); use()']" <<'GO'
package main

var total int

func made(n int) *int {
	v := n + total
	return &v
}

func use() {
	p := made(2)
	total += *p
}
GO
    done
    traced_question inline-false
    holds 12 "p heap 2" "heap 2.[0] 4"
    equal "$(json '.steps[0].frames | map(.function) | join(", ")')" "of: use(); use(), use"
    traced_question inline-true
    equal "$(json '[.steps[].heap[]] | length')" 0
    equal "$(json '.steps[-1].statics[0].value')" 6
}

@test "a pointer that is no longer used follows its stack, and a panic ends at its line" {
    traced "$PROGRAMS/growth.go"
    holds 20 "early sum" "sum 79"
    traced "$PROGRAMS/crash.go"
    equal "$(json '.steps[-1] | "\(.line) \(.output)\(.fault)"')" "13 clean
the program crashes: panic: runtime error: index out of range [2] with length 2"
}

@test "goroutines and the order of a map are the same in every trace" {
    write turns.go <<'GO'
package main

func main() {
	done := make(chan int)
	for key := range map[int]bool{1: true, 2: true, 3: true, 4: true, 5: true} {
		go func(n int) { done <- n }(key)
	}
	for i := 0; i < 5; i++ {
		got := <-done
		_ = got
	}
}
GO
    traced turns.go
    local first=$output
    equal "$(json '[.steps[].note // empty] | unique | length')" 6
    find "$XDG_CACHE_HOME/runkey" -maxdepth 1 -type f -delete
    traced turns.go
    equal "$output" "$first"
}

@test "a block that the collector has reused is not shown as the old one" {
    write collected.go <<'GO'
package main

import "runtime"

var kept *[4]int

func main() {
	first := &[4]int{1}
	kept = first
	for i := 0; i < 3; i++ {
		kept = &[4]int{2}
		runtime.GC()
	}
}
GO
    traced collected.go
    equal "$(json '[.steps[].frames[0].variables[0].points_to // empty] | unique[]')" "heap 1"
    equal "$(json '[.steps[].heap[0].members[0].value // empty] | unique[]')" 1
}

@test "the initialisers of the package's variables are steps" {
    printf '%s\n' 'package main' 'var ages = map[int]int{1: 2}' 'var count = len(ages)' \
        'func main() {}' >first.go
    traced first.go
    equal "$(json '[.steps[] | select(.event == "line") | .line] | unique | join(" ")')" "2 3 4"
    holds 4 "count 1" "heap 1.[1] 2"
}

@test "a function of one line is shown before any of that line has run" {
    printf '%s\n' 'package main' 'var last any' 'func keep(v any) { last = v }' \
        'func main() { keep(7) }' >short.go
    traced short.go
    holds 3 "last nil" "v.type int" "v.value 7"
}
