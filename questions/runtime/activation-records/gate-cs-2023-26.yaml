id: gate-cs-2023-26
title: Drawing an activation tree
source:
  exam: GATE CS
  year: 2023
  number: 26
  url: https://gateoverflow.in/399285
  citation: restated
marks: 2
difficulty: easy
tags: [pyq, activation-tree, recursion]
prompt: |
  This program writes out its own activation tree. Each activation is followed, in brackets, by
  those that it starts. Which tree is it?

  The answer is what the program prints.
language: c
code: |
  #include <stdio.h>

  void f1(void) { printf("f1 "); }
  void f3(void) { printf("f3 "); }

  void f2(int n) {
      printf("f2( ");
      f3();
      if (n == 1)
          f1();
      else
          f2(n - 1);
      printf(") ");
  }

  int main(void) {
      printf("main( ");
      f1();
      f2(2);
      f3();
      printf(")\n");
  }
options:
  - text: main( f1 f2( f3 f1 ) f3 )
    why: This has one node for `f2`, as a call graph would. A tree has one for each activation.
  - text: main( f1 f2( f3 f2( f3 f1 ) ) f3 )
  - text: main( f1 f2( f3 ) f2( f3 f1 ) f3 )
    why: >-
      This makes the recursive call a sibling of its caller. It starts before its caller has
      returned, so it is a child.
  - text: main( f1 f2( f3 f2( f3 f1 ) f1 ) f3 )
    why: This lets `f2(2)` call `f1` too, as if the inner call had changed its `n` to 1.
published: main( f1 f2( f3 f2( f3 f1 ) ) f3 )
hint: Every call is a new node, under the activation that was running when it was made.
explanation: |
  `main` has three children: `f1`, `f2(2)` and `f3`. `f2(2)` calls `f3` and then `f2(1)`. `f2(1)`
  calls `f3` and then `f1`. The other functions call nothing, so they are leaves.

  **Rule:** an activation tree has one node for each call, with its children in the order in which
  they were called.
