"""The path, walked as its sentences say."""

import subprocess
import sys

import pytest

from hanoi import hanoi
from hanoi.app.model import steps
from hanoi.app.path import contents
from hanoi.exercises import EXERCISES
from hanoi.text import LANGUAGES, Words
from tests.unit.app.student import fragment_for, render, started


def taps(discs):
    return [f"tap {peg}" for move in hanoi(discs) for peg in move]


DEEDS = {
    "one": taps(1),
    "two": taps(2),
    "three": taps(3),
    "notice": ["forward"],
    "stages": ["over"] * 3,
    "recursion": ["forward"] * 2,
    "yield": ["next"] * 3,
    "memory": ["add-discs 1"] * 4,
}


def shown(session, key):
    return render(session.state)[1][key]


def do(session, deeds):
    for deed in deeds:
        session.act(*deed.split())


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    "lesson", [each for each in steps.LESSONS if each not in ("predict", *steps.READINGS)]
)
def test_a_lesson_is_done_by_doing_what_it_says_and_no_sooner(lesson, lang):
    session = started({}, lang)
    session.follow(f"path={lesson}")
    *first, last = DEEDS[lesson]
    do(session, first)
    asked = shown(session, "lesson-text")
    assert (session.state.path.done, session.state.notes) == (set(), ())
    do(session, [last])
    assert session.state.path.done == {lesson}
    assert (shown(session, "lesson-room"), shown(session, "page@data-cue")) == (asked, "onward")


def predict_to_the_end(session, right):
    """Answer so many questions rightly, and the others wrongly."""
    while not session.state.recursion.is_at_end("call"):
        assert "predict" not in session.state.path.done
        session.act("forward")
        if session.state.study.is_asking:
            question, right = session.state.study.question, right - 1
            wanted = [(choice == question.right) == (right >= 0) for choice in question.choices]
            session.act("answer", str(wanted.index(True)))


def test_predict_gives_no_tick_for_none_right_and_says_how_to_try_again():
    session = started({}, "en")
    session.follow("path=predict")
    predict_to_the_end(session, right=0)
    assert (session.state.path.done, shown(session, "page@data-cue")) == (set(), "first")
    assert "None was right" in shown(session, "lesson-text")
    session.act("first")
    assert "None was right" not in shown(session, "lesson-text")
    predict_to_the_end(session, right=1)
    assert (session.state.path.done, shown(session, "page@data-cue")) == ({"predict"}, "onward")


def test_the_path_explains_each_thing_before_it_asks_for_it():
    wanted = """one two three notice stages recursion idea predict base count print bug sets list
        range generators yield memory generator positions towers islice nth drawing svg interact
        sliders beyond factorial fibonacci flatten permutations merge_sort restricted gather kth"""
    assert [step for step in steps.order() if step in wanted.split()] == wanted.split()


RELEASED_LESSONS = ["one", "two", "three", "notice", "stages", "recursion", "predict", "yield"]


def test_progress_in_format_2_opens_whole_and_leads_on_to_a_new_step():
    proofs = dict.fromkeys(RELEASED_LESSONS, "1") | {"count": "mine = 1", "print": "mine = 2"}
    stored = {f"hanoi.2.done.{step}": proof for step, proof in proofs.items()}
    session = started(store := stored | {"hanoi.2.path": "print"}, "en")
    assert session.state.path.done == proofs.keys()
    session.act("resume")
    assert steps.current(session.state) == "bug"
    assert stored.items() <= store.items()


@pytest.mark.parametrize("lesson", RELEASED_LESSONS)
def test_a_released_link_opens_its_lesson(lesson):
    session = started({}, "en")
    session.follow(f"path={lesson}&lang=es")
    assert (steps.current(session.state), session.state.notes) == (lesson, ())


def test_skipping_and_going_back_reach_every_step():
    session, seen = started({}, "en"), []
    session.act("resume")
    for _ in steps.order():
        seen.append(steps.current(session.state))
        session.act("turn", "1")
    assert seen == steps.order()
    assert sorted(seen) == sorted([*steps.LESSONS, *EXERCISES])
    for step in reversed(seen):
        assert steps.current(session.state) == step
        session.act("turn", "-1")
    assert session.state.path.done == set()


def test_watch_opens_first_and_offers_to_go_on_from_where_she_was():
    session = started(store := {}, "en")
    assert shown(session, "invite-text") == "Start the lesson"
    do(session, ["resume", *DEEDS["one"], "turn 1", *DEEDS["two"]])
    session = started(store, "en")
    assert (session.state.view, shown(session, "invite-text")) == ("watch", "Continue the lesson")
    session.act("resume")
    assert steps.current(session.state) == "three"
    listed = contents.whole(session.state.path.done, "three", Words("en"))
    assert (listed.count("tick done"), listed.count("<button")) == (2, len(steps.order()))


def test_a_reload_keeps_the_lesson_and_what_she_has_changed_in_it():
    session = started({}, "en")
    do(session, ["go recursion", "forward", "drawer tree"])
    (again := started({}, "en")).reload(fragment_for(session.state))
    assert render(again.state)[1]["lesson-title"] == "Recursion"
    assert (again.state.solution, again.state.study) == (
        session.state.solution,
        session.state.study,
    )


def test_a_lesson_shows_only_in_its_view_and_until_she_leaves():
    session = started({}, "en")
    for deed, hidden in [("go two", False), ("view watch", True), ("view play", False)]:
        do(session, [deed])
        assert shown(session, "lesson@hidden") == hidden
    session.act("leave")
    assert shown(session, "lesson@hidden")


@pytest.mark.parametrize(("discs", "step"), [(1, "two"), (2, "three"), (4, "notice")])
def test_a_win_off_the_path_offers_a_step(discs, step):
    session = started({}, "en")
    session.follow(f"view=play&discs={discs}")
    do(session, taps(discs))
    assert f'data-action="go" data-value="{step}"' in shown(session, "advice")


def test_the_page_starts_without_the_judge_or_the_exercises():
    code = """
import sys
from unittest.mock import Mock
from hanoi.app.features import Features
from hanoi.app.shell.app import App
for fragment in ("", "view=play", "path=stages"):
    Features(app := App(Mock(), {}, "en", {}))
    app.follow(fragment)
    app.render()
parts = ("hanoi.judge.", "hanoi.exercises", "hanoi.trace")
print(*sorted(name for name in sys.modules if name.startswith(parts)))
"""
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert set(loaded) <= {"hanoi.judge.limits"}
