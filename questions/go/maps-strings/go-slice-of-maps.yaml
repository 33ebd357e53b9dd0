id: go-slice-of-maps
title: A tally for each day
difficulty: medium
tags: [maps, slices, zero-value]
language: go
code: |
  package main

  import "fmt"

  func main() {
  	days := make([]map[string]int, 2)
  	before := days[0]["tea"]
  	days[0]["tea"]++
  	fmt.Println(before, days[0]["tea"], days[1]["tea"])
  }
shuffle: true
options:
  - text: 0 1 0
    why: This has `make` create the two maps as well. It only fills the slice with zero values.
  - text: 0 1 1
    why: This fills the slice with one shared map. It holds no map at all.
  - text: It panics
    outcome: crash
  - text: It does not compile
    outcome: compile-error
    why: An element of a map can be incremented, and whether the map exists is found at run time.
hint: What does this `make` put in each element?
explanation:
  - >-
    `make` creates a slice of two zero values, and the zero value of a map is nil. Reading
    `days[0]["tea"]` gives 0. `days[0]["tea"]++` has to store an entry in the nil map, and panics.
    It needs `days[0] = map[string]int{}` first.
  - >-
    **Rule:** `make` creates one level. The maps and slices inside it start as nil.
