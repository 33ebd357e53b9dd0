id: c-testing-for-overflow
title: A test for the largest int
difficulty: medium
tags: [overflow, optimiser]
prompt: What does C say about this program?
language: c
code: |
  #include <limits.h>
  #include <stdio.h>

  int is_largest(int n) {
      int next = n + 1;
      return next < n;
  }

  int main(void) {
      printf("%d\n", is_largest(INT_MAX));
  }
shuffle: true
options:
  - text: It must print 1
    value: '1'
    why: The hardware may wrap round, but C promises that only for unsigned types.
  - text: It must print 0
    value: '0'
    why: An optimiser may well make it 0, but another build may make it 1. Neither is promised.
  - text: It must crash
    outcome: crash
    why: C does not require an overflow to be detected.
  - text: The behaviour is undefined
    outcome: undefined
hint: Which values can `next` hold, and what is `n + 1` in this call?
explanation: |
  `INT_MAX + 1` does not fit in an `int`, so the addition is undefined before the comparison is
  reached. A plain build tends to wrap and print 1. An optimiser may reason that `n + 1` is never
  less than `n`, and print 0.

  **Rule:** test before a signed operation, as in `n == INT_MAX`, and never by looking at its
  result.
