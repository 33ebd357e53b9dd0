id: gate-cs-2026-1-53
title: The child goes on, the parent leaves
source:
  exam: GATE CS
  year: 2026
  set: 1
  number: 53
  url: https://gateoverflow.in/523027
  citation: restated
difficulty: medium
tags: [pyq, processes, loops]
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
          if (fork() == 0)
              continue;
          break;
      }
      ++*hellos; // say hello

      while (wait(NULL) > 0)
          continue;
      if (getpid() == original)
          printf("%d\n", *hellos);
  }
published: 4
hint: After each `fork`, how many processes are still inside the loop?
explanation: |
  `fork` returns 0 in the child, which goes on to the next pass, while the parent breaks out. So
  the original makes one child at `i` = 0, that child makes one at `i` = 1, and the grandchild
  makes one at `i` = 2. The last child finds `i` = 3 and leaves the loop as well.

  The processes form a chain of ${answer}, and each says hello once.

  **Rule:** the number of processes doubles on each pass only if both sides of the `fork` stay in
  the loop. If one side leaves, it grows by one.
