"""Python loads this before the snippet, which then runs as `python3 snippet.py` would."""

import os
import sys
from types import CodeType, FrameType, ModuleType, TracebackType

TYPE_CHECKING = False  # importing `typing` would slow every run
if TYPE_CHECKING:
    from typing import Any

MOST_PAUSES = 60
LEDGER = 3
END_OF_TEST = "__runkey_end__"  # is called after a test's statements

# What may lead to the order of a set, and to the identity of an object.
SIGNS = {
    "hashes": {
        "BUILD_SET", "a module", "set", "frozenset", "hash", "__hash__", "keys", "items",
        "eval", "exec", "getattr", "__import__", "__builtins__",
    },
    "identity": {"IS_OP", "id", "is_", "is_not"},
}  # fmt: skip

# Any other module may use sets, or draw on chance.
PLAIN_MODULES = set(
    "__future__ abc array bisect collections copy dataclasses decimal enum fractions functools "
    "heapq itertools math operator re string sys typing".split()
)

forks: "list[None]" = []


class NeverRaised(Warning):
    """Naming this in a warning filter loads this file even where `site` does not run."""


def crash(kind: type[BaseException], error: BaseException, trace: "TracebackType | None") -> None:
    """Marks an uncaught exception, which would otherwise look like sys.exit(1)."""
    if not forks:
        os.write(2, b"runkey: uncaught\n")
    sys.__excepthook__(kind, error, trace)


def parts_of(code: CodeType, opname: "list[str]") -> "set[str]":
    """The instructions, names and types of constant in compiled code."""
    parts = {opname[byte] for byte in code.co_code[::2]} | set(code.co_names)
    for byte, index in zip(code.co_code[::2], code.co_code[1::2]):
        if opname[byte] == "IMPORT_NAME":
            plain = len(code.co_names) <= 256 and code.co_names[index] in PLAIN_MODULES
            parts |= set() if plain else {"a module"}
    for constant in code.co_consts:
        nested = isinstance(constant, CodeType)
        parts |= parts_of(constant, opname) if nested else {type(constant).__name__}
    return parts


def signs_of(parts: "set[str]") -> "list[str]":
    return [name for name in SIGNS if SIGNS[name] & parts]


def survey(frame: FrameType, event: str, argument: object) -> None:
    """As the snippet starts, says which further checks its compiled code calls for."""
    if frame.f_code.co_filename == sys.argv[0]:
        sys.setprofile(None)
        if "RUNKEY_COMPILE" in os.environ:
            os._exit(0)
        parts = parts_of(frame.f_code, __import__("opcode").opname)
        os.write(LEDGER, " ".join(["started"] + signs_of(parts)).encode())
        os.close(LEDGER)
        if "random" in parts and "random" in sys.modules:
            os.urandom(1)  # the site's start-up files seeded it, before the warden was looking


def shuffle(seed: int) -> None:
    """Pauses at random before the snippet's lines, in every thread and process."""
    import random
    import threading
    import time

    chance = random.Random(seed)
    left = MOST_PAUSES

    def pause(frame: FrameType, event: str, argument: object) -> "Any":
        nonlocal left
        if left <= 0 or frame.f_code.co_filename != sys.argv[0]:
            return None
        if event == "line" and chance.random() < 0.4:
            left -= 1
            time.sleep(0.001 * chance.randint(1, 3))
        return pause

    os.register_at_fork(after_in_child=lambda: chance.seed(chance.random()))
    threading.settrace(pause)
    sys.settrace(pause)


def prepare_for_statements(snippet: ModuleType) -> None:
    """A test's statements take the place of main, so the snippet runs as if it were imported."""
    snippet.__name__ = "snippet"
    sys.modules["snippet"] = snippet
    setattr(sys.modules["builtins"], END_OF_TEST, lambda: os.write(2, b"runkey: ended\n"))


os.register_at_fork(after_in_child=lambda: forks.append(None))
sys.excepthook = crash
if sys.flags.no_site:
    import site

    site.setquit()
    site.setcopyright()
    site.sethelper()
if "RUNKEY_SURVEY" in os.environ:
    del os.environ["RUNKEY_SURVEY"]
    sys.setprofile(survey)
if "RUNKEY_STATEMENTS" in os.environ:
    prepare_for_statements(sys.modules["__main__"])
if "RUNKEY_LINE_BUFFERED" in os.environ:
    getattr(sys.stdout, "reconfigure")(line_buffering=True)
if "RUNKEY_SCHEDULE" in os.environ:
    shuffle(int(os.environ["RUNKEY_SCHEDULE"]))
if "RUNKEY_TRACE" in os.environ:
    sys.settrace(__import__("runkey_tracer").on_event)
