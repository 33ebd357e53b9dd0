"""Verifying whole questions in each language, with their variants, mutants and tests."""

from random import Random
from typing import Any

import programs
from banks import verify
from timing import HERE, medians, row, scaled

HEADING = "Language | Questions | Cross-checked | CPU | --quick | CPU | Unchanged | CPU"
SHIPPED = {"C": ("c", 8), "C++": ("cpp", 2), "Go": ("go", 4), "Python": ("python", 4),
           "Solvers": ("solver", 6), "SQL": ("sql", 20), "frames": ("frames", 20)}
OTHERS = {"Java": "java", "Rust": "rust"}  # the shipped bank has neither


def language_of(question: dict[str, Any]) -> str:
    return question.get("language", "solver" if "solver" in question else "")


def measure(title: str, bank: object, *filters: str) -> None:
    flags = "--variants", str(programs.VARIANTS), *filters
    report = verify(bank, *flags)
    statuses = {entry["status"] for entry in report.values()}
    if statuses == {"skipped"}:
        print(f"| {title} | Skipped: {report.popitem()[1]['message']} |")
        return
    assert statuses <= {"ok", "skipped"}, f"a {title} question is faulty: {report}"

    def cold(*more: str) -> None:
        verify(bank, *flags, "--no-cache", *more)

    quick, checked, unchanged = medians(lambda: cold("--quick"), cold, lambda: verify(bank, *flags),
                                        seconds=1)
    row(HEADING, title, len(report), checked, quick, unchanged)


def bench(dice: Random) -> None:
    for title, (language, count) in SHIPPED.items():
        ids = [question["id"] for question in programs.questions()
               if language_of(question) == language]
        sample = dice.sample(ids, min(len(ids), scaled(count)))
        measure(title, "shipped", "--id", ",".join(sample))
    for title, language in OTHERS.items():
        measure(title, HERE / "others", "--language", language)
