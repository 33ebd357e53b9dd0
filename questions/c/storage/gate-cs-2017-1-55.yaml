id: gate-cs-2017-1-55
title: A function with a static, called in a loop
source:
  exam: GATE CS
  year: 2017
  set: 1
  number: 55
  url: https://gateoverflow.in/118442
  citation: restated
difficulty: medium
tags: [pyq, static-local, bitwise]
marks: 2
type: nat
params:
  n: [5, 4, 6, 7, 8, 9]
solver:
  language: python
  uses: [report.py]
  code: |
    from report import report
    count, rows = 0, [["Argument", "In binary", "Returns"]]
    for i in range(${n}, 0, -1):
        count += i.bit_count()
        rows.append([i, format(i, "b"), count])
    report(working=rows, plain=count, answer=sum(row[2] for row in rows[1:]))
prompt: What number does this program print?
language: c
code: |
  #include <stdio.h>

  int tally(int bits) {
      static int count = 0;

      for (; bits; bits >>= 1)
          count += bits & 1;
      return count;
  }

  int main(void) {
      int sum = 0;

      for (int i = ${n}; i > 0; i--)
          sum += tally(i);
      printf("%d\n", sum);
  }
published: 23
hint: What does `count` hold when the second call begins?
explanation: |
  Each call adds the number of bits set in its argument. `count` is never reset, so the calls return
  running totals.

  ${working}

  These add up to ${answer}. With an automatic `count` the sum would be only ${plain}.

  **Rule:** a function that accumulates in a static returns the total of all its calls so far, so
  the order of the calls matters.
