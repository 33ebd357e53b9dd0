id: gate-it-2007-11
title: When a queued job finishes
source:
  exam: GATE IT
  year: 2007
  number: 11
  url: https://gateoverflow.in/3444
  citation: restated
difficulty: hard
tags: [pyq, best-fit, partitions, queues]
prompt: |
  Four blocks of 4, 8, 20 and 2 KB are allocated by best fit. These jobs are all in the queue at
  time 0. A block holds one job at a time, and no job starts before those ahead of it. When does
  J7 finish?

  | Job | J1 | J2 | J3 | J4 | J5 | J6 | J7 | J8 |
  |---|---|---|---|---|---|---|---|---|
  | KB | 2 | 14 | 3 | 6 | 6 | 10 | 7 | 20 |
  | Time | 4 | 10 | 2 | 8 | 4 | 1 | 8 | 6 |

  The answer is what the program prints.
language: frames
code: |
  var block[4] := [2, 4, 8, 20] // smallest first
  var free_at[4] := [0, 0, 0, 0], now := 0

  procedure start(size, time)
    var i
    while 1 do
      for i := 0 to 3 do
        if block[i] >= size and free_at[i] <= now then
          free_at[i] := now + time
          return free_at[i]
        end
      end
      now := now + 1
    end
  end

  start(2, 4); start(14, 10); start(3, 2)
  start(6, 8); start(6, 4); start(10, 1)
  print start(7, 8)
options:
  - text: 16
    why: This gives J7 the 8 KB block at time 8. J5 is ahead of it in the queue.
  - text: 19
  - text: 20
    why: This makes J7 wait for the 8 KB block. Best fit chooses among the blocks that are free now.
  - text: 37
    why: This runs the jobs one after another. The four blocks are in use at the same time.
published: '19'
hint: Keep a time line for each block. Only two of the blocks are of any use to J5, J6 and J7.
explanation: |
  At time 0, J1 to J4 take the blocks of 2, 20, 4 and 8 KB. J5 waits for the 8 KB block, and has it
  from 8 to 12. J6 needs the 20 KB block, and has it from 10 to 11. At 11 that is the only free
  block that holds J7, which runs there until 11 + 8 = 19.

  The exam did not say that a block holds one job, or that the queue keeps its order.

  **Rule:** best fit takes the tightest block that is free, and does not wait for a tighter one.
