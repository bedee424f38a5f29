"""The first lines of a saved answer: what it answers, and whose it is.

# exercise: nth
# student: Ana Gil
"""

import re
from collections.abc import Callable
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
STUDENT = re.compile(r"\s*#\s*student\s*:(.*)", re.IGNORECASE)
LONGEST_NAME = 60


def student_of(code: str) -> str:
    """The name that the comments at the top of a program give, if any.

    >>> student_of("# exercise: nth\\n# student: Ana Gil\\npass")
    'Ana Gil'
    """
    comments, _ = _split(code)
    found = next(filter(None, map(STUDENT.match, comments)), None)
    return found[1].strip()[:LONGEST_NAME] if found else ""


def with_student(code: str, name: str) -> str:
    """The code with a name under its first line of comment. With no name, it stays as it is.

    >>> with_student("# exercise: nth\\n# student: Luis\\npass", "Ana Gil")
    '# exercise: nth\\n# student: Ana Gil\\npass'
    """
    if not name:
        return code
    comments, rest = _split(code)
    others = [line for line in comments if not STUDENT.match(line)]
    return "\n".join([*others[:1], f"# student: {name}", *others[1:], *rest])


def without_heading(code: str) -> str:
    """The code without the lines that saving adds."""
    return _without(code, lambda line: _names_a_task(line) or bool(STUDENT.match(line)))


def task_of(code: str) -> str:
    """The name of the teacher's task that a program says it answers, if any."""
    found = TASK_HEADING.match(code)
    return found[1].strip()[:LONGEST_NAME] if found else ""


def with_task(code: str, name: str) -> str:
    return f"# task: {name}\n{_without(code, _names_a_task)}"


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
    return f"# exercise: {exercise}{moves}\n{_without(code, _names_a_task)}"


def _split(code: str) -> tuple[list[str], list[str]]:
    """The comments and blank lines at the top of a program, and its other lines."""
    lines = code.split("\n")
    comments = list(takewhile(lambda line: line.lstrip()[:1] in ("", "#"), lines))
    return comments, lines[len(comments) :]


def _names_a_task(line: str) -> bool:
    return heading_of(line)[0] in EXERCISES or bool(task_of(line))


def _without(code: str, is_unwanted: Callable[[str], bool]) -> str:
    comments, rest = _split(code)
    return "\n".join([*(line for line in comments if not is_unwanted(line)), *rest])
