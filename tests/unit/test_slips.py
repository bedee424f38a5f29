"""What the build says to a maintainer who follows a recipe and slips."""

from dataclasses import replace

import pytest

from hanoi.exercises import EXERCISES
from hanoi.sitebuild.assemble import build
from hanoi.sitebuild.slips import slips
from hanoi.sitebuild.template import template
from hanoi.sitebuild.tools import BuildError
from hanoi.text import catalogue


def test_the_page_as_it_stands_has_none():
    assert slips(template()) == []


def test_a_mistyped_action_or_view_is_named():
    action, view = slips('<button data-action="fsat" data-in="play wacth"></button>')
    assert 'data-action="fsat"' in action
    assert 'data-in="play wacth", but the views are watch, play, understand, write.' in view


@pytest.mark.parametrize("attribute", ["data-text", "data-label"])
def test_a_label_that_no_language_has_is_named(attribute):
    found = slips(f'<button {attribute}="watch.fsat"></button>')
    for lang in ("en", "es"):
        assert f"The HTML uses watch.fsat, which hanoi/text/{lang}/page lacks." in found


def test_a_copied_exercise_needs_its_own_place_and_sentences(monkeypatch):
    last = [*EXERCISES.values()][-1]
    monkeypatch.setitem(EXERCISES, "copy", replace(last, id="copy"))
    place, *sentences = slips("")
    assert place == f"The exercises {last.id} and copy both have place={last.place}."
    for lang in ("en", "es"):
        (lacks,) = (each for each in sentences if f"hanoi/text/{lang}/exercises" in each)
        assert lacks.count("copy.") == 3
        assert f"hanoi/exercises/copy/task.{lang}.py is missing." in sentences


@pytest.mark.parametrize(
    ("part", "key"), [("page", "play.missed"), ("judge", "hint.gaps"), ("exercises", "nth.hint2")]
)
def test_a_sentence_missing_in_one_language_stops_the_build(monkeypatch, tmp_path, part, key):
    def without_it(*which):
        is_kept = which != ("es", part)
        return {name: text for name, text in catalogue(*which).items() if is_kept or name != key}

    monkeypatch.setattr("hanoi.sitebuild.slips.catalogue", without_it)
    with pytest.raises(BuildError, match=f"^hanoi/text/es/{part} lacks {key}.$"):
        build(tmp_path / "site")
    assert not (tmp_path / "site").exists()
