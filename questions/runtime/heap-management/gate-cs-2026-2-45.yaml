id: gate-cs-2026-2-45
title: Small holes left by best fit
source:
  exam: GATE CS
  year: 2026
  set: 2
  number: 45
  url: https://gateoverflow.in/523101
  citation: restated
marks: 2
difficulty: easy
tags: [pyq, best-fit, fragmentation]
prompt: |
  Memory has eight holes, no two of them adjacent, with the sizes in KB shown. Requests for 16 KB
  and then 9 KB are served by best fit, and the rest of a hole stays free. How many holes of less
  than 8 KB are there afterwards?

  The answer is what the program prints.
language: frames
code: |
  var hole[8] := [20, 4, 25, 18, 7, 9, 15, 12]
  var i, small := 0

  procedure best_fit(size)
    var best := -1
    for i := 0 to 7 do
      if hole[i] >= size then
        if best < 0 or hole[i] < hole[best] then
          best := i
        end
      end
    end
    hole[best] := hole[best] - size
  end

  best_fit(16); best_fit(9)
  for i := 0 to 7 do
    if hole[i] > 0 and hole[i] < 8 then
      small := small + 1
    end
  end
  print small
type: nat
published: '3'
hint: Count the small holes that were there from the start, as well as any new ones.
explanation: |
  The smallest hole that holds 16 is 18, which leaves 2. The request for 9 fits the hole of 9
  exactly, and leaves nothing. The holes are then 20, 4, 25, 2, 7, 15 and 12, and three of them are
  under 8.

  **Rule:** best fit leaves the smallest possible remainder, and an exact fit leaves no hole.
