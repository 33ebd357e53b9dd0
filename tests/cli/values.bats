#!/usr/bin/env bats
# The values in a trace of C or C++: types, what pointers point at, heap blocks and library classes.
# shellcheck disable=SC2154 # bats sets these variables

load ../helpers

# trace FILE [FLAG…]: saves standard input there, and traces it.
trace() {
    write "$1"
    run --separate-stderr runkey trace "$@" --quick --json
    [[ $status == 0 ]] || { echo "$stderr" && false; }
}

# shown LINE NAME…: at the last step of the line. "?" is unset, and "!" follows what dangles.
shown() {
    local line=$1 name
    for name in "${@:2}"; do
        json "def shown: (.points_to // .value
                          // if .members then \"{\" + ([.members[] | shown] | join(\" \")) + \"}\"
                             else \"?\" end)
                         + if .dangling then \"!\" elif .leaked then \" leaked\" else \"\" end;
              [.steps[] | select(.event == \"line\" and .line == $line)][-1]
              | [(.frames[-1].variables + .statics + .heap)[] | select(.name == \"$name\") | shown]
              | join(\" and \")"
    done | paste -sd '|'
}

@test "types are named as the source has them, and a pointer names the part that it points at" {
    for toolchain in gcc clang; do
        trace a.c --toolchain "$toolchain" <<'C'
typedef struct { int x, y; } Point;
int twice(int n) { return 2 * n; }
int large[5000];
int main(void) {
    int m[2][3] = {{0}}, a[4] = {0}, b[4] = {0};
    int (*row)[3] = m + 1, *cell = m[1], (*f)(int) = twice, *far = &large[4000];
    Point p = {1, 2};
    int *y = &p.y, *unset, *wild = (int *)16;
    int *end_a = a + 4;
    int *end_b = b + 4;
    const char *const text = "hi\n";
    unsigned long none = 0;
    return none;
}
C
        equal "$(shown 13 row cell f far y unset wild)" "m[1]|m[1][0]|twice|large[4000]|p.y|?|nowhere (wild)"
        equal "$(shown 13 end_a end_b text)" 'one past the end of a|one past the end of b|literal "hi\n"'
        equal "$(json '.steps[-1].frames[0].variables | INDEX(.name)
                       | [.m, .row, .f, .p, .text, .none | .type] | join("|")')" \
            "int[2][3]|int (*)[3]|int (*)(int)|Point|const char *const|unsigned long"
        equal "$(json '.steps[0].statics[0].members[-1].value')" "4900 more"
    done
}

@test "a variable-length array and bit-fields are read under both compilers" {
    for toolchain in gcc clang; do
        trace a.c --toolchain "$toolchain" <<'C'
struct { unsigned low : 3; int high : 9; } bits = {5, -200};
int main(void) {
    int n = 3;
    int v[n];
    v[1] = bits.low;
    return v[1] - 5;
}
C
        equal "$(shown 6 v bits)" "{? 5 ?}|{5 -200}"
    done
}

@test "a pointer dangles when its target ends, and still does when another takes that place" {
    trace a.c <<'C'
int *kept;
void keep(void) { int x = 1; kept = &x; }
int other(void) {
    int y = 2;
    return y;
}
int main(void) {
    int n = 1, *p;
    {
        int n = 2;
        p = &n;
    }
    keep();
    return other() - 2;
}
C
    equal "$(shown 11 n p)" "1 and 2|?"
    equal "$(shown 13 n p)" "1|n!"
    equal "$(shown 5 kept)" "x in keep!"
}

@test "a block takes its type from pointers, and keeps it when it leaks" {
    trace a.c <<'C'
#include <stdlib.h>
struct node { struct node *left, *right; };
struct node *join(struct node *left, struct node *right) {
    struct node *n = malloc(sizeof *n);
    n->left = left, n->right = right;
    return n;
}
int main(void) {
    struct node *root = join(join(0, 0), join(0, 0));
    int *v = malloc(3 * sizeof *v);
    v[1] = 7;
    free(root);
    v = 0;
    return 0;
}
C
    equal "$(shown 12 root v 'heap 4')" "heap 3|heap 4[0]|{? 7 ?}"
    equal "$(json '[.steps[] | select(.line < 13) | .heap[] | select(.leaked)] | length')" 0
    equal "$(shown 14 root 'heap 1' 'heap 4')" "heap 3!|{NULL NULL} leaked|{? 7 ?} leaked"
}

@test "C++ shows its library's classes by what they hold, and their blocks as part of them" {
    trace a.cpp <<'C'
#include <map>
#include <memory>
#include <string>
#include <vector>
struct Base { virtual ~Base() = default; };
struct Derived : Base { int n = 4; };
int main() {
    std::string s = "long enough to need a block";
    std::vector<int> v{1, 2};
    int &second = v[1];
    std::map<int, char> m;
    m[2] = 'b', m[1] = 'a';
    std::shared_ptr<Base> p = std::make_shared<Derived>();
    v.push_back(3);
    return 0;
}
C
    equal "$(shown 14 s v second p)" '"long enough to need a block"|size 2|v[1]|heap 1'
    equal "$(shown 15 v second)" "size 3|the old v[1]!"
    equal "$(json '[.steps[] | select(.line == 15)][0]
                   | [.heap[].type, (.frames[0].variables[] | select(.name == "m")
                                     | .type, .members[].members[].value)] | join(" ")')" \
        "Derived std::map<int, char> 1 'a' 2 'b'"
}

@test "a block is not leaked while its constructors run" {
    trace a.cpp <<'C'
struct Point { int x; Point() : x(0) {} };
void several() { delete[] new Point[3]; }
int main() {
    several();
    new Point;
    return 0;
}
C
    equal "$(json '[.steps[].heap[] | select(.leaked) | .line] | unique | join(" ")')" 5
}
