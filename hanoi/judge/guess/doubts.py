"""Reasons not to trust a guess: the program is about something else, or the fault may be ours."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ...trace.program import assigned
from ...trace.record import Failure
from ..moves.hints import has_gaps
from ..narrowing import narrow
from ..report.facts import Fact, Report, fact
from ..running.answers import MAY_BE_MOVES
from ..running.failures import exception_hint, is_own_line
from ..running.first_run import BAD_VALUE, FirstRun
from ..running.recording import written_call
from ..running.sizes import counts_down
from ..source.vocabulary import place_of
from .arguments import LISTS, OBJECTS
from .lines import speaker_at, timing
from .positions import from_lists
from .printed import OPENING_PRINTS, printed_lines
from .readings import Interpretation, interpretations
from .signs import passes_pegs_round, speaks_of_hanoi, swaps_twice
from .trials import Probe
from .turns import Turn, printed_at, turns_of


def is_about_hanoi(first_run: FirstRun, interpretation: Interpretation) -> bool:
    """Whether its words, the shape of its recursion or its moves themselves say so."""
    functions = {call.function for call in interpretation.runs[-1].trace.calls if call.function}
    if any(map(passes_pegs_round, functions)) or any(map(swaps_twice, first_run.trace.calls[:50])):
        return True
    if any(
        each.verdict in ("optimal", "too_long", "wrong_peg") and len(each.moves) > 2
        for each in interpretation.outcomes
    ):
        return True
    moves = [move for run in interpretation.transcript.moves for move in run]
    pegs = {peg for move in moves for peg in (move.source, move.target)}
    is_written_out = not functions and interpretation.transcript.is_directed and len(pegs) == 3
    opening = printed_lines(interpretation.runs[-1].trace, OPENING_PRINTS)[:20]
    passage = {place_of(line.text) for line in opening}
    goes_left_and_right = {0, 2} <= passage and any(map(counts_down, functions))
    return is_written_out or goes_left_and_right or speaks_of_hanoi(first_run.program)


def is_game(first_run: FirstRun, interpretation: Interpretation) -> bool:
    """Whether the moves come from a person, and so from our answers, rather than from a solver."""
    run = interpretation.runs[-1]
    again = run.typist.unanswered
    is_playing = run.typist.is_playing() or first_run.typist.is_playing()
    keeps_asking = is_playing or (again and again.kind not in ("size", "yes"))
    last = first_run.typist.typed[-1:]
    chokes = first_run.our_part() and any(
        first_run.typist.may_go_on(each.question) for each in last
    )
    has_recursion = any(call.inner() for call in run.trace.calls[:200])
    has_solver = any(map(passes_pegs_round, first_run.program.functions))
    is_asking = keeps_asking or (chokes and not has_solver)
    return bool(is_asking) and interpretation.verdict() != "optimal" and not has_recursion


def our_part(first_run: FirstRun, interpretation: Interpretation, report: Report) -> Fact | None:
    """What we did that may be why the solver failed."""
    run = interpretation.runs[-1]
    failure = run.trace.failure
    if run.setup.pegs in (LISTS, OBJECTS) and report.verdict in ("unfinished", "illegal"):
        return fact("ours.lists")
    is_typed = any(each.kind in MAY_BE_MOVES and not each.is_students for each in run.typist.typed)
    if report.verdict == "unfinished" and is_typed and not report.blame:
        return fact("ours.early")  # One of our answers may have been a limit on its moves.
    if not failure or report.verdict not in ("error", "runaway"):
        return None
    is_in_solver = run.setup.solver and run.reached
    if failure.cause == "memory" and not (is_in_solver or first_run.trace.failure):
        return fact("ours.memory")  # Her own run got through this, with no other run beside it.
    if (report.blame and report.blame.facts) or not may_be_ours(first_run, failure):
        return None
    if run.setup.size_source == "call" and not any(
        each.verdict == "optimal" for each in interpretation.outcomes
    ):
        calls = run.trace.calls
        call = (
            written_call(run.trace, calls[0])
            if calls
            else run.setup.solver and run.setup.solver.name
        )
        return fact("ours.call", call=call, error=failure.text())
    if run.setup.size_source not in ("call", "input", None) and not first_run.trace.failure:
        return fact("ours.size", count=run.discs, error=failure.text())
    return None


def may_be_ours(first_run: FirstRun, failure: Failure) -> bool:
    """Whether other arguments, or a run from the top, might have spared it this error."""
    if failure.kind == "NameError":
        functions = first_run.program.functions
        elsewhere = (name for function in functions for name in assigned(function.node))
        return failure.name in first_run.program.variables or failure.name in elsewhere
    if failure.places and (is_own_line(failure) or exception_hint(failure) == "not_iterated"):
        return False
    return (
        failure.kind in (*BAD_VALUE, "TypeError", "AttributeError")
        and "ellipsis" not in failure.message
    )


def unread_moves(
    first_run: FirstRun, interpretation: Interpretation, report: Report
) -> Fact | None:
    """Why a solver whose moves we find wrong or missing may be right all the same."""
    run = interpretation.runs[-1]
    if report.verdict in ("optimal", "too_long", "error", "runaway"):
        return None
    if interpretation.has_moves():
        return None if is_backed(interpretation, report) else fact("unread")
    if any(each.kind in ("yes", "choice") and not each.is_students for each in run.typist.typed):
        return fact("ours.quiet")
    is_drawn = "turtle" in first_run.program.imports and any(c.inner() for c in run.trace.calls[:9])
    return fact("unread") if is_drawn or shows_each_move(run) else None


def counts_from_zero(
    first_run: FirstRun, interpretation: Interpretation, overrides: Mapping[str, str]
) -> bool:
    """Whether it names a disc 0, and is right if its size is the number of its largest disc."""
    if (
        interpretation.verdict() != "illegal"
        or interpretation.reading.numbering.value != "from_zero"
    ):
        return False
    taller = [replace(run, discs=run.discs and run.discs + 1) for run in interpretation.runs]
    return next(interpretations(first_run, taller, overrides)).verdict() == "optimal"


def changes_goal(interpretation: Interpretation) -> bool:
    """Whether a program of one size, with no goal named, ends on another peg at our sizes."""
    verdicts = {each.verdict for each in interpretation.outcomes} - {"runaway"}
    is_edited = interpretation.runs[0].setup.size_source not in ("input", "call")
    return is_edited and verdicts == {"optimal", "wrong_peg"} and not interpretation.layout.has_goal


def is_backed(interpretation: Interpretation, report: Report) -> bool:
    """Whether anything but our own reading of its moves says that they are wrong."""
    transcript = interpretation.transcript
    if transcript.pegs and report.cause == "no_such_peg":
        return False  # It is we who name its lists.
    heard = zip(interpretation.runs, transcript.moves, strict=True)
    run, moves = narrow(heard, lambda each: not each[0].trace.failure)[-1]
    turns = turns_of(run)
    is_printed_inside = all(speaker_at(run.trace, move.step) for move in moves[:1])
    if turns and transcript.channel == "printed" and is_printed_inside:
        # Its calls are right, so only a line that prints can be wrong.
        spelling = interpretation.layout.spelling
        due = [{spelling.get(peg, peg) for peg in (t.source, t.target)} for t in turns]
        is_well_read = [{move.source, move.target} for move in moves] == due
        has_extra = len(moves) > len(due) and not transcript.wordings
        return is_well_read or has_extra or leaves_out_a_peg(printed_at(run, turns, moves), due)
    is_handed_over = transcript.channel in ("returned", "yielded") and report.cause != "still"
    given = (value for call in run.trace.calls[:1] for value in call.arguments.values())
    is_given_lists = transcript.channel == "lists" and any(map(run.watcher.label_of, given))
    if (report.blame and run.setup.solver) or is_handed_over:
        return True
    if is_given_lists and report.cause == "larger_on_smaller":
        return True
    if run.watcher.towers and not (transcript.is_directed or from_lists([run]).count()):
        return False  # It has lists of discs, and they never change.
    makes_sense = any(
        each.verdict in ("optimal", "wrong_peg") or len(each.replay.moves) > 2
        for each in interpretation.outcomes
    )
    return not turns and (transcript.is_directed or makes_sense)


def leaves_out_a_peg(texts: list[str], due: list[set[str]]) -> bool:
    """Whether a turn is silent, or lacks one of its pegs in a program that names them."""
    named = [{peg for peg in pegs if peg in text} for text, pegs in zip(texts, due, strict=True)]
    return not all(texts) or (any(named) and named != due)


def lacks_f(first_run: FirstRun, run: Probe) -> bool:
    """Whether it prints a parameter's name in braces, where its value was meant."""
    names = [name for function in first_run.program.functions for name in function.parameters]
    return not set(re.findall(r"\{(\w+)\}", run.trace.text())).isdisjoint(names)


def shows_each_move(run: Probe) -> bool:
    """Whether it gives something that we could not read, where or as often as moves belong."""
    trace, lines, turns = run.trace, printed_lines(run.trace), turns_of(run)
    has_result = isinstance(trace.result, str | list | tuple) and len(trace.result) > 0
    if turns and (has_result or run.yielded or run.collected or all(printed_at(run, turns, []))):
        return True
    if turns and all(hands_over(run, turn) for turn in turns):
        return True
    if not any(call.inner() for call in trace.calls[:20]):
        return bool(run.discs) and len(lines) >= 2 ** (run.discs or 0) - 1 > 7
    speakers = ((speaker_at(trace, passage.step), passage.step) for passage in lines[:200])
    return any(call and timing(call, step) == "between" for call, step in speakers)


def hands_over(run: Probe, turn: Turn) -> bool:
    """Whether a call passes its two pegs to a finished helper, which may move a disc unseen."""
    helpers = (each for each in turn.call.children if each.function is not turn.call.function)
    return any(
        {turn.source, turn.target} <= set(map(run.label_of, helper.arguments.values()))
        for helper in helpers
        if helper.function and not has_gaps([helper.function])
    )
