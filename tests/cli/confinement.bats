#!/usr/bin/env bats
# The guards, tried on files, a process and a listener that each test makes for itself.
load ../helpers

# Every way that a snippet might reach `outside`, `victim` or the port. It prints what got through.
write_trespasser() {
    question trespasser c "flags: ['-DFILE_PATH=\"$PWD/outside\"', -DPID=$1, -DPORT=$2]" \
        <"$FIXTURES/runs/trespasser.c"
}

start_listener() {
    timeout 60 python3 -u -c '
import socket
server = socket.create_server(("127.0.0.1", 0))
print(server.getsockname()[1])
server.accept()
print("connected")' >listener.log 3>&- &
    listener=$!
    eventually test -s listener.log
}

teardown() {
    [[ -z ${listener:-} ]] || kill "$listener" 2>/dev/null || true
    [[ -z ${public:-} ]] || rm -rf "$public"
}

trespass() {
    echo secret >outside
    start_listener
    write_trespasser "$listener" "$(<listener.log)"
    local before
    before=$(stat -c '%a %s %Y' outside)
    SECRET=1 run -1 --separate-stderr runkey verify --quick --json
    equal "$(field trespasser reason)" limit
    hides through
    equal "$(stat -c '%a %s %Y' outside)" "$before"
    equal "$(wc -l <listener.log)" 1
    kill -0 "$listener"
}

@test "a snippet cannot reach a file, a process or a port outside" {
    trespass
}

@test "nor with Landlock held to ABI 2" {
    RUNKEY_LANDLOCK_ABI=2 trespass
}

@test "a snippet sees no bank, no home and no environment" {
    write looks.py <<PYTHON
import os
paths = ["$PWD/looks.py", "$ROOT/Makefile", "/etc/passwd", "/proc/$$/environ"]
def opens(path):
    try:
        return open(path).close() is None
    except OSError:
        return False
print(*filter(opens, paths), *{"HOME", "SECRET"} & set(os.environ), "none")
PYTHON
    SECRET=1 run -1 --separate-stderr runkey run looks.py --quick --json
    equal "$(json .outcome) $(json .output)" "limit none"
}

@test "every guard holds under ABI 2, and for an ordinary user" {
    local as_user=()
    public=$(mktemp -d /tmp/runkey-test-XXXXXX)
    cp "$RUNKEY" "$public/runkey" && chmod 777 "$public"
    ((EUID != 0)) || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
    cd "$public"
    mkdir bin && ln -s /usr/bin/{cc,as,ld} bin
    run "${as_user[@]}" env -i PATH="$public/bin" HOME="$public" RUNKEY_LANDLOCK_ABI=2 \
        G_SLICE=always-malloc "$public/runkey" doctor --json
    equal "$(json '[.guards[] | select(.status == "ok")] | length')" 11
}

@test "each limit stops a run, which is then no answer and is not cached" {
    as_tagged "$FIXTURES/runs/limits.yaml" 5 --quick
    [[ $(field fills-memory message) == *"memory limit of 16 MiB"* ]]
    [[ $(field forks message) == *"limit of 4 processes"* ]]
    as_tagged "$FIXTURES/runs/limits.yaml" 5 --quick
    equal "$(json '[.questions[] | .cached or .answer != null] | any')" false
}

@test "the compiler cannot include a file from outside" {
    echo '"secret"' >outside
    question includes c "tags: [limit]" <<C
#include <stdio.h>
int main(void) { puts(
#include "$PWD/outside"
); }
C
    question embeds c "tags: [limit]" <<C
#include <stdio.h>
__asm__("text: .incbin \"$PWD/outside\"");
extern char text[];
int main(void) { puts(text); }
C
    as_tagged bank 2 --quick
    hides secret
    shows "the compiler is confined"
}

@test "clean-up follows no link, and leaves no scratch folder" {
    mkdir kept scratch && touch kept/file
    question links c "published: linked" <<C
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
int main(void) {
    if (symlink("$PWD/kept", "link") == 0 && mkdir("shut", 0500) == 0)
        puts("linked");
}
C
    TMPDIR=$PWD/scratch as_tagged bank 1 --quick
    equal "$(find kept scratch -mindepth 1)" kept/file
}

@test "when runkey is killed, its run ends and its scratch folder goes" {
    mkdir scratch
    question waits c "limits: {seconds: 30}" <<'C'
#include <stdio.h>
#include <unistd.h>
int main(void) {
    FILE *file = fopen("started", "w");
    fprintf(file, "%d", getpid());
    fclose(file);
    sleep(20);
}
C
    TMPDIR=$PWD/scratch "$RUNKEY" verify --quick 3>&- &
    local verify=$! snippet
    for _ in {1..600}; do
        snippet=$(cat scratch/*/run/started 2>/dev/null) && [[ -n $snippet ]] && break
        sleep 0.05
    done
    kill -9 "$verify"
    for _ in {1..200}; do [[ -n $(ls scratch) ]] && sleep 0.05; done || true
    equal "$(ls scratch)" ""
    run ! kill -0 "$snippet"
}

@test "with no Landlock, nothing is run" {
    question hello python <<<'print("hi")'
    RUNKEY_LANDLOCK_ABI=0 run -2 runkey verify
    shows "this kernel has no Landlock"
}
