"""How a result differs from the one that a case wants."""

from typing import NamedTuple

from ...exercises.contract import Beginning, Case, Drawing, Exercise, Journey, Positions
from ...rules import Position
from ...trace.stand_ins import picture_of
from ...trace.values import brief
from ..report import pictures
from ..report.facts import Exhibit, Fact, fact
from ..running.trial import Towers, Trial, as_move, as_towers, spelled

NOTHING_MORE = Exhibit("")


class Difference(NamedTuple):
    fact: Fact
    given: Exhibit
    wanted: Exhibit
    hint: str | None = None


def difference(exercise: Exercise, case: Case, trial: Trial) -> Difference | None:
    """None if the result is right. For moves, only their shape is looked at: they are played."""

    def in_words(finding: Fact, hint: str | None) -> Difference:
        return Difference(finding, Exhibit(trial.text()), Exhibit(wanted_text(case)), hint)

    match case.wanted:
        case Journey():
            found = shape_of_moves(exercise, trial)
            return found and in_words(*found)
        case Positions(positions):
            return of_positions(positions, trial)
        case Position() as position:
            return of_position(position, trial.value, fact("wrong_position"))
        case Drawing(position):
            return of_picture(position, trial)
        case Beginning(moves):
            is_right = list(map(as_move, trial.copies)) == moves
        case int(number):
            is_right = type(trial.value) in (int, float) and trial.value == number
        case move:
            is_right = as_move(trial.value) == move
    return None if is_right else in_words(fact("wrong_value"), lack(trial.value))


def wanted_text(case: Case) -> str:
    match case.wanted:
        case Journey(example=moves) | Beginning(moves):
            return spelled(list(moves))
        case Positions(positions):
            return spelled([list(position) for position in positions])
        case Drawing(position):
            return str(position)
    return str(case.wanted)


def lack(value: object) -> str | None:
    """The hint for a value that is no answer at all."""
    return "none_result" if value is None else "gaps" if value is ... else None


def shape_of_moves(exercise: Exercise, trial: Trial) -> tuple[Fact, str | None] | None:
    is_list = isinstance(trial.value, list)
    is_sequence = is_list or isinstance(trial.value, tuple)
    if not (is_list if exercise.gives == "list" else is_sequence or trial.is_stream):
        hint = "no_yield" if exercise.gives == "stream" else lack(trial.value)
        return fact("not_a_list" if exercise.gives == "list" else "not_moves"), hint
    for number, item in enumerate(trial.copies, 1):
        if as_move(item) is None:
            hint = "unpacked" if type(item) is int else lack(item)
            if isinstance(item, list) and all(isinstance(part, list | tuple) for part in item):
                hint = "yields_list" if trial.is_stream else "nested"
            elif hasattr(item, "__next__"):
                hint = "not_iterated"
            return fact("not_a_move", number=number, item=brief(item)), hint
    return None


def of_positions(wanted: list[Position], trial: Trial) -> Difference | None:
    if not (trial.is_stream or isinstance(trial.value, list | tuple)):
        whole = Exhibit(spelled([list(position) for position in wanted]))
        return Difference(fact("not_positions"), Exhibit(trial.text()), whole, "no_yield")
    for moves, (position, item) in enumerate(zip(wanted, trial.copies, strict=False)):
        if found := of_position(position, item, fact("wrong_position_at", count=moves)):
            if shares_lists(trial.items[moves]):
                return found._replace(hint="shared_lists")
            skips_start = moves == 0 and as_towers(item) == wanted[1]
            return found._replace(hint="yield_start") if skips_start else found
    counts = {"count": len(trial.copies), "wanted": len(wanted)}
    if len(trial.copies) < len(wanted):
        position = wanted[len(trial.copies)]
        found = Difference(fact("few_positions", **counts), NOTHING_MORE, drawn(position))
        return found._replace(hint="not_yielded") if len(trial.copies) < 2 else found
    if len(trial.copies) > len(wanted):
        extra = as_towers(trial.copies[-1])
        given = drawn(extra) if extra else Exhibit(brief(trial.copies[-1]))
        return Difference(fact("many_positions", **counts), given, NOTHING_MORE)
    return None


def shares_lists(towers: object) -> bool:
    """As after `[[]] * 3`."""
    lists = [each for each in towers if isinstance(each, list)] if isinstance(towers, list) else []
    return len(set(map(id, lists))) < len(lists)


def of_position(wanted: Position, value: object, finding: Fact) -> Difference | None:
    towers = as_towers(value)
    if towers is None:
        return Difference(
            finding, Exhibit(brief(value)), drawn(wanted), lack(value) or "three_lists"
        )
    if towers == wanted:
        return None
    discs, hint = sorted(disc for tower in towers for disc in tower), None
    if discs == list(range(1, wanted.discs + 1)):
        hint = "from_zero"
    elif discs != list(range(wanted.discs)):
        hint = "lost_disc" if len(discs) < wanted.discs else "each_disc_once"
    elif any(tower != sorted(tower, reverse=True) for tower in towers):
        hint = "bottom_first"
    return Difference(finding, drawn(towers, list(wanted)), drawn(list(wanted), towers), hint)


def drawn(towers: Towers | Position, other: Towers | None = None) -> Exhibit:
    return Exhibit(str(towers), pictures.of_towers(list(towers), other))


def picture_in(trial: Trial) -> str | None:
    return picture_of(trial.value) if isinstance(trial.value, str) else None


def is_cramped(case: Case, trial: Trial) -> bool:
    """Whether a right picture has too little room for its discs."""
    if not (isinstance(case.wanted, Drawing) and (picture := picture_in(trial))):
        return False
    from .shapes import flaw_in

    return flaw_in(picture, case.wanted.position) is not None


def of_picture(wanted: Position, trial: Trial) -> Difference | None:
    from .shapes import flaw_in  # Only here, because XML is slow to import in a browser.

    if (picture := picture_in(trial)) is None:
        return Difference(fact("not_svg"), Exhibit(trial.text()), drawn(wanted), lack(trial.value))
    flaw = flaw_in(picture, wanted)
    if not flaw or flaw.finding.name == "cramped":
        return None
    given = Exhibit("", pictures.marked(picture, flaw.box))
    if flaw.finding.name == "bad_svg":
        given = Exhibit(picture[:1000])
    right = Exhibit("", pictures.of_towers(list(wanted), marks=flaw.discs))
    is_open = flaw.finding.values.get("text") == str(...)
    return Difference(flaw.finding, given, right, "gaps" if is_open else None)
