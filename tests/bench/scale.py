"""How the CPU time and the memory of commands grow, when their input is ten times as large."""

import csv
import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import chdir, closing
from pathlib import Path
from random import Random

from timing import ROOT, RUNKEY, call, row, runkey, scaled, shell

Commands = Iterator[tuple[str, str]]  # a row's name and its command, each run before the next

CODE = "int sum(int n) {{\n    int total = {};\n{}    return total;\n}}"
STEP = "    total += n < {} ? n : 1; // a step\n"
EXPLANATION = "Each step adds one to the total, since the test is false every time. " * 3


def write_old_questions(count: int) -> None:
    """Each has code, four choices and an explanation. Its key is cited, so no compiler is timed."""
    steps = "".join(map(STEP.format, range(10)))
    texts = [f"What does this function return?\n\n{CODE.format(n, steps)}" for n in range(count)]
    with open("old.csv", "w", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow("question a b c d answer topic explanation".split())
        sheet.writerows([text, 10, 11, 12, 13, "B", f"t{number // 50}", EXPLANATION]
                        for number, text in enumerate(texts))
    Path("old.aiken").write_text(
        "".join(f"{text}\nA. 10\nB. 11\nC. 12\nD. 13\nANSWER: B\n\n" for text in texts))


def questions(count: int) -> Commands:
    write_old_questions(count)
    for format in "csv", "aiken":
        yield f"import {format}", f"import old.{format} --out {format}"
    yield "lint, with no index", "lint --bank csv"
    runkey("list --bank csv")
    yield "verify", "verify --bank csv"
    yield "verify --json", "verify --bank csv --json"
    for format in "moodle", "gift", "qti", "anki", "json", "html":
        yield f"export {format}", f"export --bank csv --format {format} --out all.{format}"
    for format in "moodle", "gift":
        yield f"import {format}", f"import --format {format} all.{format} --out {format}"


def students(count: int) -> Commands:
    midterm = sys.executable, str(ROOT / "tests/cli/midterm.py")
    Path("bank").mkdir()
    call(*midterm, "set", str(count))
    runkey("verify --bank bank")
    yield "paper", "paper midterm.paper.yaml --roster roster.csv --bank bank --out exam"
    call(*midterm, "sit")
    yield "grade", "grade exam responses.csv"


def reviews(count: int) -> Commands:
    """One real review is copied to earlier times, and to each of 1,000 questions."""
    Path("bank").mkdir()
    Path("bank/all.yaml").write_text("---\n".join(
        f"id: q{n}\nprompt: What is {n} less {n}?\nkey: 0\nsource: Arithmetic\n"
        for n in range(1000)))
    shell(f"printf '0\\n\\n' | {RUNKEY} quiz --plain --bank bank --id q0")
    record = Path(os.environ["XDG_DATA_HOME"], "runkey/record.sqlite")
    with closing(sqlite3.connect(record)) as database, database:
        kept = "utc_offset, occasion, rating, milliseconds, response, variant, params, answer, " \
            "stamp, card"
        database.executemany(
            f"INSERT INTO review (question, at, {kept}) "
            f"SELECT ?, at - ?, {kept} FROM review WHERE number = 1",
            ((f"q{n % 1000}", (count - n) * 300) for n in range(count)))
        database.execute("DELETE FROM review WHERE number = 1")
    runkey("quiz --plain --bank bank")
    yield "stats", "stats --bank bank"
    yield "quiz, to its first question", "quiz --plain --bank bank"


def usage(command: str) -> tuple[float, float]:
    """Seconds of CPU, and the peak of resident memory in MB."""
    call("/usr/bin/time", "-o", "usage", "-f", "%U %S %M", RUNKEY, *command.split())
    user, system, kilobytes = map(float, Path("usage").read_text().split())
    return user + system, kilobytes / 1000


def measure(commands: Commands, folder: Path) -> dict[str, tuple[float, float]]:
    folder.mkdir()
    os.environ["XDG_DATA_HOME"] = str(folder.resolve())
    with chdir(folder):
        return {name: usage(command) for name, command in commands}


def bench(_: Random) -> None:
    for work, whole in (questions, 1000), (students, 200), (reviews, 10_000):
        count, unit = scaled(whole), work.__name__
        small, large = (measure(work(n), Path(f"{unit}{n}")) for n in (count, 10 * count))
        for name, (seconds, memory) in large.items():
            row("Command | Input | CPU | With ten times the input | Memory then", name,
                f"{count:,} {unit}", f"{small[name][0]:.2f} s", f"{seconds:.2f} s",
                f"{memory:.0f} MB")
