id: gate-cs-2019-17
title: Forking on even passes
source:
  exam: GATE CS
  year: 2019
  number: 17
  url: https://gateoverflow.in/302831
  citation: restated
difficulty: easy
tags: [pyq, processes, loops]
marks: 1
type: nat
prompt: |
  How many child processes are created in all, counting children of children? Each adds 1 to a
  counter in shared memory, which the original process prints last. Every `fork` succeeds.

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
      atomic_int *children = mmap(
          NULL, sizeof(atomic_int), PROT_READ | PROT_WRITE,
          MAP_SHARED | MAP_ANONYMOUS, -1, 0);

      for (int i = 0; i < 10; i++)
          if (i % 2 == 0)
              fork();

      while (wait(NULL) > 0)
          continue;
      if (getpid() == original)
          printf("%d\n", *children);
      else
          ++*children;
  }
published: 31
hint: How many passes reach the `fork`? A child starts with the same `i` as its parent.
explanation: |
  The `fork` is reached for `i` = 0, 2, 4, 6 and 8. Each child inherits `i` and runs the rest of
  the loop, so each of those five passes doubles the number of processes. That makes 2⁵ = 32, of
  which one is the original and ${answer} are children.

  **Rule:** k forks that every process executes give 2ᵏ processes, and so 2ᵏ − 1 new ones.
