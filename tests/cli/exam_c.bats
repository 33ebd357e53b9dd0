#!/usr/bin/env bats
# Exam C: code as textbooks and exam papers print it.
load ../helpers

# Each question's title is its answer, or the reason why it has none.
as_titled() {
    local listed
    listed=$(runkey list --bank "$FIXTURES/runs/exam-c.yaml" --json)
    run -1 --separate-stderr runkey verify "$FIXTURES/runs/exam-c.yaml" --json "$@"
    equal "$(json '.questions[] | "\(.id): \(.reason // .answer)"' | sort)" \
        "$(jq -r '.questions[] | "\(.id): \(.title)"' <<<"$listed" | sort)"
}

@test "exam C is completed, and then cross-checked like any other" {
    as_titled
}

@test "clang reads exam C as gcc does" {
    as_titled --toolchain clang
}

@test "the learner sees the code as written, and is told the dialect" {
    question bare c "dialect: exam" <<<'printf("%d", sizeof(char));'
    run -0 runkey show bare
    shows "exam C"
    hides "main"
    echo 'main() { printf("%d", 6 * 7); }' >old.c
    run -0 runkey run old.c --dialect exam
    shows 42
}
