id: go-array-for-a-slice-parameter
title: Doubling three numbers
difficulty: easy
tags: [arrays, parameters]
language: go
code: |
  package main

  import "fmt"

  func double(s []int) {
  	for i := range s {
  		s[i] *= 2
  	}
  }

  func main() {
  	a := [...]int{1, 2, 3}
  	double(a)
  	fmt.Println(a[0], a[2])
  }
shuffle: true
options:
  - text: 2 6
    why: This turns the array into a reference to its elements, as C does. Go needs `double(a[:])`.
  - text: 1 3
    why: This copies the array into the parameter. That would need a parameter of type `[3]int`.
  - text: It panics
    outcome: crash
    why: The types of arguments are checked before the program runs.
  - text: It does not compile
    outcome: compile-error
hint: What is the type of `a`?
explanation:
  - >-
    The `...` only has the compiler count the elements, so `a` is an array, of type `[3]int`.
    `double` takes a `[]int`, which is another type, and the call is refused. `double(a[:])` would
    pass a slice of `a`, and the program would print `2 6`.
  - >-
    **Rule:** an array never becomes a slice by itself. Write `a[:]`.
