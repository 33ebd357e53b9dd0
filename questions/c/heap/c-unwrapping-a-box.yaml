id: c-unwrapping-a-box
title: Taking an item out of a box
difficulty: medium
tags: [free, ownership, lifetime]
prompt: Every allocation succeeds. What does C say about this program?
language: c
code: |
  #include <stdio.h>
  #include <stdlib.h>

  struct box { int *item; };

  int *unwrap(struct box *b) {
      int *item = b->item;
      free(b);
      return item;
  }

  int main(void) {
      struct box *b = malloc(sizeof *b);
      b->item = malloc(sizeof *b->item);
      *b->item = 42;
      int *p = unwrap(b);
      printf("%d\n", *p);
      free(p);
  }
shuffle: true
options:
  - text: It must print 42
    value: '42'
  - text: It must print 0
    value: '0'
    why: Freeing the box neither releases nor clears the block that its member pointed to.
  - text: It must crash at the second `free`
    outcome: crash
    why: The two calls of `free` release two different blocks.
  - text: The behaviour is undefined
    outcome: undefined
    why: >-
      `item` is a local, but its value is returned and not its address. That block is still alive.
hint: Draw the blocks. Which one does each `free` release?
explanation: |
  There are two blocks, the box and the `int`. `unwrap` copies the address of the `int` out of the
  box, and then frees only the box. `main` reads 42 from a live block, frees it once, and never uses
  `b` again.

  **Rule:** each block has its own lifetime, which does not depend on where its address was stored.
