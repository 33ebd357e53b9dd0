id: go-deep-recursion
title: A very deep recursion
difficulty: easy
tags: [stack-growth, recursion]
language: go
code: |
  package main

  import "fmt"

  func count(n int) int {
  	if n == 0 {
  		return 0
  	}
  	return 1 + count(n-1)
  }

  func main() {
  	fmt.Println(count(500_000))
  }
shuffle: true
options:
  - text: 500000
  - text: Some other number
    otherwise: true
    why: >-
      This has deep frames overwrite other memory. Each call checks for room before it uses its
      frame.
  - text: It crashes with a stack overflow
    outcome: crash
    why: This gives a goroutine a fixed stack, as a C thread has. It starts small, but grows.
  - text: It does not compile
    outcome: compile-error
    why: The compiler puts no bound on recursion, and underscores are allowed in numbers.
hint: A goroutine starts with a stack of a few KiB. What happens when a call finds it full?
explanation:
  - >-
    On entry, `count` checks that its frame fits. When it does not, the runtime makes a stack of
    twice the size, copies the frames over and carries on. These calls need some tens of megabytes
    at most, far below the default limit of 1 GB on a 64-bit machine. The recursion finishes, and
    the program prints `${answer}`.
  - >-
    **Rule:** a goroutine's stack grows on demand, so deep recursion costs memory long before it
    fails.
