"""The same programs twice: as a bank for runkey, and as source files for a peer."""

import json
import re
import shutil
import subprocess
from collections import Counter
from pathlib import Path
from typing import Any

import yaml

from programs import SHIPPED, SUFFIXES, Program, source
from timing import RUNKEY, forget_runs, row, shell

# For each row, how many programs shared the builds of their cross-checks, and why others did not.
sharing: dict[str, Any] = {}


def write_question(file: Path, program: Program) -> None:
    fields = {"id": file.stem} | {name: value for name, value in program.items() if value}
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(yaml.dump(fields, Dumper=yaml.CSafeDumper, default_style="|"))


def report(bank: object, *flags: str) -> dict[str, Any]:
    """A faulty question, such as an unsound mutant, is part of the work and no error."""
    done = subprocess.run([RUNKEY, "verify", "--json", "--bank", str(bank), *flags],
                          stdout=subprocess.PIPE)
    assert done.returncode in (0, 1), f"runkey could not verify {bank}"
    return json.loads(done.stdout)


def verify(bank: object, *flags: str) -> dict[str, Any]:
    return {entry["id"]: entry for entry in report(bank, *flags)["questions"]}


class Bank:
    """It leaves out programs that give no answer even with --quick, such as an endless mutant."""

    def __init__(self, name: str, programs: list[Program]) -> None:
        self.name, self.sources = name, Path(f"{name}-sources")
        self.programs = {f"q{number:04}": program for number, program in enumerate(programs)}
        for folder in Path(name, "lib"), self.sources:
            shutil.copytree(SHIPPED / "lib", folder)
        for id, program in self.programs.items():
            self.write(id, program)
        self.report = verify(name, "--quick")
        for id in list(self.programs):
            if self.report.get(id, {}).get("status") != "ok":
                self.drop(id)
        assert self.programs, f"none of the programs of {name} runs"

    def __len__(self) -> int:
        return len(self.programs)

    def file(self, id: str) -> Path:
        return self.sources / f"{id}.{SUFFIXES[self.programs[id]['language']]}"

    def write(self, id: str, program: Program) -> None:
        write_question(Path(self.name, f"{id}.yaml"), program)
        self.file(id).write_text(source(program))
        Path(f"{self.file(id)}.in").write_text(program.get("stdin", ""))

    def drop(self, id: str) -> None:
        Path(self.name, f"{id}.yaml").unlink()
        del self.programs[id]

    def quick(self) -> None:
        forget_runs()
        self.report = verify(self.name, "--quick")

    def checked(self) -> None:
        forget_runs()
        self.report = verify(self.name)

    def answers(self) -> dict[str, str]:
        return {id: self.report[id]["answer"] for id in self.programs
                if self.report[id]["status"] == "ok"}

    def output(self, id: str) -> str:
        return Path(f"{self.file(id)}.out").read_text(errors="backslashreplace")

    def is_comparable(self, id: str) -> bool:
        """runkey buffers output by lines, as a terminal does, and a peer's file does not. That can
        show in a program that forks, or that goes round the buffer."""
        return not re.search(r"\b(fork|write|_exit)\(", source(self.programs[id]))

    def expect_outputs(self) -> None:
        """Holds runkey's last answers against what the peer last printed."""
        assert self.answers(), f"runkey refuses every program of {self.name}"
        for id, answer in self.answers().items():
            assert answer.split() == self.output(id).split() or not self.is_comparable(id), (
                f"runkey gives {answer!r}, and the peer {self.output(id)!r}, for\n"
                + self.file(id).read_text())

    def warm_up(self, title: str) -> None:
        """This builds what a toolchain needs once. An older runkey has no --sharing."""
        forget_runs()
        flags = ["--sharing"] if "--sharing" in shell(f"{RUNKEY} verify --help") else []
        counts = report(self.name, *flags).get("sharing")
        if counts and (counts["shared"] or counts["alone"]):
            sharing[title] = counts


def print_sharing() -> None:
    for title, counts in sharing.items():
        alone = Counter(counts["alone"])
        why = "; ".join(f"{reason} ({times})" for reason, times in alone.most_common())
        row("Programs | Shared a build | Built alone | Why", title, counts["shared"], alone.total(),
            why)
