#!/usr/bin/env bats
# The instructor's link to a served class.
load ../helpers

setup() {
    isolate
    printf '%s\n' 'id: why' 'type: written' 'marks: 4' 'prompt: Why cache?' \
        'model: Programs reuse their data.' 'rubric: Two marks for *locality*.' >bank/why.yaml
    printf '%s\n' 'id: six' 'type: nat' 'prompt: What is twice three?' 'key: 6' \
        'source: Arithmetic' >bank/six.yaml
    printf '%s\n' 'title: Quiz <i>' 'minutes: 30' 'sections: [{ids: [why]}, {ids: [six]}]' >quiz.paper.yaml
    printf '%s\n' student,name 'a&b,<img src=x>' 008,Second 009,Third >roster.csv
    runkey paper quiz.paper.yaml --roster roster.csv --out exam
    serve
}

serve() {
    rm -f address
    "$RUNKEY" serve exam --listen 127.0.0.1:0 >address 3>&- &
    server=$!
    eventually test -s address
    desk=$(<exam/instructor-link.txt)
}

teardown() {
    kill "$server" && wait "$server"
}

link() {
    grep "^$1," exam/links.csv | grep -o 'http.*/'
}

# post ADDRESS JSON: prints the status, and leaves the body in `reply`.
post() {
    curl -s -o reply -w '%{http_code}' -H 'Content-Type: application/json' -d "$2" "$1"
}

order() {
    equal "$(post "$desk$1" "$2")" "${3:-200}"
}

seats() {
    curl -s "${desk}seats" | jq -r "[.seats[].$1] | join(\", \")"
}

page() {
    curl -s "$desk$1" | xmllint --xpath "$2" -
}

# sit STUDENT ANSWER…
sit() {
    local answer number=0
    equal "$(post "$(link "$1")start" '{}')" 200
    for answer in "${@:2}"; do
        number=$((number + 1))
        equal "$(post "$(link "$1")save" "{\"question\": $number, \"answer\": \"$answer\",
            \"marked\": false, \"revision\": 0, \"tab\": \"t\", \"sequence\": $number}")" 200
    done
}

@test "the instructor sees who is where, and gives extra time" {
    order phase '{"phase": "open"}'
    sit 'a&b' Because && sit 008
    post "$(link 008)submit" '{}'
    equal "$(seats status)" "Working, Submitted, Not started"
    equal "$(seats answered)" "1, 0, 0"
    order extra '{"student": "009", "minutes": "15"}'
    [[ $(seats left) == *", , 45:00" ]]
    order extra '{"student": "009", "minutes": "-1"}' 400
    order extra '{"student": "nobody", "minutes": "1"}' 409
    order resume '{"student": "008"}'

    teardown
    python3 -c 'import sqlite3
with sqlite3.connect("exam/sitting.db") as db:
    db.execute("UPDATE seat SET seen = seen - 60000 WHERE student = ?", ["008"])'
    serve
    equal "$(seats status)" "Working, Dropped off, Not started"
    order phase '{"phase": "closed"}'
    equal "$(seats status)" "Stopped, Stopped, Not started"
}

@test "slips have each student's name and present link" {
    old=$(link 008)
    order link '{"student": "008"}'
    equal "$(jq -r .link reply)" "$(link 008)"
    equal "$(post "${old}start" '{}')" 404
    equal "$(page slips '//p[@class="link"]/text()')" "$(link '.*')"
    equal "$(page slips 'count(//section/svg/path)')" 3
    equal "$(page 'slips?student=a%26b' 'concat(count(//section), //b)')" '1<img src=x>'
}

@test "written answers are marked, and a mark is undone" {
    order phase '{"phase": "open"}'
    sit 'a&b' '</p><script>x</script>' 7 && sit 008 Locality 6
    order mark '{"student": "008", "question": "why", "marks": "1"}' 409
    order phase '{"phase": "closed"}'
    equal "$(page marking '//main/table//a/text()' | xargs)" why
    equal "$(page 'mark?question=why' 'string(//p[@class="answer"])')" '</p><script>x</script>'
    [[ $(page 'mark?question=why' 'string(//aside)') == *"for locality"*"reuse their data"* ]]

    order mark '{"student": "008", "question": "why", "marks": "5"}' 400
    order mark '{"student": "008", "question": "why", "marks": "2.5", "reason": "\"Half\""}'
    order mark '{"student": "008", "question": "why", "marks": "4"}'
    order undo '{"student": "008", "question": "why"}'
    equal "$(jq -r .marks reply)" 2.5
    equal "$(page 'mark?question=why' 'string(//form[2]//input[@name="reason"]/@value)')" '"Half"'
    equal "$(runkey grade exam 2>/dev/null | grep ^008 | grep -o 3.5,5)" 3.5,5
    equal "$(runkey analyse exam --json | jq -c '.questions[0] | [.difficulty, .wrong]')" '[0.625,[]]'
    order undo '{"student": "008", "question": "why"}'
    equal "$(jq -r .marks reply)" null
    order undo '{"student": "008", "question": "why"}' 409
}

@test "scripts on paper are marked with no sitting" {
    equal "$(page marking 'string(//details//a/@href)')" 'mark?question=why&on=paper'
    order mark '{"student": "009", "question": "why", "marks": "1/3"}'
    equal "$(page 'mark?question=why&on=paper' '//input[@name="marks"]/@value' | xargs)" \
        'value= value= value=1/3'
    order release '{"confirmed": "on", "unmarked": "0"}' 409
}

@test "a mark goes to the question with that id, even if the id is a number" {
    teardown
    rm -r exam
    sed -i 's/^id: why/id: "2"/' bank/why.yaml && sed -i 's/why/"2"/' quiz.paper.yaml
    runkey paper quiz.paper.yaml --roster roster.csv --out exam
    serve
    order mark '{"student": "009", "question": "2", "marks": "1"}'
    equal "$(jq -r '.decisions[0].id' exam/decisions.json)" 2
    run -1 runkey analyse exam
    shows "exam has no graded answers"
}

@test "a release says what is unmarked, must be confirmed, and is final" {
    order phase '{"phase": "open"}'
    sit 008 Locality 6
    order release '{"confirmed": "on", "unmarked": "1"}' 409
    order phase '{"phase": "closed"}'
    [[ $(page marking 'string(//main)') == *"1 answer is still unmarked"* ]]
    order phase '{"phase": "open"}'
    sit 009 Speed
    order phase '{"phase": "closed"}'
    order phase '{"phase": "released"}' 400
    order release '{"unmarked": "2"}' 400
    order release '{"confirmed": "on", "unmarked": "1"}' 409
    order release '{"confirmed": "on", "unmarked": "2"}'
    order phase '{"phase": "open"}' 409
}

@test "a student's link can do none of it" {
    student=$(link 008)
    for path in phase extra resume link release mark undo; do
        equal "$(post "$student$path" '{"phase": "open", "student": "008", "minutes": "9"}')" 404
    done
    for path in seats 'link?student=009' slips marking 'mark?question=why'; do
        equal "$(curl -s -o reply -w '%{http_code}' "$student$path")" 404
    done
    equal "$(curl -s "${desk}seats" | jq -r .phase)" waiting
}
