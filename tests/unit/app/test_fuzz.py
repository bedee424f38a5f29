"""Seeded random actions, links and stored data: nothing raises, cheats or injects markup."""

import json
import random
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi import Position
from hanoi.app import prerender
from hanoi.app.drawing.markup import Html
from hanoi.app.drawing.motion import flight
from hanoi.app.model.link import pack
from hanoi.app.model.state import SPEEDS, VIEWS
from hanoi.app.model.steps import order
from hanoi.app.shell.app import Rule
from hanoi.sitebuild.template import template
from tests.unit.app.student import fragment_for, render, started, tick, timeline

PAGE = prerender.page(template(), version="", guides={})
IDS = set(re.findall(r' id="([^"]+)"', PAGE))
HOSTILE = '"><img src=x onerror=alert(1)>{0}`'
VALUES = {
    "view": VIEWS,
    "theme": ["dark", "auto"],
    "move": ["0", "5", "1,000", str(2**64 - 1), "", "-1", HOSTILE],
    "scrub": ["0", "1", "500", "1000"],
    "speed": [str(speed) for speed in SPEEDS],
    "discs": ["1", "2", "3", "8", "64", "65", HOSTILE],
    "add-discs": ["1", "-1"],
    "unit": ["line", "call", "move"],
    "version": ["print", "list", "loops", "generator"],
    "drawer": ["tree", "memory"],
    "answer": [*"012", ""],
    "earlier": "015",
    "step": ["0", "4", "80", "3000"],
    "pane": ["program", "class"],
    "tab": ["task", "board", "tree", "pictures"],
    "panel": "0",
    "zoom": ["1", "-1"],
    "go": [*order(), "none"],
    "turn": ["1", "-1"],
    **dict.fromkeys(["source", "target", "tap", "grab", "drop"], "012"),
}
HANDLERS_THAT_DO_NOT_WAIT = """lang theme again tower shuffle challenge list-earlier earlier
    go resume turn draft start-again new-program"""
KEYS = """view discs from to move step lang speed python version by show predict start goal code
    path exercise allowed overrides starter"""
WORDS = [*VIEWS, "0", "1", "2", "7", "64", "0120", "2" * 64, "9" * 5000, "tree", "list", HOSTILE]
WORDS += ["predict", "stages", "restricted", "01,12,20", pack("{}")]
seeded = settings(derandomize=True, deadline=None, max_examples=300, database=None)


def check(state):
    scene, screen = render(state)
    assert Position(list(scene.position)) == timeline(state).position
    assert {re.split("[@.]", key)[0] for key in screen} <= IDS
    assert not any("<img src=x" in value for value in screen.values() if isinstance(value, Html))
    assert screen["sentence"]
    if (move := timeline(state).move) and (route := timeline(state).route):
        assert route.position(move - 1).move(*route.errand(move)[1:]) == scene.position
    return scene


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.thorough
def test_random_actions(seed):
    rng, session = random.Random(seed), started({}, "es")
    names = [name for name, action in session.actions.items() if isinstance(action, Rule)]
    names += HANDLERS_THAT_DO_NOT_WAIT.split()
    names += [*["forward"] * 8, *["tap"] * 12]
    scene = check(session.state)
    for action in rng.choices(names, k=500):
        session.act(action, rng.choice(VALUES.get(action, [""])))
        if session.state.playing:
            session.state = tick(session.state, rng.random())
        session.save()
        before, scene = scene, check(session.state)
        if trip := flight(before, scene):
            json.dumps(trip.keyframes(), allow_nan=False)
        fragment = fragment_for(session.state)
        (again := started({}, "en")).follow(fragment)
        assert (fragment_for(again.state), again.state.notes) == (fragment, ())


@seeded
@given(
    st.dictionaries(st.sampled_from(KEYS.split()), st.sampled_from(WORDS) | st.text()).map(
        urlencode
    )
    | st.text()
)
def test_random_links(fragment):
    (session := started({}, "en")).follow(fragment)
    check(session.state)


numbers = st.integers(-1, 4) | st.sampled_from([64, 10**30, 0.5, None, True, HOSTILE])
games = st.fixed_dictionaries(
    {"legs": st.lists(st.lists(numbers, min_size=4, max_size=6), max_size=3), "move": numbers}
)
drafts = st.dictionaries(st.sampled_from(["name", "code", "time"]), numbers)
drafts |= st.fixed_dictionaries(dict.fromkeys(["exercise", "allowed", "overrides"], numbers))
stored = (games | drafts | numbers).map(json.dumps) | st.text() | st.just("[" * 100_000)


@seeded
@given(stored, st.just("000-222") | st.text("012-", max_size=8))
def test_random_stored_data(text, latest):
    keys = ["hanoi.1.game.000-222", "hanoi.1.draft.a", "hanoi.1.theme"]
    keys += ["hanoi.2.places", "hanoi.2.earlier.1", "hanoi.2.write.place", "hanoi.2.write.run"]
    keys += ["hanoi.2.setup.b", "hanoi.2.path", "hanoi.2.done.generator", f"hanoi.2.done.{latest}"]
    sound = {"hanoi.1.game": latest, "hanoi.1.draft.b": '{"name": "b", "code": "", "time": 1}'}
    session = started(dict.fromkeys(keys, text) | sound, "en", dict.fromkeys(keys, text))
    for action, value in [("view", "play"), ("view", "write"), ("resume", ""), ("go", "towers")]:
        session.act(action, value)
        check(session.state)
