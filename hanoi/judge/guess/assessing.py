"""Assess the solver that we have guessed, with every doubt and every rival reading."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ...trace.functions import Function
from ...trace.values import brief
from .. import limits
from ..report.facts import Blame, Choice, Fact, fact
from ..report.findings import Assessment, Doubt, Finding, Rival
from ..running.first_run import FirstRun
from ..running.interventions import Kind
from ..running.recording import recording_of, written_call
from ..source.vocabulary import PEG_ROLES, peg_roles
from .describing import describe
from .doubts import (
    changes_goal,
    counts_from_zero,
    moves_part_of_tower,
    rests_on_another_number,
    unread_moves,
)
from .readings import Interpretation, interpretations
from .rivals import other_goals, other_readings
from .sizing import TooLongToRecord, try_sizes
from .solvers import Candidate, find_candidates, likeliest, try_out
from .topic import is_about_hanoi, is_game, looks_like_an_attempt
from .trials import Setup, SolverTrial

MOST_READINGS = 12
MOST_PEERS = 2
TOO_SLOW = Assessment(Finding(fact("slow")))


def guess(
    first: FirstRun,
    overrides: Mapping[str, str],
    show: int,
    among: Collection[Function] | None = None,
) -> Assessment:
    """The assessment of a program's solver: one `among` these functions, if they are given."""
    first.repeat[0].shed()  # Each trial needs room for its own.
    candidates = find_candidates(first, among or first.program.functions, overrides)
    candidates = [each for each in candidates if each.setup.solver or not among] or candidates
    try:
        return assess(first, candidates, overrides, show)
    except TooLongToRecord:
        return TOO_SLOW


def assess(
    first: FirstRun, candidates: list[Candidate], overrides: Mapping[str, str], show: int
) -> Assessment:
    left, is_hers = likeliest(candidates), "function" in overrides
    chosen = next((each for each in candidates if each.name == overrides.get("function")), left[0])
    choice = Choice("function", chosen.name, tuple(each.name for each in candidates))
    choices = (choice,) if len(candidates) > 1 else ()
    glance = chosen.trial
    is_long = glance.trace.ran_away() or glance.trace.cuts  # So its full trials are best avoided.
    if is_long and not (
        is_hers or is_about_hanoi(first, next(interpretations(first, [glance], {})))
    ):
        return not_a_solver(first)
    usual, *others = read_solver(first, chosen.setup, overrides, show)
    if not (is_hers or is_about_hanoi(first, usual)):
        return not_a_solver(first)
    if is_game(first, usual):
        return replace(without_solver(first, "game"), choices=choices)

    assessment, failed = describe(first, usual, show), usual.failed()
    arrives = usual.is_right() or (failed is not None and failed.arrives)
    inner = [each for each in candidates if each.recursive and each.solves and chosen.uses(each)]
    if inner and not (arrives or assessment.finding.blame or is_hers):
        # A wrapper only shows the moves. If they are wrong, the mistake is where they are made.
        deeper = read_solver(first, inner[0].setup, {}, show)[0]
        found = describe(first, deeper, show)
        if found.finding.blame and fail_alike(usual, deeper):
            assessment, choices = found, (replace(choice, value=inner[0].name),)
    finding = assessment.finding
    assessment = replace(
        assessment,
        remarks=(*assessment.remarks, *never_run(first, chosen.setup)),
        choices=(*choices, *assessment.choices),
    )
    if not arrives and (doubt := rests_on_another_number(first, usual)):
        # Our trial may make no sense, so she is shown her own run.
        finding = Finding(finding.fact, recording=recording_of(first.described), doubt=doubt)
        return Assessment(finding, choices=choices)
    if not arrives and (blame := peg_twice(first, usual.runs[0])):
        return replace(assessment, finding=replace(finding, blame=blame, hint=None), reading=())
    if doubt := our_doing(first, usual, finding) or counts_from_zero(first, usual, overrides):
        return replace(assessment, finding=replace(finding, doubt=doubt))
    if doubt := unread_moves(first, usual, finding):
        finding = replace(finding, doubt=doubt)
        return replace(assessment, finding=finding, reading=assessment.reading[:1])
    if doubt := changes_goal(usual, finding) or moves_part_of_tower(first, usual):
        return replace(assessment, finding=replace(finding, doubt=doubt))

    peers = [other for other in left[1 : 1 + MOST_PEERS] if other.competes_with(chosen)]
    if failed and failed.stops_short and failed.replay.discs > 2:
        peers += inner  # A wrapper that is right for small towers may only leave out a long list.
    rivals = [*other_readings(usual, others)]
    for peer in [] if is_hers else peers:
        summary = read_solver(first, peer.setup, {}, limits.USUAL_SIZE)[0].summary()
        rivals.append(Rival(choice, peer.name, summary))
    return replace(assessment, rivals=(*rivals, *other_goals(first, usual, overrides)))


def guess_printed(first: FirstRun, function: Function, show: int) -> Assessment:
    """The assessment of a function that takes the size, the source, the target and the spare.

    Its reading can't be corrected, since that could pass a move that is printed backwards.
    """
    size, *pegs = function.parameters or [""]
    roles = {} if peg_roles(pegs) else dict(zip(pegs, ("source", "target", "spare"), strict=False))
    overrides = {f"role:{name}": role for name, role in roles.items()}
    overrides |= {"moves": "printed"}
    setup = Setup(function, size or None, "call")
    own = next((call.arguments for call in first.recorded.calls if call.function is function), {})
    labels = {value for name, value in own.items() if name in pegs and type(value) in (int, str)}
    is_own = len(labels) == len(PEG_ROLES)
    a, b, c = sorted(labels, key=str) if is_own else try_out(first, setup, 0).setup.pegs
    if len(roles) == len(PEG_ROLES):  # Names that tell nothing take the pegs in the order given.
        b, c = c, b
    try:
        usual, *others = read_solver(first, replace(setup, pegs=(a, b, c)), overrides, show)
        if usual.is_right():  # It must also heed its arguments.
            turned = read_solver(first, replace(setup, pegs=(b, c, a)), overrides, show)
            usual, *others = [usual, *others] if turned[0].is_right() else turned
    except TooLongToRecord:
        return replace(TOO_SLOW, function=function.short_name)
    if usual.transcript.channel != "printed":
        finding = Finding(fact("not_printed"), hint=fact("print_moves"))
        return Assessment(finding, function.short_name)
    assessment, rivals = describe(first, usual, show), tuple(other_readings(usual, others))
    finding = replace(assessment.finding, doubt=unread_moves(first, usual, assessment.finding))
    return replace(assessment, finding=finding, rivals=rivals, reading=(), choices=())


def read_solver(
    first: FirstRun, setup: Setup, overrides: Mapping[str, str], show: int
) -> list[Interpretation]:
    """The solver under each reading. The size that will be shown is run in detail."""

    def with_detail(*sizes: int) -> list[Interpretation]:
        trials = try_sizes(first, setup, sizes)
        return list(islice(interpretations(first, trials, overrides), MOST_READINGS))

    likely = (1, 2, show)  # Most mistakes show with one or two discs.
    found = with_detail(*likely)
    shown = found[0].shown(show)[0].discs
    return found if shown is None or shown in likely else with_detail(1, shown)


def fail_alike(one: Interpretation, other: Interpretation) -> bool:
    a, b = one.failed(), other.failed()
    if not (a and b):
        return a is b
    return (
        a.fact.name == b.fact.name or (a.is_foul and b.is_foul) or (a.stops_short and b.stops_short)
    )


def our_doing(first: FirstRun, read: Interpretation, finding: Finding) -> Doubt | None:
    """What we did to the last trial that may be why the solver failed."""
    trial, failed = read.runs[-1], read.failed()
    if read.is_right():
        return None
    failure, cleared = failed.failure if failed else None, set[Kind]()
    if failure and trial.reached:
        cleared.add("answer")
    if (trial.setup.solver and trial.reached) or first.failure:
        cleared.add("repeat")
    if any(each.is_fewest for each in read.outcomes):
        cleared.add("call")
    if first.failure:
        cleared.add("size")
    doubt = trial.interventions.doubt(finding, failure, cleared)
    if doubt and doubt.fact.name == "ours.call" and trial.trace.calls:
        call = written_call(trial.trace, trial.trace.calls[0])
        return doubt._replace(fact=fact("ours.call", **doubt.fact.values | {"detail": call}))
    return doubt


def never_run(first: FirstRun, setup: Setup) -> Iterator[Fact]:
    """The remark on a solver that only we have set to work."""
    is_all_seen = not (first.failure or first.recorded.is_partial or first.plain.interactions)
    if setup.solver and setup.solver not in first.called and is_all_seen:
        name = "not_called" if setup.size_source == "call" else "not_iterated"
        yield fact(name, name=setup.solver.name)


def peg_twice(first: FirstRun, trial: SolverTrial) -> Blame | None:
    """The program's own call, if it gives the solver one peg in two roles."""
    solver = trial.setup.solver
    call = next((call for call in first.recorded.calls if call.function is solver), None)
    if not (solver and call):
        return None
    names = peg_roles([name for name in call.arguments if name != trial.setup.size])
    pegs = [trial.label_of(call.arguments[name]) for name in names]
    if not (twice := next((peg for peg in pegs if peg and pegs.count(peg) > 1), None)):
        return None
    text = f"{solver.short_name}({', '.join(map(brief, call.arguments.values()))})"
    return Blame(call.line, None, (fact("peg_twice", call=text, peg=twice),))


def not_a_solver(first: FirstRun) -> Assessment:
    """Only a program that looks like an attempt at the puzzle is told that it lacks a solver."""
    return without_solver(first, "no_solver" if looks_like_an_attempt(first.program) else "ran")


def without_solver(first: FirstRun, name: str) -> Assessment:
    """All that it gives is its output, which may rest on something that we made up."""
    finding = Finding(fact(name), recording=recording_of(first.described))
    return Assessment(replace(finding, doubt=first.interventions.doubt(finding, None)))
