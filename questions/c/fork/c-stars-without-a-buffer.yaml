id: c-stars-without-a-buffer
title: Forking after setvbuf
difficulty: medium
tags: [fork, buffering]
prompt: No call fails. Taking parent and children together, what appears on the screen?
language: c
code: |
  #include <stdio.h>
  #include <unistd.h>

  int main(void) {
      setvbuf(stdout, NULL, _IONBF, 0);
      fork();
      printf("*");
      fork();
      printf("*");
  }
shuffle: true
options:
  - text: 2 stars
    value: '**'
    why: The children inherit standard output, so their stars appear as well.
  - text: 4 stars
    value: '****'
    why: That is one star for each process, and leaves out those printed before the second `fork`.
  - text: 6 stars
    value: '******'
  - text: 8 stars
    value: '********'
    why: That needs the first stars to wait in a buffer and be copied. Here each is written at once.
hint: '`_IONBF` turns buffering off. How many processes reach each `printf`?'
explanation: |
  With no buffer, each star is written when it is printed, and the second `fork` has no output to
  copy. Two processes reach the first `printf` and four the second, which makes 6 stars. Without the
  call of `setvbuf`, there would be 8.

  **Rule:** when output is unbuffered, text appears once for each call that prints it.
