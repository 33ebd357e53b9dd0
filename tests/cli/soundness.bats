#!/usr/bin/env bats
# The cross-checks: what they catch, and what they leave alone.
load ../helpers

@test "every unsound program is refused, for its own reason" {
    as_tagged "$FIXTURES/soundness/unsound.yaml" 92
    equal "$(field two-increments answer)" null
    [[ $(field argument-order message) == *'2 1'*'1 2'* ]]
    equal "$(json '.diagnostics[] | select(.message | contains("freed twice")) | .line')" \
        "$(grep -n -A9 'id: double-free' "$FIXTURES/soundness/unsound.yaml" | tail -1 | cut -d- -f1)"
    [[ $(field only-gcc-refuses message) == *'g++'*'two or more data types'*'clang++'*7* ]]
    [[ $(field no-dialect-chosen message) == *'dialect: exam'*-std* ]]
    [[ $(field old-address message) == *'from run to run'* ]]
    [[ $(field elided-copy message) == *'copy is elided'* ]]
    equal "$(json '[.diagnostics[] | select(.message | contains("order of evaluation"))][0].line')" \
        "$(grep -n 'twice() - more()' "$FIXTURES/soundness/unsound.yaml" | cut -d: -f1)"
}

@test "no sound look-alike is accused, or warned of" {
    as_tagged "$FIXTURES/soundness/sound.yaml" 69
    equal "$(json '.diagnostics | length')" 0
}

@test "what gcc 14 made an error gets the same verdict from every gcc" {
    local old=('static x;' 'int f(void) { return g(); } int g(void) { return 0; }' 'int *p = 5;'
        'int a[2], *p = &a;' 'int f(void) { return; }' 'void f(i);')
    for i in "${!old[@]}"; do
        local code="${old[i]} int puts(const char *); int main(void) { puts(\"42\"); }"
        question "plain-$i" c "tags: [no-answer]" <<<"$code"
        question "exam-$i" c "dialect: exam" "published: 42" <<<"$code"
    done
    as_tagged bank 12 --quick
}

@test "the learner is told what the platform decides" {
    question sign c "flags: [-funsigned-char]" <<'C'
#include <stdio.h>
int main(void) { char c = '\xC8'; printf("%d", c > 0); }
C
    run --separate-stderr -0 runkey show sign --json
    [[ $(json .holds_for) == *'(unsigned char, 4-byte int, 8-byte long, 8-byte pointers, little-endian)' ]]
}

# Each day takes other programs. DISGUISES=0 takes them all, and DISGUISE_SEED repeats a draw.
@test "comments, dead blocks, unused declarations, names and layout change no verdict" {
    local seed=${DISGUISE_SEED:-$(date +%F)}
    echo "DISGUISE_SEED=$seed"
    run -0 python3 "$BATS_TEST_DIRNAME/disguises.py" "$RUNKEY" "${DISGUISES:-3}" "$seed" \
        "$FIXTURES/soundness" "$BATS_TEST_DIRNAME/../../questions"
    [[ $output =~ ^[0-9]+\ programs$ ]] || equal "$output" "no difference"
}
