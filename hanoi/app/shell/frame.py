"""What every view has: the header, the board's surroundings and the timeline's controls."""

from functools import cache, lru_cache
from itertools import groupby

from ...rules import PEGS
from ...text import Words
from ..drawing.markup import Screen, disabled, join, mark_chosen, tag
from ..drawing.scene import Scene, marks
from ..model.state import THEMES, VIEWS, State, speed_name
from ..model.timeline import SCRUBBER
from .view import View

SUPERSCRIPT = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def screen(view: View, state: State, scene: Scene, say: Words) -> Screen:
    return {
        **_header(state.view, state.theme, state.offline, say),
        "page@data-only": state.only,
        "note-text": join(tag("p", say(key, **values)) for key, values in state.notes),
        "note@data-shown": bool(state.notes),
        "board@aria-label": say("board.playing") if state.playing else describe(scene, say),
        # A view's panel may overrule these.
        "sentence@data-refused": False,
        "saying@data-steady": False,
        "moves@inert": False,
        "puzzle@hidden": False,
        "fit@hidden": False,
        "controls@hidden": False,
        "counter@hidden": False,
        "unit-move@hidden": False,
        **marks(scene),
        **_pegs(scene.names, scene.roles, say),
        **_controls(view, state, say),
    }


@lru_cache(1)
def _header(view: str, theme: str, offline: str, say: Words) -> Screen:
    return {
        "page@data-view": view,
        "page@data-theme": theme,
        **mark_chosen("aria-current", "view", VIEWS, view),
        **mark_chosen("aria-pressed", "theme", THEMES, theme),
        "offline": say(f"offline.{offline}") if offline else "",
        "offline@data-status": offline,
        "offline-retry@hidden": offline not in ("failed", "full"),
        "offline-update@hidden": offline != "update",
    }


def describe(scene: Scene, say: Words) -> str:
    """The board in prose, for a screen reader."""
    pegs = scene.position.pegs
    spans: list[list[str]] = [[], [], []]
    label = scene.first_label + len(pegs) - 1
    for peg, neighbours in groupby(reversed(pegs)):
        count = len(list(neighbours))
        spans[peg].append(_span(label, count))
        label -= count
    return " ".join(
        say("board.peg", peg=name, count=pegs.count(peg), discs=", ".join(spans[peg]))
        for peg, name in enumerate(scene.names)
    )


@cache
def _span(largest: int, count: int) -> str:
    """The labels of discs that are neighbours in size: "2, 1", or "8–4" if there are many."""
    labels = range(largest, largest - count, -1)
    return f"{labels[0]}–{labels[-1]}" if count > 3 else ", ".join(map(str, labels))


@lru_cache(16)
def _pegs(names: tuple[str, ...], roles: tuple[int | None, int] | None, say: Words) -> Screen:
    screen: Screen = {}
    for peg in PEGS:
        role = ""
        if roles:
            source, target = roles
            role = {source: "from", target: "to"}.get(peg, "" if source is None else "spare")
        screen[f"name{peg}"] = names[peg]
        screen[f"role{peg}"] = say(f"role.{role}") if role else ""
        screen[f"role{peg}@data-role"] = role
    return screen


def _briefly(total: int, say: Words) -> str:
    if total < 10**7:
        return say.number(total)
    power = str(total.bit_length()).translate(SUPERSCRIPT)
    return f"2{power}−1" if total.bit_count() == total.bit_length() else f"<2{power}"


def _controls(view: View, state: State, say: Words) -> Screen:
    timeline, unit, shown_puzzle = view.timeline(state), view.unit(state), view.shown_puzzle(state)
    move, total = timeline.extent
    progress = "control.progress" if timeline.route.total else "control.progress_steps"
    notches, finest = min(total, SCRUBBER), view.finest_unit
    at_start, at_end = timeline.is_at_start(unit), timeline.is_at_end(unit)
    is_asking = view.is_asking(state)
    return {
        "toggle@data-playing": state.playing,
        "toggle-text": say("control.pause" if state.playing else "control.play"),
        **disabled(is_asking or (at_start and at_end), "toggle"),
        **disabled(timeline.is_at_start(finest), "first"),
        **disabled(at_start, "back"),
        **disabled(is_asking or at_end, "forward"),
        **disabled(timeline.is_at_end(finest), "last"),
        "scrub@max": str(notches),
        "scrub.value": str(move * notches // total if total else 0),
        "scrub@aria-valuetext": say(progress, move=move, total=total),
        "move.value": str(timeline.move),
        "move-box@style": f"--digits:{len(str(total))}",
        "total": _briefly(timeline.route.total, say),
        "speed.value": speed_name(state.speed),
        "discs.value": str(shown_puzzle.discs),
        "source.value": str(shown_puzzle.source),
        "target.value": str(shown_puzzle.target),
        # The arrow keys then pass over the origin, where choosing it would swap the two.
        **{f"target{peg}@disabled": peg == shown_puzzle.source for peg in PEGS},
    }
