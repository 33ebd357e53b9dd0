id: gate-cs-2004-2
title: Can this function exchange two variables
source:
  exam: GATE CS
  year: 2004
  number: 2
  url: https://gateoverflow.in/999
  citation: restated
difficulty: easy
tags: [pyq, call-by-value, pointers]
prompt: |
  A C program has two `int` variables, `x` and `y`, to exchange. Which one of the statements about
  this function is true?

  ```c
  void exchange(int a, int b) {
      int held = a;
      a = b;
      b = held;
  }
  ```
statements:
  - text: The call `exchange(x, y)` does it.
    witness:
      language: c
      code: |
        #include <stdio.h>

        void exchange(int a, int b) {
            int held = a;
            a = b;
            b = held;
        }

        int main(void) {
            int x = 1, y = 2;
            exchange(x, y);
            printf("%d %d\n", x, y);
        }
    true_if: 2 1
  - text: The call `exchange(&x, &y)` does it.
    because: >-
      An address is not an `int`, so the call breaks a rule of the language. Some compilers only
      warn, and the function then exchanges two converted copies.
    witness:
      language: c
      flags: [-std=c17]
      ask: outcome
      code: |
        void exchange(int a, int b) {
            int held = a;
            a = b;
            b = held;
        }

        int main(void) {
            int x = 1, y = 2;
            exchange(&x, &y);
        }
    false_if: compile-error
  - text: It cannot do it, because it returns no value.
    because: This version returns no value either.
    witness:
      language: c
      code: |
        #include <stdio.h>

        void exchange(int *a, int *b) {
            int held = *a;
            *a = *b;
            *b = held;
        }

        int main(void) {
            int x = 1, y = 2;
            exchange(&x, &y);
            printf("%d %d\n", x, y);
        }
    false_if: 2 1
  - text: It cannot do it, because its parameters are passed by value.
    because: A parameter and its argument are at different addresses.
    witness:
      language: c
      code: |
        #include <stdio.h>

        int x = 1;

        void check(int a) { puts(&a == &x ? "same" : "copy"); }

        int main(void) { check(x); }
    true_if: copy
options:
  - text: Only 1
    statements: [1]
    why: This assumes call by reference, which C does not have.
  - text: Only 2
    statements: [2]
    why: Passing addresses helps only if the function takes pointers and stores through them.
  - text: Only 3
    statements: [3]
    why: A function can have effects without returning anything.
  - text: Only 4
    statements: [4]
published: Only 4
hint: Which variables do the three assignments store into?
explanation: |
  `a` and `b` are new variables in the record of `exchange`, which start as copies of the arguments.
  They are exchanged, and then popped. No way of calling the function can change that: the function
  itself has to take pointers.

  **Rule:** C passes every argument by value.
