"""Run by gdb: holds runkey's trace of a Go program, in trace.json, to what gdb sees.

gdb's `step` loses its way where Go grows a stack, so here it stops at each statement of SOURCE.
"""
import json
import os
import re

import gdb

SOURCE = os.environ["SOURCE"]
compared = 0


def expect(place, ours, theirs):
    global compared
    compared += 1
    if ours != theirs:
        raise AssertionError(f"{place}: the trace has {ours}, and gdb {theirs}")


def own_frames():
    frames, frame = [], gdb.newest_frame()
    while frame and frame.name() not in ("runtime.main", "runtime.goexit"):
        source = frame.find_sal().symtab
        if source and os.path.basename(source.filename) == SOURCE:
            frames.insert(0, frame)
        frame = frame.older()
    return frames


def stops():
    for setting in ("set language c", "handle all nostop noprint pass", "set backtrace past-main"):
        gdb.execute(setting, to_string=True)
    gdb.lookup_global_symbol("main.main")
    table = gdb.execute(f"maint info line-table {SOURCE}", to_string=True)
    for address in set(re.findall(r"(?m)^\d+ +\d+ .*(0x\w+) +Y", table)):
        gdb.Breakpoint(f"*{address}", internal=True).silent = True
    gdb.execute("run </dev/null >/dev/null 2>&1", to_string=True)
    while gdb.selected_inferior().pid:
        yield own_frames()
        gdb.execute("continue", to_string=True)


def index_nodes(node, name, place, into):
    """By the words with which a pointer names each, such as "row[1] in main"."""
    node["id"] = name + place
    into[name + place] = node
    for member in node.get("members", []):
        dot = "" if member["name"][0] == "[" else "."
        index_nodes(member, name + dot + member["name"], place, into)


class State:
    def __init__(self, step):
        self.nodes, self.followed = {}, set()
        for node in step["statics"] + step["heap"]:
            index_nodes(node, node["name"], "", self.nodes)
        for depth, frame in enumerate(step["frames"]):
            count = sum(each["function"] == frame["function"] for each in step["frames"][:depth])
            title = frame["function"] + (f" #{count + 1}" if count else "")
            for node in frame["variables"]:
                index_nodes(node, node["name"], f" in {title}", self.nodes)

    def target_of(self, node):
        own_frame = "".join(node["id"].partition(" in ")[1:])
        return self.nodes.get(node["points_to"]) or self.nodes[node["points_to"] + own_frame]

    def follow(self, node, pointer):
        """gdb cannot follow `early`, a dead variable that points into a stack that has moved."""
        expect(node["id"], node.get("value") == "nil", int(pointer) == 0)
        if not node.get("points_to") or node["id"] in self.followed or node["name"] == "early":
            return
        self.followed.add(node["id"])
        target, value = self.target_of(node), pointer.dereference()
        members = target.get("members", [])
        if members and members[0]["name"] == "[0]" and value.type.code != gdb.TYPE_CODE_ARRAY:
            target = members[0]
        self.compare(target, value)

    def compare_slice(self, members, value):
        for name in ("len", "cap"):
            self.compare(members[name], value[name])
        self.follow(members["array"], value["array"])
        for index in range(int(value["len"])):
            array, first, place = re.match(r"(.*)\[(\d+)\](.*)",
                                           self.target_of(members["array"])["id"]).groups()
            self.compare(self.nodes[f"{array}[{int(first) + index}]{place}"], value["array"][index])

    def compare_structure(self, node, value):
        members = {member["name"]: member for member in node.get("members", [])}
        fields = [field.name for field in value.type.strip_typedefs().fields()]
        if fields == ["str", "len"]:
            text = gdb.selected_inferior().read_memory(value["str"], value["len"])
            expect(node["id"], node["value"], f'"{bytes(text).decode()}"')
        elif fields == ["array", "len", "cap"]:
            self.compare_slice(members, value)
        elif fields in (["_type", "data"], ["tab", "data"]):
            expect(node["id"], node.get("value") == "nil", int(value[fields[0]]) == 0)
        elif fields[0] in ("count", "used") and "len" in members:
            self.compare(members["len"], value[fields[0]])
        else:
            for name in fields:
                self.compare(members[name], value[name])

    def compare(self, node, value):
        code = value.type.strip_typedefs().code
        if node.get("value", "") is None and not node.get("points_to"):
            return
        if code == gdb.TYPE_CODE_PTR:
            self.follow(node, value)
        elif code == gdb.TYPE_CODE_STRUCT:
            self.compare_structure(node, value)
        elif code == gdb.TYPE_CODE_ARRAY:
            for index, member in enumerate(node["members"][:20]):
                self.compare(member, value[index])
        elif code == gdb.TYPE_CODE_BOOL:
            expect(node["id"], node["value"] == "true", bool(value))
        elif code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_FLT):
            expect(node["id"], float(node["value"].split()[0]), float(value))


def symbols_of(frame):
    """Outermost first. "&x" is a variable on the heap, and replaces an argument x."""
    found, block = [], frame.block()
    while not block.is_static:
        found[:0] = [each for each in block if each.is_variable or each.is_argument]
        block = block.superblock
    names = {each.name for each in found}
    return [each for each in found if each.name[0] not in "~.#" and "&" + each.name not in names]


def compare_frame(state, ours, frame):
    expect("function", "main." + ours["function"].split("[")[0], frame.name().split("[")[0])
    symbols = symbols_of(frame)
    for variable in ours["variables"]:
        if not variable["name"].startswith("temporary"):
            symbol = next(each for each in symbols if each.name.lstrip("&") == variable["name"])
            symbols.remove(symbol)
            state.compare(variable, symbol.value(frame))
    line = frame.find_sal().line
    expect("left out", [], [each.name for each in symbols if each.is_argument or each.line < line])


def compare_step(step, frames):
    state = State(step)
    for ours, frame in zip(step["frames"], frames):
        compare_frame(state, ours, frame)
    for static in step["statics"]:
        if not static["name"].startswith("temporary"):
            state.compare(static, gdb.lookup_global_symbol("main." + static["name"]).value())


def line_steps(trace):
    """Without the one line of a function that has no other, where gdb stops before the prologue."""
    first = {}
    for step in trace["steps"]:
        if step["event"] == "call":
            first[len(step["frames"])] = step["line"]
        elif step["event"] == "line" and step["line"] != first[len(step["frames"])]:
            yield step


def main():
    with open("trace.json") as file:
        trace = json.load(file)
    # The last step of a panic goes back to its line, after the deferred calls.
    steps = [step for step in line_steps(trace) if "fault" not in step]
    heads = {step["line"] for step in trace["steps"] if step["event"] == "call"}
    done, lines = 0, []
    for frames in stops():
        depth, line = len(frames), frames[-1].find_sal().line
        is_new = lines[depth - 1:depth] != [line]
        lines = (lines + [None] * depth)[:depth - 1] + [line]
        is_head = line == gdb.find_pc_line(int(frames[-1].function().value().address)).line
        if is_new and not (line in heads and (is_head or frames[-1].name() == "main.init")):
            ours = [(step["line"], len(step["frames"])) for step in steps[done:done + 1]]
            expect(f"step {done + 1}", ours, [(line, depth)])
            compare_step(steps[done], frames)
            done += 1
    expect("the count of steps", len(steps), done)
    print(f"agreed: {done} lines, {compared} values")


main()
