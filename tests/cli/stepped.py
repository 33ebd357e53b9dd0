"""Run by gdb: steps through a program, and holds runkey's trace of it to what gdb sees.

The program was built from SOURCE, and its trace is in trace.json. Each line that gdb comes to must
be the trace's next, with the same frames, and each value and arrow of the trace must be gdb's.
"""
import collections
import json
import math
import os
import re
from dataclasses import dataclass
from typing import Callable

import gdb

SOURCE = os.environ["SOURCE"]
ESCAPES = {"n": 10, "t": 9, "r": 13, "a": 7, "b": 8, "f": 12, "v": 11, "\\": 92, "'": 39, '"': 34}


@dataclass
class Language:
    is_shown: Callable[[gdb.Frame], bool]  # for a frame whose line is in the source
    same_name: Callable[[str, str], bool]  # of a function: the trace's, then gdb's
    settings: tuple[str, ...] = ()


def is_written(frame):
    """The compiler gives lines to functions of its own making, too."""
    symbol = frame.function()
    made = r"__static_init|_GLOBAL__|__cxx_global|_FUN|__invoke|D0Ev$|^_ZT[hv]"
    return symbol and not re.search(made, symbol.linkage_name)


def same_c_name(ours, theirs):
    return ours.startswith("lambda") or re.findall(r"~?\w+", ours.split("<")[0])[-1] in theirs


C = Language(is_written, same_c_name, ("handle SIGUSR1 SIGALRM SIGCHLD nostop noprint pass",))
LANGUAGES = {".c": C, ".cpp": C}
LANGUAGE = LANGUAGES[os.path.splitext(SOURCE)[1]]


class Difference(Exception):
    pass


def expect(held, place, ours, theirs):
    if not held:
        raise Difference(f"{place}: the trace has {ours}, and gdb {theirs}")


# ---- Stepping ------------------------------------------------------------------------------------

def is_own(frame):
    source = frame.find_sal().symtab
    return source and os.path.basename(source.filename) == SOURCE and LANGUAGE.is_shown(frame)


class Unwinding(gdb.Breakpoint):
    """gdb does not stop where an exception or a longjmp lands, and so misses those lines."""

    seen = False

    def stop(self):
        Unwinding.seen = True
        return False


def stack():
    frames = [gdb.newest_frame()]
    while frames[-1].older():
        frames.append(frames[-1].older())
    return frames


def move_on():
    """Out of a library, which may call back on the way; or else one line."""
    frames = stack()
    own = next((index for index, frame in enumerate(frames) if is_own(frame)), None)
    if own:
        frames[own - 1].select()
    command = "continue" if own is None else "finish" if own else "step"
    gdb.execute(command, to_string=True)


def stops():
    """The shown frames at each stop in the source, outermost first."""
    for setting in ("set backtrace past-main on", "set print finish off", *LANGUAGE.settings):
        gdb.execute(setting, to_string=True)
    for line in sorted(gdb.lookup_global_symbol("main").symtab.linetable().source_lines()):
        if line:
            gdb.Breakpoint(f"{SOURCE}:{line}", internal=True).silent = True
    for function in "_Unwind_RaiseException", "_Unwind_Resume", "longjmp":
        Unwinding(function, internal=True)
    gdb.execute("run </dev/null >/dev/null", to_string=True)
    while gdb.selected_inferior().pid:
        if gdb.selected_thread().num == 1 and is_own(gdb.newest_frame()):
            yield [frame for frame in reversed(stack()) if is_own(frame)]
        move_on()


# ---- Values --------------------------------------------------------------------------------------

def number_in(text):
    character = re.match(r"'(\\?)(.+?)'( |$)", text)
    if not character:
        return float({"true": 1, "false": 0}.get(text, text.split()[0]))
    escaped, rest = character.group(1, 2)
    if not escaped:
        return ord(rest)
    return ESCAPES.get(rest) or (int(rest[1:], 16) if rest[0] == "x" else int(rest, 8))


def same_scalar(text, value):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_ENUM and not text[0].isdigit():
        return text.split()[0].split("::")[-1] == str(value).split("::")[-1]
    if kind.code == gdb.TYPE_CODE_FLT:
        return math.isclose(number_in(text), float(value), rel_tol=1e-6) or text == str(value)
    if re.fullmatch(r"-?\d+", text):
        return int(text) == int(value)
    return number_in(text) % 256 == int(value) % 256


class State:
    """One step. Variables are compared first, and then the blocks that their pointers lead to."""

    compared = 0

    def __init__(self, step):
        self.blocks = {block["name"]: block for block in step["heap"] if not block["freed"]}
        self.addresses = collections.defaultdict(set)  # by name, which several frames may have
        self.pointers = []

    def compare(self, node, value, name):
        kind = value.type.strip_typedefs()
        if value.address is not None:
            self.addresses[name].add(int(value.address))
        if re.match(r"(const )?std::", str(kind)):
            return  # shown by what it means, and not by its members
        if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF):
            if node.get("points_to"):
                self.pointers.append((name, node, value.referenced_value().address))
        elif kind.code == gdb.TYPE_CODE_PTR:
            if "points_to" in node:
                expect(node["points_to"] or node.get("value") not in ("NULL", "nullptr")
                       or not int(value), name, node, value)
            if node.get("points_to"):
                self.pointers.append((name, node, value))
        elif "members" in node:
            self.compare_members(node, value, name)
        elif node.get("value") not in (None, "not shown"):
            State.compared += 1
            expect(same_scalar(node["value"], value), name, node["value"], value)

    def compare_members(self, node, value, name):
        for member in node["members"]:
            part = member["name"]
            if re.fullmatch(r"\[\d+\]", part):
                self.compare(member, value[int(part[1:-1])], name + part)
            elif part.isidentifier() and has_member(value, part):
                self.compare(member, value[part], f"{name}.{part}")

    def follow_pointers(self):
        for name, node, pointer in self.pointers:
            target = node["points_to"].split(" in ")[0]
            block = re.fullmatch(r"(heap \d+)(?:\[(\d+)\])?", target)
            if block and block[1] in self.blocks:
                self.enter_block(block[1], pointer, int(block[2] or 0))
            if target in self.addresses and not node.get("dangling"):
                State.compared += 1
                expect(int(pointer) in self.addresses[target], name, node["points_to"], pointer)

    def enter_block(self, name, pointer, index):
        element = pointer.type.strip_typedefs().target().unqualified()
        kind = re.sub(r" ?\[\d+\]", "", self.blocks[name].get("type", ""), count=1)
        if kind.replace(" ", "") != str(element).replace(" ", ""):
            return  # it is shown by the type of another pointer
        block = self.blocks.pop(name)
        if block["members"] and block["members"][0]["name"] == "[0]":
            self.addresses[name].add(int(pointer - index))
            self.compare_members(block, pointer - index, name)
        else:
            self.compare(block, pointer.dereference(), name)


def has_member(value, name):
    try:
        return value[name] is not None
    except gdb.error:
        return False


def symbols_of(frame):
    """Those of the outermost block come first."""
    found, block = [], frame.block()
    while True:
        found[:0] = [each for each in block if each.is_variable or each.is_argument]
        if block.function:
            return [each for each in found if each.needs_frame]
        block = block.superblock


def compare_frame(state, ours, frame):
    expect(LANGUAGE.same_name(ours["function"], frame.name()), "frame", ours["function"],
           frame.name())
    symbols, line = symbols_of(frame), frame.find_sal().line
    names = [variable["name"] for variable in ours["variables"]]
    for symbol in symbols:
        due = symbol.is_argument or 0 < symbol.line < line
        expect(symbol.name in names or not due or symbol.name.startswith("__"), ours["function"],
               names, symbol.name)
    for variable in ours["variables"]:
        same = [symbol for symbol in symbols if symbol.name == variable["name"]]
        if same:
            symbols.remove(same[0])
            state.compare(variable, same[0].value(frame), variable["name"])


def compare_step(step, frames):
    expect(len(step["frames"]) == len(frames), "depth", len(step["frames"]), len(frames))
    state = State(step)
    for ours, frame in zip(step["frames"], frames):
        compare_frame(state, ours, frame)
    for static in step["statics"]:
        name = static["name"]
        symbol = gdb.lookup_global_symbol(name) or gdb.lookup_static_symbol(name)
        if symbol and [each["name"] for each in step["statics"]].count(name) == 1:
            state.compare(static, symbol.value(), name)
    state.follow_pointers()


# ---- The two side by side ------------------------------------------------------------------------

def line_steps(trace):
    """Each with whether gdb may pass over it, as it does another turn of a loop within one line."""
    lines = []
    for step in trace["steps"]:
        depth = len(step["frames"])
        lines = lines[:depth - (step["event"] == "call")] + [None] * depth
        if step["event"] == "line":
            yield step, lines[depth - 1] == step["line"]
            lines[depth - 1] = step["line"]
        del lines[depth:]


def main():
    with open("trace.json") as file:
        steps = [step for step, is_repeat in line_steps(json.load(file)) if not is_repeat]
    done, lines = 0, []
    for frames in stops():
        depth, line = len(frames), frames[-1].find_sal().line
        ahead = [(step["line"], len(step["frames"])) for step in steps[done:done + 6]]
        if Unwinding.seen and (line, depth) in ahead:
            done += ahead.index((line, depth))
        is_next = (line, depth) in ahead[:None if Unwinding.seen else 1]
        Unwinding.seen = False
        # gdb stops again in a line when a call from it returns.
        if not is_next and lines[depth - 1:depth] == [line]:
            continue
        lines = (lines + [None] * depth)[:depth - 1] + [line]
        expect(is_next, f"step {done + 1}", done < len(steps) and steps[done]["line"], line)
        try:
            compare_step(steps[done], frames)
        except Difference as difference:
            raise Difference(f"step {done + 1}, line {line}, {difference}") from None
        done += 1
    expect(done == len(steps) > 0, "the count of steps", len(steps), done)
    print(f"agreed: {done} lines, {State.compared} values")


try:
    main()
except Difference as difference:
    print(f"differs: {difference}")
