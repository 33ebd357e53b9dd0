id: rt-best-fit-slivers
title: What best fit leaves behind
difficulty: medium
tags: [best-fit, fragmentation]
params:
  first: [17, 18, 19]
  second: [10, 11]
prompt: >-
  Three requests are served by best fit. What are the sizes of the holes afterwards? The answer is
  what the program prints.
language: frames
code: |
  var hole[3] := [50, 12, 20]

  procedure allocate(n)
    var pick := -1, i
    for i := 0 to 2 do
      if hole[i] >= n then
        if pick < 0 or hole[i] < hole[pick] then
          pick := i
        end
      end
    end
    hole[pick] := hole[pick] - n
  end

  allocate(${first}); allocate(${second}); allocate(4)
  print hole[0], hole[1], hole[2]
distractors:
  - mutate:
      from: pick < 0 or hole[i] < hole[pick]
      to: pick < 0
    why: That is first fit, which stops at the first hole that is large enough.
  - mutate:
      from: hole[pick] := hole[pick] - n
      to: hole[pick] := 0
    why: This gives a whole hole to each request, as with fixed partitions.
  - mutate:
      from: ; allocate(4)
      to: ''
    why: >-
      This refuses the last request because no hole is a close fit. Any hole that is large enough
      will do.
hint: For the last request, compare the holes as they are then, and not as they began.
explanation: |
  ${first} goes in the hole of 20, and ${second} in the hole of 12. Each leaves a sliver of less
  than 4. So even the small last request has to be cut from the hole of 50, and the holes are
  `${answer}`.

  **Rule:** best fit saves the large holes for as long as it can, at the price of slivers that fit
  nothing.
