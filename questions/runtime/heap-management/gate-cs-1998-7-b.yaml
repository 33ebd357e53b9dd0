id: gate-cs-1998-7-b
title: Waiting for the largest partition
source:
  exam: GATE CS
  year: 1998
  number: 7-b
  url: https://gateoverflow.in/12963
  citation: restated
difficulty: medium
tags: [pyq, best-fit, partitions, queues]
prompt: |
  Partitions of 4, 8, 20 and 2 KB are given out by best fit. Eight jobs are queued at time 0, with
  the sizes and run times in the arrays. Assume one job to a partition and strict queue order. At
  what time does the 20 KB job finish?

  The answer is what the program prints.
language: c
code: |
  #include <stdio.h>

  int partition[] = {2, 4, 8, 20}; // tightest first
  int busy_until[4];
  int kb[] = {2, 14, 3, 6, 6, 10, 20, 2};
  int run_time[] = {4, 10, 2, 1, 4, 1, 8, 6};

  int main(void) {
      for (int t = 0, job = 0; job < 8;) {
          int p = 0;
          while (p < 4 && (partition[p] < kb[job] ||
                           busy_until[p] > t))
              p++;
          if (p == 4) {
              t++;
              continue;
          }
          busy_until[p] = t + run_time[job];
          if (kb[job++] == 20)
              printf("%d\n", busy_until[p]);
      }
  }
type: nat
published: '19'
hint: Which of the jobs can run in only one of the partitions?
explanation: |
  The jobs of 14, 10 and 20 KB fit only the 20 KB partition, so they use it in turn: from 0 to 10,
  from 10 to 11, and from 11 to 19. The second 6 KB job does not get in their way, as it takes the 8
  KB partition at time 1.

  The exam left the rules of the queue unstated. Those assumed here give its key.

  **Rule:** with fixed partitions, large jobs queue for the large partition, however much memory is
  free elsewhere.
