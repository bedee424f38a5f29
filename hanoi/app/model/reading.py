"""A reading, and what has become of its example."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .run import JudgedRun
    from .sliders import Sliders


class ReadingParts(NamedTuple):
    """A file of docs/readings. All but the example are Markdown there, and HTML in the page."""

    title: str
    text: str
    example: str
    suggestions: str  # Changes to try in the example.


class OpenReading(NamedTuple):
    """The state of the Read view."""

    name: str = "idea"
    lang: str = ""  # Each language has an example of its own.
    is_changed: bool = False  # Is the example no longer as it was given?
    is_running: bool = False
    run: "JudgedRun | None" = None
    is_edited: bool = False  # Since the run.
    sliders: "Sliders | None" = None
