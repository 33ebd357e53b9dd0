id: lists-follow-the-links
title: A loop that relinks a list
difficulty: medium
tags: [generator, linked-lists]
marks: 2
params:
  seed: {from: 1, to: 90}
solver:
  language: python
  uses: [report.py]
  code: |
    from report import chance, clash, report
    pick = chance(${seed})
    keys, by = pick.sample(range(1, 30), 7), pick.choice([2, 3])
    head, *rest = keys
    moved, stay = [k for k in rest if k % by == 0], [k for k in rest if k % by]
    choices = dict(answer=moved[::-1] + [head] + stay, stable=moved + [head] + stay,
                   lost=[head] + stay, behind=[head] + moved[::-1] + stay)
    report(keys=keys, by=by, head=head, moved=moved, skip=clash(*choices.values()),
           **{name: " ".join(map(str, order)) for name, order in choices.items()})
prompt: |
  A singly linked list holds ${keys}, from its head. What does the list that `shuffle` returns for
  it hold?
language: c
before: |
  #include <stdio.h>
code: |
  struct cell { int key; struct cell *next; };

  struct cell *shuffle(struct cell *head) {
      struct cell *p = head;
      while (p->next) {
          struct cell *q = p->next;
          if (q->key % ${by} == 0) {
              p->next = q->next;
              q->next = head;
              head = q;
          } else {
              p = q;
          }
      }
      return head;
  }
after: |
  int main(void) {
      int keys[] = {${keys}};
      struct cell cells[7];
      for (int i = 0; i < 7; i++)
          cells[i] = (struct cell){keys[i], i < 6 ? cells + i + 1 : NULL};
      for (struct cell *p = shuffle(cells); p; p = p->next)
          printf("%d ", p->key);
  }
distractors:
  - {text: '${stable}', why: 'Each moved node goes before those moved earlier, so they are reversed.'}
  - {text: '${lost}', why: 'The nodes that are unlinked are linked in again, at the front.'}
  - {text: '${behind}', why: 'A moved node goes before the head, and becomes the head itself.'}
hint: Draw the three assignments for the first key that passes the test.
explanation: |
  The first node, ${head}, is never tested. The later multiples of ${by} are ${moved}. Each in turn
  is unlinked and made the new head, while the other nodes keep their order. That gives ${answer}.

  **Rule:** inserting at the head reverses the order of what is inserted.
