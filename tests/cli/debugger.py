"""Run by gdb: what a debugger sees of a program, in the words of runkey's answers."""
import collections

import gdb

gdb.execute("handle SIGUSR1 nostop noprint pass")


def frames():
    frame = gdb.newest_frame()
    while frame:
        yield frame
        frame = frame.older()


def is_own(frame):
    source = frame.find_sal().symtab
    return source and source.filename == "snippet.c"


def stops():
    while gdb.selected_inferior().pid:
        yield gdb.newest_frame()
        gdb.execute("continue")


def activations(*names):
    calls, depth = collections.Counter(), collections.Counter()
    for name in names:
        gdb.Breakpoint(name, qualified=True)
    gdb.execute("run")
    for frame in filter(is_own, stops()):
        name = frame.name()
        calls[name] += 1
        depth[name] = max(depth[name], sum(each.name() == name for each in frames()))
    print("calls:", *(calls[name] for name in names))
    print("depth:", *(depth[name] for name in names))


def area(lvalue):
    address = int(gdb.parse_and_eval(f"(unsigned long)&({lvalue})"))
    for row in gdb.execute("info proc mappings", to_string=True).splitlines():
        words = row.split()
        if row.strip().startswith("0x") and int(words[0], 16) <= address < int(words[1], 16):
            return {"[heap]": "heap", "[stack]": "stack"}.get(words[-1], "static")


def places(line, *lvalues):
    gdb.execute("start")
    gdb.Breakpoint("-qualified malloc")
    gdb.Breakpoint(f"snippet.c:{line}")
    gdb.execute("continue")
    lines = []
    for frame in stops():
        if frame.name() == "main":
            print("storage:", *map(area, lvalues))
            continue
        lines.append(next(filter(is_own, frames())).find_sal().line)
    print("lines:", *sorted(set(lines)))
