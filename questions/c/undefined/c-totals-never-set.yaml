id: c-totals-never-set
title: Totals with no initialiser
difficulty: easy
tags: [initialisers, static]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>

  int total;

  int add(int n) {
      static int calls;
      int result;
      calls++;
      total += n;
      result = total * calls;
      return result;
  }

  int main(void) {
      add(3);
      printf("%d\n", add(4));
  }
shuffle: true
options:
  - text: It must print 14
    value: '14'
  - text: It must print 7
    value: '7'
    why: '`calls` is static, so it does not go back to 0 for the second call.'
  - text: It does not compile
    outcome: compile-error
    why: C does not require a variable to have an initialiser.
  - text: The behaviour is undefined
    outcome: undefined
    why: Static objects start at zero, and the one automatic variable is assigned before it is read.
hint: Three variables have no initialiser. For each, what is its storage, and what is its first use?
explanation: |
  `total` and `calls` have static storage, so both start at 0. `result` starts with no value, but is
  written before it is read. After two calls `total` is 7 and `calls` is 2, which gives 14.

  **Rule:** a static object with no initialiser is zero. An automatic one must be set before it is
  read.
