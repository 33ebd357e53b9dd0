"""Finding the keys of programs in each language, against tools that do the same work."""

import itertools
import re
from collections.abc import Callable
from pathlib import Path
from random import Random

import peers
import programs
from banks import Bank, verify
from programs import Program
from timing import FOLDER, HERE, Work, compare, contest, medians, once, runkey, scaled, xargs

Command = Callable[[Bank, str], str]


def each(bank: Bank, command: Command) -> Work:
    return lambda: xargs([command(bank, id) for id in bank.programs])


def cross_checked(name: str, title: str, target: str, chosen: list[Program],
                  command: Command = peers.native) -> Bank:
    bank = Bank(name, chosen)
    bank.warm_up(title)
    contest(f"{len(bank)} {title}", "xargs", target, bank.checked, each(bank, command))
    bank.expect_outputs()
    return bank


def shipped_c(dice: Random) -> None:
    chosen = programs.printing("c", dice)[:scaled(100)]
    cross_checked("c", "C programs of the shipped bank", "5x", chosen)


def styles(dice: Random) -> None:
    chosen = programs.restyled(programs.printing("c", dice)[:scaled(40)], programs.STYLES)
    cross_checked("styles", "C programs in four other styles", "5x", chosen)


def unshared(dice: Random) -> None:
    chosen = dice.sample(programs.printing("c", dice), scaled(20))
    cross_checked("unshared", "C programs that cannot share a build", "2x",
                  programs.restyled(chosen, [programs.unshareable]))


def edited(dice: Random) -> None:
    bank = Bank("edited", dice.sample(programs.printing("c", dice), scaled(10)))
    bank.checked()
    edits = itertools.count()

    def save_each() -> None:
        for id, program in bank.programs.items():
            bank.write(id, program | {"code": f"{program['code']}\nint edit{next(edits)};\n"})
            bank.report |= verify(bank.name, "--id", id)

    contest(f"{len(bank)} C questions, edited one at a time", "one build after another", "3x",
            save_each, lambda: xargs([peers.native(bank, id) for id in bank.programs], 1))
    bank.expect_outputs()


def cpp(dice: Random) -> None:
    """Headers are precompiled at their third use, so the same work is timed before and after."""
    bank = Bank("cpp", programs.in_folder(HERE / "cpp", "cpp", dice)[:scaled(12)])
    first = once(bank.checked)
    bank.checked()
    bank.checked()
    later, peer = medians(bank.checked, each(bank, peers.native))
    bank.expect_outputs()
    compare(f"{len(bank)} C++ programs, seen for the first time", "xargs", "3x", first, peer)
    compare("The same, once their headers are precompiled", "xargs", "3x", later, peer)


def python(dice: Random) -> None:
    chosen = programs.printing("python", dice)[:scaled(60)]
    bank = cross_checked("python", "Python programs and solvers", "3x", chosen, peers.python)
    contest("The same, --quick", "xargs", "", bank.quick, each(bank, peers.python))
    bank.expect_outputs()


def quick(dice: Random) -> None:
    """An unsound mutant may print something else in each run, so those are left out."""
    bank = Bank("quick", programs.printing("c", dice)[:scaled(200)])
    bank.checked()
    for id in bank.programs.keys() - bank.answers().keys():
        bank.drop(id)
    lit, ccache = peers.lit(bank, 1), each(bank, peers.ccache)
    contest(f"{len(bank)} C programs, --quick", "lit", "2x", bank.quick, lit)
    ccache()
    bank.expect_outputs()
    bank.checked()
    for name, target, peer in ("lit", "100x", lit), ("ccache", "30x", ccache):
        contest(f"{len(bank)} C programs, unchanged", name, target,
                lambda: runkey("verify --bank quick"), peer)


def against_lit(dice: Random) -> None:
    bank = Bank("lit", programs.printing("c", dice)[:scaled(60)])
    bank.checked()
    contest(f"{len(bank)} C programs, cross-checked", "lit", "3x", bank.checked, peers.lit(bank, 4),
            len(bank.answers()) / len(bank))


def go(dice: Random, chosen: list[Program] | None = None) -> None:
    bank = Bank(f"go{bool(chosen)}", chosen or programs.printing("go", dice)[:scaled(60)])
    each(bank, peers.go)()
    contest(f"{len(bank)} Go programs, --quick", "go run", "6x", bank.quick, each(bank, peers.go))
    bank.expect_outputs()


def heap(dice: Random) -> None:
    chosen = [program | {"ask": "allocs"} for program in programs.shipped("c", dice)
              if "alloc(" in programs.source(program)
              and "SIZE_MAX" not in program["code"]  # valgrind also counts a request that fails
              and program.get("ask") in (None, "allocs", "bytes", "frees", "leaks")]
    bank = Bank("heap", chosen[:scaled(50)])
    tools = {"heaptrack": "heaptrack -o {}.trace", "valgrind": "valgrind --log-file={}.log"}
    for name, tool in tools.items():
        contest(f"{len(bank)} C allocation counts, --quick", name, "10x", bank.quick,
                each(bank, lambda bank, id: peers.native(bank, id, 1, tool.format(bank.file(id)))))
    for id, answer in bank.answers().items():
        log = Path(f"{bank.file(id)}.log").read_text()
        theirs = int(re.findall(r"usage: ([\d,]+) allocs", log)[0].replace(",", ""))
        buffers = bool(bank.output(id)) + ("stdin" in bank.programs[id])  # runkey leaves these out
        assert sum(map(int, answer.split())) == theirs - buffers, (
            f"runkey counts {answer}, and valgrind {theirs}, for\n{bank.file(id).read_text()}")


def folder(dice: Random) -> None:
    assert FOLDER, "name a folder of source files with FOLDER=PATH"
    rows = [("c", "C", "5x", 100, peers.native), ("cpp", "C++", "3x", 20, peers.native),
            ("python", "Python", "3x", 60, peers.python)]
    for language, title, target, count, command in rows:
        if chosen := programs.in_folder(Path(FOLDER), language, dice)[:scaled(count)]:
            cross_checked(f"folder-{language}", f"{title} programs of the folder", target, chosen,
                          command)
    if chosen := programs.in_folder(Path(FOLDER), "go", dice)[:scaled(60)]:
        go(dice, chosen)
