#!/usr/bin/env bats
# The command line as a whole: help, flags, filters, exit statuses and lost output.
load ../helpers

# cited FILE ID KEY [LINE…]: adds a question that needs no compiler.
cited() {
    printf '%s\n' "id: $2" "prompt: What is $2?" "key: '$3'" "source: A textbook" "${@:4}" |
        write "$1"
}

# refused TEXT WORD…: that command line is a usage error that says TEXT.
refused() {
    run -2 runkey "${@:2}"
    shows "$1"
    shows "--help'."
}

listed() {
    runkey list "$@" | grep -oE '\bq-[a-z]+' | sort -u | xargs
}

@test "runkey, help, --help and -h give the commands by audience" {
    run -0 runkey
    shows "For learners:"
    shows "For instructors:"
    shows "For CI:"
    for way in help --help -h; do
        equal "$(runkey "$way")" "$output"
    done
}

@test "every command is in the help, and has a help of its own with an example" {
    names=$(runkey help | sed -nE 's/^  ([a-z]+) .*/\1/p' | sort)
    equal "$names" "$(basename -s .c "$ROOT"/engine/cli/commands/*.c | sort)"
    for name in $names; do
        run -0 runkey "$name" --help
        shows "Usage: runkey $name "
        [[ ${output#*$'\nExample'} == *"runkey $name"* && $output == *$'\nExample'* ]]
        equal "$(runkey help "$name")" "$output"
    done
}

@test "--help wins over a faulty command line" {
    run -0 runkey show --nonsense one two --help
    shows "Usage: runkey show"
}

@test "--version" {
    run -0 runkey --version
    [[ $output =~ ^runkey\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
}

@test "a command starts without the libraries that only a few commands need" {
    run -0 ldd "$RUNKEY"
    [[ $output == *libsqlite3* && ! $output =~ lib(xml2|zip|xlsxwriter|microhttpd) ]]
}

@test "a misspelt command or flag gets the nearest one" {
    refused "did you mean 'list'?" lsit
    refused "did you mean 'search'?" help serach
    refused "did you mean '--topic'?" list --topics=c
    refused "did you mean '--json'?" list -json
    refused "did you mean '--version'?" --verison
    refused "there is no command 'banana'" banana
    refused "list has no flag '--banana'" list --banana
}

@test "wrong usage names the cause" {
    refused "show needs ID" show
    refused "'two' is one too many" show one two
    refused "--topic needs a value" list --topic
    refused "--topic needs a value" list --topic --json
    refused "--tag was given an empty value" list --tag ''
    refused "--bank was given an empty value" list --bank=
    refused "no command was given" --bank list
    refused "takes no value" list --json=yes
    refused "easy, medium, hard, not 'tough'" list --difficulty easy,tough
    refused "typed, nat, mcq, msq, code, written, not 'essay'" list --kind essay
}

@test "an error cannot drive the terminal" {
    refused 'no command '\''\x1b[2J\xff'\' $'\e[2J\xff'
}

@test "--bank goes before or after the command, and wins over RUNKEY_BANK" {
    cited bank/a.yaml q-usual 1
    cited other/a.yaml q-other 1
    equal "$(listed)" q-usual
    equal "$(listed --bank=other)" q-other
    run -0 runkey --bank other --json list
    shows '"q-other"'
}

@test "the shipped bank is beside the real program, or under its prefix" {
    unset RUNKEY_BANK
    mkdir -p prefix/bin && cp "$RUNKEY" prefix/bin/runkey && ln -s prefix/bin/runkey link
    cited prefix/share/runkey/questions/a.yaml q-installed 1
    equal "$(RUNKEY=./link listed)" q-installed
    cited prefix/bin/questions/a.yaml q-beside 1
    equal "$(RUNKEY=./link listed)" q-beside
}

@test "filters repeat, take commas, combine, and keep accents in the C locale" {
    cited bank/c/a.yaml q-a 1 "difficulty: easy" "type: nat"
    cited bank/go/b.yaml q-b 1 "difficulty: hard"
    cited "bank/mémoire vive/c.yaml" q-c 1 "tags: [été]"
    equal "$(listed --topic c --topic go/)" "q-a q-b"
    equal "$(listed --difficulty 'Hard, medium')" "q-b q-c"
    equal "$(listed --topic c,go --kind typed)" q-b
    equal "$(LC_ALL=C listed --topic 'mémoire vive' --tag ÉTÉ)" q-c
}

@test "an answer may start with a minus sign, with flags on either side" {
    cited other/a.yaml q-minus -5
    cited other/b.yaml q-flag --json
    run -0 runkey check --bank other q-minus -5
    run -0 runkey check q-minus -5 --bank other
    run -0 runkey check q-minus --bank other -j2 -5
    run -1 runkey check q-minus -huge --bank other
    run -0 runkey check --bank other q-flag -- --json
    refused "did you mean '--bank'?" check q-minus --bnak other -5
    refused "--jobs takes a whole number" check --bank other q-minus -5 -j many
}

@test "output lost to a full disk is an error" {
    to_full_disk() { runkey "$@" >/dev/full; }
    run -2 to_full_disk --help
    shows "could not write to standard output: No space left on device"
}

@test "a closed pipe ends quietly, even where SIGPIPE is ignored" {
    mkfifo pipe
    to_closed_pipe() (
        # shellcheck disable=SC2094 # the reader is there only until the writer has opened it
        exec 7<>pipe 8>pipe 7<&-
        env "$1" "$RUNKEY" --help >&8
    )
    run -141 to_closed_pipe --default-signal=PIPE
    equal "$output" ""
    run -0 to_closed_pipe --ignore-signal=PIPE
    equal "$output" ""
}

@test "no flag is dropped in silence" {
    echo 'print 1' >one.frames
    refused "trace takes one --toolchain, but was given 'gcc' and 'clang'" \
        trace one.frames --toolchain gcc --toolchain clang
    refused "takes one --variants" verify --variants 2 --variants=3
    run -0 runkey run one.frames --scope static --scope static
}

@test "a relative XDG folder is ignored" {
    cited bank/a.yaml q-one 1
    HOME=$PWD/home XDG_DATA_HOME=data XDG_CACHE_HOME=cache runkey quiz --plain <<<1
    [[ -d home/.local/share/runkey && -d home/.cache/runkey ]]
    equal "$(echo *)" "bank home"
}
