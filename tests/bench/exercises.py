"""Marking a class's code, and trying one student's draft."""

import itertools
import json
from pathlib import Path
from random import Random

import submissions
from peers import BUILDS
from timing import RUNKEY, contest, forget_runs, runkey, scaled, shell, xargs

STRICT = ("export ASAN_OPTIONS=detect_leaks=0:symbolize=0 MSAN_OPTIONS=symbolize=0 "
          "UBSAN_OPTIONS=halt_on_error=1")


def hand_in(answers: list[str]) -> None:
    students = [f"s{number}" for number in range(len(answers))]
    Path("roster.csv").write_text("\n".join(["student", *students]))
    Path("lab.paper.yaml").write_text("title: Lab\nsections: [{ids: [above]}]\n")
    runkey("paper lab.paper.yaml --roster roster.csv --out lab --bank exercises")
    Path("handed-in").mkdir()
    for student, code in zip(students, answers):
        Path("handed-in", f"{student}.c").write_text(code)


def peer_test(file: str, program: str, expected: str) -> str:
    """The peer builds a test in four ways, as runkey does, and stops at the first that fails it."""
    Path(file).write_text(program)
    Path(f"{file}.expected").write_text(expected.rstrip() + "\n")
    run = f"{file} -o {file}.x -lm && ./{file}.x >{file}.out && cmp -s {file}.out {file}.expected"
    steps = " && ".join(f"{build} {run}" for build in BUILDS["c"])
    return f"{STRICT}; {steps} && touch {file}.passed"


def mark_class(tests: list[str], answers: list[str]) -> None:
    """The peer is slow, so it is timed on a quarter of the class."""
    hand_in(answers)
    sample = answers[:max(2, len(answers) // 4)]
    record = json.loads(Path("lab/record.json").read_text())["items"][0]["exercise"]["tests"]
    commands = [peer_test(f"s{student}-{number}.c", submissions.program(code, [run]),
                          record[number]["expected"])
                for student, code in enumerate(sample) for number, run in enumerate(tests)]

    def grade() -> None:
        forget_runs()
        shell(f"{RUNKEY} grade lab --submissions handed-in --json >marks.json")

    contest(f"{len(answers)} submissions of {len(tests)} C tests",
            f"xargs, scaled from {len(sample)} of them", "5x", grade, lambda: xargs(commands),
            len(sample) / len(answers))
    marks = json.loads(Path("marks.json").read_text())["students"]
    for student, ours in enumerate(marks[:len(sample)]):
        theirs = len(list(Path().glob(f"s{student}-*.passed")))
        assert ours["total"] == theirs, f"runkey gives {ours}, and the peer {theirs}"


def bench(dice: Random) -> None:
    tests = [submissions.test(dice) for _ in range(10)]
    Path("exercises").mkdir()
    Path("exercises/above.yaml").write_text(submissions.question(tests))
    mark_class(tests, [submissions.answer(dice, number) for number in range(scaled(75))])
    drafts = (submissions.answer_with(dice, number, {}) for number in itertools.count(1000))

    def save() -> None:
        """Each save is of new code, which the quiz would try on the shown tests in this way."""
        Path("draft.c").write_text(next(drafts))
        runkey("check above --file draft.c --shown --bank exercises")

    def compile_and_run() -> None:
        Path("whole.c").write_text(submissions.program(next(drafts), tests))
        shell(f"{BUILDS['c'][0]} whole.c -o whole -lm && ./whole")

    save()
    contest("From a save to the results of 10 shown tests", "cc", "0.5x", save, compile_and_run)
