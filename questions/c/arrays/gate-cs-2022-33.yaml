id: gate-cs-2022-33
title: Three subscripts and two loops
source:
  exam: GATE CS
  year: 2022
  number: 33
  url: https://gateoverflow.in/371903
  citation: restated
difficulty: medium
tags: [pyq, multi-dimensional, initialisers]
marks: 2
type: mcq
prompt: What does this program print?
language: c
code: |
  #include <stdio.h>

  int main(void) {
      int cube[3][3][3] = {
          {1, 2, 3, 4, 5, 6, 7, 8, 9},
          {10, 11, 12, 13, 14, 15, 16, 17, 18},
          {19, 20, 21, 22, 23, 24, 25, 26, 27},
      };

      for (int i = 0; i < 3; i++) {
          for (int k = 0; k < 3; k++)
              printf("%d ", cube[i][0][k]);
          printf("\n");
      }
  }
options:
  - text: |-
      1 2 3
      10 11 12
      19 20 21
  - text: |-
      1 4 7
      10 13 16
      19 22 25
    why: That fills each plane column by column. C fills it row by row.
  - text: |-
      1 2 3
      4 5 6
      7 8 9
    why: That is `cube[0][i][k]`. It is the middle index that stays at 0, not the first.
  - text: |-
      1 2 3
      13 14 15
      25 26 27
    why: That moves down a row as well as a plane, as `cube[i][i][k]` would.
published: |-
  1 2 3
  10 11 12
  19 20 21
hint: Each inner pair of braces fills one `cube[i]`. In what order do its nine values go in?
explanation: |
  Each list of nine fills one 3 × 3 plane, row by row, so `cube[i][j][k]` holds 9i + 3j + k + 1.
  With the middle index at 0, the inner loop prints the first row of plane `i`, which is the first
  three values of each list: 1 to 3, 10 to 12, and 19 to 21.

  **Rule:** C stores arrays in row-major order: the last index changes fastest, and an initialiser
  fills them in that order.
