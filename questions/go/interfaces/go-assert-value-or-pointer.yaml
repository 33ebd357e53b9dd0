id: go-assert-value-or-pointer
title: Asking a shape for its side
difficulty: medium
tags: [interfaces, type-assertion, pointers]
language: go
code: |
  package main

  import "fmt"

  type Shape interface{ Area() int }

  type Square struct{ side int }

  func (s Square) Area() int { return s.side * s.side }

  func main() {
  	square := Square{2}
  	var shape Shape = &square
  	square.side = 3
  	fmt.Println(shape.(Square).side)
  }
shuffle: true
options:
  - text: 3
    why: >-
      This has the assertion follow the pointer, as a method call would. That needs
      `shape.(*Square)`.
  - text: 2
    why: This has the interface hold a copy of the square. It holds a copy of the pointer.
  - text: It panics
    outcome: crash
  - text: It does not compile
    outcome: compile-error
    why: >-
      That would be so if `Area` had a pointer receiver. Here both `Square` and `*Square` are
      shapes.
hint: Which types satisfy `Shape`, and which of them does `shape` hold?
explanation:
  - >-
    `Square` has the method `Area`, so a `Shape` could hold one, and the assertion compiles. But
    this one holds a `*Square`. That is a different type, so `shape.(Square)` panics.
  - >-
    **Rule:** an assertion must name exactly the type that was boxed. `T` and `*T` are not the same.
