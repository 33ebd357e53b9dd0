id: c-room-for-a-word
title: Copying a word of five letters
difficulty: easy
tags: [strings, bounds]
prompt: What does C say about this program?
language: c
code: |
  #include <stdio.h>
  #include <string.h>

  void show(const char *word) {
      char copy[5];
      if (strlen(word) <= sizeof copy) {
          strcpy(copy, word);
          puts(copy);
      }
  }

  int main(void) {
      show("frame");
  }
shuffle: true
options:
  - text: It must print `frame`
    value: frame
    why: The five letters fit, but `strcpy` writes a sixth byte after them.
  - text: It must print `fram`
    value: fram
    why: '`strcpy` does not know the size of its destination, and never cuts a string short.'
  - text: It must crash
    outcome: crash
    why: C does not check bounds, and one byte too many often goes unnoticed.
  - text: The behaviour is undefined
    outcome: undefined
hint: How many bytes does `strcpy` write?
explanation: |
  `strlen("frame")` is 5, so the test passes. `strcpy` writes the five letters and then the
  terminating zero, which lands one byte past the end of `copy`. The test should have used `<`.

  **Rule:** a string of length n needs n + 1 bytes.
