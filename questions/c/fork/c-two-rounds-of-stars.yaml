id: c-two-rounds-of-stars
title: Two rounds of fork and print
difficulty: hard
tags: [fork, buffering]
prompt: >-
  Standard output is a terminal, and every `fork` succeeds. What do all the processes print
  together?
language: c
code: |
  #include <stdio.h>
  #include <unistd.h>

  int main(void) {
      for (int round = 0; round < 2; round++) {
          fork();
          printf("*");
      }
  }
shuffle: true
options:
  - text: 3 stars
    value: '***'
    why: >-
      That is the number of children. The parent prints too, and so does every process in each
      round.
  - text: 4 stars
    value: '****'
    why: That is the number of processes, and leaves out the first round.
  - text: 6 stars
    value: '******'
    why: >-
      That is the number of calls of `printf`. A star that is still in the buffer is copied by
      `fork`.
  - text: 8 stars
    value: '********'
hint: There is no newline. Where is the first star when the second `fork` is made?
explanation: |
  After the first `fork`, two processes each put a star in their buffer. With no newline, nothing is
  written yet. The second `fork` copies both processes, buffers and all. Each of the four adds a
  star, and writes two when it exits. So six calls of `printf` give 8 stars.

  **Rule:** `fork` copies output that has not been written yet. Call `fflush` before it.
