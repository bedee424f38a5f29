"""The page as it looks before Python arrives: its words and its first board."""

import json
import re
from typing import cast

from ..text import DEFAULT, LANGUAGES, Words, catalogue, following
from .drawing.markup import Html, escape, join, options, tag
from .drawing.moves import empty_rows
from .drawing.scene import view_box
from .features import Features
from .model.state import SPEEDS, State, speed_name
from .shell.app import App
from .shell.host import Host
from .shell.render import render
from .watch.view import Watch

STATIC = re.compile(r'data-(?:text|label)="([^"]+)"')


def page(template: str, *, version: str, guides: dict[str, dict[str, str]]) -> str:
    """Fill in the template. `guides` has the HTML of each guide, by its slot and language."""
    scene, screen = render(Watch(), State())
    words = {lang: fixed_words(template, lang) for lang in LANGUAGES}
    first = words[DEFAULT]
    speeds = [(speed_name(speed), speed_label(speed)) for speed in SPEEDS]
    parts = {
        "stand": Html(scene.layout.stand()),
        "towers": Html(scene.layout.towers(scene.position)),
        "moves": empty_rows(),
        "speeds": options(speeds, "1"),
        "total": str(screen["total"]),
        "version": version,
        "no-script": join(tag("p", Words(lang)("boot.no_script"), lang=lang) for lang in LANGUAGES),
        "words": Html(json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")),
    }
    for slot, guide in guides.items():
        articles = (tag("article", Html(html), lang=lang) for lang, html in guide.items())
        rules = (f"html:not([lang={lang}]) article[lang={lang}]{{display:none}}" for lang in guide)
        parts[slot] = join([*articles, tag("style", *rules)])
    for name, part in parts.items():
        template = template.replace(f"<!-- {name} -->", escape(part))
    template = template.replace("{view_box}", view_box(scene.layout))
    template = re.sub(
        r'data-label="([^"]+)"', lambda m: f'{m[0]} aria-label="{escape(first[m[1]])}"', template
    )
    return re.sub(r'data-text="([^"]+)"[^>]*>', lambda m: m[0] + escape(first[m[1]]), template)


def action_names() -> set[str]:
    """Every action that a control can name."""
    app = App(cast("Host", None), {}, DEFAULT, {})  # Installing asks nothing of the host.
    Features(app)
    app.install_rest()
    return set(app.actions)


def fixed_words(template: str, lang: str) -> dict[str, str]:
    """The sentences that the page needs before Python arrives."""
    other, static = following(lang), set(STATIC.findall(template))
    own = {k: text for k, text in catalogue(lang).items() if k in static or k.startswith("boot.")}
    # The language button speaks the language that it leads to.
    return own | {"nav.language": Words(other)("nav.language"), "nav.language_code": other.upper()}


def speed_label(speed: float) -> str:
    """A speed in a form that reads the same in both languages."""
    if speed < 1:
        return "½ /s"
    return f"{speed:,} /s".replace(",", "\N{NARROW NO-BREAK SPACE}")
