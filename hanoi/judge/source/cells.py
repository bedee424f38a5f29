"""One cell of a notebook as plain Python, with every line where it was.

    %time moves = solve(3)       moves = solve(3)
    !pip install colorama        # !pip install colorama
    files = !ls                  files = get_ipython().getoutput('ls')

A command can only begin a statement or follow its `=`. The tokenizer says where those are, so a
`%` or `!` inside a string, a comment or brackets is left alone.
"""

import keyword
import re
import tokenize
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ...trace.parts import MARK

# These match what is not Python: a console's prompt, a call for help, and a command's options.
PROMPT = re.compile(r"\s*(>>>|In \[\d+\]:)( |$)")
ANY_PROMPT = re.compile(r"^\s*(>>>|In \[\d+\]:|\.\.\.:?)( |$)")
HELP = re.compile(r"[\w.*\[\]-]+\?\??")
OPTIONS = re.compile(r"(-[qotc]*[nrpvlsTD] *[^\s-]\S*\s+|-[qotcr]+\s+|--[\w-]+\s+)*")

MOST_CELL_MAGICS = 4
"""One may follow another, as in `%%capture` over `%%time`."""
TIMERS = ("time", "timeit", "prun")
RUN_THEIR_BODY = (*TIMERS, "capture", "python", "python3")
DEFINE_NAMES = ("run", "load", "pylab", "store")
"""Skipping one of these may break the program, so the stand-in for IPython is told of it."""
WITHOUT_PERCENT = """alias automagic cat cd clear conda config cp env hist history less ll load
    load_ext ls lsmagic magic mamba man matplotlib micromamba mkdir more mv pinfo pip popd
    precision prun pushd pwd pycat pylab quickref reload_ext reset rm rmdir run set_env store
    time timeit uv who who_ls whos xmode"""
"""A cell of one line may leave out the `%` of these."""


class Extent(NamedTuple):
    """What the tokenizer finds in one statement."""

    end: int
    """The index of the line after it."""
    names: list[str]
    command_at: int = 0
    """The column of the command on its last line, if it is one such as `x = !ls`."""


@dataclass
class Cell:
    """
    >>> print(Cell.read("%%time\\n!pip install x\\n%time print(7\\n  %2)").text())
    # %%time
    # !pip install x
    print(7
      %2)
    """

    lines: list[str]
    written: Collection[str] = ()
    """The modules that earlier cells have written."""
    imports: set[str] = field(default_factory=set)
    """Every name in its import statements."""
    scripts: list[str] = field(default_factory=list)
    """Those of the written modules that it runs, as `%run helper.py` does."""

    @classmethod
    def read(cls, source: str, written: Collection[str] = ()) -> Self:
        cell = cls(dedented(source.split("\n")), written)
        filled = [index for index, line in enumerate(cell.lines) if line.strip()]
        first = filled[0] if filled else 0
        if len(filled) == 1 and lacks_percent(cell.lines[first]):
            cell.lines[first] = f"%{cell.lines[first]}"
        for index in filled[:MOST_CELL_MAGICS]:
            if not cell.lines[index].startswith("%%"):
                break
            cell.convert_cell_magic(index)
        index = first
        while index < len(cell.lines):
            index = cell.convert_statement(index)
        return cell

    def text(self) -> str:
        return "\n".join(self.lines)

    def convert_cell_magic(self, index: int) -> None:
        line, body = self.lines[index], self.lines[index + 1 :]
        name, arguments = first_word(line.removeprefix("%%"))
        variables = [word for word in arguments.split() if word.isidentifier()]
        if name == "capture" and variables:
            line = f"{variables[0]} = get_ipython().run_cell_magic('capture', '', '')"
        elif name in TIMERS:
            line = timed(arguments) or f"# {line}"
        else:
            line = f"# {line}"
        body = dedented(body) if name in RUN_THEIR_BODY else [f"# {each}" for each in body]
        self.lines[index:] = [line, *body]

    def convert_statement(self, index: int) -> int:
        """Make Python of the statement that begins at this line, and say where the next does."""
        lines = self.lines
        if PROMPT.match(lines[index]):
            lines[index:] = [ANY_PROMPT.sub("", line) for line in lines[index:]]
        indent, text = indent_of(lines[index]), lines[index].strip()
        if not text or text.startswith("#"):
            if MARK.match(lines[index]):  # Her own comment must not begin a part.
                lines[index] = f" {text}"
            return index + 1
        if text.startswith(("%", "!", "?")) or HELP.fullmatch(text):
            command = self.take_command(index, len(indent))
            lines[index] = indent + (self.statement_for(command, indent) or skip(command, indent))
            return index  # What was timed may be a command too, or go on for more lines.
        end, names, column = extent(lines, index)
        if column:
            target = lines[end - 1][:column]
            lines[end - 1] = target + value_for(self.take_command(end - 1, column))
            return index
        if names[:2] == ["from", "__future__"]:  # It may open any cell, but only one program.
            lines[index:end] = [f"# {line}" for line in lines[index:end]]
        elif "import" in names:
            self.imports.update(names)
        return end

    def take_command(self, index: int, column: int) -> str:
        """The command here, with the lines that a backslash joins to it, which are emptied."""
        command = self.lines[index][column:].rstrip()
        while command.endswith("\\") and index + 1 < len(self.lines):
            index += 1
            command = f"{command[:-1]} {self.lines[index].strip()}"
            self.lines[index] = ""
        return command

    def statement_for(self, command: str, indent: str) -> str | None:
        """The Python that does a command's work, unless the program can do without it."""
        name, arguments = first_word(command[1:])
        script = script_in(arguments) if name in ("run", "python", "python3") else ""
        if script in self.written:
            self.scripts.append(script)
            return None
        if not command.startswith("%"):
            return None
        if name == "run" and script.isidentifier() and not indent:
            return f"from {script} import *"
        if name in DEFINE_NAMES:
            return magic_call(name, arguments)
        return timed(arguments) if name in TIMERS else None


def value_for(command: str) -> str:
    """The Python for a command whose result is assigned."""
    if command.startswith("!"):
        return f"get_ipython().getoutput({command.lstrip('!')!r})"
    name, arguments = first_word(command[1:])
    statement = timed(arguments) if name in TIMERS else ""
    if not statement or keyword.iskeyword(first_word(statement)[0]):  # A loop can't follow a `;`.
        return magic_call(name, arguments)
    return statement if name == "time" else f"{magic_call(name, '')}; {statement}"


def extent(lines: list[str], start: int) -> Extent:
    rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
    names: list[str] = []
    depth = 0
    try:
        for token in tokenize.generate_tokens(lambda: next(rest, "")):
            row, column = token.end
            if token.type == tokenize.NEWLINE:
                return Extent(start + row, names)
            if token.type == tokenize.NAME:
                names.append(token.string)
            elif token.type == tokenize.OP and token.string in ("(", "[", "{"):
                depth += 1
            elif token.type == tokenize.OP and token.string in (")", "]", "}"):
                depth -= 1
            elif token.type == tokenize.OP and token.string == "=" and depth == 0:
                line = lines[start + row - 1]
                if (value := line[column:].lstrip()).startswith(("!", "%")):
                    return Extent(start + row, names, len(line) - len(value))
    except (tokenize.TokenError, SyntaxError):
        pass  # Python will report it, in its own words.
    return Extent(len(lines), [])


def lacks_percent(line: str) -> bool:
    """True of `pip install x` and `cd ..`, but not of `time = 0` or `run (3)`."""
    name, rest = first_word(line)
    is_assigned = rest.lstrip("+-*/%&|^<>!").startswith("=")
    is_python = is_assigned or rest.startswith(("(", "[", ",", ":"))
    return name in WITHOUT_PERCENT.split() and not is_python


def timed(arguments: str) -> str:
    """The statement in `-n 10 f(3)`."""
    return OPTIONS.sub("", f"{arguments} ", count=1).strip()


def script_in(arguments: str) -> str:
    """The `helper` in `-i helper.py 3`."""
    return next((w.removesuffix(".py") for w in words_of(arguments) if w.endswith(".py")), "")


def magic_call(name: str, arguments: str) -> str:
    return f"get_ipython().run_line_magic({name!r}, {arguments!r})"


def skip(command: str, indent: str) -> str:
    """A command as a comment. Inside a block, something must take its place."""
    return f"pass  # {command}" if indent else f"# {command}"


def dedented(lines: list[str]) -> list[str]:
    """The lines without the indent of the first statement."""
    code = (line for line in lines if line.strip() and not line.lstrip().startswith("#"))
    indent = indent_of(next(code, ""))
    return [line.removeprefix(indent) for line in lines]


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip())]


def first_word(text: str) -> tuple[str, str]:
    word, _, rest = text.partition(" ")
    return word, rest.strip()


def words_of(arguments: str) -> list[str]:
    """A command's arguments, without the quotes or the `./` that a file's name may have."""
    return [word.strip("'\"").removeprefix("./") for word in arguments.split()]
