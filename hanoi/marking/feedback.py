"""Each row's feedback, in a zip that suits the system that the work came from.

Moodle     a page in her folder
Canvas     her own file with the feedback in it, since it is shown to her under that file's name
elsewhere  a page under her name
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain, count

from ..judge.source.notebooks import is_notebook
from .annotated import annotated_notebook, annotated_program
from .archives import is_code, is_zip, zipped
from .pages import page
from .rows import Row


def feedback_zip(rows: Iterable[Row], lang: str) -> bytes:
    files: dict[str, str | bytes] = {}
    in_zips, with_pages = defaultdict(list), []
    for row in rows:
        name = safe(row.answer.address) if row.submission.system == "canvas" else ""
        if is_zip(name):
            in_zips[name].append(row)
        elif is_notebook(name):
            files[name] = annotated_notebook(row, lang)
        elif is_code(name):
            files[name] = annotated_program(row, lang)
        else:
            with_pages.append(row)
    files |= {name: zipped(pages(own, lang)) for name, own in in_zips.items()}
    return zipped(files | pages(with_pages, lang))


def pages(rows: list[Row], lang: str) -> dict[str, str]:
    """One for each row, even if their names are alike."""
    uses, found, taken = Counter(map(page_name, rows)), {}, set()
    for row in rows:
        name = page_name(row)
        if uses[name] > 1:
            name = "-".join([name, *row.exercises[:1]])
        names = chain([name], (f"{name} ({copy})" for copy in count(2)))
        name = next(each for each in names if each.casefold() not in taken)
        taken.add(name.casefold())  # Windows and macOS take no notice of case.
        found[f"{name}.html"] = page(row, lang)
    return found


def page_name(row: Row) -> str:
    is_moodle = row.submission.system == "moodle"
    return safe(f"{row.answer.address}/feedback" if is_moodle else row.student) or "feedback"


def safe(path: str) -> str:
    """A path that stays inside the folder where the zip is unpacked, on any system."""
    names = (re.sub(r'[\x00-\x1f\\:*?"<>|]', "_", name) for name in path.split("/"))
    return "/".join(name for name in names if name.strip(". "))
