# Loaded by every bats file. Each test starts in an empty folder, with a home of its own.
# shellcheck shell=bash disable=SC2034,SC2154 # bats and the tests share these variables

bats_require_minimum_version 1.5.0

ROOT=$(realpath "$(dirname "${BASH_SOURCE[0]}")/..")
RUNKEY=${RUNKEY:-$ROOT/build/runkey}
FIXTURES=$ROOT/tests/fixtures

# Building Go's standard library takes seconds, so tests share what is built for each toolchain.
TOOLCHAINS=${TOOLCHAINS:-$ROOT/build/test-toolchains}

# Tests that take a sample take another at each commit. TURN=N repeats a choice.
TURN=${TURN:-$(git -C "$ROOT" rev-list --count HEAD 2>/dev/null || echo 0)}

isolate() {
    export XDG_CACHE_HOME=$BATS_TEST_TMPDIR/cache XDG_DATA_HOME=$BATS_TEST_TMPDIR/data
    export XDG_CONFIG_HOME=$BATS_TEST_TMPDIR/config RUNKEY_BANK=$BATS_TEST_TMPDIR/work/bank
    export LC_ALL=C.UTF-8 G_SLICE=always-malloc PAGER=cat
    mkdir -p "$TOOLCHAINS" "$XDG_CACHE_HOME/runkey" "$RUNKEY_BANK"
    ln -s "$TOOLCHAINS" "$XDG_CACHE_HOME/runkey/toolchains"
    cd "$BATS_TEST_TMPDIR/work" || return
}

setup() {
    isolate
}

runkey() {
    "$RUNKEY" "$@"
}

# write PATH: saves standard input there.
write() {
    mkdir -p "$(dirname "$1")" && cat >"$1"
}

# question ID LANGUAGE [LINE…]: adds a question to the bank, with standard input as its code.
question() {
    {
        printf '%s\n' "id: $1" "language: $2" "code: |"
        sed 's/^/  /'
        printf '%s\n' "${@:3}"
    } | write "$RUNKEY_BANK/$1.yaml"
}

# with_full_disk BEFORE AFTER: runs two scripts, between which the folder `full` runs out of room.
with_full_disk() {
    mkdir full
    unshare -rm mount -t tmpfs none full || skip "this machine lets no test mount a disk"
    RUNKEY=$RUNKEY run unshare -rm bash -c "mount -t tmpfs -o size=64k none full || exit
        $1; head -c 1M /dev/zero >full/fill 2>/dev/null; $2"
}

# eventually COMMAND…: waits, for a minute at most, until it succeeds.
eventually() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || { echo "never held: $*" && return 1; }
        sleep 0.03
    done
}

# equal ACTUAL EXPECTED
equal() {
    [[ $1 == "$2" ]] || { printf 'expected: %s\n  actual: %s\n' "$2" "$1" && false; }
}

# shows TEXT, hides TEXT: about the output of the last `run`.
shows() {
    [[ $output == *"$1"* ]] || { printf 'expected to see: %s\n' "$1" && false; }
}

hides() {
    [[ $output != *"$1"* ]] || { printf 'expected not to see: %s\n' "$1" && false; }
}

# json FILTER: reads the output of the last `run`. Adding 0 makes jq 1.7 print 2.0 as 2, as 1.6 does.
json() {
    jq -r "walk(if type == \"number\" then . + 0 else . end) | $1" <<<"$output"
}

# as_tagged FILE COUNT [FLAG…]: verifies a fixture of that many questions. One with a tag must fail
# for that reason, and any other must pass, which it does only if it gives its `published` answer.
as_tagged() {
    local listed
    listed=$(runkey list --bank "$1" --json)
    run --separate-stderr runkey verify "$1" --json "${@:3}"
    equal "$(json '.questions | length')" "$2"
    equal "$(jq -r --argjson listed "$listed" '
        ($listed.questions | INDEX(.id)) as $by_id | .questions[]
        | select(.reason != $by_id[.id].tags[0]) | "\(.id): \(.status), \(.message)"' <<<"$output")" ""
}

# field ID NAME: about one question in the output of the last `verify --json`.
field() {
    json ".questions[] | select(.id == \"$1\") | .$2"
}
