#!/usr/bin/env bats
# The frames interpreter on its own.
load ../helpers

frames() {
    "$(dirname "$RUNKEY")/frames" "$@"
}

# What a run prints, and then its fault, with " / " between lines.
summary() {
    frames "$@" 2>&1 | sed 's/^.*\.frames://' | sed -z 's|\n$||; s|\n| / |g'
}

# The first drawing of the records that runkey shows for a program.
drawn() {
    runkey run "$@" 2>&1 | sed 's/^│ //' | sed -n '/^Records at/,/^+-$/p' | sed '/^+-$/q'
}

# Each line `// FLAGS => SUMMARY` in a program is a case.
check_example() {
    local line flags cases=0
    while read -r line; do
        read -ra flags <<<"${line%% => *}"
        equal "$1 ${flags[*]} => $(summary "${flags[@]}" "$1")" "$1 $line"
        cases=$((cases + 1))
    done < <(sed -n 's|^// \(--.* => \)|\1|p' "$1")
    ((cases > 0))
}

# Each line of standard input is `PROGRAM => SUMMARY`.
check_lines() {
    local line
    while read -r line; do
        echo "${line%% => *}" >p.frames
        equal "$(summary p.frames)" "${line#* => }"
    done
}

repeat() {
    awk -v text="$1" -v times="$2" 'BEGIN { while (times--) printf "%s", text }'
}

@test "each example gives what it says under each policy" {
    for example in "$FIXTURES"/frames/*.frames; do check_example "$example"; done
}

@test "each example in the manual gives what it says" {
    awk '/^```/ { file = $0 == "```frames" ? "example" ++n ".frames" : ""; next }
         file { print >file }' "$ROOT/docs/frames.md"
    for example in example*.frames; do check_example "$example"; done
}

@test "a mistake is refused with its line and column" {
    check_lines <<'END'
var x = 1 => 1:7: compile-error: expected ':=', but found '='
print "é", 1 # 2 => 1:14: compile-error: unexpected '#'
print “a” => 1:7: compile-error: unexpected character U+201C
print "a => 1:7: compile-error: this text has no closing quote on its line
print 0.5 => 1:7: compile-error: 0.5 is not an integer that fits in 64 bits
print 9223372036854775808 => 1:7: compile-error: 9223372036854775808 is not an integer that fits in 64 bits
print 1 < 2 < 3 => 1:13: compile-error: join two comparisons with 'and'
if 1 then print 1 => 1:17: compile-error: expected 'end', but the program ends
end => 1:1: compile-error: expected a statement, but found 'end'
var x, x => 1:8: compile-error: x is already declared, on line 1
if 1 then var x end => 1:11: compile-error: declare this outside 'if', 'while' and 'for'
procedure f(ref x) end => 1:13: compile-error: expected value, reference, value-result, name, need or macro, but found 'ref'
procedure f(x) end f() => 1:20: compile-error: f has 1 parameter(s), but is given 0
procedure f() end f := 1 => 1:19: compile-error: f is a procedure, so it cannot be assigned
END
}

@test "a fault at run time never gives a value" {
    check_lines <<'END'
var a[2] print a[0] => 1:16: undefined: this element of a is read before it is set
var a[2] a[2] := 1 => 1:10: undefined: index 2 is outside a, whose indices are 0 to 1
var a[2] a[-1] := 1 => 1:10: undefined: index -1 is outside a, whose indices are 0 to 1
var a[1] := [1, 2] => 1:7: undefined: the length must be at least 2
print 1 mod 0 => 1:9: undefined: division by zero
print 9223372036854775807 + 1 => 1:27: undefined: integer overflow: the result does not fit in 64 bits
print 4294967296 * 4294967296 => 1:18: undefined: integer overflow: the result does not fit in 64 bits
print (-9223372036854775807 - 1) / -1 => 1:34: undefined: integer overflow: the result does not fit in 64 bits
procedure f() end print f() => 1:25: undefined: f returned no value
print "a" + 1 => 1:7: crash: expected a number, but found text
var x := 1 x() => 1:12: crash: expected a procedure, but found a number
var a[1], b := a => 1:16: crash: a whole array can only be passed to a procedure
procedure f(x) end var g := f g() => 1:31: crash: f has 1 parameter(s), but is given 0
var a[9223372036854775807] => 1:6: limit: the records need more than 64 MiB
END
}

@test "a program that is too deep or too long is refused" {
    for piece in 'print |(' 'print |-' 'print 1|+1' 'f|()' '|if 1 then ' '|procedure p() ' \
        'if 1 then |else if 1 then '; do
        { echo "${piece%|*}" && repeat "${piece#*|}" 10000; } >p.frames
        run -1 frames p.frames
        shows "limit: the program nests more than 200 deep"
    done
    repeat 'print 1 ' 40000 >p.frames
    run -1 frames p.frames
    shows "limit: the program is longer than 256 KiB"
}

@test "the deepest recursion allowed fits in the stack, and heavier recursion is a crash" {
    ulimit -s 8192
    echo 'procedure f(n) if n > 1 then return 1 + f(n - 1) end return 1 end print f(2000)' >p.frames
    equal "$(summary p.frames)" 2000
    echo "procedure f() return $(repeat '-' 150) f() end f()" >p.frames
    run -1 frames p.frames
    shows "crash: stack overflow"
}

@test "a file with a BOM and CRLF runs like a clean one" {
    printf '\xef\xbb\xbfvar x := 1 // here\r\nprint x\r\n' >p.frames
    run -0 frames --report=report p.frames
    equal "$output" 1
    equal "$(jq -c '.records[0].values' report)" '[{"name":"x","value":"1"}]'
}

@test "the marked line draws the records, as the manual shows" {
    awk '/^```/ { keep = $0 == "```frames"; if (keep && !found) text = ""; next }
         keep && !found { text = text $0 "\n" } keep && /\/\/ here/ { marked = 1 }
         marked && !keep { found = 1 } END { printf "%s", text }' "$ROOT/docs/frames.md" >p.frames
    equal "$(drawn p.frames)" "$(sed -n '/^Records at/,/^+-$/p' "$ROOT/docs/frames.md")"
}

@test "a fault draws the records as they were" {
    run -0 drawn "$FIXTURES/frames/counters.frames"
    shows $'+- next#1 (running)\n| control link -> program\n| access link  -> counter#1 (popped)'
    run -0 drawn "$FIXTURES/frames/runaway.frames"
    shows "+- ... 1991 more"
    run -0 drawn --storage static "$FIXTURES/frames/runaway.frames"
    shows $'+- f#1 (running) (shared by 2000 calls)\n| control link -> f#1'
}

@test "the report is kept apart from what the program prints" {
    write p.frames <<'END'
procedure f(n) if n > 0 then f(n - 1); f(n - 1) end end
procedure idle() end
f(2)
print "outcome=ok", 1
print 1 / 0
END
    run -1 frames --report=report p.frames
    equal "$output" "outcome=ok 1"
    equal "$(jq -c '[.outcome, .cause, .line, .column]' report)" '["undefined","division by zero",5,9]'
    equal "$(jq -c '[.activations[].level, .activations[1].function, .more_activations]' report)" \
        '[0,1,2,3,3,2,3,3,"f",false]'
    equal "$(jq -c .counts report)" '{"f":{"calls":7,"depth":3},"idle":{"calls":0,"depth":0}}'
}

@test "a wrong flag or a missing file is not the program's fault" {
    run -2 frames --scope=lexical "$FIXTURES/frames/scope.frames"
    shows "usage: frames"
    run -2 frames missing.frames
    shows "missing.frames"
}
