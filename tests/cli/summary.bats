#!/usr/bin/env bats
# The summary of a long history stands in for its replay, and never disagrees with it.
load ../helpers
load ../learner

# 1,500 reviews of five questions, on every occasion and with every rating, and of another bank's n1.
setup() {
    setup_learner
    numbered 5
    mkdir other && sed 's/Say/Type/' bank/numbers/all.yaml >other/all.yaml
    replying '1|2|3|4|5' quiz --id n1,n2,n3,n4,n5
    replying 1 quiz --id n1 --bank other
    record 'INSERT INTO review (question, at, utc_offset, occasion, rating, milliseconds, response,
                                variant, params, answer, stamp, card)
            SELECT question, at - (301 - value) * 30000000, 0, value * number % 7 % 3,
                   value * number % 11 % 4 + 1, value, response, 0, params, answer, stamp, card
            FROM generate_series(1, 300), review ORDER BY value;
            DELETE FROM review WHERE number <= 6'
    FIRST=$(view)
}

view() {
    runkey stats --json "$@"
    yes :skip | head | runkey quiz --seed 1 --count 5 --topic numbers "$@"
}

summaries() {
    record 'SELECT count(*) FROM summary'
}

# Compares what is shown with what a copy that can keep no summary shows.
equals_replay() {
    rm -rf copy && cp -r "$XDG_DATA_HOME" copy
    RECORD=copy/runkey/record.sqlite record "DELETE FROM summary;
        CREATE TRIGGER none BEFORE INSERT ON summary BEGIN SELECT raise(ABORT, ''); END"
    local replayed
    replayed=$(XDG_DATA_HOME=$PWD/copy view "$@")
    equal "$(view "$@")" "$replayed"
}

@test "a summary equals the replay, as answers are added and ratings and keys change" {
    equal "$(summaries)" 1
    equals_replay
    replying ':bookmark|0|2' quiz --id n1,n2
    equals_replay
    record 'UPDATE review SET rating = 1 WHERE number % 5 = 0'
    equal "$(summaries)" 0
    equals_replay
    sed -i 's/key: 3/key: 33/' bank/numbers/all.yaml
    equals_replay
    [[ $(view) == *"answer has changed"* ]]
}

@test "it is read in place of the reviews, unless it is damaged or another program's" {
    record 'DROP TRIGGER review_changed; UPDATE review SET rating = 1'
    equal "$(view)" "$FIRST"
    record 'CREATE TABLE kept AS SELECT * FROM summary; UPDATE summary SET state = substr(state, 1, length(state) - 3)'
    equals_replay
    record "DELETE FROM summary; INSERT INTO summary SELECT * FROM kept; UPDATE summary SET digest = 'old'"
    equals_replay
}

@test "it follows a bank that moves, and serves no other set of banks" {
    equals_replay --bank bank --bank other
    equals_replay --bank other --bank bank
    equal "$(runkey stats --json --bank other | jq .answers)" 300
    mv bank moved
    equals_replay --bank moved
    equal "$(runkey stats --json --bank moved | jq .answers)" 1500
}

@test "while another terminal is changing a rating, none is kept and nothing waits" {
    record 'DELETE FROM summary' 'BEGIN IMMEDIATE' 'UPDATE review SET rating = 1' \
        ".system timeout 60 '$RUNKEY' stats --json >during" COMMIT
    equal "$(jq '.right > 0' during)" true
    equal "$(summaries)" 0
    equal "$(runkey stats --json | jq .right)" 0
}
