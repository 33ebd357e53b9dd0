id: c-what-an-array-allows
title: What an array name allows
difficulty: medium
tags: [decay, types]
prompt: Inside a function, after `int a[3] = {1, 2, 3}, b[3], m[2][3];`, which of these are valid C?
statements:
  - text: '`b = a;`'
    witness:
      language: c
      code: |
        int main(void) {
            int a[3] = {1, 2, 3}, b[3];
            b = a;
        }
      ask: outcome
      false_if: compile-error
    because: An array cannot be assigned to.
  - text: '`int x = 2[a];`'
    witness:
      language: c
      code: |
        int main(void) {
            int a[3] = {1, 2, 3};
            int x = 2[a];
        }
      ask: outcome
      true_if: ok
    because: It means `*(2 + a)`, which is `a[2]`.
  - text: '`int **p = m;`'
    witness:
      language: c
      code: |
        int main(void) {
            int m[2][3];
            int **p = m;
        }
      flags: [-std=c17]
      ask: outcome
      false_if: compile-error
    because: '`m` decays to `int (*)[3]`, an incompatible type. Some compilers only warn of it.'
  - text: '`int (*p)[3] = &a;`'
    witness:
      language: c
      code: |
        int main(void) {
            int a[3] = {1, 2, 3};
            int (*p)[3] = &a;
        }
      ask: outcome
      true_if: ok
    because: Under `&` the array does not decay, so this is a pointer to all three elements.
  - text: '`a++;`'
    witness:
      language: c
      code: |
        int main(void) {
            int a[3] = {1, 2, 3};
            a++;
        }
      ask: outcome
      false_if: compile-error
    because: There is no pointer variable to increment.
hint: An array can yield a pointer. Does it store one anywhere?
explanation: |
  `a` yields the address of its first element, which is enough for `2[a]`. But no pointer is stored,
  so there is nothing for `b = a` or `a++` to change. `&a` points to the whole array. `m` decays
  only once, to a pointer to its first row, and holds no `int *` for an `int **` to point to.

  **Rule:** an array converts to a pointer value, but it is not a pointer variable.
