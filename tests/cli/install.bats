#!/usr/bin/env bats
# Installing and packing, the manual page, and completion in bash and zsh.
load ../helpers

# made GOAL [VARIABLE…]: runs make on the program under test, and builds nothing.
made() {
    MAKEFLAGS='' make -s -C "$ROOT" -o "$RUNKEY" BUILD="$(dirname "$RUNKEY")" "$@"
}

# offered WORD…: what can finish the last word, and then FILES if a file can.
offered() {
    { runkey --complete "$@" || echo FILES; } | cut -f1 | LC_ALL=C sort | paste -sd' '
}

small_bank() {
    printf '%s\n' 'id: one' 'prompt: One?' 'key: 1' 'tags: [odd]' 'source: {exam: GATE, year: 2020}' |
        write "bank/c/heap use/a.yaml"
    question other python <<<'print(2)'
    printf '%s\n' 'sections:' '  - {pick: 1}' | write bank/mock.paper.yaml
}

@test "an installed program has its bank, whatever the umask, and uninstall leaves no file" {
    stage="$PWD/a stage" && prefix=$stage/opt/rk
    write "$prefix/share/runkey/questions/of-an-earlier-release.yaml" <<<'id: old'
    (umask 077 && made install DESTDIR="$stage" PREFIX=/opt/rk)
    diff -r "$ROOT/questions" "$prefix/share/runkey/questions"
    equal "$(find "$prefix"/{bin,share/*} ! -perm -o=r)" ""
    unset RUNKEY_BANK
    run -0 "$prefix/bin/runkey" list --json
    equal "$(json '[.questions[].file | split("/share/")[0]] | unique[]')" "$prefix"
    equal "$(<"$prefix/share/man/man1/runkey.1")" "$(runkey --manual)"

    touch "$prefix/bin/another"
    made uninstall DESTDIR="$stage" PREFIX=/opt/rk
    equal "$(find "$stage" -type f -o -name '*runkey*')" "$prefix/bin/another"
}

@test "a PREFIX that starts with a tilde is in the home folder" {
    write home/.local/bin/runkey </dev/null
    HOME=$PWD/home made uninstall 'PREFIX=~/.local'
    [[ ! -e home/.local/bin/runkey ]]
}

@test "the package depends on the program's libraries and the bank's compilers" {
    DPKG_DEB_COMPRESSOR_TYPE=none "$ROOT/.ci/deb" "$RUNKEY" 1.2.3 .
    run -0 dpkg-deb --field runkey_1.2.3_*.deb Depends
    for package in libglib2.0-0 libsqlite3-0 libseccomp2 gcc g++ libc6-dev clang golang-go python3 graphviz \
        libdw1 libmicrohttpd12 libxlsxwriter; do
        shows "$package"
    done
    run -0 dpkg-deb --contents runkey_1.2.3_*.deb
    for file in bin/runkey share/{man/man1/runkey.1.gz,runkey/questions/{gate.paper.yaml,lib/paging.py}} \
        share/doc/runkey/{install.md,stepper.png} \
        share/{bash-completion/completions/runkey,zsh/vendor-completions/_runkey}; do
        shows " ./usr/$file"
    done
    equal "$(awk '$2 != "root/root"' <<<"$output")" ""
}

@test "the manual page is sound, and has each command with its flags and examples" {
    runkey --manual >runkey.1
    equal "$(mandoc -T lint -W warning runkey.1 | grep -v 'missing date')" ""
    output=$(mandoc -T utf8 -O width=1000 runkey.1 | sed 's/.\x08//g')
    shows "$(runkey --version)"
    for name in $(basename -s .c "$ROOT"/engine/cli/commands/*.c); do
        help=$(runkey help "$name")
        while read -r text; do shows "$text"; done < <(
            grep -oP '^ +(-., )?\K--[a-z-]+( [A-Z/]+\b)?(?=  |$)' <<<"$help"
            sed '1,/^Example/d' <<<"$help"
        )
    done
}

@test "commands, flags and fixed values are completed" {
    equal "$(offered ex)" "exam export"
    equal "$(offered --bank b help qu)" quiz
    equal "$(offered --v)" --version
    equal "$(offered quiz --pl)" --plain
    equal "$(offered export --format '')" "anki gift html json moodle qti"
    equal "$(offered import --format=)" "--format=aiken --format=csv --format=gift --format=moodle"
    equal "$(offered list --difficulty easy,h)" easy,hard
    equal "$(offered run --pass value)" "value value-result"
    equal "$(offered run --language c)" "c cpp"
    equal "$(offered run --ask out)" "outcome output"
    equal "$(offered new pap)" "FILES paper"
}

@test "files are completed only where one can go" {
    equal "$(offered verify a b '')" FILES
    equal "$(offered export -o '')" FILES
    equal "$(offered grade exam '')" FILES
    equal "$(offered paper x --roster '') $(offered results exam --out '')" "FILES FILES"
    equal "$(offered run -j2 -- -)" FILES
    equal "$(offered regrade exam sheet.csv '')$(offered quiz --count '')$(offered list '')" ""
}

@test "ids, topics, tags and blueprints are completed from the bank in use" {
    small_bank
    equal "$(offered show o)" "one other"
    equal "$(offered check --variant 2 on)" one
    equal "$(offered check one o)" ""
    equal "$(offered revise '')" "c c/heap use"
    equal "$(offered quiz --tag '') $(offered quiz --year '') $(offered quiz --language '')" \
        "odd 2020 python"
    equal "$(offered exam m)" "FILES mock"
    equal "$(offered --bank bank/c show '') $(offered show --bank=bank/c '')" "one one"
    equal "$(offered --bank nowhere show '' 2>&1)" ""
}

# awaits TEXT: until a line of the screen ends so.
awaits() {
    for _ in {1..600}; do
        [[ $(tmux -S tmux capture-pane -p)$'\n' != *"$1"$'\n'* ]] || return 0
        sleep 0.05
    done
    tmux -S tmux capture-pane -p && false
}

# types KEYS EXPECTED: presses the keys and Tab on an empty line.
types() {
    tmux -S tmux send-keys C-u "$1" Tab
    awaits "$2"
}

# completes_in SHELL SETUP
completes_in() {
    small_bank
    touch notes.gift
    made install PREFIX="$PWD/usr"
    HOME=$PWD PATH=$PWD/usr/bin:$PATH tmux -S tmux -f /dev/null new-session -d "$1"
    tmux -S tmux send-keys "$2; echo rea''dy" Enter
    awaits ready
    types 'runkey veri' 'runkey verify'
    types 'runkey export --format=mo' 'runkey export --format=moodle'
    types 'runkey list --topic c,c/he' 'runkey list --topic c,c/heap\ use'
    types 'runkey revise c/heap\ u' 'runkey revise c/heap\ use'
    types "runkey --bank ~/bank/c show " "runkey --bank ~/bank/c show one"
    types 'runkey import no' 'runkey import notes.gift'
    types 'runkey verify --junit=no' 'runkey verify --junit=notes.gift'
}

teardown() {
    [[ ! -S tmux ]] || tmux -S tmux kill-server
}

@test "Tab works in bash" {
    completes_in 'bash --norc' 'source usr/share/bash-completion/completions/runkey'
}

@test "Tab works in zsh" {
    # shellcheck disable=SC2016 # zsh expands it
    completes_in 'zsh -f' 'fpath+=($PWD/usr/share/zsh/site-functions); autoload compinit; compinit -u'
}
