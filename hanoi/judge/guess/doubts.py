"""Reasons not to trust our reading of a solver's moves. Its tree of calls is a second witness."""

import ast
import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

from ...solver import solve
from ...trace.record import Call
from .. import limits
from ..moves.hints import has_gaps
from ..moves.plan import Turn, possible_plans
from ..moves.play import NamedMove
from ..narrowing import narrow
from ..report.facts import fact
from ..report.findings import Doubt, Finding
from ..running.first_run import FirstRun
from ..running.sizes import guards_of, size_of
from . import channels
from .lines import speaker_at, timing
from .positions import from_lists
from .printed import printed_lines
from .readings import Interpretation, interpretations
from .records import Passage
from .transcript import pattern
from .trials import Setup, SolverTrial, as_trial

MOST_LINES = 200
"""Enough to see when a solver prints."""


def unread_moves(first: FirstRun, read: Interpretation, finding: Finding) -> Doubt | None:
    """Whether a solver whose moves we find wrong or missing may be right all the same."""
    trial, failed = read.runs[-1], read.failed()
    if read.is_right() or (failed and (failed.arrives or failed.failure)):
        return None
    if read.has_moves():
        is_unread = not is_backed(read, finding)
    else:
        is_drawn = "turtle" in first.program.imports and has_recursion(trial)
        is_unread = is_drawn or shows_each_move(trial)
    hint = "no_f" if lacks_f(first, trial) else "show_moves"
    return Doubt(fact("unread"), hint=fact(hint)) if is_unread else None


def counts_from_zero(
    first: FirstRun, read: Interpretation, overrides: Mapping[str, str]
) -> Doubt | None:
    """Whether it names a disc 0, and is right if its size is the number of its largest disc."""
    failed = read.failed()
    if not (failed and failed.is_foul and read.reading.numbering.value == "from_zero"):
        return None
    taller = [replace(run, discs=run.discs and run.discs + 1) for run in read.runs]
    is_right = next(interpretations(first, taller, overrides)).is_right()
    return Doubt(fact("disc_zero")) if is_right else None


def changes_goal(read: Interpretation, finding: Finding) -> Doubt | None:
    """Whether a program of one size, with no goal named, ends on another peg at our sizes."""
    ended = [each for each in read.outcomes if not each.trace.ran_away()]
    is_edited = read.runs[0].setup.size_source not in ("input", "call")
    alternates = {each.fact.name for each in ended} == {"optimal", "wrong_peg"}
    if is_edited and alternates and not read.layout.has_goal:
        return Doubt(fact("no_goal"), hint=finding.hint)
    return None


def moves_part_of_tower(first: FirstRun, read: Interpretation) -> Doubt | None:
    """Whether the program's own call has another size than a tower that we have resized."""
    setup, heights = read.runs[-1].setup, read.runs[-1].heights
    if not (read.is_right() and setup.resize and heights) or setup.size_source in ("input", "call"):
        return None
    calls = [call for call in first.recorded.calls if call.function is setup.solver]
    given = (call.arguments.get(setup.size or "") for call in calls)
    sizes = {size for size in given if type(size) is int}
    if not sizes or heights[0] in sizes:
        return None
    return Doubt(fact("other_height", height=heights[0]), calls[0].line)


def rests_on_another_number(first: FirstRun, read: Interpretation) -> Doubt | None:
    """Whether a function that fails only at our sizes is steered by a number besides its size.

    We change the size alone, and the other number may not fit it. Pegs have no order, so a
    parameter that is compared with `<` or `>` is no peg.
    """
    setup = read.runs[-1].setup
    if read.is_right() or first.failure or not (setup.solver and setup.size):
        return None
    others = set(setup.solver.parameters) - {setup.size}
    for guard in guards_of(setup.solver):
        match guard:
            case ast.Compare(ast.Name(name), [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()]):
                if name in others:
                    found = fact("other_number", function=setup.solver.short_name, name=name)
                    return Doubt(found, guard.lineno)
    return None


def misprint_in(first: FirstRun) -> Doubt | None:
    """Whether a program prints other moves than those that its right solver gave it."""
    trace = first.recorded
    discs = next((size_of(call) for call in trace.calls if call.inner()), None) or 0
    if not 1 < discs <= limits.TALL or trace.is_partial or not trace.output:
        return None
    right = [NamedMove(str(source), str(target), 0) for source, target in solve(discs)]
    for transcript in channels.read([as_trial(first, Setup(), discs, trace)])[:1]:
        (moves,) = transcript.moves
        is_whole = len(moves) == len(right) and all(move.source for move in moves)
        if is_whole and transcript.direction == "certain" and pattern(moves) != pattern(right):
            is_own_trace = speaker_at(trace, moves[0].step) is not None
            return None if is_own_trace else Doubt(fact("misprinted"), trace.line(moves[0].step))
    return None


def is_backed(read: Interpretation, finding: Finding) -> bool:
    """Whether anything but our own reading of its moves says that they are wrong."""
    transcript, cause = read.transcript, finding.fact.name
    if transcript.pegs and cause == "no_such_peg":
        return False  # It is we who name its lists.
    pairs = zip(read.runs, transcript.moves, strict=True)
    trial, moves = narrow(pairs, lambda each: not each[0].trace.failure)[-1]
    turns = turns_of(trial)
    is_printed_inside = all(speaker_at(trial.trace, move.step) for move in moves[:1])
    if turns and transcript.channel == "printed" and is_printed_inside:
        # Its calls are right, so only a line that prints can be wrong.
        spelling = read.layout.spelling
        due = [{spelling.get(peg, peg) for peg in (t.source, t.target)} for t in turns]
        is_well_read = [{move.source, move.target} for move in moves] == due
        has_extra = len(moves) > len(due) and not transcript.wordings
        return is_well_read or has_extra or leaves_out_a_peg(printed_at(trial, turns, moves), due)
    is_handed_over = transcript.channel in ("returned", "yielded") and cause != "still"
    given = (value for call in trial.trace.calls[:1] for value in call.arguments.values())
    is_given_lists = transcript.channel == "lists" and any(map(trial.watcher.label_of, given))
    if (finding.blame and trial.setup.solver) or is_handed_over:
        return True
    if is_given_lists and cause == "larger_on_smaller":
        return True
    if trial.watcher.towers and not (transcript.is_directed or from_lists([trial]).count()):
        return False  # It has lists of discs, and they never change.
    goes_far = any(len(each.replay.moves) > 2 for each in read.outcomes)
    if not all(move.source for move in moves):  # We supplied the sources, so one move says nothing.
        return not turns and goes_far
    makes_a_tower = any(each.is_fewest or each.ends_on_spare for each in read.outcomes)
    return not turns and (transcript.is_directed or makes_a_tower or goes_far)


def turns_of(trial: SolverTrial) -> list[Turn]:
    """What the calls say that the moves should be, if they all keep to the plan."""
    for top in [call for call in trial.trace.calls[: limits.OPENING_CALLS] if call.inner()][:1]:
        for plan in possible_plans(top, trial.size_parameter(top), trial.label_of):
            if turns := plan.turns(top):
                return turns
    return []


def printed_at(trial: SolverTrial, turns: list[Turn], moves: list[NamedMove]) -> list[str]:
    """What each turn prints: the lines that we took for `moves`, or else all of them.

    A statement that also prints out of turn is only a trace, and is left out.
    """
    trace, movers, steps = trial.trace, {turn.call for turn in turns}, {m.step for m in moves}
    lines: dict[Call, list[Passage]] = defaultdict(list)
    traces = set()
    for line in printed_lines(trace):
        if call := speaker_at(trace, line.step):
            lines[call].append(line)
            if call not in movers or timing(call, line.step) == "outside":
                traces.add(trace.line(line.step))

    def text_of(turn: Turn) -> str:
        own = [line for line in lines[turn.call] if trace.line(line.step) not in traces]
        return " ".join(line.text for line in narrow(own, lambda line: line.step in steps))

    return list(map(text_of, turns))


def leaves_out_a_peg(texts: list[str], due: list[set[str]]) -> bool:
    """Whether a turn is silent, or lacks one of its pegs in a program that names them."""
    named = [{peg for peg in pegs if peg in text} for text, pegs in zip(texts, due, strict=True)]
    return not all(texts) or (any(named) and named != due)


def lacks_f(first: FirstRun, trial: SolverTrial) -> bool:
    """Whether it prints a parameter's name in braces, where its value was meant."""
    names = [name for function in first.program.functions for name in function.parameters]
    return not set(re.findall(r"\{(\w+)\}", trial.trace.text())).isdisjoint(names)


def has_recursion(trial: SolverTrial) -> bool:
    return any(call.inner() for call in trial.trace.calls[: limits.OPENING_CALLS])


def shows_each_move(trial: SolverTrial) -> bool:
    """Whether it gives something that we could not read, where or as often as moves belong."""
    trace, lines, turns = trial.trace, printed_lines(trial.trace), turns_of(trial)
    if not has_recursion(trial):
        return bool(trial.discs) and len(lines) >= 2 ** (trial.discs or 0) - 1 > 7
    has_result = isinstance(trial.value, str | list | tuple) and len(trial.value) > 0
    if has_result or (turns and (trial.yielded or trial.collected)):
        return True
    if turns and (all(printed_at(trial, turns, [])) or all(hands_over(trial, t) for t in turns)):
        return True
    speakers = ((speaker_at(trace, line.step), line.step) for line in lines[:MOST_LINES])
    return any(call and timing(call, step) == "between" for call, step in speakers)


def hands_over(trial: SolverTrial, turn: Turn) -> bool:
    """Whether a call passes its two pegs to a finished helper, which may move a disc unseen."""
    helpers = (each for each in turn.call.children if each.function is not turn.call.function)
    return any(
        {turn.source, turn.target} <= set(map(trial.label_of, helper.arguments.values()))
        for helper in helpers
        if helper.function and not has_gaps([helper.function])
    )
