"""Each command on the shipped bank, once the runs that it needs are in the cache."""

import itertools
from pathlib import Path
from random import Random

from timing import medians, row, runkey

QUESTION, STUDENTS = "c-four-ways-to-a-buffer", 100

# In a command, {} is a new number each time, since runkey does not overwrite.
COMMANDS = {
    "Starting, as --version": "--version",
    "list": "list",
    "search": "search page fault",
    "show": f"show {QUESTION} --answer",
    "check": f"check {QUESTION} 0,1,1,1",
    "stats": "stats",
    "quiz, to its first question": "quiz --plain --seed 1 --language frames",
    "exam of 10 questions, to its first": "exam short.paper.yaml --plain --seed 1",
    "trace": f"trace {QUESTION} --plain",
    "export of the frames questions": "export --language frames --format moodle --out {}.xml",
    f"paper for {STUDENTS} students":
        "paper short.paper.yaml --roster roster.csv --seed 1 --variants 4 --out paper{}",
    f"grade of {STUDENTS} students": "grade paper0 responses.csv",
}


def bench(dice: Random) -> None:
    Path("short.paper.yaml").write_text(
        "minutes: 30\nsections: [{language: frames, kind: mcq, pick: 10}]\n")
    students = [f"s{number}" for number in range(STUDENTS)]
    Path("roster.csv").write_text("\n".join(["student", *students]))
    rows = [["student", *map(str, range(1, 11))],
            *([student, *dice.choices("AB", k=10)] for student in students)]
    Path("responses.csv").write_text("\n".join(map(",".join, rows)))
    for name, command in COMMANDS.items():
        numbers = itertools.count()

        def run() -> None:
            runkey(command.format(next(numbers)))

        run()
        row("Command | Time | CPU", name, *medians(run, seconds=1))
