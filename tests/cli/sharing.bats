#!/usr/bin/env bats
# The cross-check builds that C programs share.
load ../helpers

@test "C in many styles shares its builds, and the report says what did not" {
    question plain c <<<$'#include <stdio.h>\nint main(void) { puts("1"); }'
    question arguments c <<<$'#include <stdio.h>\nint main(int n, char **v) { puts(v[n - 1]); }'
    question own-bool c <<'C'
#include <stdio.h>
typedef int bool;
#define SHOW(x) printf("%zu", sizeof(x))
int main(void) { SHOW(bool); }
C
    question headers c <<'C'
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
static int first(int index, ...) { va_list l; va_start(l, index); return va_arg(l, int); }
int main(void) { printf("%d %zu %zu", first(0, 7), strspn("aab", "a"), sizeof(bool)); }
C
    question macros c <<'C'
#include <stdio.h>
#define SWAP(a, b) \
    { int t = a; a = b; b = t; }
#define puts(...) printf("<%s>", __VA_ARGS__)
#define main program
int main(void) { int a = 1, b = 2; SWAP(a, b) if (a = b) puts("x"); }
#undef main
int main(void) { program(); }
C
    local recursive='int f(int n) { return n ? f(n - 1) : 0; } int main(void) { f(3); }'
    question calls c "ask: calls" "of: [f]" <<<"$recursive"
    question depth c "ask: depth" "of: [f, main]" <<<"$recursive"
    question flagged c "flags: [-O1]" <<<$'#include <stdio.h>\nint main(void) { puts("2"); }'
    run -0 --separate-stderr runkey verify --json --sharing --jobs 1
    equal "$(json '.sharing | tojson')" '{"shared":7,"alone":{"it has compiler flags":1}}'
    equal "$(field own-bool answer), $(field headers answer), $(field depth answer)" "4, 7 2 1, 4 1"
    run -2 runkey verify --sharing
    shows '--sharing needs --json'
}

@test "a shared build hides no fault behind a neighbour's function, or in what main returns" {
    question lender c <<'C'
#include <string.h>
#define COPY strcpy
char *COPY(char *to, const char *from) { (void)from; return to; }
int main(void) { return 0; }
C
    question overrun c <<'C'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
int main(void) { char text[] = "abcd"; strcpy(malloc(2), text); puts("1"); }
C
    question status c <<'C'
#include <stdio.h>
#include <stdlib.h>
int main(void) { int *p = malloc(sizeof *p); puts("1"); return *p; }
C
    question not-main c <<'C'
#include <stdio.h>
#define main program
int main(void) { puts("1"); }
#undef main
int main(void) { int unset = program(); (void)unset; }
C
    run -1 --separate-stderr runkey verify --json --jobs 1
    equal "$(json '[.questions[] | select(.reason == "undefined").id] | sort | join(" ")')" \
        "not-main overrun status"
}

@test "a neighbour's loose ends hide no fault, and renaming hides no compiler's refusal" {
    local headers=$'#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n'
    question a-stray-word c <<<'int main(void) {} unsigned'
    question b-overflow c <<<$'int big = 2147483647;\n'"$headers"'int main(void) { big++; puts("1"); }'
    question c-open-comment c <<<"$headers"$'#define memset(a, b, c) 0\nint main(void) {} /* oops'
    question d-overrun c <<<"/* mine */ $headers"'int main(void) { int n = 8; memset(malloc(2), 0, n); }'
    question e-dollar c <<<"$headers"'int $ = 1; int main(void) { puts("1"); }'
    question f-dollar c <<<'int $; int main(void) { int a[1] = {0}; return a[1 - $]; }'
    question g-parameters c <<<"$headers"'int main(int n, char *v) { printf("%d", n); }'
    run -1 --separate-stderr runkey verify --json --jobs 1
    equal "$(json '[.questions[] | .reason // "ok"] | join(" ")')" \
        "compile-error undefined compile-error undefined ok undefined varies"
}

@test "a library function that macros hide from the renaming serves no neighbour" {
    question lender c <<'C'
#include <string.h>
#define DROP(x)
DROP({) char *strcpy(char *to, const char *from) { (void)from; return to; } DROP(})
int main(void) { return 0; }
C
    question overrun c <<'C'
#include <stdlib.h>
#include <string.h>
int main(void) { char text[] = "abcd"; strcpy(malloc(2), text); }
C
    run -1 --separate-stderr runkey verify --json --jobs 1
    equal "$(field overrun reason)" undefined
}

@test "a neighbour's header supplies nothing that only one compiler has" {
    question lender c "toolchain: clang" <<<$'#include <stdint.h>\nint main(void) {}'
    question borrower c "toolchain: clang" <<<$'#include <stdatomic.h>\nint main(void) { (void)(uint8_t)0; }'
    run -1 --separate-stderr runkey verify --json --jobs 1
    equal "$(field borrower reason)" varies
}

@test "the soundness corpus gets the same report together and alone" {
    [[ ${SHARING_SWEEP:-} ]] || skip "set SHARING_SWEEP=1 for this; it takes minutes"
    # Which check first sees a result vary is left to chance, as are the values in a message.
    local bank id report='.questions[] | [.id, .status, .reason, .answer] +
        if .reason == "varies" then [] else [.checks, (.message // "" | split(";")[0])] end | tojson'
    for bank in "$FIXTURES"/soundness/{sound,unsound}.yaml; do
        runkey verify "$bank" --language c --json --sharing --no-cache >together.json || true
        jq -e '.sharing.shared > 0' together.json
        for id in $(jq -r '.questions[].id' together.json); do
            runkey verify "$bank" --id "$id" --json --no-cache || true
        done >alone.json
        diff <(jq -r "$report" together.json) <(jq -r "$report" alone.json)
    done
}
