"""What the page carries from docs/: the teacher's guides."""

import re
from pathlib import Path

from hanoi.sitebuild.markdown import html_of, text_of, translation
from hanoi.sitebuild.tools import ROOT
from hanoi.text import LANGUAGES

DOCS = ROOT / "docs"
GUIDES = {"teaching": "guide", "homework": "homework-guide"}  # The dialog that shows each.
LINK_TO_A_FILE = re.compile(r'<a href="(?P<file>\w+)[\w.]*">(?P<text>.*?)</a>')


def guides() -> dict[str, dict[str, str]]:
    """The HTML for each dialog, in each language."""
    return {
        dialog: {lang: _html(translation(DOCS / f"{name}.md", lang)) for lang in LANGUAGES}
        for name, dialog in GUIDES.items()
    }


def _html(file: Path) -> str:
    """A link to another guide opens its dialog. The other files are not in the page."""

    def in_page(link: re.Match[str]) -> str:
        if dialog := GUIDES.get(link["file"]):
            return f'<button class="link" data-opens="{dialog}">{link["text"]}</button>'
        return link["text"]

    return LINK_TO_A_FILE.sub(in_page, html_of([text_of(file)])[0])
