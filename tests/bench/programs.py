"""The benchmark's programs: the shipped bank's, the same in other styles, and those of a folder.

A program is a question that has nothing but the fields that say how to build and run it.
"""

import functools
import itertools
import re
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import yaml

from timing import ROOT

Program = dict[str, Any]

SHIPPED = ROOT / "questions"
SUFFIXES = {"c": "c", "cpp": "cpp", "go": "go", "python": "py", "java": "java", "rust": "rs"}
FIELDS = "language before code after flags stdin uses ask of".split()
VARIANTS = 4


@functools.cache
def questions() -> list[dict[str, Any]]:
    """This loader keeps every value as text, as runkey does."""
    return [question for file in sorted(SHIPPED.rglob("*.yaml"))
            for question in yaml.load_all(file.read_text(), yaml.CBaseLoader) if "id" in question]


def values(param: Any) -> list[str]:
    if isinstance(param, list):
        return param
    return list(map(str, range(int(param["from"]), int(param["to"]) + 1,
                               int(param.get("step", 1)))))


def filled(value: Any, params: dict[str, str]) -> Any:
    if isinstance(value, list):
        return [filled(entry, params) for entry in value]
    return re.sub(r"\$\{(\w+)\}", lambda found: params.get(found[1], found[0]), value)


def family(question: dict[str, Any], fields: dict[str, Any]) -> Iterator[Program]:
    """The first variants of a question's code or solver, each followed by its mutants."""
    params = question.get("params", {})
    edits = [entry["mutate"] for entry in question.get("distractors", [])
             if fields is question and isinstance(entry, dict) and "mutate" in entry]
    for chosen in itertools.islice(itertools.product(*map(values, params.values())), VARIANTS):
        given = dict(zip(params, chosen))
        program = {name: filled(fields[name], given) for name in FIELDS if name in fields}
        yield program
        for edit in edits:
            old, new = filled([edit["from"], edit["to"]], given)
            yield program | {"code": program["code"].replace(old, new)}


def shipped(language: str, dice: Random) -> list[Program]:
    """The questions come in a seeded order. Exercises are left out, and so is code that a solver
    fills in."""
    found = [program for question in dice.sample(questions(), len(questions()))
             for fields in (question, question.get("solver", {}))
             if fields.get("language") == language and "code" in fields and "tests" not in fields
             for program in family(question, fields) if "${" not in source(program)]
    return list({str(program): program for program in found}.values())


def printing(language: str, dice: Random) -> list[Program]:
    """They are shuffled, so that a sample is not made of a few questions' many mutants."""
    found = [program for program in shipped(language, dice) if "ask" not in program]
    return dice.sample(found, len(found))


def in_folder(folder: Path, language: str, dice: Random) -> list[Program]:
    files = sorted(folder.rglob(f"*.{SUFFIXES[language]}"))
    return [{"language": language, "code": file.read_text(errors="replace")}
            for file in dice.sample(files, len(files))]


def source(program: Program) -> str:
    """The whole text, as a peer builds it."""
    parts = [program[name].rstrip("\n") for name in ("before", "code", "after") if name in program]
    if "of" in program and not re.search(r"\bmain\(", "".join(parts)):
        parts.append(f"int main(void) {{ {'; '.join(program['of'])}; }}")
    return "\n".join(parts) + "\n"


def with_return(code: str) -> Program:
    return {"code": re.sub(r"(?ms)^(int main\([^\n]*\{\n.*?)^\}", r"\1    return 0;\n}", code)}


def with_six_headers(code: str) -> Program:
    headers = "stdio stdlib string math ctype limits".split()
    return {"code": "".join(f"#include <{header}.h>\n" for header in headers) + code}


def as_in_an_exam(code: str) -> Program:
    bare = re.sub(r"#include <std(io|lib)\.h>\n", "", code)
    return {"code": bare.replace("int main(void)", "void main()"), "dialect": "exam"}


def with_typedefs_and_macros(code: str) -> Program:
    renamed = re.sub(r"(?<!signed )\bint\b(?! main)", "number", code).replace("printf(", "SAY(")
    return {"code": f"typedef int number;\n#define SAY(...) printf(__VA_ARGS__)\n{renamed}"}


def unshareable(code: str) -> Program:
    """A feature macro changes what the headers declare, and `__func__` would show a new name."""
    return {"code": f"#define _GNU_SOURCE\n{code}const char *where(void) {{ return __func__; }}\n"}


STYLES = [with_return, with_six_headers, as_in_an_exam, with_typedefs_and_macros]


def restyled(programs: list[Program], styles: list[Any]) -> list[Program]:
    return [program | {"before": "", "after": ""} | style(source(program))
            for program, style in zip(programs, itertools.cycle(styles))]
