"""The readings in docs/readings, taken apart, and as a script for the page."""

import base64
import json
import mimetypes
import re
from pathlib import Path
from urllib.parse import unquote

from hanoi.app.model.reading import ReadingParts
from hanoi.app.model.steps import READINGS
from hanoi.sitebuild.markdown import html_of, text_of, translation
from hanoi.sitebuild.tools import ROOT, BuildError
from hanoi.text import LANGUAGES

FOLDER = ROOT / "docs" / "readings"
PARTS = re.compile(
    r"\s*# (?P<title>[^\n]+)\n(?P<text>.*)^```python *\n(?P<example>.*?)\n```(?P<suggestions>.*)",
    re.DOTALL | re.MULTILINE,
)
PICTURE = re.compile(r'(?<=<img src=")[^"]+')


def read(name: str, lang: str) -> ReadingParts:
    """A reading's parts, in Markdown. Its last block of Python is the example."""
    file = translation(FOLDER / f"{name}.md", lang)
    if not (parts := PARTS.match(text_of(file))):
        raise BuildError(f"{file} must begin with a # heading, and have a ```python example.")
    return ReadingParts(**{part: text.strip() for part, text in parts.groupdict().items()})


def readings_script() -> bytes:
    """The parts of every reading in HTML, by "name.lang". Each picture is inside its text."""
    readings = {f"{name}.{lang}": read(name, lang) for name in READINGS for lang in LANGUAGES}
    texts = [
        text for each in readings.values() for text in (each.title, each.text, each.suggestions)
    ]
    html = dict(zip(texts, map(_with_pictures, html_of(texts)), strict=True))
    for key, (title, text, example, suggestions) in readings.items():
        heading = html[title].strip().removeprefix("<p>").removesuffix("</p>")
        readings[key] = ReadingParts(heading, html[text], example, html[suggestions])
    return f"export const readings = {json.dumps(readings)};".encode()


def _with_pictures(html: str) -> str:
    return PICTURE.sub(lambda address: _embedded(FOLDER / unquote(address[0])), html)


def _embedded(picture: Path) -> str:
    if not picture.is_file():
        raise BuildError(f"A reading shows {picture.name}, which is not in {FOLDER}.")
    kind, _ = mimetypes.guess_type(picture)
    return f"data:{kind};base64,{base64.b64encode(picture.read_bytes()).decode()}"
