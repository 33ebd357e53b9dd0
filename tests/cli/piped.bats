#!/usr/bin/env bats
# Text that goes to a pipe.
load ../helpers
load ../learner

@test "piped text has no Markdown marks" {
    # shellcheck disable=SC2016 # this is Markdown
    write "$RUNKEY_BANK/marked/q.yaml" <<<'{id: marked, title: "On `f` and **g**", source: A book,
        prompt: "Is `f` **odd**, or $x^2$?",
        options: ["`yes`", "*no*"], key: "`yes`",
        explanation: "## Why\n\nSee `f`."}'
    for command in 'show marked --answer' 'check marked a' 'list --id marked' 'search odd' \
        'quiz --id marked' 'stats' 'help check'; do
        # shellcheck disable=SC2086 # it is several words
        run replying a $command
        ((status < 2))
        hides faulty
        equal "$(tr -dc '`*$#' <<<"$output")" ""
    done
}
