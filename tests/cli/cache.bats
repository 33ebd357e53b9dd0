#!/usr/bin/env bats
# shellcheck disable=SC2016 # inner shells expand $0

load ../helpers
load judging

setup() {
    isolate
    CACHE=$XDG_CACHE_HOME/runkey/runs.sqlite
    prints one first-answer
    prints two second-answer
}

# verifies CACHED CACHED: the answers are right, and each question was cached or not, as given.
verifies() {
    run -0 runkey verify --json
    equal "$(json '[.questions[] | .answer, .cached] | join(" ")')" \
        "first-answer $1 second-answer $2"
}

@test "only what changed is run again, and a remembered result is the same result" {
    verifies false false
    local first=$output
    verifies true true
    equal "$output" "${first//\"cached\": false/\"cached\": true}"
    echo 'hint: Prose needs no run.' >>bank/one.yaml
    echo 'flags: [--scope=dynamic]' >>bank/two.yaml
    verifies true false
    run -0 runkey verify --json --no-cache
    equal "$(json '[.questions[].cached] | any')" false
}

@test "a damaged cache rebuilds itself, and a changed byte is no answer" {
    verifies false false
    sed -i 's/first-answer/wrong-answer/g' "$CACHE"
    verifies false true
    echo "not a database" >"$CACHE"
    verifies false false
    truncate -s 5000 "$CACHE"
    verifies false false
    runkey verify
    verifies true true
}

@test "the cache keeps to its limit, and forgets the oldest first" {
    export RUNKEY_CACHE_MIB=1
    for round in {1..8}; do
        question "big-$round" frames <<<"var i for i := 1 to 10000 do print $round, i end"
        run -0 runkey verify --id "big-$round"
    done
    (($(stat -c %s "$CACHE") < 3 << 19))
    run -0 runkey verify --json --id big-1,big-8
    equal "$(json '[.questions[].cached] | tojson')" '[false,true]'
    RUNKEY_CACHE_MIB=lots run -2 runkey verify
}

@test "eight processes share one new cache" {
    local workers=()
    for i in {1..8}; do
        runkey verify --json >"$i.json" 3>&- &
        workers+=($!)
    done
    for worker in "${workers[@]}"; do wait "$worker"; done
    equal "$(jq -c '[.questions[].answer]' {1..8}.json | sort -u)" '["first-answer","second-answer"]'
    equal "$(sqlite3 "$CACHE" 'PRAGMA integrity_check')" ok
    verifies true true
}

@test "a home that cannot be written costs only time" {
    touch file && mkdir scratch
    XDG_CACHE_HOME=$PWD/file/cache TMPDIR=$PWD/scratch verifies false false
    equal "$(ls -A scratch)" ""
}

@test "nor does a kill then leave anything behind" {
    touch file && mkdir scratch
    question z-endless frames 'limits: {seconds: 30}' <<<'while 1 do end'
    XDG_CACHE_HOME=$PWD/file/cache TMPDIR=$PWD/scratch "$RUNKEY" verify 3>&- &
    timeout 60 bash -c 'until compgen -G "scratch/*/*/facts"; do sleep 0.05; done'
    kill -KILL $!
    timeout 60 bash -c 'while [[ $(ls -A scratch) ]]; do sleep 0.05; done'
}

@test "a full home costs only time" {
    with_full_disk : 'XDG_CACHE_HOME=$PWD/full "$RUNKEY" verify'
    shows "2 questions: 2 ok"
}

@test "a cache that cannot grow loses nothing" {
    verifies false false
    cited 2000
    runkey list >/dev/null
    run -0 bash -c 'trap "" XFSZ; ulimit -f 32; "$0" verify | tail -1' "$RUNKEY"
    shows "2002 questions: 2002 ok"
    rm bank/cited.yaml
    verifies true true
}

@test "a reader that leaves is no error, and a full output is" {
    cited 5000
    run -0 bash -c '"$0" verify --junit report.xml | head -1' "$RUNKEY"
    equal "${#lines[@]}" 1
    xmllint --noout report.xml
    run -2 bash -c '"$0" verify >/dev/full' "$RUNKEY"
    shows "could not write"
}

@test "an interrupt keeps the runs that had ended, and leaves nothing behind" {
    mkdir scratch
    question z-endless frames 'limits: {seconds: 30}' <<<'while 1 do end'
    TMPDIR=$PWD/scratch env --default-signal=INT "$RUNKEY" verify -j 1 3>&- &
    local verify=$! status=0
    has_a_run() { [[ $(sqlite3 "$CACHE" 'SELECT 1 FROM entry' 2>/dev/null) ]]; }
    eventually has_a_run
    kill -INT "$verify"
    wait "$verify" || status=$?
    equal "$status" 130
    timeout 60 bash -c 'while [[ $(ls -A scratch) ]]; do sleep 0.05; done'
    run -0 runkey verify --json --id one
    equal "$(field one .cached)" true
}
