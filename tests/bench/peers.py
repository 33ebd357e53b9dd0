"""The commands with which the peers build and run a bank's programs."""

import sys
import tempfile
from pathlib import Path

from banks import Bank
from timing import CORES, Work, shell

SANITIZERS = "-g -fsanitize=address,undefined,float-cast-overflow -ftrivial-auto-var-init=pattern"

# The build that gives the key, and then three that every program's cross-checks need. runkey also
# repeats the run, and makes further builds for some programs, which the peers are spared.
BUILDS = {
    "c": ["cc -std=gnu17 -O0", f"cc {SANITIZERS}", "cc -O2",
          "clang -g -fsanitize=memory,undefined"],
    "cpp": ["c++ -std=gnu++17 -O0", f"c++ {SANITIZERS}", "c++ -O2", "clang++ -std=gnu++17 -O0"],
}
EXAM_FLAGS = "-w -include stdio.h -include stdlib.h"
HASH_SEEDS = 16


def builds(bank: Bank, id: str, count: int = 4) -> list[str]:
    """Each makes FILE.x."""
    program, file = bank.programs[id], bank.file(id)
    flags = " ".join([*program.get("flags", []), EXAM_FLAGS if "dialect" in program else ""])
    return [f"{build} {flags} {file} -o {file}.x -lm"
            for build in BUILDS[program["language"]][:count]]


def native(bank: Bank, id: str, count: int = 4, tool: str = "") -> str:
    """Builds and runs a program in each way. The first build's output is kept."""
    file = bank.file(id)
    return "; ".join(f"{build} && {tool} {file}.x <{file}.in >{file}.{number or 'out'}"
                     for number, build in enumerate(builds(bank, id, count)))


def ccache(bank: Bank, id: str) -> str:
    file, flags = bank.file(id), " ".join(bank.programs[id].get("flags", []))
    return (f"ccache cc {flags} -c {file} -o {file}.o && cc {file}.o -o {file}.x -lm && "
            f"{file}.x <{file}.in >{file}.out")


def go(bank: Bank, id: str) -> str:
    """A new comment keeps the go command from reusing what it built in an earlier round."""
    file = bank.file(id)
    return f"echo // again >>{file}; go run {file} <{file}.in >{file}.out"


def python(bank: Bank, id: str) -> str:
    """Makes the runs that runkey last reported: one, and a repeat or one for each hash seed.
    As runkey does, it skips the start-up files of whatever packages this machine has."""
    file, checks = bank.file(id), bank.report[id]["checks"]
    repeats = HASH_SEEDS if "hash seeds" in " ".join(checks) else min(1, len(checks))
    return "; ".join(f"PYTHONHASHSEED={seed} {sys.executable} -S {file} <{file}.in >{file}.out"
                     for seed in range(repeats + 1))


def lit(bank: Bank, count: int) -> Work:
    """A lit suite in which FileCheck holds each build to runkey's answer."""
    script = max(Path("/usr/lib").glob("llvm-*/build/utils/lit/lit.py"))
    suite = Path(tempfile.mkdtemp(dir="."))
    (suite / "lit.cfg").write_text(
        "import lit.formats\nconfig.name = 'bench'\nconfig.suffixes = ['.test']\n"
        "config.test_format = lit.formats.ShTest(execute_external=True)\n"
        "config.pipefail = False\n"
        "config.environment['ASAN_OPTIONS'] = 'detect_leaks=0'\n"
        f"config.test_exec_root = {str(Path.cwd())!r}\n")
    for id, answer in bank.answers().items():
        file = bank.file(id)
        check = f"{file}.x <{file}.in | {script.parents[3]}/bin/FileCheck --allow-empty %s"
        lines = [f"RUN: {build} && {check}" for build in builds(bank, id, count)]
        expected = answer.splitlines() if bank.is_comparable(id) else []
        checks = [f"CHECK{{LITERAL}}: {line}" for line in expected if line.strip()]
        lines += checks or ["CHECK-NOT: nothing is compared"]
        (suite / f"{id}.test").write_text("\n".join(lines) + "\n")
    return lambda: shell(f"{sys.executable} {script} -qv -j{CORES} {suite} >&2")
