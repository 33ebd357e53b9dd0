"""The wait for the first question of the shipped mock exam, with nothing in the cache."""

import os
import subprocess
import tempfile
import time
from random import Random

from timing import BEFORE, CONTEST, RUNKEY, SEED, Time, clock, contest, medians, row

NAME = "The first question of the GATE mock exam, on an empty cache"
FORMER_SECONDS = 14


def first_question(program: str) -> Time:
    """The CPU time includes whatever runkey does between that question and its end."""
    home, start = tempfile.mkdtemp(dir=os.getcwd()), clock()
    with subprocess.Popen([program, "exam", "gate", "--plain", "--seed", SEED], text=True,
                          env=os.environ | {"XDG_CACHE_HOME": home, "XDG_DATA_HOME": home},
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as exam:
        assert any("Question 1 of" in line for line in exam.stdout), "the exam did not start"
        wall = time.perf_counter() - start.wall
        exam.communicate()
    return Time(wall, clock().cpu - start.cpu)


def bench(_: Random) -> None:
    if BEFORE:
        contest(NAME, "an older runkey", "5x", lambda: first_question(RUNKEY),
                lambda: first_question(BEFORE))
    else:
        [ours] = medians(lambda: first_question(RUNKEY))
        row(CONTEST, NAME, ours, "the former wait, not timed here", f"{FORMER_SECONDS} s", "",
            f"{FORMER_SECONDS / ours.wall:.2f}x", "", "5x")
