#!/usr/bin/env bats

load ../helpers
load judging

shards() {
    for k in $(seq "$1"); do runkey verify --json --shard "$k/$1" >"$k.json"; done
}

places() {
    jq -r '"\(.questions[].id) \(.shard.number)"' {1..4}.json | sort
}

@test "shards are even, cover the bank once, and mostly stay put as it grows" {
    cited 202
    shards 4
    equal "$(jq '.questions | length' {1..4}.json | sort | xargs)" "50 50 51 51"
    places >before
    equal "$(cut -d' ' -f1 before | sort -u | wc -l)" 202
    prints added hi
    mv bank/cited.yaml bank/moved.yaml
    shards 4
    (($(places | comm -13 - before | wc -l) <= 8))
    for shard in 0/4 5/4 1 1/0 a/b 1/2/3; do run -2 runkey verify --shard "$shard"; done
}

@test "merged under GNU parallel, shards give the report of one verify" {
    cited 5
    prints good hi
    prints future hi "requires: '>=99'"
    question faulty frames <<<'print 1 / 0'
    write bank/broken.yaml <<<'id: [broken'
    run -1 runkey verify --no-cache --json --junit whole.xml
    local whole=$output
    HOME=$PWD parallel "$RUNKEY" verify --no-cache --json --shard '{}/9' ::: {1..9} >all.json || true
    run -1 runkey merge - --json --junit merged.xml <all.json
    equal "$output" "$whole"
    cmp whole.xml merged.xml
    run -1 runkey merge all.json
    equal "$output" "$(runkey verify --no-cache)"
}

@test "merge notices a shard that is missing, repeated, cut short or from another bank" {
    cited 9
    shards 3
    run -0 runkey merge 3.json 1.json 2.json
    shows "9 questions: 9 ok"
    run -2 runkey merge 1.json 3.json
    shows "missing shard: 2/3"
    run -2 runkey merge 1.json 2.json 3.json 2.json
    shows "shard 2/3 is repeated"
    head -c 200 2.json >cut.json
    jq 'del(.questions[0].status)' 2.json >odd.json
    : >empty.json
    for file in cut.json odd.json empty.json absent.json bank; do
        run -2 runkey merge 1.json "$file" 3.json
        shows "$file"
    done
    runkey verify --json --shard 2/2 >2.json
    run -2 runkey merge 1.json 2.json 3.json
    shows "2.json is one shard of 2"
    cited 10
    runkey verify --json --shard 2/3 >2.json
    run -2 runkey merge 1.json 2.json 3.json
    shows "different questions"
}

@test "a broken run in a shard is runkey's trouble, and not the author's fault" {
    question plain frames <<<'print 1'
    runkey verify --json | jq '.questions[0] += {status: "failed", reason: "broken"}' >shard.json
    run -2 runkey merge shard.json --junit report.xml
    grep -q '<error type="broken"' report.xml
    grep -q 'failures="0" errors="1"' report.xml
}
