id: go-method-on-a-result
title: A method call on a result
difficulty: hard
tags: [pointers, methods, addressability]
language: go
code: |
  package main

  import "fmt"

  type Counter struct{ n int }

  func (c *Counter) Next() int {
  	c.n++
  	return c.n
  }

  var shared Counter

  func current() Counter { return shared }

  func main() {
  	shared.Next()
  	fmt.Println(current().Next(), current().Next())
  }
shuffle: true
options:
  - text: 2 2
    why: >-
      This puts each result in a hidden variable, as C++ would. Go does not make one for a method
      call.
  - text: 2 3
    why: This has `current` return `shared` itself. That would need a result of type `*Counter`.
  - text: It panics
    outcome: crash
    why: No pointer here is nil. The trouble is found before the program runs.
  - text: It does not compile
    outcome: compile-error
hint: Write out the `&` that each call of `Next` implies.
explanation:
  - >-
    `shared.Next()` means `(&shared).Next()`, which is fine for a variable. `current()` gives a
    value that is in no variable, so it has no address, and `current().Next()` is refused. After `c
    := current()`, `c.Next()` would work, on the copy.
  - >-
    **Rule:** Go adds `&` for a pointer method only if the operand is addressable. The result of a
    call is not.
