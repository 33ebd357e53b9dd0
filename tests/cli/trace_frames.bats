#!/usr/bin/env bats
# Traces of frames, against values that were worked out by hand.
load ../helpers

DEFINITIONS='def brief: if .members then "[" + ([.members[] | brief] | join(" ")) + "]"
                        else .points_to // .value // "?" end;
             def pairs: map("\(.name)=\(brief)") | join(", ");'

# steps FILTER FILE [FLAG…]
steps() {
    runkey trace --quick --json "${@:2}" | jq -r "$DEFINITIONS .steps | $1"
}

bump() {
    write bump.frames <<'END'
var i := 0, a[2] := [10, 20]
procedure bump(x)
  i := 1
  x := x + 1
end
bump(a[i])
END
}

@test "the steps are the lines that run, with a call and a return" {
    bump
    equal "$(steps 'map("\(.event) \(.line)") | join(", ")' bump.frames)" \
        "line 1, line 6, call 2, line 3, line 4, return 5, return 6"
    printf 'var i\nfor i := 1 to 2 do\n  print i\nend\nwhile i > 0 do i := i - 1 end\n' >loops.frames
    equal "$(steps 'map("\(.line):\(.output | length)") | join(" ")' loops.frames)" \
        "2:0 3:0 2:2 3:2 2:4 5:4 5:4 5:4 5:4"
}

@test "a parameter shows what it stands for, under each way of passing it" {
    bump
    local pass expected
    while IFS='|' read -r pass expected; do
        equal "$pass: $(steps '[(.[2, 5].frames[1].variables[0] | brief), .[2].frames[1].variables[0].note,
            (.[5, 6].frames[0].variables[1] | brief)] | join("|")' bump.frames --pass "$pass")" \
            "$pass: $expected"
    done <<'END'
value|10|11||[10 20]|[10 20]
reference|a[0] of program|a[0] of program|by reference|[11 20]|[11 20]
value-result|10|11|to be copied to a[0] of program|[10 20]|[11 20]
name|a[i] in program|a[i] in program|by name|[10 21]|[10 21]
need|a[i] in program|21|by need|[10 20]|[10 20]
macro|a[i]|a[i]|by macro|[10 21]|[10 21]
END
}

@test "a record has its control and access links, and scope picks between them" {
    write links.frames <<'END'
var x := 1
procedure set() x := 5 end
procedure hide()
  var x := 2
  set()
end
hide()
END
    local frames='first(.[] | select(.event == "return")).frames'
    equal "$(steps "$frames"' | map(.variables | pairs) | join("|")' links.frames)" "x=5|x=2|"
    equal "$(steps "$frames"' | map(.variables | pairs) | join("|")' links.frames --scope dynamic)" "x=1|x=5|"
    equal "$(steps "$frames"'[2] | "\(.control_link) \(.access_link)"' links.frames)" "1 0"
}

@test "under static storage, recursive calls share one record" {
    printf 'procedure f(n)\n  if n > 1 then f(n - 1) end\n  print n\nend\nf(2)\n' >twice.frames
    local deepest='first(.[] | select(.frames | length == 3))'
    equal "$(steps "$deepest"' | .frames[1:] | map(.variables | pairs) | join("|")' twice.frames)" "n=2|n=1"
    equal "$(steps "$deepest"' | (.frames[1:][].variables | pairs), (.statics[] | .note, (.members | pairs))' \
        twice.frames --storage static)" \
        $'record=f#1\nrecord=f#1\nshared by 2 calls\ncontrol link=f#1, access link=program, n=1'
    equal "$(steps '.[-1] | (.statics[0].members | pairs), .output' twice.frames --storage static)" \
        $'access link=program, n=1\n1\n1'
}

@test "a record outlives its call on the heap, and dangles on the stack" {
    local counters=$FIXTURES/frames/counters.frames
    equal "$(steps '.[-1].heap[] | "\(.name) \(.note): \(.members | pairs)"' "$counters" --storage heap)" \
        $'counter#1 returned: access link=program, n=2\ncounter#2 returned: access link=program, n=1'
    equal "$(steps '.[-1] | [.line, (.frames[].variables[] | [.name, .dangling])] | tojson' "$counters")" \
        '[4,["a",true],["b",true],["access link",true]]'
    [[ $(steps '.[-1].fault' "$counters") == *"dangling reference"* ]]
}

@test "a waiting call's variable changes when a callee stores to it" {
    write deep.frames <<'END'
procedure set(reference r) r := 7 end
procedure relay(reference r) set(r) end
procedure own()
  var v := 1
  relay(v)
end
own()
END
    equal "$(steps '.[] | select(.frames | length == 4).frames[1:] | map(.variables | pairs) | join("|")' deep.frames | uniq)" \
        $'v=1|r=v of own#1|r=v of own#1\nv=7|r=v of own#1|r=v of own#1'
}
