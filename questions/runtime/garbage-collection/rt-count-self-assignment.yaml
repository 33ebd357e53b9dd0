id: rt-count-self-assignment
title: Assigning a pointer to itself
difficulty: hard
tags: [reference-counts]
prompt: '`assign` keeps the counts up to date as it stores a pointer. What is the result?'
language: c
code: |
  #include <stdio.h>
  #include <stdlib.h>

  typedef struct { int count, value; } Box;

  void assign(Box **slot, Box *box) {
      if (*slot && --(*slot)->count == 0)
          free(*slot);
      if (box)
          box->count++;
      *slot = box;
  }

  int main(void) {
      Box *p = NULL;
      assign(&p, calloc(1, sizeof(Box)));
      p->value = 7;
      assign(&p, p);
      printf("%d %d\n", p->count, p->value);
      assign(&p, NULL);
  }
shuffle: true
options:
  - text: 1 7
    why: The two changes do cancel, but the count passes through zero between them.
  - text: 2 7
    why: This counts the new pointer, and forgets that the old one is overwritten.
  - text: It does not compile
    outcome: compile-error
    why: Nothing forbids passing both `&p` and `p`, and the result of `calloc` needs no cast.
  - text: The behaviour is undefined
    outcome: undefined
hint: Follow the count through the second call, one line at a time.
explanation: |
  After the first call the count is 1. In `assign(&p, p)`, the old target and the new one are the
  same box. Its count falls to 0 and it is freed, and then `box->count++` writes to the freed block.
  With the two steps exchanged, the count would go from 1 to 2 and back to 1.

  **Rule:** raise the count of the new target before you lower that of the old one.
