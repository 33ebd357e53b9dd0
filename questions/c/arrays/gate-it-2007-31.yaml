id: gate-it-2007-31
title: Two totals over an array
source:
  exam: GATE IT
  year: 2007
  number: 31
  url: https://gateoverflow.in/3464
  citation: restated
difficulty: medium
tags: [pyq, loops, scanning]
type: mcq
prompt: What does this program print?
language: c
code: |
  #include <stdio.h>

  int main(void) {
      int v[] = {2, -2, -1, 3, 4, 2};
      int best = 0, run = 0;

      for (int i = 0; i < 6; i++) {
          if (i == 0 || v[i] < 0 || v[i] < v[i - 1]) {
              if (run > best)
                  best = run;
              run = v[i] > 0 ? v[i] : 0;
          } else {
              run += v[i];
          }
      }
      if (run > best)
          best = run;
      printf("%d\n", best);
  }
distractors:
  - text: 9
    why: >-
      That is the largest sum of any stretch, 3 + 4 + 2. The last 2 is less than 4, so it starts a
      new run.
  - text: 8
    why: That is the sum of the whole array, with no restarts.
  - text: 6
    why: >-
      That restarts at −1 and keeps it, for −1 + 3 + 4. A restart at a negative element begins
      from 0.
published: 7
hint: There are three reasons to restart. Check all of them for each element, the last one too.
explanation: |
  | Element | Restart? | `run` | `best` |
  |---|---|---|---|
  | 2 | yes, the first | 2 | 0 |
  | −2 | yes, negative | 0 | 2 |
  | −1 | yes, negative | 0 | 2 |
  | 3 | no | 3 | 2 |
  | 4 | no | 7 | 2 |
  | 2 | yes, less than 4 | 2 | 7 |

  The last run, 2, does not beat ${answer}. The program finds the largest sum of a stretch that is
  never negative and never falls.

  **Rule:** trace the conditions as they are written. A loop that looks like a well-known
  algorithm may differ from it in one test.
