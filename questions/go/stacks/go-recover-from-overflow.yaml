id: go-recover-from-overflow
title: Recovering from endless recursion
difficulty: medium
tags: [stack-growth, recover]
language: go
code: |
  package main

  import (
  	"fmt"
  	"runtime/debug"
  )

  func forever(n int) int { return 1 + forever(n+1) }

  func main() {
  	debug.SetMaxStack(1 << 20)
  	defer func() {
  		recover()
  		fmt.Println("recovered")
  	}()
  	forever(0)
  	fmt.Println("finished")
  }
shuffle: true
options:
  - text: It prints recovered
    value: recovered
    why: >-
      This treats a stack overflow as a panic. It is a fatal error, and deferred calls do not run.
  - text: It prints recovered, then finished
    match: recovered\s+finished
    why: This resumes after the failed call. Even a real panic never does that, and this is not one.
  - text: It prints finished
    value: finished
    why: This has the recursion stop quietly at the limit. Nothing makes `forever` return.
  - text: It crashes without printing either word
    outcome: crash
hint: >-
  `recover` stops panics. Is every failure at run time a panic?
explanation:
  - >-
    The stack doubles until it would pass the limit, set here to 1 MiB. The runtime then reports
    `fatal error: stack overflow` and ends the process at once. No deferred function runs, so
    `recover` is never called.
  - >-
    **Rule:** a stack overflow cannot be recovered. Bound the depth of any recursion that input
    controls.
