id: rt-stack-returned-procedure
title: A procedure returned as a result
difficulty: medium
tags: [stack, closures]
prompt: Records are kept on a stack, and scope is static. What is the result?
language: frames
flags: [--storage=stack]
code: |
  procedure scaler(factor)
    procedure scale(x)
      return x * factor
    end
    return scale
  end
  var factor := 10
  var triple := scaler(3)
  print triple(7)
shuffle: true
options:
  - text: 21
    why: That needs the record of `scaler` to be kept after it returns, as on a heap.
  - text: 70
    why: >-
      Static scope does not fall back on the global. The `factor` in `scale` always means the
      parameter of `scaler`.
  - text: It follows a link to a record that is gone
    outcome: undefined
  - text: It is refused, as `factor` is not in scope in `scale`
    outcome: compile-error
    why: >-
      The name is in scope, since `scale` is nested in `scaler`. Scope and lifetime are different
      things.
hint: >-
  Find the record that holds the `factor` which `scale` uses. When is it pushed, and when is it
  popped?
explanation: |
  `scaler(3)` pushes a record with `factor` = 3, and returns `scale` together with a link to that
  record. The return pops the record. `triple(7)` then follows its access link to look for `factor`,
  and the link dangles. Compiled code would read whatever had been pushed there since.

  **Rule:** a stack cannot support returning a nested procedure that uses its maker's variables.
