"""What to call the author of a file, when no course system says: the start of its path.

Ana Gil/count.py                     Ana Gil
Grupo A/Bea Paz.py                   Grupo A/Bea Paz
Grupo A/Luis Mora.docx               Grupo A/Luis Mora
Grupo A/Eva Sol/Version 1/count.py   Grupo A/Eva Sol/Version 1
Grupo A/Eva Sol/Version 2/count.py   Grupo A/Eva Sol/Version 2
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from .archives import File, Path, is_zip
from .programs import answered_by, is_program
from .saved_work import is_saved_work

EXTENSION = re.compile(r"(?<=.)(\.py|\.tar)?\.[A-Za-z0-9]{1,7}$")


def stem(name: str) -> str:
    return EXTENSION.sub("", name)


def label(path: Path, depth: int) -> str:
    """One name of a path. A file's and a zip's lose their extension."""
    return stem(path[depth]) if depth == len(path) - 1 or is_zip(path[depth]) else path[depth]


def wrappers(files: list[File]) -> int:
    """How many folders, from the outermost, hold all of the files."""
    levels = zip(*(file.path[:-1] for file in files), strict=False)
    alike = [len(set(names)) == 1 for names in levels]
    return alike.index(False) if False in alike else len(alike)


def name_of_folder(path: Path, depth: int) -> str:
    """For the folder that the first `depth` names of a path lead to. `ana.zip/ana/` is `ana`."""
    return "/".join(filter(None, dict.fromkeys(label(path, each) for each in range(depth))))


def by_name(files: list[File], depth: int) -> Iterator[tuple[str, list[File]]]:
    """The files, under the shortest names that tell programs for one exercise apart.

    All of them are in one folder, which the first `depth` names of their paths lead to.
    """
    entries = {(file.path[depth], label(file.path, depth)) for file in files if is_program(file)}
    uses = Counter(short for _, short in entries)
    groups = defaultdict(list)
    for file in files:
        short = label(file.path, depth)
        groups[short if uses[short] < 2 else file.path[depth]].append(file)
    for name, group in groups.items():
        inside = [file for file in group if len(file.path) > depth + 1]
        if has_rivals(inside):
            yield from ((f"{name}/{rest}", inner) for rest, inner in by_name(inside, depth + 1))
            group = [file for file in group if len(file.path) == depth + 1]
        if group:
            yield name, group


def has_rivals(files: list[File]) -> bool:
    """Whether two programs may answer the same exercise. One that names none may answer any."""
    programs = [file for file in files if is_program(file)]
    if is_saved_work(programs):
        return False
    answered = [answered_by(file.source or "") for file in programs]
    return len(answered) > 1 and ("" in answered or len(set(answered)) < len(answered))
