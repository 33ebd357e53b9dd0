id: rt-sliding-compaction
title: New addresses after compaction
difficulty: medium
tags: [mark-and-compact, fragmentation]
params:
  first: [2, 3, 5]
  third: [4, 6]
prompt: >-
  Five objects lie end to end from address 0, and marking has found three of them live. The
  compactor slides those down, in order. What are the new addresses of objects 2 and 4, and the
  first free address? The answer is what the program prints.
language: frames
code: |
  var size[5] := [${first}, 8, ${third}, 7, 9]
  var marked[5] := [1, 0, 1, 0, 1]
  var new_address[5], free := 0, i

  for i := 0 to 4 do
    if marked[i] then
      new_address[i] := free
      free := free + size[i]
    end
  end
  print new_address[2], new_address[4], free
distractors:
  - mutate:
      from: if marked[i] then
      to: if 1 then
    why: These are the old addresses, which mark and sweep would keep.
  - mutate:
      from: free := free + size[i]
      to: free := free + 1
    why: This numbers the survivors, as if each took one word.
  - mutate:
      from: '[1, 0, 1, 0, 1]'
      to: '[1, 0, 1, 1, 1]'
    why: This closes only the first gap. Each object moves down by all the garbage below it.
hint: An object's new address depends only on the live objects below it.
explanation: |
  Object 0 stays at 0. Object 2 follows it, at ${first}, and object 4 follows that, at ${first} +
  ${third}. Its 9 words end where the free space begins. The 8 + 7 words of garbage are now part of
  that one hole. The output is `${answer}`.

  **Rule:** after sliding compaction, an object's address is the total size of the live objects
  below it.
