id: c-counting-down-by-two
title: Counting down by twos
difficulty: medium
tags: [base-case, stack]
prompt: The program is built without optimisation, and has a stack of a few megabytes. What happens?
language: c
code: |
  #include <stdio.h>

  unsigned pairs(unsigned n) {
      if (n == 0)
          return 0;
      return 1 + pairs(n - 2);
  }

  int main(void) {
      printf("%u\n", pairs(7));
  }
shuffle: true
options:
  - text: It prints 3
    value: '3'
    why: The test is `n == 0`, so the recursion does not stop at 1.
  - text: It prints 4
    value: '4'
    why: An unsigned subtraction does not stop at 0. It wraps round to a very large number.
  - text: It runs out of stack and crashes
    outcome: crash
  - text: It runs for ever, and prints nothing
    outcome: timeout
    why: A loop could, but here each call waits for the next, and keeps a frame while it does.
hint: List the first six arguments. What does each call hold on to while it waits?
explanation: |
  The arguments are 7, 5, 3, 1 and then, since unsigned arithmetic wraps, 4294967295. They stay odd,
  so none is ever 0. Each call keeps its frame in order to add 1 later. The stack fills up, and the
  system stops the program before anything is printed.

  **Rule:** every path must land on the base case, and not step over it. Here the test should be
  `n < 2`.
