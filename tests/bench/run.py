"""Times runkey and a peer on the same work and the same cores, and checks that their answers agree.

Usage: run.py RUNKEY [SUITE…]. docs/performance.md describes the suites, and the variables SEED,
SCALE, ROUNDS, FOLDER and BEFORE.
"""

import os
import sys
import tempfile
from random import Random

import banks
import commands
import exam
import exercises
import keys
import languages
import large
import scale
import serving
import tracing
from timing import CORES, FOLDER, SCALE, SEED

USUAL = {
    "c": keys.shipped_c,
    "styles": keys.styles,
    "unshared": keys.unshared,
    "edited": keys.edited,
    "cpp": keys.cpp,
    "python": keys.python,
    "quick": keys.quick,
    "heap": keys.heap,
    "exam": exam.bench,
    "lit": keys.against_lit,
    "go": keys.go,
    "exercises": exercises.bench,
    "trace": tracing.bench,
    "large": large.bench,
    "languages": languages.bench,
    "commands": commands.bench,
}
SUITES = USUAL | {"folder": keys.folder, "scale": scale.bench, "serve": serving.bench}


def main() -> None:
    chosen = sys.argv[2:] or (["folder"] if FOLDER else list(USUAL))
    if unknown := set(chosen) - set(SUITES):
        sys.exit(f"There is no suite {min(unknown)}. The suites are: {' '.join(SUITES)}.")
    print(f"Seed {SEED}, scale {SCALE:g}, {CORES} cores.")
    with tempfile.TemporaryDirectory(prefix="runkey-bench-") as scratch:
        for name in "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "CCACHE_DIR", "GOCACHE":
            os.environ[name] = os.path.join(scratch, name)
        os.environ["ASAN_OPTIONS"] = "detect_leaks=0"  # a leak is no fault in a question
        for suite in chosen:
            os.chdir(tempfile.mkdtemp(dir=scratch))
            os.environ["XDG_DATA_HOME"] = os.path.abspath("data")
            SUITES[suite](Random(SEED + suite))
    banks.print_sharing()


main()
