id: c-capital-letter
title: Capitalising a word in place
difficulty: easy
tags: [strings, literals]
prompt: What does C say about this program?
language: c
code: |
  #include <ctype.h>
  #include <stdio.h>

  void capitalise(char *s) {
      s[0] = toupper((unsigned char)s[0]);
  }

  int main(void) {
      char *word = "stack";
      capitalise(word);
      puts(word);
  }
shuffle: true
options:
  - text: It must print `Stack`
    value: Stack
    why: That needs `char word[]`, which would make a copy that the program may change.
  - text: It must print `stack`
    value: stack
    why: Only the pointer is copied for the call. The function writes to the caller's characters.
  - text: It does not compile
    outcome: compile-error
    why: >-
      In C a literal is an array of plain `char`, so the types give the compiler nothing to reject.
  - text: The behaviour is undefined
    outcome: undefined
hint: Where are the characters that `word` points to?
explanation: |
  `word` points to the string literal itself, and `capitalise` stores into it. Changing a literal is
  undefined. On Linux, literals are in read-only memory, so the usual result is a segmentation
  fault.

  **Rule:** point to a literal with `const char *`. To change the text, copy it into an array.
