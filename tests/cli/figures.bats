#!/usr/bin/env bats
# Graphs and images in prose.
# shellcheck disable=SC2016 # backticks and ${name} are for runkey
load ../helpers

IMAGES=$FIXTURES/figures

# cited ID [LINE…]: a question whose prompt is standard input, from the third line of its file.
cited() {
    {
        printf '%s\n' "id: $1" "prompt: |"
        sed 's/^/  /'
        printf '%s\n' "key: 1" "source: me" "${@:2}"
    } | write "bank/${TOPIC:-.}/$1.yaml"
}

# graph ID DOT [LINE…]
graph() {
    printf '%s\n' '```dot' "$2" '```' | cited "$1" "${@:3}"
}

# drawn DOT: the terminal's form of the graph is standard input.
drawn() {
    graph q "$1"
    equal "$(runkey show q | sed -n 's/^┆ \?//p')" "$(cat)"
}

set_paper() {
    printf '%s\n' "title: Quiz" "sections:" "${@/#/  - ids: }" >quiz.paper.yaml
    printf '%s\n' student a b c >roster.csv
    runkey paper quiz.paper.yaml --roster roster.csv --seed 1 --out class
}

@test "a binary tree shows left from right, in the order written" {
    drawn 'digraph { 70; 30; node [shape=ellipse]; x [style=invis]; y [label="", color=white]
        50 -> {30}; 50 -> 70; 30 -> x [style=invis]; 30 -> 40; 70 -> 60; 70 -> y [color=white]
        40:sw -> 35; 60 -> 65 }' <<'EOF'
    50
┌───┴───┐
30      70
└─┐   ┌─┘
  40  60
┌─┘   │
35    65
EOF
}

@test "in the picture too, a child beside an invisible one is to its side" {
    graph q 'digraph { 5 -> 3; 5 -> 8; node [style=invis]; edge [style=invis]; 3 -> x
        node [style=solid]; edge [style=solid]; 3 -> 4; 8 -> 6
        y [style=invis]; 8 -> y [style=invis] }'
    run runkey show q --json
    equal "$(json '[.. | .nodes? // empty | .[] | select(.hidden | not)]
                   | INDEX(.label) | .["3"].x < .["4"].x - 20 and .["6"].x < .["8"].x - 20')" true
}

@test "a tree keeps its edges' labels, its colours and its records" {
    drawn 'graph { a -- b [label=0]; a -- c [label=1]; c [style=filled, fillcolor=red] }' <<'EOF'
    a
┌───┴────┐
0        1
b  c (filled red)
EOF
    drawn 'digraph { node [shape=record]; r [label="<l>|10|<r>"]; a [label="1|5"]
        b [label="<l>|20|<r>"]; r:r -> b; r:l -> a; b:r -> 30 }' <<'EOF'
   [ |10| ]
  ┌───┴───┐
[1|5]  [ |20| ]
          └─┐
           [30]
EOF
}

@test "a tree too wide for 80 columns becomes an outline" {
    graph q "digraph { r -> p; r -> q; $(printf 'q -> leaf%d; ' {10..25}) }"
    run runkey show q
    shows $'┆ r\n┆ ├─ left: p\n┆ └─ right: q\n┆    ├─ leaf10\n'
}

@test "an automaton is a table with its start and its accepting states" {
    drawn 'digraph { rankdir=LR; node [shape=circle]; s [shape=none, label=""]; q1 [peripheries=2]
        s -> q0; q1 -> q0 [label="ε"]; q0 -> q1 [label="a, b"]; q0 -> q0 [label=b] }' <<'EOF'
Drawn as circle: q0. Drawn as double circle: q1.

Edge         │ Label
─────────────┼──────
(start) → q0 │
q0 → q0      │ b
q0 → q1      │ a, b
q1 → q0      │ ε
EOF
}

@test "where edges are many, those from one node share a row" {
    drawn 'digraph { p -> p [label=0]; p -> q [label=1]; q -> r [label="0, 1"]; q -> p
        r -> p [label=0]; r -> r [label=1]; rr -> p [label=0] }' <<'EOF'
p → p [0]; p → q [1]
q → p; q → r [0, 1]
r → p [0]; r → r [1]
rr → p [0]
EOF
}

@test "a table tells clusters, styles, directions, and nodes whose labels are alike" {
    graph q 'digraph { subgraph cluster0 { label=Loop; b [shape=box, label="i = 1\lj = 2\l"] }
        x [label=AND]; y [label=AND]; lone; x -> y [dir=both]; y -> b [dir=back, style=dashed]
        b -> x [dir=none, headlabel=N] }'
    run runkey show q
    shows $'#1   │ i = 1 │ box      │ Loop\n┆      │ j = 2 │'
    shows "#3   │ AND   │ ellipse"
    shows "lone │"
    shows "#2 ↔ #3"
    shows "#1 → #3     │ dashed"
    shows "#1 — #2 (N)"
}

@test "graphs hold names, and stand in options, reasons, hints, statements and notes" {
    write bank/t/q.yaml <<'YAML'
id: q
params: {n: [7]}
statements:
  - text: |
      ~~~dot
      graph { stated }
      ~~~
    cited: true
    because: It is so.
source: me
hint: "```dot\ngraph { hinted }\n```"
options:
  - text: "```dot\ngraph { n${n} }\n```\n"
    statements: [1]
    why: "```dot\ngraph { reason }\n```"
  - {text: "```dot\ngraph { other }\n```", otherwise: true}
explanation: "- ```dot\n  graph { a${answer} }\n  ```\n- after"
YAML
    printf '%s\n' 'notes: "```dot\ngraph { noted }\n```"' >bank/t/topic.yaml
    run runkey show q --answer
    for drawn in "┆ stated" "A. ┆ n7" "B. ┆ other" "┆ reason" "• ┆ a1" "• after"; do
        shows "$drawn"
    done
    run runkey revise t
    shows "┆ noted"
    run runkey quiz --plain <<<":hint"
    shows "┆ hinted"
}

@test "a solver writes a graph, and a fault in it is placed at the block" {
    write bank/q.yaml <<'YAML'
id: q
params: {arrow: ["->", "=>"]}
solver:
  language: python
  code: |
    import json
    print(json.dumps({"edges": "a ${arrow} b\na -> c", "answer": 3}))
prompt: |
  How many nodes?
  ```dot
  digraph {
  ${edges}
  }
  ```
YAML
    run runkey lint
    shows "0 errors"
    run runkey show q --variant 0
    shows "┆ b   c"
    run -1 runkey verify
    shows "q.yaml:10: error:"
}

@test "a broken graph is an error at its line, for the variant that breaks it" {
    graph plain $'digraph {\n  a -> b\n  b -> -> c\n}'
    graph named $'digraph {\n  a -> ${to}\n}' 'params: {to: [b, "-> c"]}'
    graph empty 'graph {}'
    graph two 'graph { a } graph { b }'
    graph many "graph { $(seq -s ' ' 501) }"
    graph long "graph { a /* $(head -c 70000 /dev/zero | tr '\0' x) */ }"
    graph odd 'graph { a [shape=squircle] }'
    run -1 runkey lint
    shows "plain.yaml:6: error: the graph cannot be drawn: syntax error near '->'"
    shows "it has no nodes"
    shows "a block holds one graph"
    shows "the limit of 500 nodes"
    shows "the limit of 64 KiB"
    shows "odd.yaml:3: warning: dot warns: using box for unknown shape squircle"
    run -1 runkey verify bank/named.yaml
    shows "named.yaml:5: error:"
}

@test "a graph reads no file, and no link, script, comment or name of it reaches a page" {
    cp "$IMAGES/red.png" bank
    graph image "graph { a [image=\"$PWD/bank/red.png\"] }"
    graph shape "graph { a [shapefile=\"$PWD/bank/red.png\"] }"
    graph cell "graph { a [label=<<table><tr><td><img src=\"$PWD/bank/red.png\"/></td></tr></table>>] }"
    run -1 runkey verify
    shows "3 failed"
    rm bank/*
    graph q 'digraph secret { stylesheet="secret.css" // secret
        secret [label="<script>", URL="javascript:secret()", tooltip=secret,
                fontname="x\" onload=\"secret", id=secret, class=secret]
        hidden [style=invis, label=secret]; secret -> b }'
    set_paper q
    run grep -c secret class/papers/a.html
    equal "$output" 0
    run bash -c "grep -o 'base64,[^\"]*' class/papers/a.html | cut -d, -f2 | base64 -d"
    shows "&lt;script&gt;</text>"
    hides secret
}

@test "no question can name Graphviz, and its absence is said plainly" {
    question named Graphviz <<<'graph { a }'
    run -1 runkey lint
    shows 'unknown language'
    rm bank/named.yaml
    graph q 'graph { a }'
    run -2 env PATH=/nowhere "$RUNKEY" verify
    shows "q.yaml:3: this figure needs the package graphviz"
}

@test "each kind of image is taken whole, and refused when it is cut short" {
    for image in "$IMAGES"/*; do
        name=${image##*/}
        cp "$image" bank
        head -c -6 "$image" >"bank/cut-$name"
        cited "whole-${name/./-}" <<<"![a *red* box]($name)"
        cited "cut-${name/./-}" <<<"![](cut-$name)"
    done
    run -1 runkey verify
    shows "5 ok, 5 failed"
    shows 'cut-red-gif.yaml:3: error: the image `cut-red.gif` is cut short or damaged'
    run runkey show whole-red-jpg
    shows "[picture: a red box]"
}

@test "an image is in the bank, and within the limits" {
    mkdir bank/t bank/art
    cp "$IMAGES/red.png" outside.png
    cp outside.png "bank/art/my own.png"
    ln -s ../../outside.png bank/t/link.png
    mkfifo bank/t/pipe.png
    truncate -s 1G bank/t/big.png
    echo "<svg/>" >bank/t/text.png
    { printf 'GIF89a\xff\xff\xff\xff' && tail -c +11 "$IMAGES/red.gif"; } >bank/t/vast.gif
    TOPIC=t cited good <<<'![](../art/my%20own.png) `![](code.png)`'
    printf '![](%s)\n' ../../outside.png link.png "$PWD/outside.png" https://example.org/a.png \
        pipe.png big.png text.png vast.gif none.png "../art/my own.png" | TOPIC=t cited bad
    run -1 runkey lint --json
    equal "$(json '.diagnostics[] | select(.severity == "error")
                   | "\(.line) \(.message | sub(".*` "; ""))"')" "3 lies outside the bank
4 lies outside the bank
5 is not named by its path from this file, and nothing is fetched
6 is not named by its path from this file, and nothing is fetched
7 is not a file
8 is larger than the limit of 2 MiB
9 is not a PNG, JPEG, GIF or WebP
10 has 65535 by 65535 pixels, and the limit is 25 million
11 does not exist
12 is written wrongly: put %20 for a space, and %26 for &"
}

@test "verify notices that an image has changed" {
    cp "$IMAGES/red.png" bank
    cited q <<<'![](red.png)'
    runkey verify
    printf x | dd of=bank/red.png bs=1 seek=50 conv=notrunc status=none
    run -1 runkey verify
    shows "is cut short or damaged"
}

@test "a paper stores an image once, and keeps its pictures with no bank and no Graphviz" {
    cp "$IMAGES/red.png" bank
    cited image 'params: {n: [1, 2, 3]}' <<<'${n} ![a "red" box](red.png)'
    graph tree 'digraph { a -> b; a -> c }'
    set_paper image tree
    encoded=$(base64 -w0 "$IMAGES/red.png")
    for file in record.json all-papers.html papers/b.html; do
        equal "$(grep -oF "$encoded" "class/$file" | wc -l)" 1
    done
    grep -qF 'alt="a &quot;red&quot; box"' class/papers/b.html
    grep -qF 'a {left: b; right: c}' class/papers/b.html
    rm -r bank
    printf '%s\n' student,1,2 a,1,1 b,1,2 c,2,1 >sheet.csv
    PATH=/nowhere "$RUNKEY" analyse class sheet.csv --html report.html
    grep -qF "$encoded" report.html
    grep -qF image/svg+xml report.html
}

@test "a paper stores a library file once" {
    echo 'def double(n): return n + n  # in the library' | write bank/lib/sums.py
    question q python 'uses: [sums.py]' 'params: {n: [1, 2, 3]}' <<<'import sums; print(sums.double(${n}))'
    set_paper q
    equal "$(grep -c 'in the library' class/record.json) $(jq '.items | length' class/record.json)" "1 2"
    cut -d, -f1,4 class/key.csv | sed '1s/answer/1/' >sheet.csv
    run -0 runkey grade class sheet.csv
}

@test ":picture opens only what has been shown, from a private file" {
    cp "$IMAGES/red.png" bank
    cited q 'explanation: "```dot\ngraph { later }\n```"' <<<'![](red.png)'
    printf '%s\n' '#!/bin/sh' 'echo "$1" >opened' | write bin/xdg-open
    chmod +x bin/xdg-open
    DISPLAY=none XDG_RUNTIME_DIR=$PWD PATH=$PWD/bin:$PATH run runkey quiz --plain <<<":picture"
    shows "Opening"
    eventually test -s opened
    cmp "$(cat opened)" bank/red.png
    equal "$(stat -c %a "$(cat opened)")" 600
}
