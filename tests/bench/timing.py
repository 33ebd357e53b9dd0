"""The settings of a run, and how commands are started, timed and reported."""

import os
import resource
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

Work = Callable[[], object]

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
RUNKEY = os.path.abspath(sys.argv[1])
BEFORE, FOLDER = (os.environ.get(name) and os.path.abspath(os.environ[name])
                  for name in ("BEFORE", "FOLDER"))
SEED = os.environ.get("SEED", "1")
SCALE = float(os.environ.get("SCALE", 1))
CORES = len(os.sched_getaffinity(0))

LEAST_ROUNDS, MOST_ROUNDS = int(os.environ.get("ROUNDS", 1)), 21

CONTEST = "Work | runkey | CPU | Peer | Its time | CPU | Ratio | By CPU | Target"
headings = [""]


class Time(NamedTuple):
    wall: float
    cpu: float

    def __str__(self) -> str:
        return f"{self.wall:.3f} s | {self.cpu:.3f} s"


def scaled(count: int) -> int:
    return max(2, round(count * SCALE))


def shell(command: str) -> str:
    return subprocess.run(command, shell=True, check=True, text=True, stdout=subprocess.PIPE).stdout


def call(*command: str) -> None:
    subprocess.run(command, check=True, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)


def runkey(arguments: str) -> None:
    call(RUNKEY, *arguments.split())


def xargs(commands: list[str], jobs: int = CORES) -> None:
    """A command may fail, since what counts is the output that it leaves."""
    subprocess.run(["xargs", "-0", "-n1", f"-P{jobs}", "sh", "-c"], check=True, text=True,
                   input="".join(f"{command}; true\0" for command in commands),
                   stderr=subprocess.DEVNULL)


def forget_runs() -> None:
    """What is built once for a toolchain stays, as the peer's standard library does."""
    for entry in Path(os.environ["XDG_CACHE_HOME"], "runkey").glob("*"):
        if entry.name != "toolchains":
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()


def clock() -> Time:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return Time(time.perf_counter(), usage.ru_utime + usage.ru_stime)


def once(work: Work) -> Time:
    """Work that is to be timed only in part returns its own time."""
    start, result, end = clock(), work(), clock()
    return result if isinstance(result, Time) else Time(end.wall - start.wall, end.cpu - start.cpu)


def medians(*works: Work, seconds: float = 4) -> list[Time]:
    """The works take turns, so that a change in the machine's load falls on all of them.
    Short work is repeated for that many seconds, for a steadier median."""
    rounds: list[list[Time]] = []
    deadline = time.perf_counter() + seconds * min(1, SCALE)
    while len(rounds) < LEAST_ROUNDS or (
            len(rounds) < MOST_ROUNDS and time.perf_counter() < deadline):
        rounds.append([once(work) for work in works])
    return [Time(*map(statistics.median, zip(*times))) for times in zip(*rounds)]


def row(heading: str, *cells: object) -> None:
    """Prints a row of a Markdown table, which it starts if the last row had another heading."""
    if heading != headings[-1]:
        headings.append(heading)
        print(f"\n| {heading} |\n|{'---|' * len(heading.split('|'))}")
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def compare(name: str, peer_name: str, target: str, mine: Time, theirs: Time) -> None:
    ratios = (f"{their / my:.2f}x" for my, their in zip(mine, theirs))
    row(CONTEST, name, mine, peer_name, theirs, *ratios, target)


def contest(name: str, peer_name: str, target: str, ours: Work, peer: Work,
            peer_share: float = 1) -> None:
    """A peer that is timed on a sample does only `peer_share` of the work."""
    mine, sampled = medians(ours, peer)
    compare(name, peer_name, target, mine, Time(*(seconds / peer_share for seconds in sampled)))
