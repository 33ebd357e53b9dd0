id: go-map-order
title: Ranging over a map
difficulty: easy
tags: [maps, range]
language: go
code: |
  package main

  import "fmt"

  func main() {
  	m := map[string]int{}
  	m["c"] = 1
  	m["a"] = 2
  	m["b"] = 3
  	for key := range m {
  		fmt.Print(key)
  	}
  	fmt.Println()
  }
shuffle: true
options:
  - text: It always prints cab
    value: cab
    why: This keeps the order of insertion, as Python does. A Go map promises no order.
  - text: It always prints abc
    value: abc
    why: This sorts the keys. `fmt` does that when it prints a whole map, but `range` does not.
  - text: It prints some other order, the same in every run
    otherwise: true
    why: >-
      This expects a fixed order set by the hashes. The runtime starts each loop at a random place.
  - text: The order can change from run to run
    outcome: varies
hint: >-
  What does the language promise about the order, and what does the runtime do to stop you relying
  on more?
explanation:
  - >-
    The order of a `range` over a map is unspecified, and the runtime starts each such loop at a
    random position. Repeated runs of this program print the three keys in different orders. With so
    few keys one order may come up most of the time, which is how such bugs pass tests.
  - >-
    **Rule:** when order matters, collect the keys in a slice and sort them.
