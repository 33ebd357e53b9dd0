id: c-copy-of-an-owner
title: Cleaning up a structure and its copy
difficulty: medium
tags: [free, structures, ownership]
prompt: Every allocation succeeds. What does C say about this program?
language: c
code: |
  #include <stdlib.h>
  #include <string.h>

  struct user { char *name; };

  void clear(struct user *u) {
      free(u->name);
      u->name = NULL;
  }

  int main(void) {
      struct user a = {strdup("root")};
      struct user b = a;
      clear(&a);
      clear(&b);
  }
shuffle: true
options:
  - text: It is well defined, and ends normally
    outcome: ok
    why: >-
      Assigning the structure does not copy the string, and clearing `a.name` does not clear
      `b.name`.
  - text: It does not compile
    outcome: compile-error
    why: A structure can be initialised from another, whatever its members are.
  - text: It must be stopped with an error
    outcome: crash
    why: Some allocators notice this mistake and abort, but none is required to.
  - text: The behaviour is undefined
    outcome: undefined
hint: Count the blocks, and then the pointers to them.
explanation: |
  `b = a` copies the pointer, so both structures hold the address of one block. `clear(&a)` frees it
  and sets `a.name` to null. `b.name` still has the old address, and `clear(&b)` frees the block a
  second time.

  **Rule:** give each block one owner. Setting a pointer to null does nothing for its copies.
