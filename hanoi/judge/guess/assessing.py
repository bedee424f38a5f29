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
from ..moves.play import Named, Outcome
from ..report.facts import Blame, Choice, Fact, Report, Verdict, fact
from ..running.answers import USUAL_SIZE
from ..running.failures import not_her_fault
from ..running.first_run import Written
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
from .readings import Hearing, hearings, run_sizes
from .solvers import Candidate, find_candidates, likeliest, try_out
from .towers import Lookout
from .transcript import pattern
from .trials import Plan, Probe

ROLES = ("size", *PEG_ROLES, "other")
MOST_READINGS = 12

Rival = tuple[Choice, str, Verdict]
"""A choice as it was made, another value for it, and the verdict that this would give."""


def guess(
    written: Written, told: Mapping[str, str], show: int, among: Collection[Function] | None = None
) -> Report:
    """The report on a program's solver: one `among` these functions, if they are given."""
    candidates = find_candidates(written, among or written.program.functions, told)
    candidates = [each for each in candidates if each.plan.solver or not among] or candidates
    left = likeliest(candidates)
    chosen = next((each for each in candidates if each.name == told.get("function")), left[0])
    choice = Choice("function", chosen.name, tuple(each.name for each in candidates))
    usual, *others = hear(written, chosen.plan, told, show)
    if not ("function" in told or is_about_hanoi(written, usual)):
        return without_solver(written, "no_solver", choice)
    if is_game(written, usual):
        return without_solver(written, "game", choice)

    report = describe(written, usual, show)
    inner = [each for each in candidates if each.recursive and each.solves and chosen.uses(each)]
    if inner and not report.arrives and not report.blame and "function" not in told:
        # A wrapper only shows the moves. If they are wrong, the mistake is where they are made.
        deeper = describe(written, hear(written, inner[0].plan, {}, show)[0], show)
        if deeper.blame and deeper.verdict == report.verdict:
            report, choice = deeper, replace(choice, value=inner[0].name)
    report = replace(report, remarks=(*report.remarks, *never_run(written, chosen.plan)))
    report = replace(report, choices=(*[choice][: len(candidates) - 1], *report.choices))
    if not report.arrives and (blame := peg_twice(written, usual.runs[0])):
        return replace(report, blame=blame, hint=None, reading=())
    if doubt := our_part(written, usual, report):
        return not_her_fault(report, doubt)
    if counts_from_zero(written, usual, told):
        return not_her_fault(replace(report, line=None), fact("disc_zero"))
    if doubt := unread_moves(written, usual, report):
        return unread(written, usual, report, doubt)
    if changes_goal(usual):
        return replace(not_her_fault(report, fact("no_goal")), hint=report.hint)

    peers = [other for other in left[1:3] if other.competes_with(chosen)]
    if (report.discs or 0) > 2 and report.verdict == "unfinished":
        peers += inner  # A wrapper that is right for small towers may only leave out a long list.
    rivals = [*other_readings(usual, others), *other_solvers(written, choice, peers, told)]
    return settled(report, [*rivals, *other_goals(written, usual, told)])


def guess_printed(
    written: Written, function: Function, corrections: Mapping[str, str], show: int
) -> Report:
    """The report on a function that takes the size, the source, the target and the spare."""
    size, *pegs = function.parameters or [""]
    roles = {} if peg_roles(pegs) else dict(zip(pegs, ("source", "target", "spare"), strict=False))
    told = {f"role:{name}": role for name, role in roles.items()}
    told |= {**corrections, "moves": "printed"}
    plan = Plan(function, size or None, "call")
    hers = next((call.arguments for call in written.trace.calls if call.function is function), {})
    own = {value for name, value in hers.items() if name in pegs and type(value) in (int, str)}
    is_own = len(own) == len(PEG_ROLES)
    plan = (
        replace(plan, pegs=(*sorted(own, key=str),)) if is_own else try_out(written, plan, 0).plan
    )
    first, second, third = plan.pegs
    if len(roles) == len(PEG_ROLES):  # Names that tell nothing take the pegs in the order given.
        second, third = third, second
    reports = []
    for names in ((first, second, third), (second, third, first)):  # It must heed its arguments.
        usual, *others = hear(written, replace(plan, pegs=names), told, show)
        if usual.transcript.channel != "printed":
            return Report("no_moves", fact("not_printed"), hint=fact("print_moves"))
        reports.append(settled(describe(written, usual, show), [*other_readings(usual, others)]))
        if reports[-1].verdict != "optimal":
            break
    report = reports[0] if reports[-1].verdict == "optimal" else reports[-1]
    if doubt := unread_moves(written, usual, report):
        report = unread(written, usual, report, doubt)
    # Only the wording of its lines is read by guessing, so only that can be corrected.
    choices = [each for each in report.choices if each.key in ("lines", "order", "numbering")]
    is_open = report.verdict != "optimal" or any(choice.key in corrections for choice in choices)
    return replace(report, reading=(), choices=tuple(choices) if is_open else ())


def never_run(written: Written, plan: Plan) -> Iterator[Fact]:
    """The remark on a solver that only we have set to work."""
    trace = written.trace
    has_run = any(call.function is plan.solver for call in trace.calls)
    if plan.solver and not (has_run or trace.failure):
        yield fact("not_called" if plan.knob == "call" else "not_iterated", name=plan.solver.name)


def peg_twice(written: Written, run: Probe) -> Blame | None:
    """The program's own call, if it gives the solver one peg in two roles."""
    calls = (call for call in written.trace.calls if call.function is run.plan.solver)
    for call in islice(calls, 1):
        names = peg_roles([name for name in call.arguments if name != run.plan.size])
        pegs = [run.label_of(call.arguments[name]) for name in names]
        if twice := next((peg for peg in pegs if peg and pegs.count(peg) > 1), None):
            found = fact("peg_twice", call=written_call(written.trace, call), peg=twice)
            return Blame(call.line, None, (found,))
    return None


def unread(written: Written, hearing: Hearing, report: Report, doubt: Fact) -> Report:
    hint = "no_f" if lacks_f(written, hearing.runs[-1]) else "show_moves"
    unsure = not_her_fault(report, doubt)
    return replace(unsure, line=None, hint=fact(hint), reading=report.reading[:1])


def misprinted(written: Written) -> int | None:
    """The line at which a program prints other moves than those that its right solver gave it."""
    trace = written.trace
    discs = next((size_of(call) for call in trace.calls if call.inner()), None) or 0
    if not 1 < discs <= limits.TALL:
        return None
    run = Probe(Plan(), discs, written.typist, Lookout(written.run, discs), trace)
    right = [Named(str(source), str(target), 0) for source, target in solve(discs)]
    for transcript in read([run])[:1]:
        (moves,) = transcript.moves
        is_whole = len(moves) == len(right) and all(move.source for move in moves)
        callers = [call.function for move in moves[:1] for call in trace.call_at(move.step).chain()]
        is_own_trace = any(function and function.own_calls for function in callers)
        is_plain = transcript.direction == "certain" and not is_own_trace
        if is_whole and is_plain and pattern(moves) != pattern(right):
            return trace.line(moves[0].step)
    return None


def hear(written: Written, plan: Plan, told: Mapping[str, str], show: int) -> list[Hearing]:
    """The solver under each reading. The size that will be shown is run in detail."""

    def with_detail(*sizes: int) -> list[Hearing]:
        return list(islice(hearings(written, run_sizes(written, plan, sizes), told), MOST_READINGS))

    likely = (1, 2, show)  # Most mistakes show with one or two discs.
    found = with_detail(*likely)
    shown = found[0].shown(show)[0].discs
    return found if shown is None or shown in likely else with_detail(1, shown)


def other_readings(usual: Hearing, others: list[Hearing]) -> Iterator[Rival]:
    is_right = usual.verdict() == "optimal"
    for other in others:
        pairs = zip(usual.reading.choices(), other.reading.choices(), strict=True)
        mine, theirs = next(pair for pair in pairs if pair[0].value != pair[1].value)
        # Leaving lines out of a right solution breaks it, and so does reading it backwards.
        is_odd = mine.key == "lines" or (mine.key, usual.transcript.direction) == ("order", "usual")
        if not (is_right and is_odd):
            yield mine, theirs.value, other.verdict()


def other_goals(written: Written, usual: Hearing, told: Mapping[str, str]) -> Iterator[Rival]:
    """The third peg, if its own name or the recursion makes it the goal. Names can mislead."""
    setting, run = usual.setting, usual.runs[-1]
    (third,) = set(setting.labels) - {setting.source, setting.target}
    roles = peg_roles(setting.labels) or roles_in_her_call(written, usual)
    roles = roles or roles_announced(written, setting.labels)
    takers = (call.function for call in run.trace.calls[:50] if run.pegs_of(call))
    solver = next(takers, run.plan.solver)  # The outermost function that is told of the pegs.
    is_reached = usual.verdict() == "wrong_peg" and solver and solver.own_calls
    is_rival = roles.get(third) == "target" if roles else is_reached
    if is_rival and "goal" not in told and not setting.is_told:
        other = next(hearings(written, usual.runs, {**told, "goal": third}))
        yield Choice("goal", setting.target, ()), third, other.verdict()


def roles_in_her_call(written: Written, hearing: Hearing) -> dict[str, Role]:
    """The role of each peg, going by the variables in the program's own call of its solver."""
    run = hearing.runs[0]
    variables = {peg: name for name, peg in handed_as_pegs(written.program).items()}
    pegs = run.pegs_of(run.trace.calls[0]) if run.trace.calls and run.plan.knob != "call" else {}
    labels = {variables[name]: label for name, label in pegs.items() if name in variables}
    roles = peg_roles(labels)
    return {labels[name]: role for name, role in roles.items() if len(roles) == len(PEG_ROLES)}


def roles_announced(written: Written, labels: Collection[str]) -> dict[str, Role]:
    """The role of each peg, if the program begins by printing a line for each: "Target: C"."""
    roles: dict[str, Role] = {}
    for said in printed_lines(written.trace, OPENING_PRINTS)[: limits.SHOWN_ITEMS]:
        pegs = set(re.findall(r"\w+", said.text)) & set(labels)
        if len(pegs) == 1 and not speaker_at(written.trace, said.step):
            roles |= dict.fromkeys(pegs, role) if (role := role_of(said.text)) else {}
    return roles if set(roles.values()) == set(PEG_ROLES) else {}


def other_solvers(
    written: Written, choice: Choice, peers: list[Candidate], told: Mapping[str, str]
) -> Iterator[Rival]:
    for peer in peers if "function" not in told else ():
        yield choice, peer.name, hear(written, peer.plan, {}, USUAL_SIZE)[0].verdict()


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


def without_solver(written: Written, finding: str, choice: Choice) -> Report:
    choices = (choice,) if len(choice.options) > 1 and finding == "game" else ()
    return Report("no_moves", fact(finding), choices=choices, recording=recording_of(written.trace))


def describe(written: Written, hearing: Hearing, show: int) -> Report:
    """The report under one reading. If the program is right, the replay has `show` discs."""
    outcomes, failed = hearing.outcomes, hearing.failed()
    run, shown = hearing.shown(show)
    if failed or hearing.has_moves():
        report = moves_report(written.program, attempt(hearing, run, shown), outcomes)
    else:
        report = without_moves(hearing, run)
    is_sized = hearing.has_moves() or run.discs is not None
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
        remarks=tuple(remarks(hearing)),
        reading=tuple(reading_of(hearing)),
        choices=tuple(choice for choice in choices_of(hearing) if len(choice.options) > 1),
    )


def attempt(hearing: Hearing, run: Probe, outcome: Outcome) -> Attempt:
    def label_of(value: object) -> str | None:
        label = run.label_of(value)
        return hearing.setting.spelling.get(label or "", label)

    has_results = any(isinstance(call.result, list | tuple | str) for call in run.trace.calls[:50])
    channel = hearing.transcript.channel if hearing.has_moves() else None
    names = {role: name for name, role in hearing.setting.roles.items()}
    known = [
        names[role] for role in ("source", "target") if role in names and hearing.setting.is_told
    ]
    return Attempt(outcome, label_of, channel == "returned" or (not channel and has_results), known)


def without_moves(hearing: Hearing, run: Probe) -> Report:
    """The report on a solver that runs, and shows no move."""
    report = Report("no_moves", fact("no_moves"), recording=recording_of(run.trace))
    if type(run.trace.result) is int:
        return replace(report, hint=fact("only_counts"))
    first = hearing.runs[0]
    recording = recording_of(first.trace)  # Without one, the call that is blamed can't be quoted.
    if recording and (mistake := find_mistake(attempt(hearing, first, hearing.outcomes[0]))):
        hint = mistake.hint or "show_moves"
        return replace(report, blame=mistake.blame, hint=fact(hint), recording=recording)
    return replace(report, hint=fact(hints.for_unwritten(run.trace) or "show_moves"))


def roles_of(hearing: Hearing) -> dict[str, str]:
    plan = hearing.runs[0].plan
    roles = {**hearing.setting.roles, plan.size or "": "size"}
    parameters = plan.solver.parameters[:10] if plan.solver else []
    return {name: roles.get(name, "other") for name in parameters}


def choices_of(hearing: Hearing) -> Iterator[Choice]:
    yield from (Choice(f"role:{name}", role, ROLES) for name, role in roles_of(hearing).items())
    yield from hearing.reading.choices()
    if hearing.has_moves():
        labels, source, target = (
            hearing.setting.labels,
            hearing.setting.source,
            hearing.setting.target,
        )
        yield Choice("goal", target, tuple(label for label in labels if label != source))


def reading_of(hearing: Hearing) -> Iterator[Fact]:
    solver, setting = hearing.runs[0].plan.solver, hearing.setting
    if solver:
        roles = [
            name if role == "other" else f"<{role}>" for name, role in roles_of(hearing).items()
        ]
        yield fact("function", name=solver.name, parameters=", ".join(roles))
    else:
        yield fact("script")
    if hearing.has_moves():
        yield fact(hearing.transcript.channel)
        labels = ", ".join(setting.labels)
        yield fact("pegs", pegs=labels, source=setting.source, target=setting.target)


def remarks(hearing: Hearing) -> Iterator[Fact]:
    if hearing.has_moves() and hearing.runs[0].plan.knob is None:
        yield fact("fixed_size")
    if hearing.transcript.skipped:
        yield fact("lines_skipped")
    if hearing.is_upside_down:
        yield fact("upside_down")
