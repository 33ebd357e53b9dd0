id: rt-buddy-or-neighbour
title: Six free units in a buddy system
difficulty: hard
tags: [buddy-system, merging]
prompt: >-
  A buddy system of 8 units starts with every unit allocated as a block of its own. `hole[a]` is the
  size of the free block that starts at address `a`, or 0. Units 1 to 6 are then freed. Which free
  blocks are there, as address and size? The answer is what the program prints.
language: frames
code: |
  var hole[8] := [0, 0, 0, 0, 0, 0, 0, 0], a

  procedure free(at, size)
    var buddy := at + size
    if at / size mod 2 = 1 then buddy := at - size end
    if size < 8 and hole[buddy] = size then
      hole[buddy] := 0
      if buddy < at then at := buddy end
      free(at, 2 * size)
    else
      hole[at] := size
    end
  end

  for a := 1 to 6 do free(a, 1) end
  for a := 0 to 7 do
    if hole[a] > 0 then print a, hole[a] end
  end
distractors:
  - text: 1 6
    why: This merges any free neighbours, as an ordinary free list does.
  - text: "1 1\n2 4\n6 1"
    why: >-
      This merges the blocks at 2 and 4, which are adjacent and of one size, but are halves of
      different blocks.
  - text: "1 4\n5 2"
    why: >-
      This pairs the units in the order in which they are freed. A block of size 2 or 4 starts at a
      multiple of its size.
hint: >-
  Draw how the 8 units split into halves, and those into halves again. Only two halves of one block
  can merge.
explanation: |
  The buddy of unit 1 is unit 0, and that of unit 6 is unit 7. Both are in use. Units 2 and 3 merge,
  and so do 4 and 5. But the buddy of the block at 2 is the one at 0, and that of the block at 4 is
  the one at 6, and neither is wholly free. So six free units in a row make no block larger than 2.

  **Rule:** a block merges only with its buddy, whose address is its own XOR its size.
