id: c-free-in-a-loop
title: Summing a list while freeing it
difficulty: medium
tags: [free, linked-lists, lifetime]
prompt: Every allocation succeeds. What does C say about this program?
language: c
code: |
  #include <stdio.h>
  #include <stdlib.h>

  struct node { int value; struct node *next; };

  struct node *push(int value, struct node *next) {
      struct node *n = malloc(sizeof *n);
      *n = (struct node){value, next};
      return n;
  }

  int main(void) {
      struct node *list = push(1, push(2, push(4, NULL)));
      int sum = 0;
      for (struct node *n = list; n; n = n->next) {
          sum += n->value;
          free(n);
      }
      printf("%d\n", sum);
  }
shuffle: true
options:
  - text: It must print 7
    value: '7'
    why: Each value is read in time, but the step of the loop runs after the body.
  - text: It must print 1
    value: '1'
    why: '`free` is not required to clear the node, so `next` does not become null.'
  - text: It must crash
    outcome: crash
    why: Freed memory usually stays readable, so a crash cannot be counted on.
  - text: The behaviour is undefined
    outcome: undefined
hint: Rewrite the `for` as a `while`, with its third part where it really runs.
explanation: |
  The first pass adds 1 and frees the first node. Then `n = n->next` reads a member of that freed
  node, which is undefined, whatever happens to be left in it.

  **Rule:** take all that you need from a block before you free it. Here, save `n->next` first.
