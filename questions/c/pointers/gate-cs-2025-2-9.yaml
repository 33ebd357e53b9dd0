id: gate-cs-2025-2-9
title: Copying within one array
source:
  exam: GATE CS
  year: 2025
  set: 2
  number: 9
  url: https://gateoverflow.in/460826
  citation: restated
difficulty: medium
tags: [pyq, strings, terminator]
marks: 1
type: mcq
params:
  words: ['Hello World!', 'Good morning', 'Keep left', 'Mind the gap', 'Open sesame']
solver:
  language: python
  uses: [report.py]
  code: |
    from report import report
    words = "${words}"
    report(moved=len(words), size=len(words) + 2, tail=words[-2:], short=words[1:])
prompt: What does this program print?
language: c
code: |
  #include <stdio.h>

  void copy(char *to, const char *from) {
      while (*from)
          *to++ = *from++;
  }

  int main(void) {
      char text[30] = "@#${words}";

      copy(text, text + 2);
      puts(text);
  }
options:
  - text: '@#${words}'
    why: >-
      That assumes that `copy` works on a copy of the array. It receives pointers into the array
      itself.
  - text: ${words}
    why: That copies the terminator as well, but the loop ends before it would.
  - text: ${short}
    why: That starts from index 3 and copies the terminator. `text + 2` skips only two characters.
  - text: ${words}${tail}
published: Hello World!d!
hint: Count the characters that are written. Where is the terminator afterwards?
explanation: |
  The text has ${size} characters, and its terminator is at index ${size}. `copy` moves the ${moved}
  characters from index 2 onwards two places to the left. It reads ahead of where it writes, so the
  overlap does no harm.

  The loop stops on seeing the terminator and does not copy it. The last two places keep their old
  `${tail}`, and the string is still ${size} characters long: `${answer}`.

  **Rule:** a string ends at its terminator, not where the last write stopped. A copy must move
  the terminator too.
