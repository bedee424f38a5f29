"""What the page carries from docs/: the teacher's guides."""

import re
from pathlib import Path

from hanoi.sitebuild.tools import ROOT, node
from hanoi.text import LANGUAGES

DOCS = ROOT / "docs"
GUIDES = {"teaching": "guide", "homework": "homework-guide"}  # The dialog that shows each.
LINK_TO_A_FILE = re.compile(r'<a href="(?P<file>\w+)[\w.]*">(?P<text>.*?)</a>')


def guides() -> dict[str, dict[str, str]]:
    """The HTML for each dialog, in each language."""
    return {
        dialog: {lang: _html(_translation(DOCS / f"{name}.md", lang)) for lang in LANGUAGES}
        for name, dialog in GUIDES.items()
    }


def _translation(english: Path, lang: str) -> Path:
    """For teaching.md in Spanish, teaching.es.md. A file that is not translated stays English."""
    translated = english.with_suffix(f".{lang}{english.suffix}")
    return translated if translated.exists() else english


def _html(file: Path) -> str:
    """A link to another guide opens its dialog. The other files are not in the page."""

    def in_page(link: re.Match[str]) -> str:
        if dialog := GUIDES.get(link["file"]):
            return f'<button class="link" data-opens="{dialog}">{link["text"]}</button>'
        return link["text"]

    return LINK_TO_A_FILE.sub(in_page, node("markdown.js", file).decode())
