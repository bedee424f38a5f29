"""What Moodle and Canvas write into the names of the files that they hand out.

Moodle   Ana Gil_11_assignsubmission_file/count.py, or all of that as one file's name
         Ana Gil_11_assignsubmission_onlinetext/onlinetext.html
Canvas   gilana_101_5678_count.py    gilana_LATE_101_5678_count.py    anon_aB3xZ_5678_count.py
         pazluis_102_text.html       soleva_103_link.html
"""

import re
from collections import defaultdict
from typing import NamedTuple

from .archives import File, is_zip

MOODLE = re.compile(
    r"(?P<owner>(?P<name>.+?)(?:_(?P<id>\d+))?)_assignsubmission_[a-z]+(?P<joint>_?)(?P<rest>.*)"
)
CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>.+?)(?:_LATE|_late)?_(?P<id>\d+|(?<=anon_)[0-9A-Za-z]{5})_"
    r"(?:(?P<attachment>\d{3,})_(?P<rest>.+)|(?P<entry>text|link)\.html)"
)


class Sender(NamedTuple):
    """A student or a group. Moodle's default group has no id."""

    system: str
    name: str
    id: str


class CourseFile(NamedTuple):
    sender: Sender
    file: File
    """With the name that she gave it."""
    address: str
    """By what name the system knows feedback on it: Moodle's folder, or Canvas's file."""


def from_moodle(file: File) -> CourseFile | None:
    for depth, part in enumerate(file.path, 1):
        if found := MOODLE.fullmatch(part):
            file = file._replace(renamed_from=found["rest"]) if depth == len(file.path) else file
            if file.name == "onlinetext.html":
                file = file._replace(source=None, problem="typed_text")
            folder = f"{found['owner']}_assignsubmission_file{found['joint']}"
            return CourseFile(Sender("moodle", found["name"], found["id"] or ""), file, folder)
    return None


def from_canvas(files: list[File], top: int) -> dict[File, CourseFile]:
    """Those files that Canvas has named. `top` is how many folders wrap everything.

    Canvas numbers every file, so `hw_2026_1015_ana.py` and `hw_2026_1015_bea.py` are not its own,
    and nor then is `hw_2026_1016_eva.py`.
    """
    matches = {file: found for file in files if (found := canvas_name(file, top))}
    names = defaultdict(set)
    for found in matches.values():
        names[found.group("name", "id", "attachment", "entry")].add(found.string)
    lookalikes = {(name, id) for (name, id, *_), alike in names.items() if len(alike) > 1}
    return {
        file: canvas_file(file, found)
        for file, found in matches.items()
        if found.group("name", "id") not in lookalikes
    }


def canvas_name(file: File, top: int) -> re.Match[str] | None:
    """Canvas names the files and the zips at the top of a download, and no folders."""
    names = (name for name in file.path[1 : top + 1] if is_zip(name) or name == file.path[-1])
    return next(filter(None, map(CANVAS.fullmatch, names)), None)


def canvas_file(file: File, found: re.Match[str]) -> CourseFile:
    sender = Sender("canvas", found["name"], found["id"])
    if found["entry"]:  # Canvas takes no file back for these.
        problem = "typed_text" if found["entry"] == "text" else "link"
        return CourseFile(sender, File(file.path, problem=problem), "")
    if found.string == file.path[-1]:
        file = file._replace(renamed_from=found["rest"])
    return CourseFile(sender, file, found.string)
