#!/usr/bin/env bats
# The machine never gives the key: not its clock, its load, its disk or the caller's limits.
# shellcheck disable=SC2016,SC2154 # other shells expand these quotes, and bats sets stderr
load ../helpers

teardown() {
    [[ -z ${snippet:-} ]] || kill -CONT "$snippet" 2>/dev/null || true
    [[ -z ${public:-} ]] || rm -rf "$public"
}

# under COMMANDS [FLAG…]: verifies in a shell that has run those commands first.
under() {
    run --separate-stderr bash -c "$1; exec \"\$@\"" - "$RUNKEY" verify --json "${@:2}"
}

# usual_or_none ID ANSWER: about the last verify.
usual_or_none() {
    ((status == 2)) || [[ $(field "$1" reason) =~ ^(limit|broken)$ ]] || equal "$(field "$1" answer)" "$2"
}

# Starts a verify of a program that notes its id and then waits for a file, and finds that id.
start_waiter() {
    mkdir scratch
    question waiter c "ask: outcome" "limits: {seconds: $1}" <<C
#include <stdio.h>
#include <time.h>
#include <unistd.h>
int main(void) {
    FILE *file = fopen("started", "w");
    fprintf(file, "%d", getpid());
    fclose(file);
    for (int i = 0; i < 2000 && access("$PWD/go", F_OK) != 0; i++)
        usleep(10000);
}
C
    TMPDIR=$PWD/scratch "$RUNKEY" verify --json >report 3>&- &
    verify=$!
    for _ in {1..3000}; do
        snippet=$(cat scratch/*/run/started 2>/dev/null) && [[ -n $snippet ]] && break
        sleep 0.01
    done
}

@test "the clock, chance, the host, missing input and hidden files give no key" {
    for _ in $(seq "${RUNKEY_TEST_ROUNDS:-1}"); do
        as_tagged "$FIXTURES/runs/machine.yaml" 29 --no-cache
    done
    [[ $(field reads-standard-input message) == *"say \`stdin: ''\`"* ]]
    [[ $(field hidden-file message) == *"/etc/passwd"* ]]
    [[ $(field go-weekday message) == *"reads the clock"* ]]
}

@test "a language file's program is tried at other dates" {
    write "$XDG_CONFIG_HOME/runkey/languages/shell.yaml" <<'YAML'
name: shell
extension: sh
version: [bash, --version]
run: [bash, "{source}"]
YAML
    question year shell "tags: [varies]" <<<'date +%Y'
    question sum shell "published: 42" <<<'echo $((6 * 7))'
    question denied shell "tags: [limit]" <<<'echo first; cat /proc/version'
    as_tagged bank 3
}

@test "a shell's pipeline runs as it would anywhere" {
    question pipes python "published: 5 5 5 5" <<'PYTHON'
import subprocess
for shell in ["sh", "bash"] * 2:
    subprocess.run([shell, "-c", "seq 5 | sort | wc -l"])
PYTHON
    as_tagged bank 1 --quick
}

@test "a run that is kept from the CPU is not called endless" {
    start_waiter 0.3
    kill -STOP "$snippet"
    sleep 2.2
    touch go
    kill -CONT "$snippet"
    wait "$verify"
    equal "$(jq -r '.questions[0].answer' report)" ok
}

@test "a signal from outside is no crash" {
    start_waiter 5
    kill -ABRT "$snippet"
    wait "$verify" || true
    equal "$(jq -r '.questions[0].reason' report)" broken
}

@test "the caller's limits give the usual answer or none, and leave nothing in the cache" {
    question needs python "published: 200 4000000 0 0o22 []" <<'PYTHON'
import mmap, os, signal
try:
    memory = mmap.mmap(-1, 900 << 20, mmap.MAP_PRIVATE)
    files = [open("/dev/null") for _ in range(200)]
    size = open("data", "w").write("x" * 4000000)
    print(len(files), size, os.getpriority(os.PRIO_PROCESS, 0), oct(os.umask(0)),
          list(signal.pthread_sigmask(signal.SIG_BLOCK, [])))
except OSError:
    print("failed")
PYTHON
    local usual="200 4000000 0 0o22 []" limits=("-s 1024" "-n 64" "-f 2000")
    # runkey's own sanitizers cannot start with less address space.
    ldd "$RUNKEY" | grep -q asan || limits+=("-v 800000" "-d 800000")
    for limit in "${limits[@]}"; do
        under "ulimit $limit" --quick
        usual_or_none needs "$usual"
    done
    under "ulimit -S -s 1024 -n 64 -f 2000 -l 0; umask 077; trap '' CHLD; renice 5 \$\$ >&2" --quick
    equal "$(field needs answer) $(field needs cached)" "$usual false"
}

@test "a stack is as deep under a soft limit, and a hard one is named" {
    question deep c "published: 100000" <<'C'
#include <stdio.h>
int f(int n) { return n ? 1 + f(n - 1) : 0; }
int main(void) { printf("%d", f(100000)); }
C
    under "ulimit -s 1024" --quick
    equal "$status" 2
    [[ $stderr == *"ulimit -Hs"* ]]
    under "ulimit -S -s 1024" --quick
    equal "$status" 0
}

@test "a full TMPDIR is no crash" {
    question writes python "ask: outcome" <<<'open("data", "w").write("x" * 4000000)'
    with_full_disk true 'truncate -s 16k full/fill; TMPDIR=$PWD/full "$RUNKEY" verify --json'
    equal "$(field writes reason)" broken
    run -0 runkey verify --json
    equal "$(field writes answer)" ok
}

@test "--no-cache replaces a stale result" {
    question looks python <<<"import os; print(os.path.exists('$PWD/flag'))"
    runkey verify --quick
    touch flag
    runkey verify --quick --no-cache
    run -0 runkey verify --quick --json
    equal "$(field looks answer)" True
}

@test "a fork that the caller's limit on processes refuses is no answer" {
    ((EUID == 0)) || skip "only root can become a user who has no other processes"
    public=$(mktemp -d /tmp/runkey-test-XXXXXX)
    cp "$RUNKEY" "$public/runkey" && chmod 777 "$public" && cd "$public"
    write forks.c <<'C'
#include <stdio.h>
#include <unistd.h>
int main(void) {
    int made = 0;
    for (int i = 0; i < 40; i++) {
        pid_t child = fork();
        if (child == 0)
            _exit(0);
        made += child > 0;
    }
    printf("%d", made);
}
C
    run -2 --separate-stderr setpriv --reuid 54321 --regid 54321 --clear-groups \
        env -i PATH=/usr/bin:/bin HOME="$public" G_SLICE=always-malloc \
        bash -c 'ulimit -u 20; exec ./runkey run forks.c --quick --json'
    equal "$(json .outcome)" broken
    shows "ulimit -aH"
}

# Each sound program must give its answer or none, and then its answer, from the same cache.
@test "the sound corpus under load and under each limit (set RUNKEY_TEST_SWEEP)" {
    [[ -n ${RUNKEY_TEST_SWEEP:-} ]] || skip "it takes minutes"
    local corpus=$FIXTURES/soundness/sound.yaml
    local load='taskset -pc 0 $$ >&2; for _ in {1..8}; do timeout 20 yes &>/dev/null 3>&- & done; :'
    for setting in "$load" "ulimit -s 8192" "ulimit -n 256" "ulimit -f 900" "ulimit -t 2" \
        "ulimit -l 0" "ulimit -S -s 512 -n 32 -u 500 -t 900" "ulimit -s unlimited"; do
        rm -f "$XDG_CACHE_HOME"/runkey/runs.sqlite*
        under "$setting" "$corpus"
        ((status == 2)) ||
            equal "$(json '.questions[] | select(.reason and .reason != "limit" and .reason != "broken") | .id')" ""
        run -0 runkey verify "$corpus"
    done
}
