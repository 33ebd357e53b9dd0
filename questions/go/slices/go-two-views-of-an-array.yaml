id: go-two-views-of-an-array
title: A short view and a long one
difficulty: medium
tags: [reslicing, capacity]
language: go
code: |
  package main

  import "fmt"

  func main() {
  	short := make([]int, 2, 8)
  	long := short[:5]
  	long[3] = 7
  	fmt.Println(len(long), short[3])
  }
shuffle: true
options:
  - text: 5 7
    why: This lets an index reach the spare capacity. Only a slice expression can.
  - text: 5 0
    why: This gives `long` an array of its own, and reads a zero past the end of `short`.
  - text: It panics
    outcome: crash
  - text: It does not compile
    outcome: compile-error
    why: >-
      The length of a slice is not part of its type, so even a constant index is checked at run
      time.
hint: Slicing and indexing each have a bound. Is it the same one?
explanation:
  - >-
    `short[:5]` is allowed, since 5 is within the capacity of 8, and `long[3] = 7` writes to the
    shared array. But `short` still has a length of 2. `short[3]` is out of range, and panics before
    anything is printed.
  - >-
    **Rule:** a slice expression may go as far as the capacity. An index must be below the length.
