id: c-largest-so-far
title: The largest element so far
difficulty: easy
tags: [initialisers, stack]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>

  int largest(const int *v, int n) {
      int best;
      for (int i = 0; i < n; i++)
          if (v[i] > best)
              best = v[i];
      return best;
  }

  int main(void) {
      int v[] = {-8, -3, -5};
      printf("%d\n", largest(v, 3));
  }
shuffle: true
options:
  - text: It must print -3
    value: '-3'
    why: That needs `best` to start at `v[0]`, or below all the elements. Nothing sets it.
  - text: It must print 0
    value: '0'
    why: A static variable would start at 0. An automatic one has no starting value.
  - text: It does not compile
    outcome: compile-error
    why: A compiler may warn of this, but it is not required to notice.
  - text: The behaviour is undefined
    outcome: undefined
hint: Trace the very first comparison.
explanation: |
  The first pass compares -8 with `best`, which has never been given a value. That read is
  undefined. In practice it finds whatever was left in that place, which can change with the
  compiler or with the calls made before.

  **Rule:** give an automatic variable a value on every path that reads it.
