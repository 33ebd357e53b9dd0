id: c-counting-past-zero
title: A loop that counts down past zero
difficulty: medium
tags: [overflow, unsigned, loops]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>

  int main(void) {
      int v[4] = {1, 2, 4, 8};
      int sum = 0;
      for (size_t i = 3; i < 4; i--)
          sum += v[i];
      printf("%d\n", sum);
  }
shuffle: true
options:
  - text: It must print 15
    value: '15'
  - text: It must print 14
    value: '14'
    why: 0 is less than 4, so the pass for `v[0]` is made too.
  - text: It never ends
    outcome: timeout
    why: >-
      A falling unsigned value does not stay below 4 for ever. After 0 comes the largest `size_t`.
  - text: The behaviour is undefined
    outcome: undefined
    why: >-
      Unsigned arithmetic wraps by definition, and the test fails before the wrapped index is used.
hint: What is the type of `i`, and what does the test see after the pass with `i == 0`?
explanation: |
  The loop adds `v[3]` down to `v[0]`, which makes 15. Then `i--` takes the unsigned 0 round to
  `SIZE_MAX`. That is not less than 4, so the loop ends without using it as an index.

  **Rule:** unsigned arithmetic wraps round, and that is defined. Only signed arithmetic overflows.
