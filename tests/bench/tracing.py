"""Recording each step of a sort, against gdb."""

import json
import re
from random import Random

from timing import HERE, RUNKEY, contest, forget_runs, shell

PROGRAM = HERE / "bubble-sort.c"


def record(flags: str = "") -> str:
    forget_runs()
    return shell(f"{RUNKEY} trace {PROGRAM} --json {flags}")


def gdb() -> str:
    return shell(f"cc -g {PROGRAM} -o sort && gdb -nx -batch -x {HERE}/stepping.py ./sort 2>&1")


def bench(_: Random) -> None:
    lines = [step["line"] for step in json.loads(record())["steps"] if step["event"] == "line"]
    theirs = [int(line) for line in re.findall(r"(?m)^step (\d+)", gdb())]
    assert lines == theirs, "runkey and gdb step through different lines"
    name = f"A trace of {len(lines):,} lines of C"
    contest(f"{name}, --quick", "gdb", "10x", lambda: record("--quick"), gdb)
    contest(f"{name}, cross-checked", "gdb", "", record, gdb)
