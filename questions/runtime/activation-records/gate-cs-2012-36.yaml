id: gate-cs-2012-36
title: Access links along a chain of calls
source:
  exam: GATE CS
  year: 2012
  number: 36
  url: https://gateoverflow.in/1758
  citation: restated
marks: 2
difficulty: medium
tags: [pyq, access-links, nesting]
prompt: |
  Scope is static. The chain of calls is the main program, `A1`, `A2`, `A21`, `A1`. At that point
  `links` lists the records above the main program's, oldest first, each with the target of its
  access link. `A1#2` is the second call of `A1`. What is the list?

  The answer is what the program prints.
language: frames
code: |
  procedure A1(first)
    if first then
      A2()
    else
      links // here
    end
  end
  procedure A2()
    procedure A21()
      A1(0)
    end
    A21()
  end
  A1(1)
options:
  - text: "A1#1 -> program\nA2#1 -> A1#1\nA21#1 -> A2#1\nA1#2 -> A21#1"
    why: These are the control links, each of which leads to the caller.
  - text: "A1#1 -> program\nA2#1 -> program\nA21#1 -> A2#1"
    why: This reuses the first record of `A1`. Every call pushes a new one.
  - text: "A1#1 -> program\nA2#1 -> program\nA21#1 -> program\nA1#2 -> program"
    why: This treats every procedure as declared at the top level. `A21` is nested in `A2`.
  - text: "A1#1 -> program\nA2#1 -> program\nA21#1 -> A2#1\nA1#2 -> program"
published: "A1#1 -> program\nA2#1 -> program\nA21#1 -> A2#1\nA1#2 -> program"
hint: The calls decide which records exist. Something else decides where their access links lead.
explanation: |
  Four calls are active, so with the main program there are five records, and the frame pointer is
  at the second `A1`. `A1` and `A2` are declared in the main program, so all three of their records
  link to it, whoever called them. `A21` is declared in `A2`, and links to its record.

  **Rule:** an access link leads to a record of the enclosing procedure, and a control link to that
  of the caller.
