# What `doctor` tries beyond each language's own sample. Each must give its key. The id names it,
# the title says what worked, and one that is tagged `traced` must also give a trace.
id: trace-c
tags: [traced]
language: c
code: |
  #include <stdio.h>
  #include <stdlib.h>
  int main(void) {
      int *n = malloc(sizeof *n);
      *n = 6;
      printf("%d\n", *n * 7);
      free(n);
  }
published: 42
title: stepped through a C program
---
id: trace-cpp
tags: [traced]
language: cpp
code: |
  #include <cstdio>
  struct Six { int times(int n) { return 6 * n; } };
  int main() { std::printf("%d\n", Six().times(7)); }
published: 42
title: stepped through a C++ program
---
id: trace-go
tags: [traced]
language: go
code: |
  package main

  import "fmt"

  func main() { fmt.Println(6 * 7) }
published: 42
title: stepped through a Go program
---
id: trace-python
tags: [traced]
language: python
code: print(6 * 7)
published: 42
title: stepped through a Python program
---
id: threads
language: c
code: |
  #include <pthread.h>
  #include <stdio.h>
  static int n = 6;
  static void *multiply(void *unused) { n *= 7; return unused; }
  int main(void) {
      pthread_t thread;
      pthread_create(&thread, NULL, multiply, NULL);
      pthread_join(thread, NULL);
      printf("%d\n", n);
  }
published: 42
title: ran a C program with two threads
---
id: goroutines
language: go
code: |
  package main

  import "fmt"

  func main() {
      product := make(chan int)
      go func() { product <- 6 * 7 }()
      fmt.Println(<-product)
  }
published: 42
title: ran a Go program with two goroutines
---
id: solvers
prompt: What is ${six} times 7?
solver:
  language: python
  code: |
    import json
    print(json.dumps({"six": 6, "answer": 6 * 7}))
published: 42
title: took a key from a Python solver
---
id: figures
prompt: |
  How many edges has this graph?

  ```dot
  graph { a -- b }
  ```
key: 1
source: The definition of an edge
title: drew a graph with Graphviz
---
id: sql-tables
language: sql
before: |
  CREATE TABLE factors (a INTEGER, b INTEGER);
  INSERT INTO factors VALUES (6, 7);
code: SELECT a * b FROM factors;
published: 42
title: made a table and queried it
---
id: exercises
prompt: Return the product.
language: c
code: |
  #include <stdio.h>
  int times(int a, int b) {
      ${blank}
  }
solution: return a * b;
wrong:
  - return a + b;
tests:
  - run: printf("%d", times(6, 7));
title: passed a right answer to an exercise, and failed a wrong one
