id: rt-pool-of-cells
title: Which cell is used again first
difficulty: easy
tags: [free-list, pools]
prompt: >-
  All cells have one size, and the free ones are linked through `next`. Which cells do the last
  three requests get? The answer is what the program prints.
language: frames
code: |
  var next[6] := [1, 2, 3, 4, 5, -1], head := 0

  procedure allocate()
    var cell := head
    head := next[cell]
    return cell
  end

  procedure free(cell)
    next[cell] := head
    head := cell
  end

  var a := allocate(), b := allocate()
  var c := allocate(), d := allocate()
  free(a); free(c)
  print allocate(), allocate(), allocate()
distractors:
  - mutate:
      from: free(a); free(c)
      to: free(c); free(a)
    why: >-
      This uses cells again in the order in which they were freed, or by address. `free` puts each
      at the front.
  - mutate:
      from: free(a); free(c)
      to: next[5] := a; next[a] := c
    why: This puts freed cells at the back of the list, behind those never used.
  - mutate:
      from: free(a); free(c)
      to: head := c
    why: >-
      This treats the pool as a stack of cells, where freeing one frees all after it. Cell 3 is
      still in use.
hint: Write out the list from `head` after each `free`.
explanation: |
  The first four requests take cells 0 to 3, and leave the list as 4, 5. Freeing cell 0 makes it 0,
  4, 5, and freeing cell 2 makes it 2, 0, 4, 5. The next three requests take from the front.

  **Rule:** for blocks of one size a free list is a stack, so both operations take constant time and
  the last block freed is the first used.
