"""A bank of 10,000 questions, against the least that any tool must do."""

import itertools
import time
from pathlib import Path
from random import Random

import peers
import programs
from banks import Bank, write_question
from timing import call, contest, runkey, scaled, xargs

COMMANDS = {
    "list": "list",
    "search": "search int return",
    "the first question of a quiz": "quiz --plain --seed 1",
}


def bench(dice: Random) -> None:
    """The questions repeat a hundred programs, since building 10,000 would take minutes."""
    few, count = Bank("few", programs.printing("c", dice)[:scaled(100)]), scaled(10_000)
    for number, program in zip(range(count), itertools.cycle(few.programs.values())):
        write_question(Path(f"large/topic{number // 100}/q{number}.yaml"), program)
    time.sleep(3)  # the index reads a file again for as long as its date is too new to trust
    runkey("verify --quick --bank large")
    for name, command in COMMANDS.items():
        runkey(f"{command} --bank large")
        contest(f"{count:,} unchanged questions: {name}", "find", "0.33x",
                lambda: runkey(f"{command} --bank large"),
                lambda: call("find", "large", "-printf", "%T@"))
    (id, first), edits = next(iter(few.programs.items())), itertools.count()

    def edit_and_verify() -> None:
        code = f"{first['code']}\nint edit{next(edits)};\n"
        write_question(Path("large/topic0/q0.yaml"), first | {"code": code})
        runkey("verify --quick --bank large")

    contest(f"{count:,} questions, one edited, --quick", "cc", "0.33x", edit_and_verify,
            lambda: xargs([peers.native(few, id, 1)]))
