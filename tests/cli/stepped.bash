# Holding a trace to gdb. Loaded by the tests of each compiled language.
# shellcheck shell=bash disable=SC2154 # bats sets these variables

# held_to_gdb FILE TOOLCHAIN BUILD…: the command builds FILE's copy in this folder as `program`.
held_to_gdb() {
    cp "$1" . && "${@:3}" &&
        runkey trace "$(basename "$1")" --toolchain "$2" --quick --json >trace.json || return
    SOURCE=$(basename "$1") gdb -nx -batch -iex 'set debuginfod enabled off' -iex 'set auto-load off' \
        -iex 'set debug-file-directory' \
        -x "$ROOT/tests/cli/stepped.py" ./program >gdb.log 2>&1 || true
    grep -q '^agreed: ' gdb.log || { echo "$1 with $2:" && tail -n 8 gdb.log && false; }
}
