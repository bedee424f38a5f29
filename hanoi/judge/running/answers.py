"""What we type at a program's `input()`, unless the student has given her own answer."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...trace.functions import last_name
from ...trace.program import Program, is_around
from ...trace.record import Question
from .. import limits
from ..report.facts import Answer
from ..source.vocabulary import (
    DISCS,
    MENU,
    MOVES,
    PEG,
    PEG_ROLES,
    PEGS,
    SIZE,
    TEXT,
    mentions,
    role_of,
    words,
)
from .interventions import MAY_BE_MOVES, Interventions, QuestionKind
from .sizes import counts_down

MOST_ASKED = 1_100
"""A question may wait for Enter after each move of a tower of ten discs."""
PATIENCE = {"size": 1, "choice": 1, "yes": 2, "peg": 3, "number": 3, "several": 3, "text": 3}
"""How often a question is answered in a loop that would go on asking."""
NEAREST_CALLS = 3
"""A recursion may ask through a helper or two."""
ANY_TEXT = "Ana"
"""It passes for a name, and for a word."""
AS_NUMBERS = str.maketrans("ABCabc", "123123")
YES_OR_NO = re.compile(
    r"\b([ysoj](?:es|[ií]|im|ui|a)?)[])'\"]?"
    r"(?:\s*[/,]\s*|\s+(?:or|o|ou)\s+)[(['\"]?(n(?:o|on|ão|ao|ein)?)\b",
    re.IGNORECASE,
)
OPTIONS = re.compile(r"\b1\W+[^\W\d]{3}.*\b2\W+[^\W\d]{3}")
"""As in "1 solve, 2 leave"."""
PRESS_ENTER = re.compile(
    r"(press|hit|puls|presion).*(enter|intro|key|tecla)|(enter|intro) (to|para) ", re.IGNORECASE
)


@dataclass(frozen=True)
class AnswerSettings:
    """How questions are answered in one run. The pegs are the source, the spare and the target."""

    student_answers: Mapping[str, str] = field(default_factory=dict)
    discs: int = limits.USUAL_SIZE
    pegs: tuple[object, ...] = ("A", "B", "C")
    insists_on_size: bool = False
    """Whether our number of discs goes before hers."""


class Typed(NamedTuple):
    question: Question
    kind: QuestionKind
    answer: Answer


class Asking(NamedTuple):
    """What the statement that asks a question does with the answer."""

    code: str
    names: list[str]
    """The variables that it sets."""
    is_number: bool
    separator: str | None
    """What it splits the answer at, if it does."""
    is_dropped: bool


def asking_at(program: Program, line: int) -> Asking:
    nodes = program.nodes_on(line)
    stored = (node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store))
    separator, is_dropped = None, False
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(_, "split"), [ast.Constant(str(text)), *_]):
                separator = text
            case ast.Call(ast.Attribute(_, "split")):
                separator = " "
            case ast.Expr(ast.Call(ast.Name("input"))):
                is_dropped = True
    is_number = not {"int", "float", "eval"}.isdisjoint(map(last_name, nodes))
    names = list(filter(None, map(last_name, stored)))
    return Asking(program.line(line), names, is_number, separator, is_dropped)


class Typist:
    """A keyboard that answers as a person would, and leaves when the program starts all over."""

    def __init__(self, program: Program, settings: AnswerSettings) -> None:
        self.program, self.settings = program, settings
        self.pegs = dict(zip(PEG_ROLES, map(str, settings.pegs), strict=True))
        self.unused = list(self.pegs.values())
        self.times: Counter[object] = Counter()
        self.typed: list[Typed] = []
        self.unanswered: Typed | None = None
        self.interventions = Interventions(program)

    def __call__(self, question: Question) -> str | None:
        asking = asking_at(self.program, question.line)
        prompt = question.prompt or asking.code
        same = question.line, re.sub(r"\d+", "", prompt)  # "Move 2?" is "Move 1?" again.
        self.times.update([prompt, same])
        key = f"answer:{prompt}" + (f" ({self.times[prompt]})" if self.times[prompt] > 1 else "")
        kind, text = self.guess(question, asking, is_repeated=self.times[same] > 1)
        if asking.is_number:  # It could make no number of a peg's letter.
            text = text.translate(AS_NUMBERS)
        answers = self.settings.student_answers
        most = PATIENCE[kind] if kind in PATIENCE and self.may_go_on(question) else MOST_ASKED
        if key in answers and not (kind == "size" and self.settings.insists_on_size):
            text = answers[key]
        elif self.times[same] > most:
            self.unanswered = Typed(question, kind, Answer(key, prompt, ""))
            self.interventions.note("silence", question.line)
            return None
        else:
            self.interventions.note("answer", question.line, kind)
        self.typed.append(Typed(question, kind, Answer(key, prompt, text)))
        return text

    def command_line(self) -> list[str]:
        """A program that reads one finds the number of discs there, and then the pegs."""
        if not ("argv" in self.program.names or "argparse" in self.program.imports):
            return []
        count = 1
        for node in self.program.nodes:
            match node:
                case ast.Subscript(listed, ast.Constant(int(index))) if last_name(listed) == "argv":
                    count = max(count, index)
        arguments = [str(self.settings.discs), *self.pegs.values()][:count]
        self.interventions.note("argument", detail=" ".join(arguments))
        return arguments

    @property
    def asked(self) -> list[Typed]:
        return [*self.typed, *filter(None, [self.unanswered])]

    def has_asked(self, *kinds: QuestionKind) -> bool:
        return any(typed.kind in kinds for typed in self.typed)

    def is_playing(self) -> bool:
        """Whether the program keeps asking for moves, as a game for a person does."""
        lines = Counter(each.question.line for each in self.asked if each.kind in MAY_BE_MOVES)
        return any(times > len(self.pegs) for times in lines.values())

    def may_go_on(self, question: Question) -> bool:
        """Whether a question is inside a `while` or a recursion, and so may never stop coming."""
        names = [each.function for each in question.locations]
        loops = [node for node in self.program.nodes if isinstance(node, ast.While)]
        return any(names.count(name) > 1 for name in names[-NEAREST_CALLS:]) or any(
            is_around(loop, each.line) for loop in loops for each in question.locations
        )

    def guess(
        self, question: Question, asking: Asking, *, is_repeated: bool
    ) -> tuple[QuestionKind, str]:
        """The kind of a question and its answer, going by its words and the line that asks it."""
        prompt, discs = question.prompt, str(self.settings.discs)
        name = asking.names[0] if asking.names else ""
        if not asking.is_number and self.is_pause(question, asking):
            return "pause", ""
        if asking.separator:
            return self.several(asking.names, asking.separator, are_numbers=asking.is_number)
        if role_of(name) and not mentions(name, DISCS):
            return "peg", self.peg(name)
        if offer := YES_OR_NO.search(prompt):
            return "yes", offer[2] if is_repeated else offer[1]
        if mentions(prompt, TEXT) and not (asking.is_number or mentions(prompt, PEG | DISCS)):
            return "text", ANY_TEXT
        if not mentions(name, MENU) and (mentions(name, SIZE | DISCS) or mentions(prompt, DISCS)):
            return "size", discs
        if mentions(f"{name} {prompt}", MENU):
            return "choice", "1"
        if mentions(name, PEGS) and mentions(prompt, [*SIZE, "many"]):
            return "peg", str(len(self.pegs))
        if role_of(prompt) and len(words(prompt)) == 1:
            return "peg", self.peg(prompt)
        if mentions(prompt, PEG) and not mentions(prompt, ["hanoi", "size", "many"]):
            return "peg", self.peg(prompt)
        return ("choice", "1") if OPTIONS.search(prompt) else ("number", discs)

    def several(
        self, names: list[str], separator: str, *, are_numbers: bool
    ) -> tuple[QuestionKind, str]:
        """The answer to a question that is split into parts."""
        if len(names) > 1:
            answers = [self.number(name) or self.peg(name) for name in names]
            return "several" if all(map(self.number, names)) else "peg", separator.join(answers)
        if are_numbers:  # Nothing says how many. A size and two pegs are usual.
            return "several", separator.join([str(self.settings.discs), "1", "2"])
        return "peg", separator.join(self.pegs.values())

    def is_pause(self, question: Question, asking: Asking) -> bool:
        """Whether the answer is thrown away, is only Enter, or is asked for in mid-recursion."""
        nearest = question.locations[-NEAREST_CALLS:]
        functions = filter(None, (self.program.function_at(each.line) for each in nearest))
        is_enter = PRESS_ENTER.search(question.prompt) is not None
        return asking.is_dropped or is_enter or any(map(counts_down, functions))

    def number(self, name: str) -> str:
        """For a variable that counts moves, as many as it takes. For a size, ours."""
        if mentions(name, MOVES):
            return str(2**self.settings.discs - 1)
        return str(self.settings.discs) if mentions(name, SIZE | DISCS) else ""

    def peg(self, description: str) -> str:
        """The peg that is asked for, if that is plain. Three questions get three different pegs."""
        role, self.unused = role_of(description), self.unused or list(self.pegs.values())
        label = self.pegs[role] if role and self.pegs[role] in self.unused else self.unused[0]
        self.unused.remove(label)
        return label
