# shellcheck shell=bash

# seeds TARGET FOLDER [BANK]: fills the folder with what that fuzz target starts from.
seeds() {
    local tests pattern
    tests=$(dirname "${BASH_SOURCE[0]}")/..
    mkdir -p "$2"
    case $1 in
    questions) pattern='*.yaml' ;;
    moodle) pattern='*.xml' ;;
    sheets) pattern='*.csv' ;;
    sql) sed -n 's/ => .*//p' "$tests/fixtures/sql/queries.txt" | split -l 1 - "$2/query-" ;;
    papers) seed_papers "$tests/fixtures" "$2" ;;
    esac
    # Each YAML document is a seed of its own.
    find "$tests/fixtures" "${@:3}" -name "${pattern:-*.$1}" -print0 | LC_ALL=C sort -z |
        folder=$2 xargs -0r awk 'FNR == 1 || /^---/ { close(seed); seed = ENVIRON["folder"] "/" ++count }
                                 { print >seed }'
    [[ ! -d $tests/fuzz/inputs/$1 ]] || cp "$tests/fuzz/inputs/$1"/* "$2"
}

# seed_papers FIXTURES FOLDER: each frozen record, then a form feed, and its decisions.
seed_papers() {
    local record paper
    for record in "$1"/*/record.json; do
        paper=${record%/*}
        {
            cat "$record"
            printf '\f'
            cat "$paper/decisions.json" 2>/dev/null || cat "$1/decisions-format-2/decisions.json"
        } >"$2/${paper##*/}"
    done
}
