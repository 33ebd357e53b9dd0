id: go-method-set-of-a-value
title: A pointer method and an interface
difficulty: medium
tags: [interfaces, methods, pointers]
language: go
code: |
  package main

  import "fmt"

  type Counter struct{ n int }

  func (c *Counter) Tick() { c.n++ }

  type Ticker interface{ Tick() }

  func main() {
  	var c Counter
  	c.Tick()
  	var t Ticker = c
  	t.Tick()
  	fmt.Println(c.n)
  }
shuffle: true
options:
  - text: 1
    why: >-
      This lets `t.Tick()` work on the copy in the interface. A boxed value has no address that a
      method may use.
  - text: 2
    why: >-
      That needs `var t Ticker = &c`. Go adds the `&` for a method call, but not for a conversion.
  - text: It does not compile
    outcome: compile-error
  - text: It panics at `t.Tick()`
    outcome: crash
    why: >-
      This checks the method at run time. An assignment to an interface is checked by the compiler.
hint: >-
  `c.Tick()` is short for something. Could the same shorthand work for a copy held in an interface?
explanation:
  - >-
    `c.Tick()` is fine: `c` is a variable, so it means `(&c).Tick()`. But `Tick` belongs to
    `*Counter`, not to `Counter`, and `var t Ticker = c` is refused. The interface would hold a
    copy, and every tick would be lost on it.
  - >-
    **Rule:** methods with pointer receivers are in the method set of `*T` alone, so only the
    pointer satisfies the interface.
