#!/usr/bin/env bats
# Mathematics and right-to-left text, in the terminal, in pages and in exchange.
# shellcheck disable=SC2016 # dollars are TeX's

load ../helpers

determinant() {
    write "$RUNKEY_BANK/det.yaml" <<'YAML'
id: det
prompt: |
  Which goes with
  $$
  A = \begin{bmatrix} 1 & 2^10 \\
  - 0 & 1 \end{bmatrix}
  $$
  if 5% of $x < y$?
options:
  - $\begin{pmatrix} 1 & -1024 \\ 0 & 1 \end{pmatrix}$
  - $\overline{AB}$
key: $\overline{AB}$
source: A book
explanation: Multiply them.
YAML
}

@test "a matrix is drawn in the prompt and as an option" {
    determinant
    run -0 runkey show det
    shows '  A = ⎡  1   2¹⁰ ⎤' '      ⎣ - 0   1  ⎦' 'A. ⎛ 1  -1024 ⎞' '   ⎝ 0    1   ⎠' 'B. ‾(AB)'
}

@test "a page has MathML, and other hosts have TeX that comes back whole" {
    determinant
    run -0 runkey export --out page.html
    run cat page.html
    shows '<mtable>'
    hides 'bmatrix'
    run -0 runkey export --out out.xml
    run cat out.xml
    shows '\(\displaystyle ' '2^{10}' '\(\overline{AB}\)'
    hides '<math'
    run -0 runkey import out.xml --out back
    run -0 runkey show det --bank back
    shows '  A = ⎡  1   2¹⁰ ⎤' 'A. ⎛ 1  -1024 ⎞'
}

@test "a matrix comes in from Moodle as a matrix" {
    write in.xml <<'XML'
<quiz><question type="shortanswer"><name><text>det</text></name><questiontext format="html">
<text>Find \(\left|\begin{array}{cc}1 &amp; 2 \\ 3 &amp; 4\end{array}\right|\) by \[\sum_i a_i\] for \[a-z\].</text>
</questiontext><answer fraction="100"><text>-2</text></answer></question></quiz>
XML
    run -0 runkey import in.xml --out in
    run -0 runkey show in-det --bank in
    shows '│ 1  2 │' '│ 3  4 │' '∑ᵢ aᵢ' '\[a-z\]'
}

@test "TeX that cannot be shown is an error at its line" {
    write "$RUNKEY_BANK/bad.yaml" <<'YAML'
id: bad
prompt: |
  FOLLOW(A) = {b, $} costs $5.

  What is $$1 +
  \fraq{1}{2}$$?
hint: Think of $\frac{1}{2$.
key: "1"
source: A book
explanation: See $\begin{tikzcd} a \end{tikzcd}$.
YAML
    run -1 runkey lint
    shows 'bad.yaml:6:' '`\fraq` is not a command' 'bad.yaml:7:' '`{` is not closed' \
        'bad.yaml:10:' '`\begin{tikzcd}` is not an environment' '3 errors'
}

# lint_formula START PIECE COUNT END: lints a formula that has the piece so many times.
lint_formula() {
    local formula
    formula=$1$(yes "$2" | head -n "$3" | tr -d '\n')$4
    write "$RUNKEY_BANK/big.yaml" <<<"{id: big, prompt: '\$\$$formula\$\$', key: a, source: A book}"
    run runkey lint
}

@test "a formula over a limit is refused with a message that names the limit" {
    lint_formula '\begin{matrix}' "1\\\\" 256 '1\end{matrix}'
    shows 'has more than 256 rows'
    lint_formula '\begin{matrix}' '1&' 64 '1\end{matrix}'
    shows 'has more than 64 columns'
    lint_formula '' '\sqrt ' 33 x
    shows 'is more than 32 commands and groups deep'
    lint_formula '' '\pi+' 4096 x
    shows 'starts a formula of more than 16 KiB'
}

@test "verify finds TeX that only one variant has" {
    write "$RUNKEY_BANK/late.yaml" <<'YAML'
id: late
params:
  n: [1, 2]
solver:
  language: python
  code: |
    import json
    print(json.dumps({"sign": ["\\le", "\\leqq"][${n} - 1], "answer": ${n} + 1}))
prompt: What is the least whole $x$ with $${n} + 1 ${sign} x$?
explanation: It is ${answer}.
YAML
    run -0 runkey lint
    run -1 runkey verify
    shows '`\leqq` is not a command' 'n=2'
}

@test "the answer keeps its signs within a formula" {
    question set frames 'explanation: So $F(A) = ${answer}$, or ${answer}.' <<<'print "{a|b*, [c]}"'
    run -0 runkey show set --answer
    shows 'So F(A) = {a|b*, [c]}, or {a|b*, [c]}.'
}

@test "a right-to-left paragraph reads from the right, and its code from the left" {
    question rtl frames 'prompt: מה יודפס כאשר `n = 4`?' <<<'print 4'
    run -0 runkey export --out out.xml
    run cat out.xml
    shows '<div dir="rtl"><p>מה יודפס כאשר <span dir="ltr"><code'
}
