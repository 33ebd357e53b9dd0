"""Records the snippet's steps to the ledger, in the form that runner/trace/recording.h describes.

The snippet must do just what it does untraced. So between steps nothing here keeps its objects
alive where it could tell, and the trace is cut before it would add to a deep recursion.
"""

from __future__ import annotations

import atexit
import fcntl
import gc
import os
import sys
from _json import encode_basestring_ascii
from opcode import opname
from types import CodeType, FrameType

from runkey_objects import IN_BLOCK, OPTIMISED, SOURCE, Heap, name_of, named, release, variables_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from runkey_objects import Row

    # A frame, a block or the statics: its own JSON members, its rows, and how many are parameters.
    Owner = tuple[str, list[Row], int]
    Step = tuple[str, dict[str, Owner]]

LEDGER, FIRST_PRIVATE_FILE = 3, 40
MOST_STEPS, MOST_BYTES, MOST_VALUES = map(int, os.environ.pop("RUNKEY_TRACE").split())
CALLS_TO_SPARE, CALLS_OF_OUR_OWN = 6, 50
RESULTS = ("return value", "yielded value")

# The names by which a program can tell when an object is freed.
WATCHERS = {"__del__", "getrefcount", "gc", "weakref", "open", "tracemalloc", "eval", "exec"}
# And those by which it can tell when its output is flushed.
WRITERS = {"os", "subprocess", "multiprocessing", "concurrent.futures", "buffer", "open", "ctypes"}
# The warden sees a program read the date, but Python reads these clocks of its own accord.
TIMERS = {"time", "timeit"}


def names_used(code: CodeType) -> set[str]:
    nested = (names_used(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*nested)


def quote(text: str) -> str:
    return str(encode_basestring_ascii(text.encode(errors="replace").decode().replace("\0", "")))


def private(file: int) -> int:
    """Moves a file to where it does not change the numbers of those that the snippet opens."""
    moved = fcntl.fcntl(file, fcntl.F_DUPFD_CLOEXEC, FIRST_PRIVATE_FILE)
    os.close(file)
    return moved


def write_all(file: int, data: bytes) -> None:
    while data:
        data = data[os.write(file, data):]


class Output:
    """A pipe cannot say how much went through it, so standard output goes by way of a file."""

    def __init__(self) -> None:
        self.pipe, self.size = private(os.dup(1)), 0
        self.file = private(os.open(".output", os.O_RDWR | os.O_CREAT | os.O_APPEND))
        os.unlink(".output")
        os.dup2(self.file, 1)
        self.stream, self.may_flush = sys.stdout, False

    def pass_on(self) -> int:
        try:
            if self.may_flush:  # so that part of a line shows as soon as it is printed
                self.stream.flush()
        except (ValueError, OSError, RuntimeError):  # it is closed, or in the middle of a write
            pass
        while data := os.pread(self.file, 1 << 14, self.size):
            write_all(self.pipe, data)
            self.size += len(data)
        return self.size

    def restore(self) -> None:
        self.pass_on()
        try:
            if os.path.sameopenfile(1, self.file):
                os.dup2(self.pipe, 1)
        except OSError:  # the snippet has closed it
            pass


class Recording:
    """Writes what differs between each step and the one before."""

    def __init__(self) -> None:
        self.file = private(LEDGER)
        self.owners: dict[str, Owner] = {}
        self.nodes: dict[str, dict[str, str]] = {}
        self.steps = self.size = 0

    def write(self, line: str) -> None:
        self.size += len(line) + 1
        write_all(self.file, f"{line}\n".encode())

    def add(self, step: Step) -> None:
        heading, owners = step
        gone = [key for name in self.owners if name not in owners for key in self.nodes.pop(name)]
        new = []
        for name, owner in owners.items():
            if owner is not self.owners.get(name) and owner != self.owners.get(name):
                before, after = self.nodes.get(name, {}), nodes_of(name, owner)
                gone += [key for key in before if key not in after]
                new += [f"{key}:{{{after[key]}}}" for key in after if before.get(key) != after[key]]
                self.nodes[name] = after
        self.owners = owners
        self.steps += 1
        self.write(f'{{{heading},"drop":[{",".join(gone)}],"set":{{{",".join(new)}}}}}')


def nodes_of(name: str, owner: Owner) -> dict[str, str]:
    heading, rows, parameters = owner
    nodes = {quote(name): heading} if heading else {}
    for at, (variable, kind, text, place) in enumerate(rows):
        node = f'"in":{quote(name if heading else "statics")},"at":{at},"name":{quote(variable)}'
        node += f',"type":{quote(kind)}' if kind else ""
        node += f',"points_to":"{text}"' if place else f',"value":{quote(text)}'
        node += f',"target":"{text}"' if place == IN_BLOCK else ""
        node += ',"parameter":true' if at < parameters else ""
        node += ',"returned":true' if variable in RESULTS else ""
        key = f"{name}/{variable}"
        while quote(key) in nodes:
            key += "'"
        nodes[quote(key)] = node
    return nodes


class Call:
    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.fixed: Owner | None = None  # as it waits, if nothing that it shows can change
        self.error, self.error_line, self.just_raised = "", 0, False

    def parameters(self) -> tuple[str, ...]:
        code = self.frame.f_code
        starred = bool(code.co_flags & 4) + bool(code.co_flags & 8)
        return code.co_varnames[:code.co_argcount + code.co_kwonlyargcount + starred]

    def result_name(self) -> str | None:
        """At a return event. None if it is an exception that ends the call."""
        instruction = opname[self.frame.f_code.co_code[self.frame.f_lasti]]
        if instruction.startswith("RETURN"):
            return RESULTS[0]
        pauses = instruction.startswith(("YIELD", "RESUME")) and not self.just_raised
        return RESULTS[1] if pauses else None


class Sweeper:
    """After a trace function, Python stores f_locals back in the frame and then replaces f_trace.
    So one of these, left in f_trace, dies at the first moment when that copy can be emptied."""

    def __init__(self, frame: FrameType) -> None:
        self.frame = frame
        self.copy = frame.f_locals

    def __del__(self) -> None:
        if sys.getrefcount(self.copy) <= 3:
            release(self.frame, self.copy)


class Tracer:
    def __init__(self) -> None:
        self.recording, self.output, self.heap = Recording(), Output(), Heap(False)
        self.calls: list[Call] = []
        self.at_line: tuple[int, int] | None = None  # the depth and line of a last step of a line
        self.raising: Step | None = None  # where the exception that is on its way came from
        self.unwound: list[Step] = []  # the calls that it has ended, which show if it is caught
        self.ended = False

    def describe_call(self, index: int, result: list[tuple[str, Any]]) -> Owner:
        call, waits = self.calls[index], index + 1 < len(self.calls)
        code = call.frame.f_code
        members = variables_in(call.frame) if index else []
        rows = self.heap.rows(members + ([] if waits else result))
        heading = f'"in":"frames","at":{index},"function":{quote(code.co_name)}'
        heading += f',"line":{call.frame.f_lineno or code.co_firstlineno}' if waits else ""
        owner = heading, rows, sum(name in call.parameters() for name, _ in members)
        shared = code.co_cellvars or code.co_freevars or not code.co_flags & OPTIMISED
        steady = not shared and not any(row[3] or row[1] == "function" for row in rows)
        call.fixed = owner if waits and steady else None
        return owner

    def describe(self, event: str, line: int, note: str, result: list[tuple[str, Any]]) -> Step:
        heap = self.heap
        heap.begin_step()
        heap.work += len(self.calls) // 8
        owners = {"s": ("", heap.rows(named(self.calls[0].frame.f_globals.items())), 0)}
        self.calls[-1].fixed = None
        for index, call in enumerate(self.calls):
            owners[f"f{index}"] = call.fixed or self.describe_call(index, result)
        for number, kind, remark, rows in heap.blocks():
            heading = f'"in":"heap","at":{number},"name":"heap {number}","type":{quote(kind)}'
            heading += f',"note":{quote(remark)}' if remark else ""
            owners[f"heap {number}"] = heading + ',"members":true', rows, 0
        heading = f'"line":{line},"event":"{event}","printed":{self.output.pass_on()}'
        return heading + (f',"note":{quote(note)}' if note else ""), owners

    def add(self, event: str, line: int, note: str, result: list[tuple[str, Any]]) -> None:
        for step in self.unwound + [self.describe(event, line, note, result)]:
            if self.recording.steps == MOST_STEPS:
                return self.end("it has too many steps")
            self.recording.add(step)
        self.at_line = (len(self.calls), line) if event == "line" else None
        self.raising, self.unwound = None, []
        if self.recording.size > MOST_BYTES or self.heap.work > MOST_VALUES:
            self.end("it has too much data")

    def note_raising(self, line: int) -> None:
        if not self.raising and not self.unwound and self.at_line != (len(self.calls), line):
            self.raising = self.describe("line", line, "", [])

    def leave(self, call: Call, line: int, value: Any) -> None:
        name = call.result_name()
        if name:
            is_function = call.frame.f_code.co_flags & OPTIMISED
            self.add("return", line, "", [(name, value)] if is_function else [])
        else:
            self.note_raising(call.error_line or line)
            self.unwound.append(self.describe("return", line, f"ended by {call.error}", []))
        self.calls.pop()
        if not self.calls and not self.ended:
            if self.raising:
                self.recording.add(self.raising)
            self.end("")

    def begin(self, names: set[str]) -> None:
        self.heap.may_hold = not WATCHERS & names
        self.output.may_flush = not WRITERS & names
        if TIMERS & names:
            self.recording.write('{"note":"A time that is shown is that of the traced run."}')
        if "random" in names and "random" in sys.modules:  # seeded before the warden was looking
            self.recording.write('{"note":"A random value is that of the traced run."}')

    def record(self, frame: FrameType, event: str, argument: Any) -> None:
        if event == "call":
            self.calls.append(Call(frame))
        call, line = self.calls[-1], frame.f_lineno or frame.f_code.co_firstlineno
        if event == "exception":
            call.error, call.error_line = name_of(argument[0]), line
            self.note_raising(line)
        elif event == "return":
            self.leave(call, line, argument)
        elif event == "call" and len(self.calls) == 1:
            self.begin(names_used(frame.f_code))
        else:
            self.heap.finalising = frame.f_code.co_name == "__del__"
            caught = call.just_raised and not call.error.startswith("Stop")
            self.add(event, line, f"after {call.error}" if caught else "", [])
        call.just_raised = event == "exception"

    def end(self, cut: str) -> None:
        if self.ended:
            return
        self.ended = True
        self.heap.held.clear()
        self.unwound.clear()
        if cut:
            self.recording.write(f'{{"cut":{quote(cut)}}}')
        self.output.restore()

    def forget(self) -> None:
        """A child of fork is not traced. What it prints is passed on by its parent."""
        self.ended = True
        self.heap.held.clear()


def on_event(frame: FrameType, event: str, argument: Any) -> Any:
    if tracer.ended:
        tracer.calls.clear()
        return sys.settrace(None)
    limit, collects, too_deep = sys.getrecursionlimit(), gc.isenabled(), False
    try:
        sys.setrecursionlimit(max(limit - CALLS_TO_SPARE, 1))
    except RecursionError:
        too_deep = True
    is_ours = frame.f_code.co_filename == SOURCE
    sys.setrecursionlimit(min(limit + CALLS_OF_OUR_OWN, 2**31 - 1))
    gc.disable()
    try:
        if too_deep:
            tracer.end("it comes close to Python's limit on recursion")
        elif is_ours:
            tracer.record(frame, event, argument)
            setattr(frame, "f_trace", Sweeper(frame))
    finally:
        sys.setrecursionlimit(limit)
        if collects:
            gc.enable()
    return on_event if is_ours else None


tracer = Tracer()
os.register_at_fork(after_in_child=tracer.forget)
atexit.register(tracer.end, "the program turns tracing off")
