"""keys.py FORMAT STEM [FILE]

Reads an export with none of runkey's code, and fails unless it has the keys and the code of
STEM.json, and the choices of STEM.html, for each question that FILE's report does not leave out.
FILE is STEM.FORMAT unless given, and its report is FILE.report.
"""

import csv
import hashlib
import json
import re
import sys
import zipfile
from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal, getcontext
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

getcontext().prec = 200


@dataclass
class Read:
    """One question, as a reader found it. What the format does not show is None."""

    kind: str | None
    key: list | None
    question: str  # HTML, like the rest
    feedback: str
    choices: list[str] | None = field(default=None)


def squeeze(text):
    return " ".join(text.split())


def shown(html):
    return unescape(re.sub(r"<[^>]*>", "", html))


def words_of(html):
    """A formula is MathML in a page and TeX elsewhere, so only its place can be compared."""
    text = shown(re.sub(r"(?s)<math.*?</math>", "$", html))
    return squeeze(re.sub(r"(?s)\\[(\[].*?\\[)\]]", "$", text))


def moodle_name(item):
    return item["id"] + (f"-v{item['place']}" if item["pool"] > 1 else "")


def lasting_name(item):
    return item["id"] + (f" ({item['variant']})" if "variant" in item else "")


def qti_name(item):
    return "r" + hashlib.sha256(lasting_name(item).encode()).hexdigest()[:32]


def from_moodle(kind, answers, question, feedback):
    """`answers` are (weight, text, tolerance), by Moodle's own rules."""
    if kind == "code":
        return Read(kind, answers, question, feedback)
    if kind == "nat":
        key = [(Decimal(n) - Decimal(t), Decimal(n) + Decimal(t)) for _, n, t in answers]
        return Read(kind, key, question, feedback)
    if kind == "typed":
        assert not any(re.search(r"(?<!\\)\*", text) for _, text, _ in answers), "a wildcard"
        return Read(kind, [text.replace("\\*", "*") for _, text, _ in answers], question, feedback)
    assert round(sum(weight for weight, _, _ in answers if weight > 0), 2) == 100
    key = [weight > 0 for weight, _, _ in answers]
    return Read(kind, key, question, feedback, [text for _, text, _ in answers])


def read_moodle(path):
    for node in ElementTree.parse(path).findall("question[idnumber]"):
        texts = node.findtext("questiontext/text"), node.findtext("generalfeedback/text")
        if node.get("type") == "coderunner":
            outputs = [text.text or "" for text in node.findall(".//expected/text")]
            yield node.findtext("idnumber"), Read("code", outputs, *texts)
            continue
        single = "mcq" if node.findtext("single") == "true" else "msq"
        kind = {"shortanswer": "typed", "numerical": "nat", "multichoice": single}[node.get("type")]
        answers = [
            (float(answer.get("fraction")), answer.findtext("text"), answer.findtext("tolerance"))
            for answer in node.findall("answer")
        ]
        yield node.findtext("idnumber"), from_moodle(kind, answers, *texts)


def read_parsed(path):
    """What parse.js wrote."""
    for one in json.loads(Path(path).read_text()):
        yield one["id"], from_moodle(one["kind"], one["answers"], one["question"], one["feedback"])


def qti_key(kind, conditions, labels):
    if kind == "nat":
        ends = ".//{*}vargte", ".//{*}varlte"
        return [tuple(Decimal(one.findtext(end)) for end in ends) for one in conditions]
    where = "{*}conditionvar/{*}and/{*}varequal" if kind == "msq" else "{*}conditionvar/{*}varequal"
    values = [value.text for one in conditions for value in one.findall(where)]
    return values if kind == "typed" else [label.get("ident") in values for label in labels]


def read_qti(path):
    kinds = {"short_answer": "typed", "numerical": "nat"}
    kinds |= {"multiple_choice": "mcq", "multiple_answers": "msq"}
    with zipfile.ZipFile(path) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        names = [node.get("href") for node in manifest.findall(".//{*}file")]
        quiz, _ = (ElementTree.fromstring(archive.read(name)) for name in names)
    for node in quiz.findall(".//{*}item"):
        kind = kinds[node.findtext(".//{*}fieldentry").removesuffix("_question")]
        labels = node.findall(".//{*}render_choice/{*}response_label")
        key = qti_key(kind, node.findall(".//{*}respcondition[{*}setvar]"), labels)
        question = node.findtext("{*}presentation/{*}material/{*}mattext")
        feedback = node.findtext("{*}itemfeedback[@ident='general_fb']//{*}mattext")
        choices = [label.findtext(".//{*}mattext") for label in labels]
        yield node.get("ident"), Read(kind, key, question, feedback, choices)


def read_anki(path):
    csv.field_size_limit(sys.maxsize)
    with open(path, newline="", encoding="utf-8") as file:
        rows = csv.reader((line for line in file if line[0] != "#"), delimiter="\t", strict=True)
        for front, back, guid, _, _ in rows:
            yield guid.removeprefix("runkey:"), Read(None, None, front, back)


def read_html(path):
    page = Path(path).read_text()
    for name, body in re.findall(r'<article data-name="(.*?)".*?>(.*?)</article>', page, re.S):
        question, feedback = body.split("</form>")
        choices = re.findall(r"><b>(.)</b>(.*?)</label>", question, re.S)
        right = "".join(re.findall(r'data-right="(.*?)"', feedback)).split(";")
        data = json.loads(unescape(re.search(r'data-key="(.*?)"', question)[1]))
        key = [letter in right for letter, _ in choices] or key_of(data)
        yield unescape(name), Read(data["kind"], key, question, feedback, [t for _, t in choices])


FORMATS = {
    "moodle": (read_moodle, moodle_name),
    "parsed": (read_parsed, moodle_name),
    "qti": (read_qti, qti_name),
    "anki": (read_anki, lasting_name),
    "html": (read_html, lasting_name),
}


def key_of(item):
    if item["kind"] == "code":
        return [test["expected"] for test in item["exercise"]["tests"]]
    if item["kind"] == "nat":
        return [(Decimal(one["low"]), Decimal(one["high"])) for one in item["ranges"]]
    if item["kind"] == "typed":
        return [text if item["exact"] else squeeze(text) for text in item["accepted"]]
    return [choice["right"] for choice in item["choices"]]


def card_letters(answer):
    """Long choices are a lettered list, where an entry has a `value` only after a gap."""
    if not answer.startswith(" all of these:"):
        return re.findall(r"<strong>([A-Z])\.</strong>", answer)
    numbers = [0]
    for value in re.findall(r'<li(?: value="(\d+)")?>', answer.split("</ol>")[0]):
        numbers.append(int(value or numbers[-1] + 1))
    return [chr(64 + number) for number in numbers[1:]]


def card_faults(item, back):
    answer = back.split("<strong>Answer:</strong>")[1].split("<strong>Why")[0]
    if "choices" in item:
        letters = [chr(65 + i) for i, right in enumerate(key_of(item)) if right]
        if card_letters(answer)[: len(letters)] != letters:
            yield "its card gives other letters"
    elif "".join(item.get("accepted", [""])[0].split()) not in re.sub(r"[\s␣⇥↵]", "", shown(answer)):
        yield "its card gives another answer"


def shown_code(item):
    code, blanks = item.get("code", ""), item.get("exercise", {}).get("blanks", [])
    for name in blanks:
        code = code.replace("${" + name + "}", f"____{name if blanks[1:] else ''}____")
    return code


def is_long_number(item, read):
    """An exact number of 14 digits or more goes out as text."""
    if (item["kind"], read.kind) != ("nat", "typed"):
        return False
    return {(Decimal(n), Decimal(n)) for n in read.key} == set(key_of(item))


def faults(item, read, page):
    if read.kind is None and item["kind"] == "code":
        if squeeze(item["answer"]) not in squeeze(shown(read.feedback)):
            yield "its card has another solution"
    elif read.kind is None:
        yield from card_faults(item, read.feedback)
    elif (read.kind, read.key) != (item["kind"], key_of(item)) and not is_long_number(item, read):
        yield f"the key is {read.kind} {read.key}, not {item['kind']} {key_of(item)}"
    if read.choices and list(map(words_of, read.choices)) != list(map(words_of, page.choices)):
        yield f"its choices are {read.choices}"
    prompt = re.split("<fieldset|<label", page.question)[0] if page else ""
    for code in [shown_code(item), *map(shown, re.findall(r"<pre.*?</pre>", prompt, re.S))]:
        if code.rstrip() not in shown(read.question):
            yield "its code is changed"
    if item.get("holds_for", "") not in shown(read.question + read.feedback):
        yield "it does not name its toolchain"


def expected_items(stem, report):
    notes = [note for note in report["notes"] if note["kind"] == "left-out"]
    items = [
        item
        for item in json.loads(Path(f"{stem}.json").read_text())["questions"]
        if not any(
            note["question"] == item["id"]
            and ("variant" not in item or note["message"].endswith(f"(with {item['variant']})"))
            for note in notes
        )
    ]
    pools, seen = Counter(item["id"] for item in items), Counter()
    for item in items:
        seen[item["id"]] += 1
        yield item | {"pool": pools[item["id"]], "place": seen[item["id"]]}


def main(form, stem, path=None):
    path = path or f"{stem}.{form}"
    reader, name_of = FORMATS[form]
    found, pages = dict(reader(path)), dict(read_html(f"{stem}.html"))
    items = list(expected_items(stem, json.loads(Path(f"{path}.report").read_text())))
    problems = [f"{name}: unexpected" for name in found.keys() - map(name_of, items)]
    for item in items:
        read = found.get(name_of(item))
        said = faults(item, read, pages.get(lasting_name(item))) if read else ["missing"]
        problems += [f"{lasting_name(item)}: {words}" for words in said]
    print(*problems, f"{Path(path).name}: {len(items)} keys, {len(problems)} faults", sep="\n")
    return bool(problems) or not items


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
