id: gate-cs-2024-1-47
title: Fork, greet and wait, three times
source:
  exam: GATE CS
  year: 2024
  set: 1
  number: 47
  url: https://gateoverflow.in/422795
  citation: restated
difficulty: medium
tags: [pyq, processes, loops, wait]
marks: 2
type: nat
prompt: |
  How many times is the line marked `say hello` executed, over all processes? The counter is in
  shared memory, and the original process prints it last. Every `fork` succeeds.

  The answer is what the program prints.
language: c
code: |
  #include <stdatomic.h>
  #include <stdio.h>
  #include <sys/mman.h>
  #include <sys/wait.h>
  #include <unistd.h>

  int main(void) {
      pid_t original = getpid();
      atomic_int *hellos = mmap(
          NULL, sizeof(atomic_int), PROT_READ | PROT_WRITE,
          MAP_SHARED | MAP_ANONYMOUS, -1, 0);

      for (int i = 0; i < 3; i++) {
          fork();
          ++*hellos; // say hello
          wait(NULL);
      }

      if (getpid() == original)
          printf("%d\n", *hellos);
  }
published: 14
hint: >-
  Count the processes that come out of the `fork` in each pass. Does `wait` remove any of them
  from the loop?
explanation: |
  A child inherits `i` and carries on from the `fork`, so parent and child both finish that pass
  and run the later ones. The marked line is reached by 2 processes with `i` = 0, by 4 with `i` =
  1 and by 8 with `i` = 2, which makes ${answer}.

  `wait` only holds a parent back until its child is done. In a process with no child it returns
  at once.

  **Rule:** a statement after a `fork` in a loop of n passes runs 2 + 4 + … + 2ⁿ times. Waiting
  changes the order, not the count.
