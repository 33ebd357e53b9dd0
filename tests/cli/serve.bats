#!/usr/bin/env bats
# The web server: where it listens, its links, and what it refuses.
# shellcheck disable=SC2154 # serving.bash sets these variables

load ../helpers
load serving

setup() {
    isolate
    mkdir exam
    cp "$FIXTURES/paper-format-2/record.json" exam
}

# serve [FLAG…]: also sets `link`, which is the first student's.
serve() {
    start_server exam "$@"
    link=$(link_of ab)
}

link_of() {
    grep "^$1," exam/links.csv | cut -d, -f3
}

secrets() {
    grep -Eoh '[0-9a-f]{32}' exam/links.csv exam/instructor-link.txt
}

# code CURL-ARGUMENT…: prints the status of the reply, and leaves its body in `body`.
code() {
    curl -s --noproxy '*' --max-time 20 -o body -w '%{http_code}\n' "$@"
}

post() {
    code -H 'Content-Type: application/json' "$@"
}

# refused MESSAGE ARGUMENT…
refused() {
    run -2 timeout 10 "$RUNKEY" serve "${@:2}"
    shows "$1"
}

# hold COUNT [TEXT]: opens connections, sends the text on each, and lists them in `held`.
hold() {
    local i fd
    held=()
    for ((i = 0; i < $1; i++)); do
        exec {fd}<>"/dev/tcp/127.0.0.1/$port"
        printf '%b' "${2-}" >&"$fd"
        held+=("$fd")
    done
}

half_sent() {
    printf '%s\r\n' "POST /${link#http://*/}start HTTP/1.1" "Host: 127.0.0.1:$port" \
        'Content-Type: application/json' 'Content-Length: 2' ''
    printf '{'
}

hung_up() {
    timeout "${2:-10}" cat <&"$1" >/dev/null
}

@test "links are secret, private and lasting, and a signal stops the server cleanly" {
    umask 0
    serve
    [[ $address =~ ^http://127\.0\.0\.1:[1-9][0-9]*/$ ]]
    equal "$(head -1 exam/links.csv)" student,name,link
    equal "$(secrets | sort -u | wc -l)" 3
    equal "$(stat -c %a exam/links.csv exam/instructor-link.txt | uniq)" 600
    equal "$(code "$link")" 200
    equal "$(code -L "${link%/}")" 200
    local before path
    for path in '' state student.js links.csv "$(printf '%032d/' 0)" "${link: -33:31}/"; do
        equal "$path $(code "$address$path")" "$path 404"
    done
    equal "$(code --path-as-is "${link}../record.json")" 404
    before=$(secrets)
    stop INT
    run ! grep -F "$before" out
    chmod 644 exam/links.csv
    serve
    equal "$(secrets)" "$before"
    equal "$(stat -c %a exam/links.csv)" 600
    stop TERM
}

@test "a link that is deleted is replaced, and a damaged one is named" {
    serve
    local old=$link other desk
    other=$(link_of cd) desk=$(<exam/instructor-link.txt)
    stop TERM
    sed -i /^ab,/d exam/links.csv
    rm exam/instructor-link.txt
    serve
    equal "$(code "$old") $(code "$desk") $(code "$link") $(code "$other")" '404 404 200 200'
    stop TERM
    local row
    for row in "ab,,${address}easy/" "ab,,$other"; do
        printf '%s\n' student,name,link "cd,,$other" "$row" >exam/links.csv
        run -1 timeout 10 "$RUNKEY" serve exam --listen 127.0.0.1:0
        shows 'links.csv:3: the link is damaged or repeated'
    done
    printf '%s\n' student,name,link "7,,$other" >exam/links.csv
    run -1 timeout 10 "$RUNKEY" serve exam --listen 127.0.0.1:0
    shows 'links.csv:2: student'
    shows "is not on this exam's roster"
}

@test "a folder has one server, and a port has one" {
    serve
    refused 'already' exam --listen 127.0.0.1:0
    equal "$(link_of ab)" "$link"
    mkdir other && cp exam/record.json other
    refused "cannot listen on 127.0.0.1:$port" other --listen "127.0.0.1:$port"
}

@test "unsafe and mistaken settings are refused before anything listens" {
    refused record.json nowhere
    refused --plain-http exam --listen 0.0.0.0:0
    refused --plain-http exam --listen '[::]:0'
    refused --plain-http exam --listen 127.0.0.1:0 --public-url http://exam.example.edu
    refused --public-url exam --listen 0.0.0.0:0 --plain-http
    refused 'with no path' exam --listen 127.0.0.1:0 --public-url https://exam.example.edu/midterm
    refused 'go together' exam --listen 127.0.0.1:0 --certificate exam/record.json
    local listen
    for listen in 8080 127.0.0.1 :0 127.0.0.1:65536 ''; do
        refused 'an IP address and a port' exam --listen "$listen"
    done
    [[ ! -e exam/links.csv ]]
    run -2 bash -c "ulimit -n 300; exec timeout 10 '$RUNKEY' serve exam --listen 127.0.0.1:0"
    shows 'ulimit -Hn'
}

@test "only this server's Host and Origin are taken, and replies keep the link from leaking" {
    serve --public-url https://Exam.Example.edu:443/
    [[ $link == https://exam.example.edu/* ]]
    local direct=$address${link#https://*/} name
    equal "$(code -H 'Host: exam.example.edu' -H 'Origin: https://exam.example.edu' "$direct")" 200
    equal "$(code -H "Host: localhost:$port" "$direct")" 200
    for name in 'Host: other.example' 'Host: exam.example.edu.example' 'Origin: null' \
        'Origin: http://exam.example.edu' 'Origin: http://127.0.0.1:1'; do
        equal "$name $(post -H "$name" -d '{}' "${direct}start")" "$name 403"
    done
    # From 1.0 on, libmicrohttpd itself refuses a request that has no Host.
    [[ $(post -H 'Host:' -d '{}' "${direct}start") == 40[03] ]]
    for name in "$direct" "$address"; do
        code -D head -H 'Accept: text/html' "$name"
        run cat head
        shows 'Cache-Control: no-store'
        shows 'Referrer-Policy: no-referrer'
        shows 'Content-Type: text/html'
        shows "Content-Security-Policy: default-src 'none'"
    done
    grep -q 'needs your own link' body
}

@test "HTTPS is served with the certificate that is given" {
    openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test \
        -addext subjectAltName=IP:127.0.0.1 -keyout key.pem -out cert.pem 2>/dev/null
    refused 'must be a pair' exam --listen 127.0.0.1:0 --certificate cert.pem --key cert.pem
    serve --certificate cert.pem --key key.pem
    [[ $link == https://127.0.0.1:* ]]
    equal "$(code --cacert cert.pem "$link")" 200
    equal "$(post --cacert cert.pem -d '{}' "${link}start")" 200
    equal "$(code "${link/https/http}")" 000
    stop TERM
}

@test "a request of the wrong method, type, form or size is refused" {
    serve
    equal "$(code -X DELETE "${link}state") $(code "${link}start") $(code -I "$link")" '405 405 200'
    equal "$(code -d '{}' "${link}start")" 415
    local text size
    for text in '' '{' '[]' $'{"a": "\xff"}'; do
        equal "$(post -d "$text" "${link}start")" 400
    done
    for size in 409600:200 409601:413 5000000:413; do
        printf '%*s' "${size%:*}" '{}' >large
        equal "$(post --data-binary @large "${link}start")" "${size#*:}"
    done
    printf '%*s' 500000 '{}' >large
    equal "$(post -H 'Transfer-Encoding: chunked' --data-binary @large "${link}start")" 413
    equal "$(code "${link}state?%ff=%ff&a")" 200
}

@test "one link's flood slows nobody else at the same address" {
    serve
    run code "${link}student.css?[1-600]"
    equal "$(head -120 <<<"$output" | uniq)" 200
    shows 429
    equal "$(code "$(link_of cd)")" 200
}

@test "connections that are held open keep nobody out, and do not hold up a stop" {
    ulimit -n 640 # which leaves 96 for connections that show no link
    serve
    hold 100 'GET /'
    hung_up "${held[0]}"
    equal "$(code "$link")" 200
    hold 20 "$(half_sent)"
    hung_up "${held[0]}"
    equal "$(code "$link") $(code "$(link_of cd)")" '200 200'
    stop TERM
}

@test "a replaced link stops at once, even for a request that it had begun" {
    serve
    hold 1 "$(half_sent)"
    equal "$(post -d '{"student": "ab"}' "$(<exam/instructor-link.txt)link")" 200
    printf '}' >&"${held[0]}"
    run timeout 10 head -1 <&"${held[0]}"
    shows 404
    equal "$(code "$link") $(code "$(link_of ab)")" '404 200'
}

@test "an idle connection is closed" {
    [[ ${SLOW-} ]] || skip "it takes half a minute; set SLOW=1"
    serve
    hold 1
    hung_up "${held[0]}" 40
}
