"""One C exercise with ten tests, and seeded answers to it: right, wrong and unsound."""

import json
from random import Random

WORDS = "apple birch cedar delta ember fjord grove heron inlet juniper kelp lichen".split()

CODE = """#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Gives a new array of the elements that are above `least`, and puts their number in `kept`. */
int *above(const int *a, int n, int least, int *kept) {
${blank}
}
"""

# With the slots below filled in each way, a style gives a right answer or a faulty one.
STYLES = [
    """int *OUT = malloc(ROOM * sizeof *OUT + 1), COUNT START;
for (int AT = 0; AT BEFORE n; AT++)
    if (a[AT] ABOVE least)
        OUT[COUNT++] = a[AT];
*kept = COUNT;
RETURN""",
    """int *OUT = calloc(1, sizeof(int) * ROOM + 1);
int COUNT START;
const int *AT = a;
while (AT BEFORE a + n) {
    if (*AT ABOVE least) *(OUT + COUNT++) = *AT;
    ++AT;
}
*kept = COUNT;
RETURN""",
    """int scratch[64], COUNT START, AT;
for (AT = 0; AT BEFORE n; ++AT)
{
    scratch[COUNT] = a[AT];
    COUNT += a[AT] ABOVE least;
}
int *OUT = (int *) malloc(ROOM * sizeof(int) + 1);
memcpy(OUT, scratch, COUNT * sizeof(int));
*kept = COUNT;
RETURN""",
    """int *OUT = NULL, COUNT START;
for (int AT = 0; AT BEFORE n; AT++) {
    if (!(a[AT] ABOVE least))
        continue;
    OUT = realloc(OUT, (ROOM) * sizeof *OUT + 1);
    OUT[COUNT] = a[AT];
    COUNT = COUNT + 1;
}
*kept = COUNT;
RETURN""",
]
RIGHT = {"ROOM": "n", "START": "= 0", "BEFORE": "<", "ABOVE": ">", "RETURN": "return OUT;"}
MISTAKES = [
    {"ABOVE": ">="},
    {"ABOVE": "<"},
    {"BEFORE": "<="},
    {"ROOM": "(n / 2)"},
    {"RETURN": "free(OUT);\nreturn OUT;"},
    {"RETURN": "return OUT"},
]


def filled(style: str, slots: dict[str, str]) -> str:
    for slot, text in slots.items():
        style = style.replace(slot, text)
    return style + "\n"


def answer_with(dice: Random, number: int, mistake: dict[str, str]) -> str:
    """Names of its own keep each answer from being a copy of another."""
    names = [f"{word}{number}" for word in dice.sample(WORDS, 3)]
    own = dict(zip(("OUT", "COUNT", "AT"), names))
    return filled(dice.choice(STYLES), RIGHT | mistake | own)


def answer(dice: Random, number: int) -> str:
    """Six in ten are right."""
    return answer_with(dice, number, dice.choice(MISTAKES) if dice.random() < 0.4 else {})


def test(dice: Random) -> str:
    values = [dice.randint(-20, 20) for _ in range(dice.randint(1, 12))]
    least = dice.choice(values) - dice.randint(0, 1)
    return (
        f"int a[] = {{{str(values)[1:-1]}}}, kept, *b = above(a, {len(values)}, {least}, &kept);\n"
        'for (int i = 0; i < kept; i++) printf("%d ", b[i]);\nprintf("(%d)\\n", kept);\nfree(b);\n'
    )


def question(tests: list[str]) -> str:
    solution = filled(STYLES[0], RIGHT | {"OUT": "out", "COUNT": "count", "AT": "i"})
    fields = {"id": "above", "prompt": "Write it.", "language": "c", "code": CODE, "marks": 10}
    return json.dumps(fields | {"solution": solution, "tests": [{"run": run} for run in tests]})


def program(code: str, runs: list[str]) -> str:
    blocks = "".join(f"{{\n{run}}}\n" for run in runs)
    return f"{CODE.replace('${blank}', code)}int main(void) {{\n{blocks}}}\n"
