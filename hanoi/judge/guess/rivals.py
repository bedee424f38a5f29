"""The other ways to read a program that the evidence leaves, each with what it would find."""

import ast
import re
from collections.abc import Collection, Iterator, Mapping

from ...trace.functions import last_name
from ..report.facts import Choice
from ..report.findings import Rival
from ..running.first_run import FirstRun
from ..source.vocabulary import PEG_ROLES, Role, peg_roles, role_of
from .lines import speaker_at
from .printed import opening_lines
from .readings import Interpretation, interpretations


def other_readings(usual: Interpretation, others: list[Interpretation]) -> Iterator[Rival]:
    for other in others:
        pairs = zip(usual.reading.choices(), other.reading.choices(), strict=True)
        mine, theirs = next(pair for pair in pairs if pair[0].value != pair[1].value)
        # Leaving lines out of a right solution breaks it, and so does reading it backwards.
        is_odd = mine.key == "lines" or (mine.key, usual.transcript.direction) == ("order", "usual")
        if not (usual.is_right() and is_odd):
            yield Rival(mine, theirs.value, other.summary())


def other_goals(
    first: FirstRun, usual: Interpretation, overrides: Mapping[str, str]
) -> Iterator[Rival]:
    """The third peg, if its own name or the recursion makes it the goal. Names can mislead."""
    layout, trial, failed = usual.layout, usual.runs[-1], usual.failed()
    (third,) = set(layout.labels) - {layout.source, layout.target}
    roles = peg_roles(layout.labels) or roles_in_own_call(first, usual)
    roles = roles or roles_announced(first, layout.labels)
    takers = (call.function for call in trial.trace.calls if trial.pegs_of(call))
    solver = next(takers, trial.setup.solver)  # The outermost function that is told of the pegs.
    is_reached = failed and failed.ends_on_spare and solver and solver.own_calls
    is_rival = roles.get(third) == "target" if roles else is_reached
    if is_rival and "goal" not in overrides and not layout.is_overridden:
        other = next(interpretations(first, usual.runs, {**overrides, "goal": third}))
        yield Rival(Choice("goal", layout.target, ()), third, other.summary())


def roles_in_own_call(first: FirstRun, read: Interpretation) -> dict[str, Role]:
    """The role of each peg, going by the variables in the program's own call of its solver."""
    trial = read.runs[0]
    solver = trial.setup.solver
    call = next((call for call in first.recorded.calls if call.function is solver), None)
    if not (solver and call and trial.trace.calls):
        return {}
    nodes = (node for node in first.program.nodes_on(call.line) if isinstance(node, ast.Call))
    given = next((solver.arguments_in(node) for node in nodes if solver.is_called_by(node)), {})
    pegs = trial.pegs_of(trial.trace.calls[0])
    labels = {last_name(given[name]): label for name, label in pegs.items() if name in given}
    roles = peg_roles(labels)
    return {labels[name]: role for name, role in roles.items() if len(roles) == len(PEG_ROLES)}


def roles_announced(first: FirstRun, labels: Collection[str]) -> dict[str, Role]:
    """The role of each peg, if the program begins by printing a line for each: "Target: C"."""
    roles: dict[str, Role] = {}
    for line in opening_lines(first.recorded):
        pegs, role = set(re.findall(r"\w+", line.text)) & set(labels), role_of(line.text)
        if role and len(pegs) == 1 and not speaker_at(first.recorded, line.step):
            roles |= dict.fromkeys(pegs, role)
    return roles if set(roles.values()) == set(PEG_ROLES) else {}
