"""The first lines of a saved answer: what it answers, and whose it is.

# exercise: nth
# student: Ana Gil
"""

import re
from itertools import takewhile

from . import EXERCISES
from .allowed import NEIGHBOURS, spell_allowed
from .contract import Allowed

HEADING = re.compile(
    r"\s*#\s*exercise\s*:[ \t]*(?P<id>[\w-]+)"
    r"(?:[ \t,;]+allowed[ \t]*[:=][ \t]*(?P<allowed>.*))?.*\n?",
    re.IGNORECASE,
)
TASK_HEADING = re.compile(r"\s*# task: (.*)\n?")
STUDENT = re.compile(r"#\s*student\s*:(.*)", re.IGNORECASE)
LONGEST_NAME = 60


def student_of(code: str) -> str:
    """The name that the comments at the top of a program give, if any.

    >>> student_of("# exercise: nth\\n# student: Ana Gil\\npass")
    'Ana Gil'
    """
    lines = filter(None, map(str.strip, code.split("\n")))
    comments = takewhile(lambda line: line.startswith("#"), lines)
    found = next(filter(None, map(STUDENT.match, comments)), None)
    return found[1].strip()[:LONGEST_NAME] if found else ""


def task_of(code: str) -> str:
    """The name of the teacher's task that a program says it answers, if any."""
    found = TASK_HEADING.match(code)
    return found[1].strip()[:LONGEST_NAME] if found else ""


def with_task(code: str, name: str) -> str:
    old = TASK_HEADING.match(code) or HEADING.match(code)
    return f"# task: {name}\n{code[old.end() :] if old else code}"


def heading_of(code: str) -> tuple[str, str]:
    """The exercise that a program names and its allowed moves, each empty if it is not there."""
    found = HEADING.match(code)
    return (found["id"].lower(), (found["allowed"] or "").strip()) if found else ("", "")


def with_heading(code: str, exercise: str, allowed: Allowed = NEIGHBOURS) -> str:
    """
    >>> heading_of(with_heading("# exercise: nth\\npass", "restricted"))
    ('restricted', '01,10,12,21')
    """
    moves = f" allowed: {spell_allowed(allowed)}" if EXERCISES[exercise].takes_allowed else ""
    old = HEADING.match(code)
    return f"# exercise: {exercise}{moves}\n{code[old.end() :] if old else code}"
