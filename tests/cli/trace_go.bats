#!/usr/bin/env bats
# Traces of Go. GO=PATH names another Go, and EVERY_TRACE=1 holds all the programs to gdb.
load ../helpers

PROGRAMS=$FIXTURES/traces/go
GO=${GO:-go}

traced() {
    run --separate-stderr runkey trace "$@" --toolchain "$GO" --quick --json
}

# at LINE: prints the last step that starts that line, a line for each value or pointer in it.
at() {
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
        grep "^agreed: " gdb.log >&3 || { echo "$name:" && tail -n 3 gdb.log; } >&3
    done
}
