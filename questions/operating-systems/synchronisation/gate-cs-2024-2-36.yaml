id: gate-cs-2024-2-36
title: Two threads and two semaphores
source:
  exam: GATE CS
  year: 2024
  set: 2
  number: 36
  url: https://gateoverflow.in/422861
  citation: restated
difficulty: medium
tags: [pyq, semaphores]
marks: 2
solver:
  language: python
  uses: [report.py, interleavings.py]
  code: |
    from interleavings import explore
    from report import report, true_ones
    ends = explore({
        "T1": ["wait(s1)", "x += 1", "print(f'T1:{x} ')", "wait(s2)", "signal(s1)"],
        "T2": ["wait(s1)", "x += 1", "print(f'T2:{x} ')", "signal(s2)", "signal(s1)"],
    }, s1=1, s2=0, x=0)
    seen = {end.printed.strip(): end.blocked for end in ends}
    report(answer=true_ones(t1_t2="T1:1 T2:2" in seen, t2_t1="T2:1 T1:2" in seen,
                            t1_only=bool(seen.get("T1:1")), t2_only=bool(seen.get("T2:1"))),
           working=[["Printed", "Blocked for ever"],
                    *([text, ", ".join(blocked) or "none"] for text, blocked in seen.items())])
prompt: |
  Two threads share the semaphores `s1`, which starts at 1, and `s2`, which starts at 0, and the
  variable `x`, which starts at 0.

  ```
  T1:                T2:
      wait(s1)           wait(s1)
      x = x + 1          x = x + 1
      print(x)           print(x)
      wait(s2)           signal(s2)
      signal(s1)         signal(s1)
  ```

  Which of these can happen when they run concurrently?
type: msq
options:
  - text: T1 prints 1, and then T2 prints 2.
    value: t1_t2
    why: T1 gives up `s1` only after T2's signal, and T2 needs `s1` to get that far.
  - text: T2 prints 1, and then T1 prints 2.
    value: t2_t1
    why: T2 leaves both semaphores at 1, so T1 runs through.
  - text: T1 prints 1, and a deadlock keeps T2 from printing.
    value: t1_only
    why: T1 holds `s1` and waits for `s2`, while T2 waits for `s1`.
  - text: T2 prints 1, and a deadlock keeps T1 from printing.
    value: t2_only
    why: Once T2 has `s1` it waits for nothing, and so it releases `s1`.
published: [t2_t1, t1_only]
hint: There are just two cases, according to which thread takes `s1` first.
explanation: |
  Whichever thread takes `s1` keeps the other out until its last line. T2 can get there alone. T1
  cannot, since it needs a signal from the very thread that it is keeping out.

  ${working}

  **Rule:** never wait for an event while holding a lock that the signaller needs.
