"""One text with the licence of everything that the site redistributes."""

import json
from collections.abc import Iterator
from pathlib import Path

from hanoi.sitebuild.tools import PACKAGES, RUNTIME, SITE

RULE = "=" * 78


def notices(packages: list[str]) -> Iterator[tuple[str, str]]:
    for folder in sorted(set(packages) - {"node_modules/pyodide"}):
        yield npm_notice(SITE / folder)
    for path in sorted(PACKAGES.glob("@pyscript/core/src/3rd-party-licenses/codemirror*")):
        yield path.name.partition(".")[0], path.read_text("utf-8")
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
    return title, "\n".join(texts) or f"By {about['author']}, under the licence named above."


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
