id: c-static-from-a-parameter
title: Remembering the first argument
difficulty: medium
tags: [static, initialisers]
prompt: What happens when this is built as C and run?
language: c
code: |
  #include <stdio.h>

  int since_first(int now) {
      static int first = now;
      return now - first;
  }

  int main(void) {
      since_first(10);
      printf("%d\n", since_first(25));
  }
shuffle: true
options:
  - text: It prints 15
    value: '15'
    why: >-
      C++ initialises a static local when it is first reached. C does so before the program starts.
  - text: It prints 0
    value: '0'
    why: That is what an automatic `first` would give, initialised anew at each call.
  - text: The behaviour is undefined
    outcome: undefined
    why: >-
      `now` is not read before it has a value. The initialiser breaks a constraint, which the
      compiler must report.
  - text: It does not compile
    outcome: compile-error
hint: At what moment does a static variable get its first value?
explanation: |
  `first` must have its value before `main` starts, when there is no call and no `now`. So C
  requires a constant there, and rejects this program. To remember the first argument, assign it
  under a static flag.

  **Rule:** in C, the initialiser of a static object must be a constant expression.
