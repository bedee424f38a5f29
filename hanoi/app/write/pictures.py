"""A student's pictures, the judge's beside them, and the sliders that draw more."""

import base64
from functools import lru_cache

from ...judge.report.facts import Display, Exhibit
from ...judge.report.sentences import sentence
from ...text import Words
from ..drawing.markup import Html, Screen, join, options, rich, tag
from ..model.run import JudgedRun
from ..model.sliders import Sliders

SLIDERS = 6  # As many as html/write-stage.html has.


def screen(run: JudgedRun, sliders: Sliders | None, say: Words) -> Screen:
    shown: Screen = {"exhibits": _exhibits(run, say), "sliders@hidden": not sliders}
    if sliders:
        shown |= _controls(run, sliders) | _display(sliders.display, say)
    return shown


def _address(svg: str) -> str:
    """A picture is only ever shown as an image, in which nothing runs or loads."""
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode(errors="replace")).decode()


def image(svg: str, description: str) -> Html:
    return tag("img", src=_address(svg), alt=description)


@lru_cache(1)
def _exhibits(run: JudgedRun, say: Words) -> Html:
    def figure(name: str, exhibit: Exhibit) -> Html:
        shown = (
            image(exhibit.picture, exhibit.text) if exhibit.picture else tag("code", exhibit.text)
        )
        return tag("figure", tag("figcaption", say(f"compare.{name}")), shown)

    parts = []
    if run.compares_pictures and (comparison := run.report.comparison):
        pair = figure("given", comparison.given), figure("wanted", comparison.wanted)
        parts.append(tag("div.pair", tag("code.call", comparison.call), *pair))
    images = [image(svg, say("picture.hers")) for svg in run.report.pictures]
    if images and (parts or run.report.panels):  # A caption sets them apart from what is above.
        images = [tag("figure", tag("figcaption", say("picture.shown")), *images)]
    return join(parts + images)


def _controls(run: JudgedRun, sliders: Sliders) -> Screen:
    panels = run.report.panels
    panel = panels[sliders.panel]
    shown: Screen = {
        "panels": options(enumerate(each.function for each in panels), None),
        "panels.value": str(sliders.panel),
        "panels@hidden": len(panels) == 1,
        "panel-name": panel.function,
        "panel-name@hidden": len(panels) > 1,
        "slider-rows@disabled": not sliders.is_live,
        "sliders-stop@hidden": not sliders.is_live,
    }
    shown |= {f"slider-row{i}@hidden": i >= len(panel.sliders) for i in range(SLIDERS)}
    for i, slider in enumerate(panel.sliders[:SLIDERS]):
        value = slider.options[sliders.chosen[i]]
        shown |= {
            f"slider-name{i}": slider.name,
            f"slider{i}@max": str(len(slider.options) - 1),
            f"slider{i}.value": str(sliders.chosen[i]),
            f"slider{i}@aria-valuetext": value,
            f"slider-value{i}": value,
        }
    return shown


def _display(display: Display, say: Words) -> Screen:
    """The first picture keeps its element, so that it does not blink as a slider is dragged."""
    parts = [image(svg, say("picture.hers")) for svg in display.pictures[1:]]
    if display.output:
        parts.append(tag("pre", display.output))
    if display.error:
        where = tag("b", say("picture.line", line=display.line)) if display.line else ""
        parts.append(tag("p.warning", where, " ", rich(sentence(display.error, say.lang))))
    shown: Screen = {"display": join(parts), "display-picture@hidden": not display.pictures}
    if display.pictures:
        shown["display-picture@src"] = _address(display.pictures[0])
        shown["display-picture@alt"] = say("picture.hers")
    return shown
