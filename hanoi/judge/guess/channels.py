"""From the records of some runs to the moves in them, in every channel that has any."""

from collections import defaultdict
from collections.abc import Iterable

from .. import limits
from ..moves.play import NamedMove
from . import noise, positions
from .columns import Columns, Mark, Table
from .lines import Line, find_lines
from .noise import Mention
from .printed import printed_lines
from .records import Passage
from .transcript import Channel, Transcript
from .trials import SolverTrial

FIRST_CALLS = 20
"""These are given all the pegs."""
MOST_FORMS = 50
RUNAWAY_LINES = 200
"""How much is read of what a program says on its way to a limit."""


def read(runs: list[SolverTrial]) -> list[Transcript]:
    """The channels that carry moves, the best supported first."""
    texts: dict[Channel, list[list[Passage]]] = {
        "yielded": [run.yielded for run in runs],
        "returned": [run.returned for run in runs],
        "printed": [printed_lines(run.trace) for run in runs],
    }
    paths = list(dict.fromkeys(path for run in runs for path in run.collected))[:8]
    kept = [[run.collected.get(path, []) for run in runs] for path in paths]
    found = [from_text(channel, runs, texts[channel]) for channel in texts]
    found.append(positions.from_lists(runs))
    # Variables and positions are only consulted if these have too few moves to be the whole story.
    fewest = 2 ** (runs[-1].discs or 2) - 1
    solid = [t for t in found if len(t.moves[-1]) >= fewest and not t.doubtful]
    if not any(t.marked or t.channel != "printed" for t in solid):
        found += longest(from_text("collected", runs, records) for records in kept if not solid)
        found += longest(positions.from_text(records) for records in [*texts.values(), *kept])
    found = [transcript for transcript in found if transcript.count()]
    return sorted(found, key=lambda transcript: is_weak(transcript, found))


def longest(transcripts: Iterable[Transcript]) -> list[Transcript]:
    return sorted(transcripts, key=Transcript.count)[-1:]


def is_weak(transcript: Transcript, everything: list[Transcript]) -> bool:
    """Whether another channel has a better claim to hold the program's moves."""
    count = transcript.count()
    for other in everything:
        if other is transcript or other.doubtful:
            continue
        is_scant = 2 * count < other.count() and (other.marked or not transcript.pegs)
        only_numbers = not transcript.marked and (other.pegs or transcript.channel == "printed")
        if transcript.doubtful or is_scant or (only_numbers and count != other.count()):
            return True
    return False


def known_pegs(runs: list[SolverTrial]) -> list[str]:
    """The values that the program passes around as pegs, in its first call and its recursion."""
    run = runs[-1]
    calls = [
        call
        for call in run.trace.calls[:FIRST_CALLS]
        if call.function and (call.function.own_calls or call.parent is run.trace.root)
    ]
    labels = [label for call in calls for label in run.pegs_of(call).values()]
    # If the solver is a method of a peg, that peg is `self`, and is not among the arguments.
    owners = {call.function.owner for call in calls if call.function}
    objects = (each for each in run.watcher.run.names.values() if type(each).__name__ in owners)
    labels += filter(None, map(run.label_of, objects)) if len(set(labels)) == 2 else []
    return list(dict.fromkeys(labels))[:12]


def from_text(channel: Channel, runs: list[SolverTrial], texts: list[list[Passage]]) -> Transcript:
    texts = [
        text[: RUNAWAY_LINES if run.trace.ran_away() else limits.MOVES + 1]
        for run, text in zip(runs, texts, strict=True)
    ]
    known = known_pegs(runs) if any(texts) else []
    lines = find_lines(runs, positions.without_piles(texts), known)
    columns = find_columns(lines, known)
    mentions = [noise.mention(line, columns[line]) for line in lines if line in columns]
    printed = channel == "printed"
    moves = noise.moves_among(mentions) if printed else noise.without_headings(mentions)

    def by_run(chosen: list[Mention]) -> list[list[NamedMove]]:
        return [[named(each) for each in chosen if each.line.run == i] for i in range(len(runs))]

    groups = noise.by_wording(mentions)[:10]
    return Transcript(
        channel,
        by_run(moves),
        mark=max((each.columns.mark for each in moves), default=Mark.NUMBERS),
        direction=moves[-1].columns.direction if moves else "certain",
        doubtful=printed and noise.is_doubtful(moves),
        disc_is_named=any(each.columns.disc_is_named for each in moves),
        disc_is_certain=all(each.columns.disc_is_certain for each in moves),
        wordings={
            g[0].line.passage.text.strip()[:40]: by_run(g) for g in groups if len(groups) > 1
        },
        mixed=printed and noise.is_mixed(moves),
        skipped=len(moves) < len(mentions),
    )


def find_columns(lines: list[Line], known: list[str]) -> dict[Line, Columns]:
    """The columns of each line that could be a move, learned from all the lines of its form."""
    statements = defaultdict(list)
    for line in lines:
        statements[line.form, line.statement].append(line)
    forms: dict[tuple[str, ...], list[Line]] = defaultdict(list)
    for (form, _), own in statements.items():
        # A statement that is plainly about something else must not confuse the others.
        too_few = len(own if len(own[0].slots) > 2 else {line.slots for line in own}) < 3
        if too_few or Table(own, known).columns():
            forms[form] += own
    found: dict[Line, Columns] = {}
    for alike in list(forms.values())[:MOST_FORMS]:
        alike.sort(key=lambda line: (line.run, line.passage.step))
        if columns := Table(alike, known).columns():
            found |= dict.fromkeys(alike, columns)
    return found


def named(mention: Mention) -> NamedMove:
    line, disc = mention.line, mention.columns.disc
    return NamedMove(
        *mention.pair, line.passage.step, None if disc is None else int(line.slots[disc])
    )
