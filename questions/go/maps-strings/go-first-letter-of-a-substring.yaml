id: go-first-letter-of-a-substring
title: A new first letter
difficulty: easy
tags: [strings, reslicing]
language: go
code: |
  package main

  import "fmt"

  func main() {
  	word := "scat"
  	tail := word[1:]
  	tail[0] = 'p'
  	fmt.Println(word, tail)
  }
shuffle: true
options:
  - text: spat pat
    why: This treats a substring as a slice of bytes. It does share them, but may not write to them.
  - text: scat pat
    why: This takes a substring for a copy that can be changed. It is a string like any other.
  - text: It panics
    outcome: crash
    why: That is what writing to a literal often does in C. Go can tell from the type of `tail`.
  - text: It does not compile
    outcome: compile-error
hint: What type does slicing a string give?
explanation:
  - >-
    `word[1:]` is a string, which shares the bytes of `word`. That is safe only because no string
    can be changed, so the compiler refuses `tail[0] = 'p'`. `tail = "p" + tail[1:]` would make a
    new string.
  - >-
    **Rule:** the bytes of a string can be read but never assigned. To edit them, convert to
    `[]byte`.
