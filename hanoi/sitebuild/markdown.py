"""Markdown files, which a teacher may have edited, as text and as HTML."""

import json
import tempfile
from pathlib import Path

from hanoi.sitebuild.tools import BuildError, node


def translation(english: Path, lang: str) -> Path:
    """For teaching.md in Spanish, teaching.es.md. A file that is not translated stays English."""
    translated = english.with_suffix(f".{lang}{english.suffix}")
    return translated if translated.exists() else english


def text_of(file: Path) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise BuildError(f"{file} is not in UTF-8. Save it again with that encoding.") from error


def html_of(texts: list[str]) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "texts.json")
        file.write_text(json.dumps(texts), "utf-8")
        html: list[str] = json.loads(node("markdown.js", file))
    return html
