id: rt-choose-by-name
title: A procedure that chooses
difficulty: easy
tags: [call-by-name, evaluation-order]
prompt: Parameters are passed by name. What is the result?
language: frames
flags: [--pass=name]
code: |
  procedure choose(test, yes, no)
    if test then return yes end
    return no
  end
  var total := 12, count := 0
  print choose(count = 0, -1, total / count)
shuffle: true
options:
  - text: It prints -1
    value: '-1'
  - text: It prints 0
    value: '0'
    why: >-
      This takes `count = 0` for an assignment, whose value is false, and lets a division by zero
      give 0. It is a comparison, and is true.
  - text: It divides by zero
    outcome: undefined
    why: That is call by value, which evaluates every argument before the call.
  - text: It is refused before it runs
    outcome: compile-error
    why: The divisor is a variable, so the text is sound. Only an evaluation could fail.
hint: Which of the parameters does this call use?
explanation: |
  The call evaluates nothing. `choose` uses `test`, which is true, and then `yes`, which is -1. It
  never uses `no`, so `total / count` is never evaluated.

  **Rule:** by name or by need, an argument that is not used is not evaluated, so a procedure can
  act like an `if`.
