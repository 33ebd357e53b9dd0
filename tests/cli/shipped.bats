#!/usr/bin/env bats
# The shipped bank. `make matrix` verifies the whole of it.
load ../helpers

setup() {
    isolate
    unset RUNKEY_BANK
}

@test "the two best-known questions get their answers from runs" {
    run -0 runkey verify --json --id c-four-ways-to-a-buffer --id go-four-points
    equal "$(field c-four-ways-to-a-buffer answer)" "0 1 1 1"
    local boxed=1
    (($(go env GOVERSION | cut -d. -f2) < 25)) || boxed=0
    equal "$(field go-four-points answer)" "0 0 1 $boxed"
}

@test "the README's question gives the answer that it shows" {
    sed -n '/^id: buffer/,/^```/p' "$ROOT/README.md" | sed '$d' >buffer.yaml
    run -0 runkey verify buffer.yaml
    equal "${lines[0]}" "$(grep '^ok  *buffer' "$ROOT/README.md")"
}

# SHARD=1/1 takes the whole bank.
@test "answers from a batch are those of the programs built alone" {
    echo "TURN=$TURN"
    export GOCACHE=$TOOLCHAINS/go-run
    run -0 /usr/bin/python3 "$ROOT/tests/differential.py" "$RUNKEY" "$ROOT/questions" \
        --shard "${SHARD:-$((TURN % 48 + 1))/48}"
    run -0 /usr/bin/python3 "$ROOT/tests/differential.py" "$RUNKEY" \
        "$FIXTURES/runs/colliding.yaml" --jobs 1
    shows "25 answers, 25 by the plain compiler"
}
