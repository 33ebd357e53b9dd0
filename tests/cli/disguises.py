"""Checks that edits which leave a program's meaning alone leave its verdict and answer alone.

    disguises.py RUNKEY COUNT SEED PATH...

COUNT of the programs under the paths are drawn by SEED, or all of them for 0. Each is verified as
written and in each disguise. Every difference is printed, and then the number of programs.
"""
import json
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

LOADED = ("null (null) write time fork typedef fflush(stdin) srand thread sizeof SIGSEGV %p "
          "virtual ~ begin() select range map go func set() import random")
RUN_FIELDS = ("language", "code", "flags", "stdin", "ask", "of", "buffering", "limits", "dialect",
              "toolchain", "assumes", "ends", "silent", "inlining")
COMMENTS = {"c": "/* %s */", "cpp": "// %s", "go": "// %s", "python": "# %s", "frames": "// %s"}
UNUSED = {
    "c": "typedef int null_time; extern int write_later, fork_count; struct thread_pool;",
    "cpp": "typedef int null_time; using async_count = long; extern int write_later;",
    "go": "type selectRange int\nconst goMapTime = 1",
    "python": "def thread_set_time(): pass",
}
DEAD = "#if 0\nfflush(stdin); fork(); write(1, 0, time(0)); delete p; virtual ~B(); }\n#endif\n"
LITERAL = r'''"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|^[ \t]*#.*|//.*'''


def comment(code, language):
    remark = COMMENTS[language] % LOADED
    return f"{remark}\n{code}\n{remark}\n"


def dead_block(code, language):
    return DEAD + code if language in ("c", "cpp") else code


def unused_declaration(code, language):
    return f"{code}\n{UNUSED.get(language, '')}\n"


def rename(code, language):
    """Renames variables of one letter, except where a program could print or look up a name."""
    if language in ("python", "frames") or re.search(r"#\s*define|%\+v|%#v|__func__", code):
        return code
    return re.sub(LITERAL + r"|\b([ijnpq])\b",
                  lambda found: f"null_time_{found[1]}" if found[1] else found[0], code, flags=re.M)


def reformat(code, language):
    if language in ("python", "frames") or "\\\n" in code:
        return code
    breaks = r"|(\{|,)" if "// here" not in code else r"|(\b\B)"
    return re.sub(LITERAL + breaks, lambda found: found[0] + "\n\t" * bool(found[1]), code,
                  flags=re.M)


DISGUISES = (comment, dead_block, unused_declaration, rename, reformat)


def programs(paths):
    """Those that stand alone, are not templates, and do not depend on their line numbers."""
    files = [file for path in map(Path, paths)
             for file in (sorted(path.rglob("*.yaml")) if path.is_dir() else [path])]
    for file in files:
        for question in yaml.load_all(file.read_text(), yaml.BaseLoader):
            if (isinstance(question, dict) and question.get("language") in COMMENTS
                    and not re.search(r"\$\{|__LINE__", question.get("code", "${"))
                    and not {"params", "before", "after", "files", "uses"} & question.keys()
                    and question.get("ask") != "escapes"):
                yield f"{file.stem}/{question['id']}", question


def versions(question):
    """The program as written, and then each disguise that changes its text."""
    plain = {field: question[field] for field in RUN_FIELDS if field in question}
    yield "as written", plain
    for disguise in DISGUISES:
        code = disguise(plain["code"], plain["language"])
        if code != plain["code"] and not (disguise is rename and "of" in plain):
            yield disguise.__name__, {**plain, "code": code}


def verify(runkey, questions):
    with tempfile.TemporaryDirectory() as folder:
        bank = Path(folder, "disguised.yaml")
        text = yaml.safe_dump_all({"id": f"q{i}", **each} for i, each in enumerate(questions))
        bank.write_text(re.sub(r"^( *\w+: )'(true|false|[\d.]+)'$",
                               lambda found: found[0] if "stdin" in found[1]
                               else found[1] + found[2], text, flags=re.M))
        run = subprocess.run([runkey, "verify", "--json", bank], stdout=subprocess.PIPE)
    results = {each["id"]: (each["status"], each["reason"], each["answer"])
               for each in json.loads(run.stdout)["questions"]}
    return [results[f"q{i}"] for i in range(len(questions))]


def main(runkey, count, seed, *paths):
    chosen = list(programs(paths))
    if int(count):
        chosen = random.Random(seed).sample(chosen, int(count))
    trials = [(name, how, each) for name, question in chosen for how, each in versions(question)]
    written = {}
    for (name, how, _), result in zip(trials, verify(runkey, [trial[2] for trial in trials])):
        if result != written.setdefault(name, result) or result[1] == "invalid":
            print(f"{name}, {how}: {result}, and as written: {written[name]}")
    print(len(chosen), "programs")


if __name__ == "__main__":
    main(*sys.argv[1:])
