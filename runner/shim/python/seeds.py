"""Repeats many snippets under one hash seed, each in a fork of an interpreter that starts once.

The arguments are a base folder, `once` or `twice`, and folders within it that hold a snippet. For
one that ends well and prints the same every time, this prints a line: the folder, `hashes` if it
needs more seeds or else `plain`, and that output in hexadecimal. With `compile` in place of `once`,
it runs nothing, and keeps the compiled code for the later seeds.
"""

import atexit
import builtins
import gc
import marshal
import os
import signal
import sys
from functools import lru_cache
from importlib.machinery import SourceFileLoader
from opcode import opname
from types import CodeType

from sitecustomize import END_OF_TEST, LEDGER, parts_of, prepare_for_statements, signs_of

gc.disable()  # until the forks, since nothing that is loaded is garbage

# `random` would seed itself anew in each fork, and the warden would take that for the snippet's.
usual_register, os.register_at_fork = os.register_at_fork, lambda **handlers: None
random = __import__("random")
os.register_at_fork = usual_register

USUAL_MODULES = set("collections dataclasses decimal enum fractions heapq json re typing".split())
INPUT = "runkey.input"  # is in the folder of a test
COMPILED = os.path.join(os.path.dirname(__file__), "runkey.compiled")
MOST_CPU_SECONDS = 0.2
MOST_SECONDS = 2
MOST_BYTES = 1 << 16
ENDED, FAILED, ENDED_BY_CHANCE = range(3)

Modules = dict[str, CodeType]  # by path
Program = tuple[Modules, bool]  # and whether the hash seed may matter to it


@lru_cache(maxsize=None)
def compiled(source: bytes) -> CodeType:
    """Most folders have the same modules beside their snippet."""
    code: CodeType = compile(source, "snippet.py", "exec", dont_inherit=True)
    return code


def compile_folder(folder: str) -> Program:
    """A program that does not compile has no modules."""
    modules = {}
    try:
        for name in os.listdir(folder):
            if name.endswith(".py"):
                with open(f"{folder}/{name}", "rb") as file:
                    modules[f"{folder}/{name}"] = compiled(file.read())
    except (SyntaxError, ValueError):
        return {}, False
    return modules, "hashes" in signs_of(parts_of(modules[f"{folder}/snippet.py"], opname))


def load(folders: list[str]) -> dict[str, Program]:
    try:
        with open(COMPILED, "rb") as file:
            kept = marshal.loads(file.read())
    except (OSError, EOFError):
        kept = {}
    return {folder: kept.get(folder) or compile_folder(folder) for folder in folders}


def become(folder: str, modules: Modules) -> int:
    signal.setitimer(signal.ITIMER_PROF, MOST_CPU_SECONDS)
    signal.alarm(MOST_SECONDS)
    os.chdir(folder)
    usual = SourceFileLoader.get_code
    setattr(SourceFileLoader, "get_code", lambda it, name: modules.get(it.path) or usual(it, name))
    sys.path[0], sys.argv = folder, [f"{folder}/snippet.py"]
    snippet = sys.modules["__main__"] = type(sys)("__main__")
    vars(snippet).update(__file__=sys.argv[0], __builtins__=builtins)
    if os.path.exists(INPUT):
        os.dup2(os.open(INPUT, os.O_RDONLY), 0)
    if END_OF_TEST in modules[sys.argv[0]].co_names:
        prepare_for_statements(snippet)
    untouched = random.getstate()
    try:
        exec(modules[sys.argv[0]], vars(snippet))
    except SystemExit:
        pass
    atexit._run_exitfuncs()
    sys.stdout.flush()
    return ENDED if random.getstate() == untouched else ENDED_BY_CHANCE


def run(folder: str, modules: Modules) -> tuple[int, bytes]:
    reading, writing = os.pipe()
    child, status = os.fork(), FAILED
    if child == 0:
        try:
            os.dup2(writing, 1)
            os.closerange(3, writing + 1)
            status = become(folder, modules)
        finally:
            os._exit(status)
    os.close(writing)
    with open(reading, "rb") as pipe:
        output = pipe.read(MOST_BYTES)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    return status if len(output) < MOST_BYTES else FAILED, output


def repeat(folder: str, modules: Modules, hashes: bool, twice: bool) -> None:
    status, output = run(folder, modules)
    if status not in (ENDED, ENDED_BY_CHANCE):
        return
    if twice or status == ENDED_BY_CHANCE:
        random.seed(random.getrandbits(64))
        if run(folder, modules) != (status, output):
            return
    print(os.path.basename(folder), "hashes" if hashes else "plain", output.hex(), flush=True)


def main() -> None:
    base, mode, *names = sys.argv[1:]
    programs = load([os.path.join(base, name) for name in names])
    if mode == "compile":
        with open(COMPILED, "wb") as file:
            marshal.dump(programs, file)
        return
    for modules, _ in programs.values():
        for code in modules.values():
            for name in USUAL_MODULES.intersection(code.co_names):
                __import__(name)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    gc.freeze()  # or each fork would copy every page that the collector looks at
    gc.enable()
    os.write(LEDGER, b"started")
    for folder, (modules, hashes) in programs.items():
        if modules:
            repeat(folder, modules, hashes, mode == "twice")
    os._exit(0)  # tidying up would take as long as several snippets do
