id: rt-mark-and-sweep
title: What the sweep frees
difficulty: easy
tags: [mark-and-sweep, cycles]
prompt: >-
  Each of seven objects has one pointer, `next`, where -1 is null. The only root points to object 0.
  Which objects does the collector free? The answer is what the program prints.
language: frames
code: |
  //   object:    0  1  2  3  4  5   6
  var next[7] := [2, 2, 4, 5, 2, 3, -1]
  var marked[7] := [0, 0, 0, 0, 0, 0, 0], i

  procedure mark(object)
    if object < 0 or marked[object] then return end
    marked[object] := 1
    mark(next[object])
  end

  mark(0)
  for i := 0 to 6 do
    if not marked[i] then print i end // freed
  end
distractors:
  - mutate:
      from: mark(0)
      to: mark(0); mark(3)
    why: This keeps 3 and 5 because each is pointed to, as reference counts would.
  - mutate:
      from: mark(0)
      to: mark(0); mark(1)
    why: This keeps 1 because it points to a live object. Marking follows pointers forwards only.
  - mutate:
      from: mark(next[object])
      to: if object = 0 then mark(next[object]) end
    why: This stops one step from the first object. Marking goes on to any depth.
hint: Draw the arrows, and follow them from the root until you meet an object for the second time.
explanation: |
  Marking goes from 0 to 2 to 4, and back to 2, which is already marked. The sweep frees all the
  rest: 1, which points to a live object but is not pointed to; 3 and 5, which point only to each
  other; and 6.

  **Rule:** mark and sweep keeps exactly what can be reached from a root, so a dead cycle is freed
  like any other garbage.
