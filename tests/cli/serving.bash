# Starts `runkey serve`, asks it things and stops it. Load it after ../helpers.

# start_server [ARGUMENT…]: sets `server`, `address`, which is the first that it prints, and `port`.
# Its output goes to `out`. A later server takes the same port.
start_server() {
    : >out
    "$RUNKEY" serve --listen "127.0.0.1:${port:-0}" "$@" >out 2>&1 3>&- &
    server=$!
    eventually grep -q '://' out
    address=$(grep -Eom1 'https?://[^ ]+' out)
    port=${address##*:} && port=${port%%/*}
}

# stop SIGNAL: after any but KILL, the server must end well.
stop() {
    local pid=$server
    server=
    kill "-$1" "$pid"
    wait "$pid" 2>/dev/null || [[ $1 == KILL ]]
}

teardown() {
    [[ -z ${server-} ]] || stop TERM
}

# ask STATUS ADDRESS [JSON]: the reply becomes the output.
ask() {
    output=$(curl -s --noproxy '*' -m 30 -w '%{http_code}' ${3:+--json @-} "$2" <<<"$3")
    equal "${output: -3}" "$1" || { echo "$output" && return 1; }
    output=${output%???}
}

# saving QUESTION ANSWER REVISION TAB SEQUENCE [MARKED]: what an exam's page sends to save.
saving() {
    printf '{"question":%s,"answer":"%s","revision":%s,"tab":"%s","sequence":%s,"marked":%s}' \
        "${@:1:5}" "${6:-false}"
}
