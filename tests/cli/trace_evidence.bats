#!/usr/bin/env bats
# The evidence that is drawn from a trace: the tree of calls, and the table of values.
load ../helpers

fibonacci() {
    printf '%s\n' 'procedure fib(n)' '  if n < 2 then return n end' \
        '  return fib(n - 1) + fib(n - 2)' end "print fib($1)" | question "fib$1" frames 'ask: calls' 'of: [fib]'
}

# tree ID: as the terminal shows it.
tree() {
    runkey show "$1" --answer | sed -n '/activation tree:/,/^Toolchain/s/^│ //p'
}

@test "the tree of calls has arguments and results" {
    fibonacci 3
    equal "$(tree fib3)" "program
└─ fib(3) → 2
   ├─ fib(2) → 1
   │  ├─ fib(1) → 1
   │  └─ fib(0) → 0
   └─ fib(1) → 1"
    question gcd c 'ask: depth' 'of: [gcd]' <<'END'
static int gcd(int a, int b) {
    return b ? gcd(b, a % b) : a;
}
int main(void) {
    return gcd(12, 8) - 4;
}
END
    equal "$(tree gcd)" "main
└─ gcd(12, 8) → 4
   └─ gcd(8, 4) → 4
      └─ gcd(4, 0) → 4"
}

@test "a long tree is folded to fit a screen, and says how much is left out" {
    fibonacci 7
    run -0 tree fib7
    shows "└─ fib(5) → 5  [14 more calls, as before]"
    ((${#lines[@]} <= 20))
    fibonacci 13
    run -0 tree fib13
    shows "[at least "
    ((${#lines[@]} <= 20))
    question chain frames 'ask: depth' 'of: [f]' <<<'procedure f(n) if n > 1 then f(n - 1) end end f(40)'
    [[ $(tree chain) == *"f(29)"*"… 27 more calls"*"f(1)" ]]
    question wide frames 'ask: calls' 'of: [f]' <<<'procedure f(n) end var i for i := 1 to 50 do f(i) end'
    [[ $(tree wide) == *$'├─ f(17)\n├─ … 32 more calls\n└─ f(50)' ]]
}

@test "in a page the whole tree is there, and folds" {
    fibonacci 7
    runkey export --format html --out page.html
    grep -q '<details><summary>fib(5) → 5</summary>' page.html
    equal "$(grep -o 'fib(0) → 0' page.html | wc -l)" 8
}

@test "a question with no explanation shows the values that its variables took" {
    local code=$'total = 0\nseen = alias = []\nfor n in range(1, 2000):\n    total += n\nseen.append(n)\nprint(total)'
    question bare python <<<"$code"
    run -0 runkey check bare 1999000
    shows "0 → 1 → 3 → 6 → 10 → … → 1999000"
    [[ $output =~ alias\ +│\ \[\]\ →\ \[1999\] ]]
    equal "$(runkey show bare --answer --json --no-cache)" "$(runkey show bare --answer --json)"
    question explained python 'explanation: It adds them up.' <<<"$code"
    run -0 runkey check explained 1999000
    hides "→"
}

@test "values that may differ between runs are not shown" {
    question dice python <<<$'import random\nroll = random.random()\nprint(roll < 1)'
    run -0 runkey check dice True
    hides "Variable"
}
