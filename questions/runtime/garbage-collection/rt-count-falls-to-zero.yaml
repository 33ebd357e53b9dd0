id: rt-count-falls-to-zero
title: Dropping the head of a list
difficulty: easy
tags: [reference-counts]
params:
  kept: [2, 3]
prompt: >-
  Five objects form a list, 0 → 1 → 2 → 3 → 4. One root points to object 0, and another to object
  ${kept}. The first root is dropped. Which objects are freed, and in what order? The answer is what
  the program prints.
language: frames
code: |
  var next[5] := [1, 2, 3, 4, -1]
  var count[5] := [1, 1, 1, 1, 1]

  procedure release(object)
    if object < 0 then return end
    count[object] := count[object] - 1
    if count[object] = 0 then
      print object // freed
      release(next[object])
    end
  end

  count[${kept}] := count[${kept}] + 1 // the second root
  release(0)
distractors:
  - mutate:
      from: release(next[object])
      to: ''
    why: This forgets that a freed object gives up the pointers that it holds.
  - mutate:
      from: count[${kept}] + 1
      to: 1
    why: This frees the whole list, though the second root still points into it.
  - mutate:
      from: release(0)
      to: release(0); print ${kept}
    why: This frees object ${kept} when its count is lowered. The count falls only from 2 to 1.
hint: Write each object's count beside it before the first root is dropped.
explanation: |
  The count of object 0 falls to zero, so it is freed, and releases object 1, which is freed in
  turn. That goes on as far as object ${kept}, whose count falls from 2 to 1. It stays, and so does
  the rest of the list.

  **Rule:** freeing an object releases all that it points to, and the cascade stops at the first
  object with another owner.
