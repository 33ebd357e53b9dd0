#!/usr/bin/env bats
# frames as a language of runkey, and statements that are settled by its runs.
load ../helpers

SHIPPED=$ROOT/questions/runtime

counters() {
    cat "$FIXTURES/frames/counters.frames"
}

fibonacci() {
    cat <<'END'
procedure fib(n)
  if n < 2 then return n end
  return fib(n - 1) + fib(n - 2)
end
procedure idle() end
print fib(10)
END
}

# Each question of the last `verify --json` as "ID RESULT", where a failure's result is its reason.
results() {
    json '.questions | sort_by(.id)[] | "\(.id) \(.reason // .answer)"'
}

@test "each ask is answered under the question's own policies" {
    counters | question heap frames 'flags: [--storage=heap]'
    counters | question static frames 'flags: [--storage=static]'
    counters | question outcome-stack frames 'ask: outcome'
    counters | question outcome-dynamic frames 'ask: outcome' 'flags: [--scope=dynamic]'
    counters | question outcome-heap frames 'ask: outcome' 'flags: [--storage=heap]'
    question outcome-syntax frames 'ask: outcome' <<<'print'$'\n''end'
    question outcome-endless frames 'ask: outcome' 'limits: {seconds: 0.05}' <<<'while 1 do end'
    fibonacci | question calls frames 'ask: calls' 'of: [fib, idle]'
    fibonacci | question depth frames 'ask: depth' 'of: [fib, idle]'
    question partial frames 'ends: crash' <<<'procedure f() f() end print "so far"; f()'
    run -0 runkey verify --json
    equal "$(results)" "calls 177 0
depth 10 0
heap 1 2 1
outcome-dynamic crash
outcome-endless timeout
outcome-heap ok
outcome-stack undefined
outcome-syntax compile-error
partial so far
static 1 2 3"
}

@test "a fault is no key, and is placed in the question's file" {
    question syntax frames <<<$'var x := 1\nprint "é", x # 2'
    question unset frames <<<$'var x\nprint 1\nprint 2, x'
    question kind frames <<<'print 1; print "a" + 1'
    question large frames 'ask: outcome' <<<'var a[100000000]'
    fibonacci | question misspelt frames 'ask: calls' 'of:' '  - fib' '  - fob'
    question hidden frames 'ask: depth' 'of: [g]' 'ends: crash' <<<'procedure f() f() end f()'
    run -1 --separate-stderr runkey verify --json
    equal "$(results)" "hidden no-answer
kind crash
large limit
misspelt no-answer
syntax compile-error
unset undefined"
    equal "$(json '.diagnostics[] | select(.severity == "error") |
                   "\(.file | sub(".*/"; "")):\(.line):\(.column)"' | sort)" "hidden.yaml:6:6
kind.yaml:4:18
large.yaml:4:8
misspelt.yaml:13:5
syntax.yaml:5:16
unset.yaml:6:12"
    shows "there is no procedure \`fob\`"
}

@test "only the policies are flags, and only what frames can see is asked" {
    question report frames 'flags: [--report=elsewhere]' <<<'print 1'
    question lexical frames 'flags: [--scope=lexical]' <<<'print 1'
    question allocs frames 'ask: allocs' <<<'print 1'
    run -1 runkey lint
    shows "the flag \`--report=elsewhere\` is not allowed for frames"
    shows "the flag \`--scope=lexical\` is not allowed for frames"
    shows "\`allocs\` cannot be observed in frames"
}

@test "the evidence has the records and the activation tree" {
    counters | question dangles frames 'ask: outcome'
    run -0 runkey check dangles undefined
    shows "access link  -> counter#1 (popped)"
    fibonacci | question tree frames 'ask: depth' 'of: [fib]'
    run -0 runkey check tree 10
    shows $'program\n│ └─ fib(10) → 55\n│    ├─ fib(9) → 34'
}

@test "run shows a program side by side under each policy that is left open" {
    run -0 runkey run "$FIXTURES/frames/counters.frames" --storage=heap --scope=static
    shows "The result is the same under each --pass"
    hides "each --storage"
    run -1 runkey run "$FIXTURES/frames/counters.frames"
    [[ $output =~ static\ +│\ stack\ +│\ heap.*1\ 2\ 3\ +│\ \(undefined\)\ │\ 1\ 2\ 1 ]]
}

@test "the four core theory questions rest on witnesses, and agree with their published keys" {
    local files=("$SHIPPED"/*/gate-cs-{2008-54,2010-14,2014-3-18,2020-9}.yaml)
    run -0 runkey verify --json "${files[@]}"
    equal "$(results)" "gate-cs-2008-54 2 5
gate-cs-2010-14 3
gate-cs-2014-3-18 1 3
gate-cs-2020-9 none"
    equal "$(json '[.questions[].basis] | unique[]')" witness
    equal "$(cat "${files[@]}" | grep -c '^published:')" 4
    run -1 grep '^disputed:' "${files[@]}"
}

@test "changing a witness's policy changes the chosen option" {
    cp "$SHIPPED"/*/gate-cs-2008-54.yaml "$RUNKEY_BANK/q.yaml"
    run -0 runkey check gate-cs-2008-54 "II and V only"

    sed -i 's/--storage=static/--storage=stack/' "$RUNKEY_BANK/q.yaml"
    run -1 --separate-stderr runkey verify --json
    equal "$(results)" "gate-cs-2008-54 published-differs"

    sed -i '/^published:/d' "$RUNKEY_BANK/q.yaml"
    run -0 runkey check gate-cs-2008-54 "I, II and V only"
    run -1 runkey check gate-cs-2008-54 "II and V only"
}

@test "a shipped question hides its mark, and names its exam only after the answer" {
    cp "$SHIPPED"/*/gate-cs-2001-2-17.yaml "$RUNKEY_BANK/q.yaml"
    run -0 runkey show --json --answer gate-cs-2001-2-17
    [[ $(json '.prompt + .code') != *'// here'* ]]
    [[ $(json .prompt) != *GATE* ]]
    equal "$(json .source)" "GATE CS 2001, question 2.17 (restated)"
}
