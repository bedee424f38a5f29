"""Right recursive functions, each broken on a known line.

A file in tests/programs/recursions has examples, perhaps a helper, and one function in several
styles. The first style is the teacher's solution.
"""

import re
from pathlib import Path
from typing import NamedTuple

RECURSIONS = Path(__file__).parents[2] / "programs" / "recursions"

# The classic mistakes. SELF stands for the function's name.
CLASSIC = [
    (r"return (.+)", r"print(\1)"),
    (r"return (SELF\(.*\))$", r"\1"),
    (r"return (.* SELF\(.*)", r"\1"),
    (r"\w+\.extend\((SELF\(.*\))\)", r"\1"),
    (r"yield from ", "yield "),
    (r"yield from ", ""),
    (r"yield (?!from)", "yield from "),
    (r"flat=None", "flat=[]"),
    (r"(return|yield|\w+ =) (?!from).+", r"\1 ..."),
    (r"yield .*", "..."),
    (r"(if len\(\w+\)) (<= 1|< 2)", r"\1 == 1"),
    (r"(if len\(\w+\)) (<= 1|< 2)", r"\1 == 0"),
    (r"(if (n|len\(\w+\))) == 0", r"\1 == 1"),
]
# Any other slip, which only a solution can show.
OTHER = [
    (r"return 1$", "return 0"),
    (r"= 1$", "= 0"),
    (r"return True", "return False"),
    (r"return False", "return True"),
    (r"return -1", "return 0"),
    (r"return \[\]", "return [0]"),
    (r"return items$", "return []"),
    (r"return \[(text|\"\")\]", "return []"),
    (r"return (middle|m)$", r"return items[\1]"),
    (r"yield (.+)", r"yield [\1]"),
    (r" \* ", " + "),
    (r" and ", " or "),
    (r" - 1\b", " - 2"),
    (r" - 1\b", " + 1"),
    (r" - 1\b", ""),
    (r" \+ 1\b", ""),
    (r"<= 1", "<= 2"),
    (r"< 2", "< 3"),
    (r"(?<=\] )<|(?<=x )<", ">"),
    (r"!=", "=="),
    (r"\[1:-1\]", "[1:]"),
    (r"\[1:\]", "[2:]"),
    (r"\[(middle|half):\]", r"[\1 + 1:]"),
    (r"\.right", ".left"),
    (r"\.extend", ".append"),
    (r"merge\((left), (right)\)", r"\1 + \2"),
]


class Broken(NamedTuple):
    answer: str
    line: int
    task: str
    """With no solution."""
    solved_task: str


def styles():
    """Each right answer, with its task in both forms, and the lines of its function."""
    for path in sorted(RECURSIONS.glob("*.py")):
        _, examples, code = path.read_text("utf-8").split('"""')
        pieces = code.strip().split("\n\n")
        given = "".join(f"{p}\n" for p in pieces if not p.startswith(f"def {path.stem}("))
        functions = [piece for piece in pieces if piece.startswith(f"def {path.stem}(")]
        heading, body = functions[0].split("\n", 1)
        opening = f'"""{examples}"""\n{given}{heading}\n'
        task = f"{opening}    {'...' if 'yield' in body else 'return ...'}\n"
        solved = f"{opening}    ### BEGIN SOLUTION\n{body}\n    ### END SOLUTION\n"
        for function in functions:
            yield path.stem, given, function, task, solved


def broken(changes):
    for name, given, function, task, solved in styles():
        lines = function.split("\n")
        for index, line in enumerate(lines):
            changed = (
                re.sub(old.replace("SELF", name), new, line, count=1) for old, new in changes
            )
            for wrong in dict.fromkeys(each for each in changed if each != line):
                answer = given + "\n".join([*lines[:index], wrong, *lines[index + 1 :]]) + "\n"
                yield Broken(answer, given.count("\n") + index + 1, task, solved)
