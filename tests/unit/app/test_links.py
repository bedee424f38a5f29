import base64
import zlib
from dataclasses import replace

import pytest

from hanoi.app.model.link import pack
from hanoi.app.model.program import StudentProgram, TaskChoice
from hanoi.app.model.state import State
from hanoi.app.sharing import shared_fragment
from tests.unit.app.student import Student, fragment_for, timeline


def read(fragment):
    return Student(fragment).state


@pytest.mark.parametrize(
    "fragment",
    [
        "#view=watch&discs=8&from=0&to=2&move=20&lang=es",
        "#view=watch&discs=64&from=2&to=1&move=18446744073709551615&speed=1000000&python=1&lang=en",
        "#view=play&discs=5&from=1&to=0&speed=0.5&lang=en",
        "#view=play&start=0120&goal=2201&lang=es",
        "#view=understand&discs=5&from=0&to=2&move=3&step=2&version=list&by=call&show=tree"
        "&predict=1&lang=en",
    ],
)
def test_released_links_keep_their_meaning(fragment):
    state = read(fragment)
    assert (set(fragment_for(state).split("&")), state.notes) == (set(fragment.split("&")), ())


def test_the_design_of_a_link():
    assert timeline(read("discs=8&move=20")).position == [[7, 6, 5, 2], [4, 1, 0], [3]]
    assert read("view=play&start=012").game.start == [[0], [1], [2]]
    assert read("view=play&goal=110").game.goal == [[2], [1, 0], []]


@pytest.mark.parametrize(("fragment", "pegs"), [("from=2", (2, 0)), ("to=0", (2, 0)), ("", (0, 2))])
def test_one_peg_alone_is_enough(fragment, pegs):
    state = read(fragment)
    assert (state.puzzle.source, state.puzzle.target, state.notes) == (*pegs, ())


@pytest.mark.parametrize(
    "pair",
    [
        *("view=edit", "discs=0", "discs=65", "discs=2.5", "discs=٣", "discs=", "from=3"),
        *("move=8", "move=-1", "move=1e1", "step=99", "lang=zz", "speed=nan", "by=leap"),
        *("code=%%%", "code=eJwr", "starter=none", "exercise=sort", "path=count"),
    ],
)
def test_a_bad_value_gives_the_default_and_a_note(pair):
    state = read(pair)
    assert [note.values["pair"] for note in state.notes] == [pair]
    assert fragment_for(replace(state, view="watch")) == fragment_for(State())


@pytest.mark.parametrize("pairs", ["from=1&to=1", "start=01&goal=012", "start=22", "start=3"])
def test_an_impossible_game_becomes_a_possible_one(pairs):
    state = read(f"view=play&{pairs}")
    assert len(state.notes) == 1
    assert not state.game.is_won


def test_a_link_carries_code():
    task = TaskChoice.named("restricted", "20,01,12")
    program = StudentProgram("From a link", 'print("ñ → & = #")\n', task, {"input:1": "sí & no"})
    student = Student()
    student.set_state(student.open_program.add(student.state, program))
    assert Student(shared_fragment(student)).open_program.program == program
    assert Student("code=eNorKMrMK9Ew1AQADhUCsA").open_program.program.code == "print(1)"


def test_a_link_to_one_view_can_set_the_others_up():
    state = read("view=play&discs=5&version=list&python=1")
    assert (state.puzzle.discs, state.study.version, state.python) == (5, "list", True)


def opened(fragment):
    student = Student(fragment)
    return student.state, student.open_program.program


def test_a_link_to_a_starter_opens_write_in_its_language():
    state, program = opened("starter=generator&lang=es")
    assert (state.view, "yield desde, hasta" in program.code) == ("write", True)


def test_bad_allowed_moves_or_overrides_leave_the_rest_of_the_link():
    fragment = f"exercise=restricted&allowed=01&code={pack('1')}&overrides={pack('[]')}"
    state, program = opened(fragment)
    assert (program.task.allowed, program.overrides, len(state.notes)) == ("01,10,12,21", {}, 2)


def test_code_that_unpacks_past_the_limit_is_refused():
    bomb = base64.urlsafe_b64encode(zlib.compress(b"#" * 10**7)).decode()
    state, program = opened(f"code={bomb}")
    assert (program.name, len(state.notes)) == ("My own program", 1)


@pytest.mark.parametrize("mark", ["#", "%23"])
def test_a_fragment_pasted_after_another_is_the_one_that_counts(mark):
    state = read(f"#view=watch&discs=3&lang=en{mark}view=play&discs=5")
    assert (state.view, state.game.goal.discs, state.notes) == ("play", 5, ())
