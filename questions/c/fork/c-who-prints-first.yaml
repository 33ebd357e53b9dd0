id: c-who-prints-first
title: A line from each process
difficulty: easy
tags: [fork, wait, scheduling]
prompt: Standard output is a terminal, and `fork` succeeds. What can be said of the output?
language: c
code: |
  #include <stdio.h>
  #include <sys/wait.h>
  #include <unistd.h>

  int main(void) {
      if (fork() == 0) {
          puts("child");
          return 0;
      }
      puts("parent");
      wait(NULL);
  }
shuffle: true
options:
  - text: It is always `parent` and then `child`
    match: 'parent\s+child\s*'
    why: The parent often gets there first, but only because it was already running.
  - text: It is always `child` and then `parent`
    match: 'child\s+parent\s*'
    why: That needs the `wait` to come before the parent's `puts`.
  - text: Both lines appear, in either order
    outcome: varies
  - text: Only `parent` appears
    value: parent
    why: The child inherits standard output, and writes to the same terminal.
hint: Does anything hold back one `puts` until the other is done?
explanation: |
  After the `fork`, both processes are ready to run, and each writes its line as soon as it reaches
  `puts`. The `wait` comes after the parent's line, so it orders nothing that is printed. One order
  may turn up nearly every time, and the other is still possible.

  **Rule:** two processes run in no fixed order until one of them waits for the other.
