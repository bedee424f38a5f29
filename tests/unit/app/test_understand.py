"""The computed steps, against the listings really running under sys.settrace."""

import gc
import inspect
import json
import random
import re
import sys
import tracemalloc
from itertools import islice, product

import pytest

from hanoi import hanoi, hanoi_lista, solve
from hanoi.app.model.question import RETURNED, question_at
from hanoi.app.model.study import LINES, arguments, line_of
from hanoi.app.understand import memory
from hanoi.calls import HanoiCall, Phase, moves_made, stack, step_of_move
from hanoi.text import Words
from tests.unit.app.student import Student, opened, perform, render, tick


def listing(lang, version):
    names = {}
    exec(compile(Words(lang)(f"code.{version}"), "listing", "exec"), names)
    return names["hanoi"]


def frames_of(frame):
    """The arguments and line of each frame of the listing, outermost first."""
    if frame.f_code.co_filename != "listing":
        return []
    given = tuple(frame.f_locals[name] for name in frame.f_code.co_varnames[:3])
    return [*frames_of(frame.f_back), (given, frame.f_lineno)]


def traced(function, *given):
    """The stack at each call's start, each line, each end, and each return to a caller."""
    steps, begun = [], set()

    def trace(frame, event, value):
        if frame.f_code.co_filename != "listing":
            return None
        if event == "line" or (event == "call" and frame not in begun):
            begun.add(frame)
            steps.append(frames_of(frame))
        elif event == "return" and not isinstance(value, tuple):  # A tuple is a yield.
            if value is None and frame.f_locals["n"]:  # It ends with no `return` line to say so.
                steps.append(frames_of(frame))
            steps.append(frames_of(frame.f_back))
        return trace

    sys.settrace(trace)
    try:
        moves = list(function(*given) or [])
    finally:
        sys.settrace(None)
    return steps[:-1], moves


def stack_shown(student):
    """The arguments and line of each card, which must agree with the line marked as running."""
    screen = student.screen
    lines = [int(line) for line in re.findall(r"(?:line|línea) (\d)", screen["stack"])]
    running = re.findall(r'"running" data-line="(\d)"', screen["listing"])
    assert running in ([], [str(line) for line in lines[-1:]]) or not lines
    return list(zip([frame.call[:3] for frame in student.state.frames], lines, strict=False))


@pytest.mark.parametrize(("lang", "version"), list(product(["en", "es"], LINES)))
@pytest.mark.parametrize("puzzle", [(1, 0, 2), (2, 2, 1), (3, 1, 0)])
def test_stepping_by_line_does_what_python_does(lang, version, puzzle, capsys):
    real, moves = traced(listing(lang, version), *arguments(puzzle, version))
    printed = [tuple(map(int, line.split("->"))) for line in capsys.readouterr().out.splitlines()]
    assert (moves or printed) == list(solve(*puzzle))
    link = "view=understand&discs={}&from={}&to={}&version={}".format(*puzzle, version)
    student = Student(link, lang=lang)
    for expected in real[:-1]:
        assert stack_shown(student) == expected
        assert student.reloaded().state.recursion == student.timeline
        student.act("forward")
    assert student.timeline.is_at_end("line")
    for expected in reversed(real[:-1]):
        student.act("back")
        assert stack_shown(student) == expected


@pytest.mark.parametrize("puzzle", [(1, 0, 2), (2, 2, 1), (5, 1, 0)])
def test_each_move_is_made_at_its_step(puzzle):
    root, made = HanoiCall(*puzzle), 0
    for step in range(root.last_step + 1):
        frame = stack(root, step)[-1]
        if frame.phase is Phase.MOVE:
            assert frame.call[1:3] == solve(*puzzle)[made]
            made += 1
            assert step_of_move(root.discs, made) == step
        assert moves_made(frame) == made


def test_the_cursor_leaves_a_line_that_the_listing_does_not_run():
    assert Student("view=understand&version=print&step=2").timeline.step == 3
    student = Student("view=understand&version=loops&move=1&relay=-2")
    assert len(student.state.frames) == 2
    student.do("version generator")
    assert len(student.state.frames) == 3


def test_next_finishes_handing_up_a_move():
    student = Student("view=understand&version=loops&move=1&relay=-2")
    assert "next()" not in student.screen["stack"]
    student.do("next")
    assert "next() → (0, 2)" in student.screen["stack"]


@pytest.mark.parametrize("version", LINES)
def test_predict_stops_at_the_same_lines_and_never_says_who_resumes(version):
    link = f"view=understand&discs=2&show=tree&version={version}"
    student, plain, asked = Student(f"{link}&predict=1"), Student(link), 0
    student.do("forward", "answer")
    while plain.timeline != student.timeline:
        plain.act("forward")
    while not plain.timeline.is_at_end("line"):
        plain.act("forward")
        student.act("forward")
        asked += student.state.study.is_asking
        if student.state.study.is_asking_who_resumes:
            assert "resumes" not in student.screen["stack"]
            assert "node waiting" not in student.screen["drawer"]
        student.act("answer")
        assert student.timeline == plain.timeline
    assert asked == 14


def test_the_step_of_a_move_is_found_in_any_tower():
    rng = random.Random(3)
    for discs in range(1, 65):
        for move in (1, 2 ** (discs - 1), 2**discs - 1, rng.randrange(1, 2**discs)):
            frame = stack(HanoiCall(discs, 0, 2), step_of_move(discs, move))[-1]
            assert (frame.phase, moves_made(frame)) == (Phase.MOVE, move)
            assert frame.call[1:3] == solve(discs)[move - 1]


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_loops_pause_at_the_lines_shown(lang):
    outermost = listing(lang, "loops")(4, 0, 2)
    for number, move in enumerate(outermost, 1):
        real, inner = [], [outermost]
        while inner:  # A loop holds its generator where only the garbage collector can see it.
            real.append(inner[0].gi_frame.f_lineno)
            inner = [each for each in gc.get_referents(inner[0]) if inspect.isgenerator(each)]
        frames = opened(f"view=understand&discs=4&move={number}").frames
        assert [line_of(frame.phase, "loops", paused=True) for frame in frames] == real
        assert move == solve(4)[number - 1]


def test_the_paused_frames_are_those_of_a_real_generator_of_64_discs():
    generator = outermost = listing("en", "generator")(64, 0, 2)
    move = list(islice(outermost, 1000))[-1]
    real = []
    while generator:
        real.append((generator.gi_frame.f_locals["n"], generator.gi_frame.f_lineno))
        generator = generator.gi_yieldfrom
    frames = opened("view=understand&discs=64&move=1000").frames
    assert [(call.discs, LINES["generator"][phase]) for call, phase in frames] == real
    assert frames[-1].call[1:3] == move


def test_three_steps_over_are_the_whole_argument():
    state, seen = opened("view=understand&discs=64"), []
    for _ in range(3):
        state = perform(state, "over")
        seen.append((state.solution.position.pegs[-2:], len(state.frames)))
    assert seen == [((1, 0), 1), ((1, 2), 1), ((2, 2), 1)]


def test_step_out_lands_in_the_caller():
    state = opened("view=understand&discs=6&move=5")
    while len(state.frames) > 1:
        caller, state = state.frames[-2].call, perform(state, "out")
        assert state.frames[-1].call == caller
        assert state.frames[-1].phase in RETURNED


@pytest.mark.parametrize(("unit", "stops"), [("line", 87), ("call", 30), ("move", 8)])
def test_back_retraces_forward(unit, stops):
    state, trail = opened(f"view=understand&by={unit}"), [0]
    while not state.solution.is_at_end(unit):
        state = perform(state, "forward")
        trail.append(state.solution.step)
    assert len(trail) == stops
    for step in reversed(trail[:-1]):
        state = perform(state, "back")
        assert state.solution.step == step


def test_next_gives_each_move_and_then_stop_iteration():
    state = opened("view=understand&discs=2")
    for result in [*hanoi(2), "StopIteration"]:
        state = perform(state, "next")
        assert f"next() → {result}" in render(state)[1]["stack"]


def test_the_list_version_ends_by_joining_the_whole_list():
    state = perform(opened("view=understand&version=list"), "last")
    assert f'joined">{hanoi_lista(3)}<' in render(state)[1]["stack"]


def test_predict_asks_before_it_shows():
    state, kinds = opened("view=understand&predict=1"), set()
    while not state.solution.is_at_end("line"):
        state = perform(state, "forward")
        if question := state.study.question:
            assert state.solution.step == question.step - 1
            assert 3 <= len(question.choices) <= 4
            state = perform(state, "answer", str(question.choices.index(question.right)))
            call, (scene, screen) = state.frames[-1].call, render(state)
            assert screen["sentence"].startswith("Right!")
            if question.kind in ("move", "call", "resume"):
                assert question.right == (call[1:3] if question.kind == "move" else call[:3])
                assert screen["sentence"].partition(")")[0].endswith("{}, {}".format(*scene.roles))
            kinds.add(question.kind)
    assert kinds == {"move", "call", "resume", "n", "result"}


def questions(link):
    """Each question, with the screens of the step before it: as it is asked, and if it is not."""
    state = opened(f"view=understand&predict=1&show=tree&{link}")
    while not state.recursion.is_at_end(state.study.unit):
        state = perform(state, "answer" if state.study.is_asking else "forward")
        if state.study.is_asking:
            yield state, [render(each)[1] for each in (state, state.with_study(question=None))]


@pytest.mark.parametrize("version", LINES)
def test_what_a_call_returns_is_what_python_returns_and_is_not_on_the_screen(version):
    function, sizes = listing("en", version), set()
    for state, screens in questions(f"version={version}&by=call"):
        if (question := state.study.question).kind == "result":
            call = state.frames[-1].call
            real = function(*arguments(call[:3], version))
            assert question.right == str(list(real) if inspect.isgenerator(real) else real)
            for screen in screens:
                assert 'class="list' not in screen["stack"].rpartition("<li")[2]
                assert "empty list" not in screen["sentence"]
            sizes.add(call.discs)
    assert sizes == {0, 1, 2}


@pytest.mark.parametrize("version", LINES)
def test_n_after_a_return_is_the_callers_and_is_not_on_the_screen(version):
    ranks = set()
    for state, screens in questions(f"version={version}&discs=4"):
        if (question := state.study.question).kind == "n":
            ended = state.frames[-1].call.discs
            assert question.right == f"n = {ended + 1}"
            for screen in screens:
                seen = " ".join(screen[part] for part in ("sentence", "stack", "drawer"))
                assert set(re.findall(r"\((?:n=)?(\d), \w+(?:=\d)?, ", seen)) == {str(ended)}
            ranks.add(sorted(question.choices).index(question.right))
    assert len(ranks) > 1


def test_two_discs_bring_up_every_kind_of_question():
    asked = questions("discs=2&version=print&by=call")
    assert {state.study.question.kind for state, _ in asked} == {"call", "resume", "n", "result"}


def test_every_question_outlasts_a_reload_and_none_outlasts_its_listing():
    student = Student("view=understand&predict=1&discs=2&by=call&version=list")
    while not student.timeline.is_at_end("call"):
        student.act(*(["answer", "1"] if student.state.study.is_asking else ["forward"]))
        again = student.reloaded()
        assert again.state.study == student.state.study
        again.act("version", "print")
        question = again.state.study.question
        assert not question or question.kind != "result"


def test_a_question_stored_without_its_kind_is_about_who_resumes():
    link = "view=understand&discs=1&move=1&step=5&predict=1"
    stored = {"links": [link, "discs=1"], "asked": [13], "right": [13]}
    stored["question"] = [13, 13, [1, 0, 2]]
    student = Student(None, {"hanoi.2.places": json.dumps(stored)})
    student.act("view", "understand")
    assert student.screen["sentence"].startswith("Right! <code>hanoi(1, 0, 2)</code> made that")


@pytest.mark.parametrize("version", LINES)
def test_predict_never_shows_a_call_before_asking_for_it(version):
    state = opened(f"view=understand&predict=1&show=tree&version={version}")
    while not state.solution.is_at_end("line"):
        state = perform(state, "answer" if state.study.is_asking else "forward")
        question = state.study.question
        if question and question.given is None and question.kind == "call":
            at_the_call = perform(state, "unit", "line")  # As it is with the question put away.
            for scene, screen in map(render, (at_the_call, state)):
                assert (scene.block, scene.arrow) == (None, None)
                assert "peg" not in screen["sentence"]


def test_predict_ends_with_how_many_first_answers_were_right():
    def answer(state, *, rightly):
        state = perform(state, "forward")
        choices, right = state.study.question.choices, state.study.question.right
        return perform(state, "answer", str(choices.index(right) - (not rightly)))

    state = answer(opened("view=understand&predict=1&by=move&discs=2"), rightly=True)
    state = perform(answer(state, rightly=False), "back")
    state = answer(answer(state, rightly=True), rightly=True)
    assert render(state)[1]["sentence"].endswith("You got 2 of 3 right.")
    assert perform(state, "first").study.score == {}


def test_playback_stops_to_ask():
    state = tick(perform(opened("view=understand&predict=1&by=move&speed=1000"), "toggle"), 0.2)
    assert (state.playing, state.solution.move, state.study.question.kind) == (False, 0, "move")


@pytest.mark.parametrize("discs", [8, 64])
def test_the_tree_stays_small_and_marks_the_active_call(discs):
    drawing = render(opened(f"view=understand&show=tree&discs={discs}&move=77"))[1]["drawer"]
    assert drawing.count("<button") <= 11
    assert drawing.count('class="node active"') == 1


def test_the_tree_does_not_give_predict_away():
    drawing = render(opened("view=understand&show=tree&predict=1"))[1]["drawer"]
    assert "(2, 0, 1)" not in drawing
    assert "(3, 0, 2)" in drawing


def test_the_memory_formulas_match_measurement():
    def measured(make):
        tracemalloc.start()
        kept = make()
        size = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size, kept

    def started():
        next(generator := hanoi(60))
        return generator

    assert measured(lambda: hanoi_lista(16))[0] == pytest.approx(memory.list_bytes(16), rel=0.1)
    assert measured(started)[0] == pytest.approx(memory.generator_bytes(60), rel=0.2)


def test_the_place_of_a_choice_does_not_tell_which_call_resumes():
    state = opened("view=understand&discs=4")
    asked = filter(
        None, (question_at(state.root, step, "list") for step in range(state.root.last_step))
    )
    places = [each.choices.index(each.right) for each in asked if each.kind == "resume"]
    assert max(map(places.count, places)) < len(places) / 2


@pytest.mark.parametrize("unit", ["line", "call", "move"])
@pytest.mark.parametrize("move", [0, 3, 7])
def test_pressing_predict_asks_at_once_and_no_way_forward_answers_for_her(unit, move):
    state = perform(opened(f"view=understand&by={unit}&move={move}"), "predict")
    assert render(state)[1]["sentence"].startswith("Predict:")
    for action in ("forward", "toggle", "over", "out", "next"):
        assert perform(state, action) == state
        assert render(state)[1][f"{action}@aria-disabled"] == "true"
    assert render(perform(state, "answer"))[1]["sentence"].startswith("Here is the answer.")


def test_by_call_the_marked_line_is_the_one_that_makes_the_call():
    state, lines = opened("view=understand&predict=1&by=call"), set()
    while not state.solution.is_at_end("call"):
        state = perform(state, "forward")
        if state.study.is_asking and state.study.question.kind == "call":
            caller, line = state.frames[-1].call, line_of(state.frames[-1].phase, "generator")
            assert caller.children()[line == 7][:3] == state.study.question.right
            lines.add(line)
        state = perform(state, "answer")
    assert lines == {5, 7}


def test_step_over_asks_about_each_of_the_three_stages():
    state, asked = opened("view=understand&predict=1&discs=4"), []
    for _ in range(3):
        state = perform(state, "over")
        asked.append(state.study.question.right)
        state = perform(state, "answer")
    assert asked == [(3, 0, 1), (0, 2), (3, 1, 2)]
    assert state.solution.position == [[], [], [3, 2, 1, 0]]


def test_after_stop_iteration_no_call_is_active():
    screen = render(perform(opened("view=understand&show=tree"), "last"))[1]
    assert "StopIteration" in screen["stack"]
    for part, mark in [("stack", "active"), ("drawer", "node active"), ("listing", "running")]:
        assert mark not in screen[part]


def test_a_step_by_call_says_who_made_the_move_that_it_passed():
    student = Student("view=understand&discs=2&by=call")
    for _ in range(12):
        before = student.state.recursion.move
        student.act("forward")
        has_moved = student.state.recursion.move > before
        assert ("The caller has moved disc" in student.screen["sentence"]) == has_moved
