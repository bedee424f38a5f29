"""What we type at a program's `input()`, unless the student has given her own answer."""

import ast
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...trace.program import Program
from ...trace.record import Question
from ..report.facts import Answer
from ..source.vocabulary import (
    DISCS,
    MENU,
    MOVES,
    PEG,
    PEG_ROLES,
    PEGS,
    SIZE,
    mentions,
    role_of,
    words,
)
from .loops import is_around
from .sizes import counts_down
from .uses import compared_with, handed_as_pegs, is_used, line_with, receivers, statement_at

Kind = Literal["size", "peg", "yes", "choice", "pause", "number", "several"]
"""What a question seems to ask for. A "number" is one that we know nothing about."""

MAY_BE_MOVES: tuple[Kind, ...] = ("peg", "number", "several")

USUAL_SIZE = 3
MOST_ASKED = 1_100
"""A question may wait for Enter after each move of the tallest tower that we wait for."""
PATIENCE = {"size": 1, "choice": 1, "yes": 2, "peg": 3, "number": 3, "several": 3}
"""How often a question is answered in a loop that would go on asking."""
YES_OR_NO = re.compile(
    r"\b([ysoj](?:es|[ií]|im|ui|a)?)[])'\"]?"
    r"(?:\s*[/,]\s*|\s+(?:or|o|ou)\s+)[(['\"]?(n(?:o|on|ão|ao|ein)?)\b",
    re.IGNORECASE,
)
PRESS_ENTER = re.compile(
    r"(press|hit|puls|presion).*(enter|intro|key|tecla)|(enter|intro) (to|para) ", re.IGNORECASE
)


@dataclass(frozen=True)
class AnswerSettings:
    """How questions are answered in one run. The pegs are the source, the spare and the target."""

    hers: Mapping[str, str] = field(default_factory=dict)
    discs: int = USUAL_SIZE
    pegs: tuple[object, ...] = ("A", "B", "C")
    option: int = 0
    """Which option of a menu, or which list of values, counting from the likeliest."""
    insists_on_size: bool = False
    """Whether our number of discs goes before hers."""


class Typed(NamedTuple):
    question: Question
    kind: Kind
    answer: Answer
    is_students: bool


class Typist:
    """A keyboard that answers as a person would, and leaves when the program starts all over."""

    def __init__(self, program: Program, settings: AnswerSettings) -> None:
        self.program, self.settings = program, settings
        self.pegs = dict(zip(PEG_ROLES, map(str, settings.pegs), strict=True))
        self.start_again()

    def start_again(self) -> None:
        self.unused = list(self.pegs.values())
        self.times: Counter[object] = Counter()
        self.typed: list[Typed] = []
        self.unanswered: Typed | None = None
        self.pauses: set[int] = set()
        """The lines that only wait for Enter, which they may do thousands of times."""

    def __call__(self, question: Question) -> str | None:
        code = statement_at(self.program, question.line)
        prompt = question.prompt or self.program.line(question.line)
        same = question.line, re.sub(r"\d+", "", prompt)  # "Move 2?" is "Move 1?" again.
        self.times.update([prompt, same])
        key = f"answer:{prompt}" + (f" ({self.times[prompt]})" if self.times[prompt] > 1 else "")
        kind, text = self.guess(question, code, is_repeated=self.times[same] > 1)
        is_students = key in self.settings.hers and not (
            kind == "size" and self.settings.insists_on_size
        )
        most = PATIENCE[kind] if kind in PATIENCE and self.may_go_on(question) else MOST_ASKED
        if not is_students and self.times[same] > most:
            self.unanswered = Typed(question, kind, Answer(key, prompt, ""), is_students)
            return None
        text = self.settings.hers[key] if is_students else text
        self.typed.append(Typed(question, kind, Answer(key, prompt, text), is_students))
        return text

    def has_asked(self, *kinds: Kind) -> bool:
        return any(typed.kind in kinds for typed in self.typed)

    def is_playing(self) -> bool:
        """Whether the program keeps asking for moves, as a game for a person does."""
        asked = [*self.typed, *filter(None, [self.unanswered])]
        lines = Counter(each.question.line for each in asked if each.kind in MAY_BE_MOVES)
        return any(times > len(self.pegs) for times in lines.values())

    def may_go_on(self, question: Question) -> bool:
        """Whether a question is inside a `while` or a recursion, and so may never stop coming."""
        lines = [question.line, *(call.line for call in question.call.chain())]
        loops = [node for node in self.program.nodes if isinstance(node, ast.While)]
        return any(call.is_recursive() for call in question.call.chain()[:3]) or any(
            is_around(loop, line) for loop in loops for line in lines
        )

    def guess(self, question: Question, code: str, *, is_repeated: bool) -> tuple[Kind, str]:
        """The kind of a question and its answer, going by its words and the line that asks it."""
        prompt, discs = question.prompt, str(self.settings.discs)
        names = receivers(code)
        if split := line_with(self.program, f"{names[0]}.split(") if names[0] else "":
            code, names = split, receivers(split) if "," in split.partition("=")[0] else names
        name, is_number = names[0], bool(re.search(r"\b(int|float|eval)\s*\(", code))
        if question.line in self.pauses or (not is_number and self.is_pause(question, code, name)):
            self.pauses.add(question.line)
            return "pause", ""
        if len(names) > 1 and "split" in code:
            answers = [self.number(name) or self.peg(name) for name in names]
            separator = re.search(r"""split\(["'](.+?)["']""", code)
            kind: Kind = "several" if all(map(self.number, names)) else "peg"
            return kind, (separator[1] if separator else " ").join(answers)
        if "split" in code:  # Several values, and nothing says how many.
            pegs = " ".join(self.pegs.values())
            if not re.search(r"\b(int|float)\b", code):
                return "peg", pegs
            return "several", (f"{discs} 1 2", f"{discs} {pegs}", discs)[self.settings.option]
        if role_of(name) and not mentions(name, DISCS):
            return "peg", self.peg(name)
        if parameter := handed_as_pegs(self.program).get(name):
            return "peg", self.peg(prompt if role_of(prompt) else parameter)
        expected = compared_with(self.program, name)
        if offer := YES_OR_NO.search(prompt):
            word = offer[2] if is_repeated else offer[1]
            spellings = [text for text in expected if text[:1].lower() == word[0].lower()]
            return "yes", spellings[0] if spellings else word.lower()
        if not mentions(name, MENU) and (mentions(name, SIZE | DISCS) or mentions(prompt, DISCS)):
            return "size", discs
        if mentions(f"{name} {prompt}", MENU) or (expected and not is_number):
            options = [*(["1"] if "1" in expected or not expected else []), *expected, *"234"]
            return "choice", list(dict.fromkeys(options))[self.settings.option]
        if mentions(name, PEGS) and mentions(prompt, [*SIZE, "many"]):
            return "peg", str(len(self.pegs))
        if role_of(prompt) and len(words(prompt)) == 1:
            return "peg", self.peg(prompt)
        if mentions(prompt, PEG) and not mentions(prompt, ["hanoi", "size", "many"]):
            return "peg", self.peg(prompt)
        return "number", discs

    def is_pause(self, question: Question, code: str, name: str) -> bool:
        """Whether the answer is thrown away, is only Enter, or is asked for in mid-recursion."""
        is_only_stored = re.match(r"\w+\s*=\s*input\(", code) and not is_used(self.program, name)
        is_unused = code.startswith("input(") or bool(is_only_stored)
        functions = [call.function for call in question.call.chain()[:3] if call.function]
        return (
            is_unused
            or bool(PRESS_ENTER.search(question.prompt))
            or any(map(counts_down, functions))
        )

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
