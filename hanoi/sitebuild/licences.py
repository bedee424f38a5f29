"""One text with the licence of everything that the site redistributes."""

import email
import json
from collections.abc import Iterator
from pathlib import Path

from hanoi.sitebuild.tools import RUNTIME, SITE
from hanoi.sitebuild.wheels import wheel_files

RULE = "=" * 78


def notices(packages: list[str]) -> Iterator[tuple[str, str]]:
    for folder in sorted(set(packages) - {"node_modules/pyodide"}):
        yield npm_notice(SITE / folder)
    yield from wheel_notices(wheel_files())
    # Pyodide, and what is compiled into it. Its package has no licence file.
    for path in sorted(RUNTIME.glob("licences/*.txt")):
        yield path.stem, path.read_text("utf-8")


def npm_notice(folder: Path) -> tuple[str, str]:
    about = json.loads((folder / "package.json").read_bytes())
    texts = [
        path.read_text("utf-8")
        for path in sorted(folder.iterdir())
        if path.name.upper().startswith(("LICEN", "NOTICE"))
    ]
    title = f"{about['name']} {about['version']} ({about['license']})"
    return title, "\n".join(texts) or standard_notice(about["author"], about["license"])


def wheel_notices(files: dict[str, bytes]) -> Iterator[tuple[str, str]]:
    for name, content in files.items():
        folder, _, path = name.partition("/")
        if folder.endswith(".dist-info") and path.upper().startswith(("LICEN", "NOTICE")):
            about = email.message_from_bytes(files[f"{folder}/METADATA"])
            yield f"{about['Name']} {about['Version']}", content.decode()


def standard_notice(author: str, licence: str) -> str:
    """For a package that names its licence, but has no file with the text."""
    terms = (RUNTIME / "licences" / "terms" / f"{licence}.txt").read_text("utf-8")
    return f"Copyright (c) {author}\n\n{terms}"


def licences(packages: list[str]) -> bytes:
    """Notices with the same text share one copy of it."""
    titles: dict[str, set[str]] = {}
    for title, text in notices(packages):
        titles.setdefault(text.strip(), set()).add(title)
    sections = (
        "\n".join([RULE, *sorted(names), RULE, "", text, ""]) for text, names in titles.items()
    )
    # The byte order mark tells browsers the encoding, which servers do not for plain text.
    return "\n".join(sections).encode("utf-8-sig")
