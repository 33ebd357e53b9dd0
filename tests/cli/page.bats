#!/usr/bin/env bats
# The exported page, in a real Chromium.
load ../helpers

@test "a learner uses the exported page on a phone, in two tabs and over several days" {
    write mine/c/basics/topic.yaml <<<"{title: Basics, notes: \"$(printf 'A note.\\n\\n%.0s' {1..80})\"}"
    write mine/c/basics/all.yaml <<'YAML'
{id: number, prompt: 'Half of one?', type: nat, key: 0.5, source: A book}
---
{id: pick, prompt: Pick the loop., options: [if, for], key: for, source: A book}
---
id: several
prompt: Which are even?
type: msq
options: [{text: Two, why: It is 2 times 1.}, Three, Four]
key: [Two, Four]
source: A book
---
id: wide
prompt: |
  Which letter is repeated?

  ```c
  int aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa;
  ```

  ```c
  int a;
  ```
key: a
source: A book
YAML
    write mine/c/secret/word.yaml <<<'{id: word, title: The SECRET <b>loop</b>, prompt: Say the café word., key: for, source: A book}'
    runkey export --bank mine --out page.html
    run timeout 200 python3 -B "$ROOT/tests/browser/exported.py" "$PWD/page.html" "$FIXTURES/pages"
    equal "$status: $output" "0: "
}
