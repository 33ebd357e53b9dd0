id: go-field-of-a-map-element
title: Updating a struct in a map
difficulty: medium
tags: [maps, structs, addressability]
language: go
code: |
  package main

  import "fmt"

  type Score struct{ points int }

  func main() {
  	scores := map[string]Score{"ann": {1}}
  	scores["ann"].points++
  	fmt.Println(scores["ann"].points)
  }
shuffle: true
options:
  - text: 2
    why: This treats a map element like a slice element. That would work with `map[string]*Score`.
  - text: 1
    why: This increments a temporary copy. Go refuses the statement rather than lose the update.
  - text: It does not compile
    outcome: compile-error
  - text: It panics
    outcome: crash
    why: The map is made and has the key. The trouble is found before the program runs.
hint: A map moves its entries when it grows. What does that rule out?
explanation:
  - >-
    Assigning to one field needs the address of the struct. A map's entries move as it grows, so
    they are not addressable, and the compiler refuses `scores["ann"].points++`. Copy the struct
    out, change it and store it back, or keep pointers in the map.
  - >-
    **Rule:** a map element can be read or replaced as a whole, but not changed in part or pointed
    at.
