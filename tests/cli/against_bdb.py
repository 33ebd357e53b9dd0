"""Holds a trace of Python, on standard input, to what the standard debugger sees of the program.

Each step must have the same line, event, output, frames and values. Objects are compared by
walking both sides together, so two names must share a block just when they share an object.
"""

import bdb
import collections
import contextlib
import inspect
import io
import json
import sys

SCALARS = (int, float, str, bytes, bool, type(None))


def visible(names):
    return {k: v for k, v in names.items() if not k.startswith(".") and not k.endswith("__")}


def parts_of(value):
    """By name, or None for a kind of object that this does not look into."""
    if hasattr(value, "_fields") and isinstance(value, tuple):
        return value._asdict()
    if isinstance(value, (list, tuple, collections.deque, set)):
        ordered = sorted(value) if isinstance(value, set) else value
        return {f"[{index}]": part for index, part in enumerate(ordered)}
    if isinstance(value, dict):
        return {f"[{key!r}]": part for key, part in value.items()}
    if type(value).__module__ == "__main__":
        slots = getattr(value, "__slots__", None)
        return {s: getattr(value, s) for s in slots if hasattr(value, s)} if slots else (
            visible(vars(value)))
    return None


class Comparison:
    def __init__(self, step):
        self.blocks = {block["name"]: block for block in step["heap"]}
        self.objects = {}

    def variables(self, shown, real):
        shown = {v["name"]: v for v in shown if not v.get("returned")}
        assert shown.keys() == real.keys(), (shown.keys(), real.keys())
        for name, value in real.items():
            self.value(shown[name], value)

    def value(self, shown, real):
        assert shown["type"] == type(real).__name__, (shown, real)
        block = shown.get("points_to")
        if type(real) in SCALARS:
            assert shown["value"] == repr(real), (shown, real)
        elif block in self.objects:
            assert self.objects[block] is real, (shown, real)
        elif block or parts_of(real) is not None:
            assert not any(real is other for other in self.objects.values()), (shown, real)
            self.objects[block] = real
            if parts_of(real) is not None:
                self.variables(self.blocks[block]["members"], parts_of(real))


class Debugger(bdb.Bdb):
    def __init__(self, path, steps):
        super().__init__()
        self.path, self.steps, self.output = path, collections.deque(steps), io.StringIO()

    def check(self, frame, event, *result):
        if frame.f_code.co_filename != self.path:
            return
        step, frames = self.steps.popleft(), []
        assert (step["line"], step["event"]) == (frame.f_lineno, event), (step, frame, event)
        assert step["output"] == self.output.getvalue(), step
        while frame:
            frames[:0] = [frame] if frame.f_code.co_filename == self.path else []
            frame = frame.f_back
        assert [f["function"] for f in step["frames"]] == [f.f_code.co_name for f in frames], step
        comparison = Comparison(step)
        comparison.variables(step["statics"], visible(frames[0].f_globals))
        for shown, real in zip(step["frames"][1:], frames[1:]):
            comparison.variables(shown["variables"], visible(real.f_locals))
        returned = [v for v in step["frames"][-1]["variables"] if v.get("returned")]
        is_function = frames[-1].f_code.co_flags & inspect.CO_OPTIMIZED
        assert returned or not (is_function and result and result[0] is not None), step
        for shown in returned:
            comparison.value(shown, *result)

    def user_call(self, frame, arguments):
        self.check(frame, "call")

    def user_line(self, frame):
        self.check(frame, "line")

    def user_return(self, frame, value):
        self.check(frame, "return", value)


def main():
    path, trace = sys.argv[1], json.load(sys.stdin)
    debugger = Debugger(path, trace["steps"])
    program = sys.modules["__main__"] = type(sys)("__main__")
    with open(path) as source, contextlib.redirect_stdout(debugger.output):
        debugger.run(compile(source.read(), path, "exec"), vars(program))
    assert not debugger.steps, debugger.steps[0]
    print(len(trace["steps"]))


main()
