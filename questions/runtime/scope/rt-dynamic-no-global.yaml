id: rt-dynamic-no-global
title: A name that only one caller supplies
difficulty: medium
tags: [dynamic-scope, binding-time]
prompt: Scope is dynamic, and there is no global `width`. What happens?
language: frames
flags: [--scope=dynamic]
code: |
  procedure show() print width end
  procedure wide()
    var width := 80
    show()
  end
  procedure plain() show() end
  wide()
  plain()
shuffle: true
options:
  - text: It prints 80 twice
    value: 80 80
    why: The `width` of `wide` does not linger. It is popped when `wide` returns.
  - text: It prints 80, and then fails at run time
    outcome: crash
  - text: It is refused before it runs
    outcome: compile-error
    why: That is static scope. Under dynamic scope, a name may be supplied by any future caller.
  - text: It prints 80 and then 0
    value: 80 0
    why: A search that finds no declaration has no variable to read.
ends: crash
hint: Can anyone tell from the text of `show` alone whether `width` will exist?
explanation: |
  Called from `wide`, `show` finds `width` one control link away, and prints 80. Called from
  `plain`, it searches `plain` and the program, and finds no `width`. The same line was right once
  and wrong once, so the error can only be raised during the run.

  **Rule:** dynamic scope turns an undeclared name from a compile error into a run-time error.
