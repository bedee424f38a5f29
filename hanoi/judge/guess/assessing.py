"""From the readings of a program to its report. If they disagree, the judge can't tell."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from ...solver import solve
from ...trace.functions import Function
from .. import limits
from ..moves import hints
from ..moves.blame import Attempt, find_mistake
from ..moves.findings import moves_report
from ..moves.play import NamedMove, Outcome
from ..report.facts import Blame, Choice, Fact, Report, Verdict, fact
from ..running.answers import USUAL_SIZE
from ..running.failures import not_her_fault
from ..running.first_run import FirstRun
from ..running.recording import recording_of, written_call
from ..running.sizes import size_of
from ..running.uses import handed_as_pegs
from ..source.vocabulary import PEG_ROLES, Role, peg_roles, role_of
from .channels import read
from .doubts import (
    changes_goal,
    counts_from_zero,
    is_about_hanoi,
    is_game,
    lacks_f,
    our_part,
    unread_moves,
)
from .lines import speaker_at
from .printed import OPENING_PRINTS, printed_lines
from .readings import Interpretation, interpretations, run_sizes
from .solvers import Candidate, find_candidates, likeliest, try_out
from .towers import ListWatcher
from .transcript import pattern
from .trials import Probe, Setup

ROLES = ("size", *PEG_ROLES, "other")
MOST_READINGS = 12

Rival = tuple[Choice, str, Verdict]
"""A choice as it was made, another value for it, and the verdict that this would give."""


def guess(
    first_run: FirstRun,
    overrides: Mapping[str, str],
    show: int,
    among: Collection[Function] | None = None,
) -> Report:
    """The report on a program's solver: one `among` these functions, if they are given."""
    candidates = find_candidates(first_run, among or first_run.program.functions, overrides)
    candidates = [each for each in candidates if each.setup.solver or not among] or candidates
    left = likeliest(candidates)
    chosen = next((each for each in candidates if each.name == overrides.get("function")), left[0])
    choice = Choice("function", chosen.name, tuple(each.name for each in candidates))
    usual, *others = hear(first_run, chosen.setup, overrides, show)
    if not ("function" in overrides or is_about_hanoi(first_run, usual)):
        return without_solver(first_run, "no_solver", choice)
    if is_game(first_run, usual):
        return without_solver(first_run, "game", choice)

    report = describe(first_run, usual, show)
    inner = [each for each in candidates if each.recursive and each.solves and chosen.uses(each)]
    if inner and not report.arrives and not report.blame and "function" not in overrides:
        # A wrapper only shows the moves. If they are wrong, the mistake is where they are made.
        deeper = describe(first_run, hear(first_run, inner[0].setup, {}, show)[0], show)
        if deeper.blame and deeper.verdict == report.verdict:
            report, choice = deeper, replace(choice, value=inner[0].name)
    report = replace(report, remarks=(*report.remarks, *never_run(first_run, chosen.setup)))
    report = replace(report, choices=(*[choice][: len(candidates) - 1], *report.choices))
    if not report.arrives and (blame := peg_twice(first_run, usual.runs[0])):
        return replace(report, blame=blame, hint=None, reading=())
    if doubt := our_part(first_run, usual, report):
        return not_her_fault(report, doubt)
    if counts_from_zero(first_run, usual, overrides):
        return not_her_fault(replace(report, line=None), fact("disc_zero"))
    if doubt := unread_moves(first_run, usual, report):
        return unread(first_run, usual, report, doubt)
    if changes_goal(usual):
        return replace(not_her_fault(report, fact("no_goal")), hint=report.hint)

    peers = [other for other in left[1:3] if other.competes_with(chosen)]
    if (report.discs or 0) > 2 and report.verdict == "unfinished":
        peers += inner  # A wrapper that is right for small towers may only leave out a long list.
    rivals = [*other_readings(usual, others), *other_solvers(first_run, choice, peers, overrides)]
    return settled(report, [*rivals, *other_goals(first_run, usual, overrides)])


def guess_printed(
    first_run: FirstRun, function: Function, corrections: Mapping[str, str], show: int
) -> Report:
    """The report on a function that takes the size, the source, the target and the spare."""
    size, *pegs = function.parameters or [""]
    roles = {} if peg_roles(pegs) else dict(zip(pegs, ("source", "target", "spare"), strict=False))
    overrides = {f"role:{name}": role for name, role in roles.items()}
    overrides |= {**corrections, "moves": "printed"}
    setup = Setup(function, size or None, "call")
    hers = next((call.arguments for call in first_run.trace.calls if call.function is function), {})
    own = {value for name, value in hers.items() if name in pegs and type(value) in (int, str)}
    is_own = len(own) == len(PEG_ROLES)
    setup = (
        replace(setup, pegs=(*sorted(own, key=str),))
        if is_own
        else try_out(first_run, setup, 0).setup
    )
    first, second, third = setup.pegs
    if len(roles) == len(PEG_ROLES):  # Names that tell nothing take the pegs in the order given.
        second, third = third, second
    reports = []
    for names in ((first, second, third), (second, third, first)):  # It must heed its arguments.
        usual, *others = hear(first_run, replace(setup, pegs=names), overrides, show)
        if usual.transcript.channel != "printed":
            return Report("no_moves", fact("not_printed"), hint=fact("print_moves"))
        reports.append(settled(describe(first_run, usual, show), [*other_readings(usual, others)]))
        if reports[-1].verdict != "optimal":
            break
    report = reports[0] if reports[-1].verdict == "optimal" else reports[-1]
    if doubt := unread_moves(first_run, usual, report):
        report = unread(first_run, usual, report, doubt)
    # Only the wording of its lines is read by guessing, so only that can be corrected.
    choices = [each for each in report.choices if each.key in ("lines", "order", "numbering")]
    is_open = report.verdict != "optimal" or any(choice.key in corrections for choice in choices)
    return replace(report, reading=(), choices=tuple(choices) if is_open else ())


def never_run(first_run: FirstRun, setup: Setup) -> Iterator[Fact]:
    """The remark on a solver that only we have set to work."""
    trace = first_run.trace
    has_run = any(call.function is setup.solver for call in trace.calls)
    if setup.solver and not (has_run or trace.failure):
        yield fact(
            "not_called" if setup.size_source == "call" else "not_iterated", name=setup.solver.name
        )


def peg_twice(first_run: FirstRun, run: Probe) -> Blame | None:
    """The program's own call, if it gives the solver one peg in two roles."""
    calls = (call for call in first_run.trace.calls if call.function is run.setup.solver)
    for call in islice(calls, 1):
        names = peg_roles([name for name in call.arguments if name != run.setup.size])
        pegs = [run.label_of(call.arguments[name]) for name in names]
        if twice := next((peg for peg in pegs if peg and pegs.count(peg) > 1), None):
            found = fact("peg_twice", call=written_call(first_run.trace, call), peg=twice)
            return Blame(call.line, None, (found,))
    return None


def unread(
    first_run: FirstRun, interpretation: Interpretation, report: Report, doubt: Fact
) -> Report:
    hint = "no_f" if lacks_f(first_run, interpretation.runs[-1]) else "show_moves"
    unsure = not_her_fault(report, doubt)
    return replace(unsure, line=None, hint=fact(hint), reading=report.reading[:1])


def misprinted(first_run: FirstRun) -> int | None:
    """The line at which a program prints other moves than those that its right solver gave it."""
    trace = first_run.trace
    discs = next((size_of(call) for call in trace.calls if call.inner()), None) or 0
    if not 1 < discs <= limits.TALL:
        return None
    run = Probe(Setup(), discs, first_run.typist, ListWatcher(first_run.run, discs), trace)
    right = [NamedMove(str(source), str(target), 0) for source, target in solve(discs)]
    for transcript in read([run])[:1]:
        (moves,) = transcript.moves
        is_whole = len(moves) == len(right) and all(move.source for move in moves)
        callers = [call.function for move in moves[:1] for call in trace.call_at(move.step).chain()]
        is_own_trace = any(function and function.own_calls for function in callers)
        is_plain = transcript.direction == "certain" and not is_own_trace
        if is_whole and is_plain and pattern(moves) != pattern(right):
            return trace.line(moves[0].step)
    return None


def hear(
    first_run: FirstRun, setup: Setup, overrides: Mapping[str, str], show: int
) -> list[Interpretation]:
    """The solver under each reading. The size that will be shown is run in detail."""

    def with_detail(*sizes: int) -> list[Interpretation]:
        return list(
            islice(
                interpretations(first_run, run_sizes(first_run, setup, sizes), overrides),
                MOST_READINGS,
            )
        )

    likely = (1, 2, show)  # Most mistakes show with one or two discs.
    found = with_detail(*likely)
    shown = found[0].shown(show)[0].discs
    return found if shown is None or shown in likely else with_detail(1, shown)


def other_readings(usual: Interpretation, others: list[Interpretation]) -> Iterator[Rival]:
    is_right = usual.verdict() == "optimal"
    for other in others:
        pairs = zip(usual.reading.choices(), other.reading.choices(), strict=True)
        mine, theirs = next(pair for pair in pairs if pair[0].value != pair[1].value)
        # Leaving lines out of a right solution breaks it, and so does reading it backwards.
        is_odd = mine.key == "lines" or (mine.key, usual.transcript.direction) == ("order", "usual")
        if not (is_right and is_odd):
            yield mine, theirs.value, other.verdict()


def other_goals(
    first_run: FirstRun, usual: Interpretation, overrides: Mapping[str, str]
) -> Iterator[Rival]:
    """The third peg, if its own name or the recursion makes it the goal. Names can mislead."""
    layout, run = usual.layout, usual.runs[-1]
    (third,) = set(layout.labels) - {layout.source, layout.target}
    roles = peg_roles(layout.labels) or roles_in_her_call(first_run, usual)
    roles = roles or roles_announced(first_run, layout.labels)
    takers = (call.function for call in run.trace.calls[:50] if run.pegs_of(call))
    solver = next(takers, run.setup.solver)  # The outermost function that is told of the pegs.
    is_reached = usual.verdict() == "wrong_peg" and solver and solver.own_calls
    is_rival = roles.get(third) == "target" if roles else is_reached
    if is_rival and "goal" not in overrides and not layout.is_overridden:
        other = next(interpretations(first_run, usual.runs, {**overrides, "goal": third}))
        yield Choice("goal", layout.target, ()), third, other.verdict()


def roles_in_her_call(first_run: FirstRun, interpretation: Interpretation) -> dict[str, Role]:
    """The role of each peg, going by the variables in the program's own call of its solver."""
    run = interpretation.runs[0]
    variables = {peg: name for name, peg in handed_as_pegs(first_run.program).items()}
    pegs = (
        run.pegs_of(run.trace.calls[0])
        if run.trace.calls and run.setup.size_source != "call"
        else {}
    )
    labels = {variables[name]: label for name, label in pegs.items() if name in variables}
    roles = peg_roles(labels)
    return {labels[name]: role for name, role in roles.items() if len(roles) == len(PEG_ROLES)}


def roles_announced(first_run: FirstRun, labels: Collection[str]) -> dict[str, Role]:
    """The role of each peg, if the program begins by printing a line for each: "Target: C"."""
    roles: dict[str, Role] = {}
    for passage in printed_lines(first_run.trace, OPENING_PRINTS)[: limits.SHOWN_ITEMS]:
        pegs = set(re.findall(r"\w+", passage.text)) & set(labels)
        if len(pegs) == 1 and not speaker_at(first_run.trace, passage.step):
            roles |= dict.fromkeys(pegs, role) if (role := role_of(passage.text)) else {}
    return roles if set(roles.values()) == set(PEG_ROLES) else {}


def other_solvers(
    first_run: FirstRun, choice: Choice, peers: list[Candidate], overrides: Mapping[str, str]
) -> Iterator[Rival]:
    for peer in peers if "function" not in overrides else ():
        yield choice, peer.name, hear(first_run, peer.setup, {}, USUAL_SIZE)[0].verdict()


def settled(report: Report, rivals: list[Rival]) -> Report:
    """The report, unless it is right under one reading and wrong under another."""
    for choice, value, verdict in rivals:
        if [report.verdict, verdict].count("optimal") == 1:
            sides = {"first": choice.value, "second": value}
            verdicts = {"first_verdict": report.verdict, "second_verdict": verdict}
            finding = fact("two_readings", choice=choice.key, **sides, **verdicts)
            doubtful = replace(report, line=None)
            return replace(not_her_fault(doubtful, finding), hint=fact("choose"))
    return report


def without_solver(first_run: FirstRun, finding: str, choice: Choice) -> Report:
    choices = (choice,) if len(choice.options) > 1 and finding == "game" else ()
    return Report(
        "no_moves", fact(finding), choices=choices, recording=recording_of(first_run.trace)
    )


def describe(first_run: FirstRun, interpretation: Interpretation, show: int) -> Report:
    """The report under one reading. If the program is right, the replay has `show` discs."""
    outcomes, failed = interpretation.outcomes, interpretation.failed()
    run, shown = interpretation.shown(show)
    if failed or interpretation.has_moves():
        report = moves_report(first_run.program, attempt(interpretation, run, shown), outcomes)
    else:
        report = without_moves(interpretation, run)
    is_sized = interpretation.has_moves() or run.discs is not None
    sizes = tuple(each.replay.discs for each in outcomes if is_sized)
    if report.verdict == "optimal":
        name = "optimal" if len(sizes) > 1 else "optimal_fixed"
        report = replace(report, finding=fact(name, smallest=sizes[0], largest=sizes[-1]))
    if not is_sized:
        report = replace(report, discs=None, replay=None)
    return replace(
        report,
        sizes=sizes,
        counts=tuple((each.replay.discs, len(each.moves)) for each in outcomes if is_sized),
        remarks=tuple(remarks(interpretation)),
        reading=tuple(reading_of(interpretation)),
        choices=tuple(choice for choice in choices_of(interpretation) if len(choice.options) > 1),
    )


def attempt(interpretation: Interpretation, run: Probe, outcome: Outcome) -> Attempt:
    def label_of(value: object) -> str | None:
        label = run.label_of(value)
        return interpretation.layout.spelling.get(label or "", label)

    has_results = any(isinstance(call.result, list | tuple | str) for call in run.trace.calls[:50])
    channel = interpretation.transcript.channel if interpretation.has_moves() else None
    names = {role: name for name, role in interpretation.layout.roles.items()}
    known = [
        names[role]
        for role in ("source", "target")
        if role in names and interpretation.layout.is_overridden
    ]
    return Attempt(outcome, label_of, channel == "returned" or (not channel and has_results), known)


def without_moves(interpretation: Interpretation, run: Probe) -> Report:
    """The report on a solver that runs, and shows no move."""
    report = Report("no_moves", fact("no_moves"), recording=recording_of(run.trace))
    if type(run.trace.result) is int:
        return replace(report, hint=fact("only_counts"))
    first = interpretation.runs[0]
    recording = recording_of(first.trace)  # Without one, the call that is blamed can't be quoted.
    if recording and (
        mistake := find_mistake(attempt(interpretation, first, interpretation.outcomes[0]))
    ):
        hint = mistake.hint or "show_moves"
        return replace(report, blame=mistake.blame, hint=fact(hint), recording=recording)
    return replace(report, hint=fact(hints.for_unwritten(run.trace) or "show_moves"))


def roles_of(interpretation: Interpretation) -> dict[str, str]:
    setup = interpretation.runs[0].setup
    roles = {**interpretation.layout.roles, setup.size or "": "size"}
    parameters = setup.solver.parameters[:10] if setup.solver else []
    return {name: roles.get(name, "other") for name in parameters}


def choices_of(interpretation: Interpretation) -> Iterator[Choice]:
    yield from (
        Choice(f"role:{name}", role, ROLES) for name, role in roles_of(interpretation).items()
    )
    yield from interpretation.reading.choices()
    if interpretation.has_moves():
        labels, source, target = (
            interpretation.layout.labels,
            interpretation.layout.source,
            interpretation.layout.target,
        )
        yield Choice("goal", target, tuple(label for label in labels if label != source))


def reading_of(interpretation: Interpretation) -> Iterator[Fact]:
    solver, layout = interpretation.runs[0].setup.solver, interpretation.layout
    if solver:
        roles = [
            name if role == "other" else f"<{role}>"
            for name, role in roles_of(interpretation).items()
        ]
        yield fact("function", name=solver.name, parameters=", ".join(roles))
    else:
        yield fact("script")
    if interpretation.has_moves():
        yield fact(interpretation.transcript.channel)
        labels = ", ".join(layout.labels)
        yield fact("pegs", pegs=labels, source=layout.source, target=layout.target)


def remarks(interpretation: Interpretation) -> Iterator[Fact]:
    if interpretation.has_moves() and interpretation.runs[0].setup.size_source is None:
        yield fact("fixed_size")
    if interpretation.transcript.skipped:
        yield fact("lines_skipped")
    if interpretation.is_upside_down:
        yield fact("upside_down")
