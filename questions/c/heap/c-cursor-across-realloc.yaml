id: c-cursor-across-realloc
title: A cursor into a block that grows
difficulty: medium
tags: [realloc, lifetime]
prompt: Every allocation succeeds. What does C say about this program?
language: c
code: |
  #include <stdio.h>
  #include <stdlib.h>

  int main(void) {
      int *v = malloc(2 * sizeof *v);
      v[0] = 10;
      v[1] = 20;
      int *last = &v[1];

      v = realloc(v, 3 * sizeof *v);
      v[2] = *last + 10;
      printf("%d\n", v[2]);
      free(v);
  }
shuffle: true
options:
  - text: It must print 30
    value: '30'
    why: It often does, when the block happens to grow in place. Nothing promises that.
  - text: It must print 10
    value: '10'
    why: '`realloc` does not clear the old block. That block is simply no longer yours to read.'
  - text: It must crash
    outcome: crash
    why: Nothing checks a pointer when it is used. A stale one often seems to work.
  - text: The behaviour is undefined
    outcome: undefined
hint: The assignment updates `v`. Which block does `last` point into?
explanation: |
  `realloc` ends the life of the old block and returns a new one with the same contents. `v` is
  updated, but `last` still points into the old block, so `*last` is a use after free. That is so
  even if the new block has the same address.

  **Rule:** a successful `realloc` invalidates every pointer into the block. Keep an index instead.
