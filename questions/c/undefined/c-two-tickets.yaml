id: c-two-tickets
title: Two calls as arguments
difficulty: hard
tags: [evaluation-order, sequence-points]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>

  int ticket(void) {
      static int issued;
      return ++issued;
  }

  int main(void) {
      printf("%d %d\n", ticket(), ticket());
  }
shuffle: true
options:
  - text: It must print `1 2`
    value: 1 2
    why: The comma between arguments is not the comma operator, and sets no order.
  - text: It must print `2 1`
    value: 2 1
    why: Some compilers evaluate arguments from the right, but the language does not require it.
  - text: It prints `1 2` or `2 1`, as the compiler chooses
    outcome: varies
  - text: The behaviour is undefined, so it might do anything
    outcome: undefined
    why: >-
      That would be so with `++issued` written in both arguments. Two function bodies never overlap.
hint: Is there an order between the two calls? Can one of them start while the other is half done?
explanation: |
  One call of `ticket` runs wholly before the other, so the two increments do not clash: one call
  returns 1 and the other 2. But C does not say which argument is evaluated first. On x86-64, gcc
  starts from the right and clang from the left.

  **Rule:** the order of arguments is unspecified. Put calls with side effects in separate
  statements.
