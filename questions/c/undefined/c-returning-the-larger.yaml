id: c-returning-the-larger
title: A function that returns a pointer
difficulty: hard
tags: [lifetime, stack]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>

  int *larger(int *a, int *b) {
      int *best = *a > *b ? a : b;
      return best;
  }

  int raised(int x, int y) {
      int *p = larger(&x, &y);
      *p += 10;
      return x + 2 * y;
  }

  int main(void) {
      printf("%d\n", raised(3, 4));
  }
shuffle: true
options:
  - text: It must print 31
    value: '31'
  - text: It must print 11
    value: '11'
    why: '`larger` returns the address of `y` itself, so the addition changes `y` and not a copy.'
  - text: It does not compile
    outcome: compile-error
    why: A parameter is an ordinary local variable, and its address may be taken.
  - text: The behaviour is undefined
    outcome: undefined
    why: '`larger` returns an address in the frame of `raised`, which is still running.'
hint: In whose frame is the object that `p` points to?
explanation: |
  `best` dies when `larger` returns, but its value, the address of `y`, is copied out first. `y`
  belongs to `raised`, and is still alive. It becomes 14, and the result is 3 + 2 × 14 = 31.

  **Rule:** a returned pointer dangles only if its target has died. Ask who owns the target, and not
  the pointer.
