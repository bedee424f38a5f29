"""What one reading of a solver finds, and how that reading is told to the student."""

from collections.abc import Iterator
from dataclasses import replace

from .. import limits
from ..moves import hints
from ..moves.blame import Mistake, find_mistake
from ..moves.findings import moves_finding
from ..moves.play import Outcome
from ..report.facts import Choice, Fact, fact
from ..report.findings import Assessment, Finding
from ..running.first_run import FirstRun
from ..running.recording import recording_of
from ..source.vocabulary import PEG_ROLES
from .readings import Interpretation
from .trials import SolverTrial

ROLES = ("size", *PEG_ROLES, "other")
MOST_PARAMETERS = 10


def describe(first: FirstRun, read: Interpretation, show: int) -> Assessment:
    """If the solver is right, the replay has `show` discs."""
    trial, shown = read.shown(show)
    if read.failed() or read.has_moves():
        finding = moves_finding(first.program, shown, mistake_in(read, trial, shown), read.outcomes)
    else:
        finding = without_moves(read, trial)
    is_sized = read.has_moves() or trial.discs is not None
    sized = read.outcomes if is_sized else []
    sizes = tuple(each.replay.discs for each in sized)
    if read.is_right():
        name = "optimal" if len(sizes) > 1 else "optimal_fixed"
        finding = replace(finding, fact=fact(name, smallest=sizes[0], largest=sizes[-1]))
    solver = trial.setup.solver
    return Assessment(
        finding if is_sized else replace(finding, discs=None, replay=None),
        function=solver.short_name if solver else "",
        was_called=solver in first.called if solver else bool(first.called),
        has_gaps=hints.has_gaps(first.called),
        sizes=sizes,
        counts=tuple((each.replay.discs, len(each.moves)) for each in sized),
        remarks=tuple(remarks(read)),
        reading=tuple(reading_of(read)),
        choices=tuple(choice for choice in choices_of(read) if len(choice.options) > 1),
    )


def mistake_in(read: Interpretation, trial: SolverTrial, outcome: Outcome) -> Mistake | None:
    layout = read.layout

    def label_of(value: object) -> str | None:
        label = trial.label_of(value)
        return layout.spelling.get(label or "", label)

    if read.has_moves():
        is_result = read.transcript.channel == "returned"
    else:
        calls = trial.trace.calls[: limits.OPENING_CALLS]
        is_result = any(isinstance(call.result, list | tuple | str) for call in calls)
    names = {role: name for name, role in layout.roles.items()}
    is_known = layout.is_overridden and {"source", "target"} <= names.keys()
    pegs = [names["source"], names["target"]] if is_known else []
    return find_mistake(outcome, label_of, is_result=is_result, pegs=pegs)


def without_moves(read: Interpretation, trial: SolverTrial) -> Finding:
    """The finding on a solver that runs, and shows no move."""
    finding = Finding(fact("no_moves"), recording=recording_of(trial.trace))
    if type(trial.value) is int:
        return replace(finding, hint=fact("only_counts"))
    smallest = read.runs[0]
    recording = recording_of(smallest.trace)  # Without one, the blamed call can't be quoted.
    if recording and (mistake := mistake_in(read, smallest, read.outcomes[0])):
        hint = fact(mistake.hint or "show_moves")
        return replace(finding, blame=mistake.blame, hint=hint, recording=recording)
    return replace(finding, hint=fact(hints.for_unwritten(trial.trace) or "show_moves"))


def roles_of(read: Interpretation) -> dict[str, str]:
    setup = read.runs[0].setup
    roles = {**read.layout.roles, setup.size or "": "size"}
    parameters = setup.solver.parameters[:MOST_PARAMETERS] if setup.solver else []
    return {name: roles.get(name, "other") for name in parameters}


def choices_of(read: Interpretation) -> Iterator[Choice]:
    yield from (Choice(f"role:{name}", role, ROLES) for name, role in roles_of(read).items())
    yield from read.reading.choices()
    if read.has_moves():
        goals = (label for label in read.layout.labels if label != read.layout.source)
        yield Choice("goal", read.layout.target, tuple(goals))


def reading_of(read: Interpretation) -> Iterator[Fact]:
    solver, layout = read.runs[0].setup.solver, read.layout
    if solver:
        roles = [name if role == "other" else f"<{role}>" for name, role in roles_of(read).items()]
        yield fact("function", name=solver.name, parameters=", ".join(roles))
    else:
        yield fact("script")
    if read.has_moves():
        yield fact(read.transcript.channel)
        yield fact(
            "pegs", pegs=", ".join(layout.labels), source=layout.source, target=layout.target
        )


def remarks(read: Interpretation) -> Iterator[Fact]:
    if read.has_moves() and read.runs[0].setup.size_source is None:
        yield fact("fixed_size")
    if read.transcript.skipped:
        yield fact("lines_skipped")
    if read.is_upside_down:
        yield fact("upside_down")
