"""Whether a program is a solver for the Towers of Hanoi at all. Merge sort moves numbers too."""

from ...trace.program import Program
from .. import limits
from ..moves.pegs import passes_pegs_round, swaps_twice
from ..running.first_run import FirstRun
from ..running.observing import own_failure
from ..running.sizes import counts_down
from ..source.vocabulary import DISC, DISCS, PEG, mentions, place_of
from .printed import opening_lines
from .readings import Interpretation

TOPIC = (DISC | DISCS | PEG | {"hanoi", "汉诺塔"}) - {"height", "altura", "stack", "post", "tour"}
NAMING = ("id", "name", "arg", "attr", "value")
"""The fields of a syntax tree that hold names and texts."""
LEFT, RIGHT = 0, 2


def is_about_hanoi(first: FirstRun, read: Interpretation) -> bool:
    """Whether its words, the shape of its recursion or its moves themselves say so."""
    trace = read.runs[-1].trace
    functions = {call.function for call in trace.calls if call.function}
    opening_calls = first.recorded.calls[: limits.OPENING_CALLS]
    if any(map(passes_pegs_round, functions)) or any(map(swaps_twice, opening_calls)):
        return True
    if any((each.arrives or each.ends_on_spare) and len(each.moves) > 2 for each in read.outcomes):
        return True
    moves = [move for run in read.transcript.moves for move in run]
    pegs = {peg for move in moves for peg in (move.source, move.target)}
    is_written_out = not functions and read.transcript.is_directed and len(pegs) == 3
    places = {place_of(line.text) for line in opening_lines(trace)}
    goes_left_and_right = {LEFT, RIGHT} <= places and any(map(counts_down, functions))
    return is_written_out or goes_left_and_right or speaks_of_hanoi(first.program)


def speaks_of_hanoi(program: Program) -> bool:
    """Whether its names or its texts do. Its comments may be left over from something else."""
    texts = (getattr(node, part, "") for node in program.nodes for part in NAMING)
    said = " ".join({text for text in texts if isinstance(text, str)})
    return "hanoi" in said.lower() or mentions(said, TOPIC)


def looks_like_an_attempt(program: Program) -> bool:
    """Whether anything in it names the puzzle, be it only a comment."""
    return mentions(program.source, TOPIC)


def is_game(first: FirstRun, read: Interpretation) -> bool:
    """Whether the moves come from a person, and so from our answers, rather than from a solver."""
    trial, typist = read.runs[-1], first.typist
    if read.is_right() or any(call.inner() for call in trial.trace.calls):
        return False
    again = trial.typist.unanswered
    if trial.typist.is_playing() or typist.is_playing():
        return True
    if again and again.kind not in ("size", "yes"):
        return True
    failure = own_failure(first)
    chokes = failure and failure.doubt and typist.typed
    has_solver = any(map(passes_pegs_round, first.program.functions))
    return bool(chokes) and typist.may_go_on(typist.typed[-1].question) and not has_solver
