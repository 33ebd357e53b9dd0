#!/usr/bin/env bats
# Traces of Python.
load ../helpers

PROGRAMS=$FIXTURES/traces/python

traced() {
    run -0 --separate-stderr runkey trace --quick --json "$1"
}

# global NAME: its value at the last step, or the members of the block at which it points.
global() {
    json ".steps[-1] | (.statics[] | select(.name == \"$1\")) as \$v
        | \$v.value // (.heap[] | select(.name == \$v.points_to)
                       | [.members[] | \"\(.name)=\(.value // .points_to)\"] | join(\" \"))"
}

@test "lines, values, aliases and output are what Python's own debugger sees" {
    local program
    for program in "$PROGRAMS"/*.py; do
        echo "$program"
        runkey trace --quick --json "$program" | python3 "$ROOT/tests/cli/against_bdb.py" "$program"
    done
}

@test "an object keeps its number while only an expression holds it" {
    traced "$PROGRAMS/recursion.py"
    equal "$(json '[.steps[].frames[1].variables[]? | select(.name == "left").points_to] | unique[]')" \
        "$(json 'first(.steps[].frames[2].variables[]? | select(.returned).points_to)')"
}

@test "showing a value runs none of the program's code, and shows no address" {
    traced "$PROGRAMS/delicate/hooks.py"
    equal "$(json '.steps[-1].output')" fine
    equal "$(global sly), $(global items), $(global table), $(global number)" \
        "inside=5, [0]=1, ['k']=2, value=3"
    equal "$(global words)" "'<__main__.Hidden object at …>'"
    equal "$(global place)" "the id of $(json '.steps[-1].statics[] | select(.name == "sly").points_to')"
}

@test "objects are freed, and references counted, as in an untraced run" {
    traced "$PROGRAMS/delicate/lifetimes.py"
    equal "$(json '.steps[-1].output')" "$(python3 "$PROGRAMS/delicate/lifetimes.py")"
    equal "$(json '[.steps[].heap[] | select(any(.members[]; .value == "'\''ring'\''")).name] | unique | length')" 1
}

@test "a recursion reaches the depth that it reaches untraced" {
    { echo 'import sys; sys.setrecursionlimit(60)' && cat "$PROGRAMS/delicate/depth.py"; } >depth.py
    run -0 runkey trace --quick --plain depth.py
    shows "close to Python's limit on recursion"
}

@test "cycles and huge objects are bounded" {
    traced "$PROGRAMS/delicate/huge.py"
    equal "$(global ring)" "[0]=heap 1"
    [[ $(global many) == *"[39]=39 ...=9960 more" && $(global text) == *"(10000 in all)" ]]
    equal "$(json '.steps[-1].heap | length')" 200
}

@test "a set is shown in the same order in every run" {
    echo 'fruit = {"pear", "fig", "apple", 10, 9}' >set.py
    traced set.py
    equal "$(global fruit)" "[0]=9 [1]=10 [2]='apple' [3]='fig' [4]='pear'"
}

@test "a closure, a shared default and a paused generator show what they hold" {
    traced "$PROGRAMS/closures.py"
    equal "$(global one), $(global ten)" "count=2 step=1, count=20 step=10"
    [[ $(global remember) == "default seen=heap "* ]]
    traced "$PROGRAMS/generators.py"
    equal "$(json '[.steps[].heap[] | select(.type == "generator squares").note] | unique | join(", ")')" \
        "finished, paused at line 1, paused at line 3, running"
}

@test "an uncaught exception ends the trace at its line, in its frame" {
    write raise.py <<'END'
def one():
    return 1
def bad(n):
    print("so far")
    return one() // n
bad(0)
END
    traced raise.py
    equal "$(json '.steps[-1] | [.line, .event, [.frames[].function], .output] | tojson')" \
        '[5,"line",["<module>","bad"],"so far\n"]'
    [[ $(json '.steps[-1].fault') == *"uncaught ZeroDivisionError"* ]]
}

@test "with threads and fork, the trace says which is shown, and has the others' output" {
    traced "$PROGRAMS/delicate/tasks.py"
    shows "Only the main thread of the first process is shown."
    equal "$(json '.steps[] | select(.line == 16 and .event == "line").output')" $'thread\nchild'
}

@test "a long run is cut, and one that sets its own tracer says so" {
    printf 'for i in range(6000):\n    pass\nprint(i)\n' >long.py
    run -0 runkey trace --quick --plain long.py
    shows "cut after step 10000"
    printf 'import sys\nsys.settrace(None)\nprint(1)\n' >own.py
    run -0 runkey trace --quick --plain own.py
    shows "turns tracing off"
}
