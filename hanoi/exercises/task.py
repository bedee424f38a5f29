"""A task: one Python file, with a statement, a starter, doctest examples and perhaps a solution."""

import ast
import builtins
import doctest
import re
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import filterfalse
from typing import NamedTuple

from ..trace.functions import own_nodes
from .gaps import has_gap
from .markers import (
    HIDDEN,
    hand_out,
    hidden_blocks,
    marked_lines,
    marked_recursive,
    solution_blocks,
)
from .source import (
    BadTask,
    Documented,
    bound_by,
    comments_in,
    documented,
    names_in,
    parse,
)

MOST_EXAMPLES = 200


class Example(NamedTuple):
    written: doctest.Example
    line: int
    is_hidden: bool
    functions: tuple[str, ...]
    """The student's functions that it belongs to."""
    uses: frozenset[str]
    """Those that have a part in its result. If none has, it can't fail by her fault."""


Session = list[Example]
"""The examples of one docstring, which share their variables."""


@dataclass(frozen=True)
class Task:
    text: str

    @property
    def handed_out(self) -> str:
        return hand_out(self.text)

    @cached_property
    def definitions(self) -> dict[str, ast.stmt]:
        """The last top-level statement that gives each name a value, with the solution."""
        return definitions_in(self.text)

    @cached_property
    def docstrings(self) -> list[tuple[str, list[tuple[doctest.Example, int]]]]:
        """For each that has examples, the name of what holds it, and each example with its line."""
        tree = parse(self.text)
        holders = {
            owner: statement.name
            for statement in tree.body
            if isinstance(statement, ast.FunctionDef | ast.ClassDef)
            for owner in documented(statement)
        }
        found = ((holders.get(owner, ""), examples_of(owner)) for owner in documented(tree))
        return [(holder, examples) for holder, examples in found if examples]

    @cached_property
    def own(self) -> list[str]:
        """The names that are taken from a student's program. All others are the teacher's."""
        given, holders = definitions_in(self.handed_out), dict(self.docstrings)
        marked = marked_lines(self.text)
        gaps = {name for name, statement in given.items() if has_gap(statement)}
        functions = [name for name, statement in given.items() if is_definition(statement)]
        is_open = bool(gaps or marked)
        own = [
            name
            for name in given
            if name in gaps or (name in functions and (name in holders or not is_open))
        ]
        # The examples may call a function that the starter does not even begin.
        statement = (ast.get_docstring(parse(self.text)) or "").partition(">>>")[0]
        asked = {*re.findall(r"\w+", statement), *self.definitions}
        called = [name for name in self.free if name in self.called]
        unknown = [name for name in called if not hasattr(builtins, name)]
        return [*own, *(name for name in unknown if name in asked)] or unknown or called

    @cached_property
    def trees(self) -> list[ast.Module]:
        """Of the examples."""
        return [parse(each.source) for _, found in self.docstrings for each, _ in found]

    @cached_property
    def free(self) -> list[str]:
        """The names that the examples use, and that neither they nor the hand-out give a value."""
        nodes = [node for tree in self.trees for node in ast.walk(tree)]
        bound = {
            "_",
            *definitions_in(self.handed_out),
            *(n for t in self.trees for n in bound_by(t)),
        }
        bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
        used = (node.id for node in nodes if isinstance(node, ast.Name))
        return [name for name in dict.fromkeys(used) if name not in bound]

    @cached_property
    def called(self) -> set[str]:
        return {name for tree in self.trees for name in called_in(tree)}

    @cached_property
    def undefined(self) -> list[str]:
        """The names in the examples that only a student's program can give a value."""
        return [name for name in self.free if not hasattr(builtins, name)]

    @cached_property
    def sessions(self) -> list[Session]:
        hidden = hidden_blocks(self.text, parse(self.text))
        hidden += solution_blocks(comments_in(self.text))
        sessions = []
        for holder, found in self.docstrings:
            session, variables = [], dict[str, frozenset[str]]()
            for written, line in found:
                tree = parse(written.source)
                names = names_in(tree)
                named = self.own_among(names)
                carried = frozenset().union(*(variables.get(name, ()) for name in names))
                uses = frozenset(named) | carried
                changed = {*bound_by(tree), "_", *(names & {*variables, *self.definitions})}
                variables |= dict.fromkeys(filterfalse(self.is_function, changed), uses)
                owners = [holder] if holder in self.own else named or sorted(carried)
                is_hidden = any(line in block for block in hidden)
                session.append(Example(written, line, is_hidden, tuple(owners), uses))
            sessions.append(session)
        return sessions

    @cached_property
    def functions(self) -> list[str]:
        """What students write, as far as an example checks it."""
        checked = {name for each in self.examples for name in each.functions}
        return [name for name in self.own if name in checked]

    @property
    def examples(self) -> list[Example]:
        return [example for session in self.sessions for example in session]

    @cached_property
    def recursive(self) -> set[str]:
        """The functions that must call themselves."""
        return marked_recursive(self.text)

    @cached_property
    def written(self) -> set[str]:
        """The student's functions that are whole in the file, as are those that they call."""
        whole = {name for name, statement in self.definitions.items() if not has_gap(statement)}
        own = set(self.own)
        return {name for name in own if own.intersection(self.reached_from([name])) <= whole}

    @cached_property
    def unwritten(self) -> set[str]:
        """Those of which the hand-out leaves something to write."""
        given = definitions_in(self.handed_out)
        return {name for name in self.own if name not in given or has_gap(given[name])}

    @property
    def given_away(self) -> list[str]:
        """The functions to be checked that students get already written."""
        return [name for name in self.functions if name not in self.unwritten]

    @property
    def helpers(self) -> list[str]:
        """The teacher's own functions and classes, which students get too."""
        given = definitions_in(self.handed_out).items()
        return [name for name, each in given if is_definition(each) and name not in self.own]

    @cached_property
    def solved(self) -> set[str]:
        """Those for which the file has a solution. Code that is handed out may be there to mend."""
        own = set(self.own)
        return {
            n for n in self.written if own.intersection(self.reached_from([n])) <= self.unwritten
        }

    def recurses(self, name: str) -> bool:
        """Whether a function of the file, or one that it has or uses, can come to call itself."""
        used = (self.definitions.get(each) for each in self.reached_from([name]))
        nodes = (
            node for each in used if isinstance(each, ast.FunctionDef) for node in ast.walk(each)
        )
        functions = (node for node in nodes if isinstance(node, ast.FunctionDef))
        return any(each.name in self.reached_from(called_in(each)) for each in functions)

    def session_of(self, example: Example) -> Session:
        return next(session for session in self.sessions if example in session)

    def examples_for(self, name: str) -> list[Example]:
        """Its own, and those beside them that belong to no function, as an `import` does not."""
        sessions = (s for s in self.sessions if any(name in each.functions for each in s))
        return [
            each for s in sessions for each in s if name in each.functions or not each.functions
        ]

    def is_function(self, name: str) -> bool:
        """Whether a name is that of a function, and not of a class or a variable."""
        statement = self.definitions.get(name)
        return isinstance(statement, ast.FunctionDef) or (not statement and name in self.own)

    def gives_value(self, name: str) -> bool:
        """Whether the task's function returns or yields something, and is not there to print."""
        statement = self.definitions.get(name)
        if not isinstance(statement, ast.FunctionDef) or "print" in names_in(statement):
            return False
        nodes = list(own_nodes(statement))
        returns = any(isinstance(node, ast.Return) and is_value(node.value) for node in nodes)
        return returns or any(isinstance(node, ast.Yield | ast.YieldFrom) for node in nodes)

    def own_among(self, names: Iterable[str]) -> list[str]:
        """The student's functions that are among some names, or that a helper among them calls."""
        reached = self.reached_from(names, stops=self.own)
        return [name for name in self.own if name in reached]

    def reached_from(self, names: Iterable[str], stops: Iterable[str] = ()) -> list[str]:
        found = list(names)
        for name in found:  # The list grows as it is gone through.
            if name in self.definitions and name not in stops:
                found += names_in(self.definitions[name]).difference(found)
        return found


@lru_cache(4)
def read_task(text: str) -> Task:
    """Raises BadTask. Nothing in the file is run."""
    task = Task(text)
    hand_out(text)  # This refuses a marker that is out of place.
    if not 0 < len(task.examples) <= MOST_EXAMPLES:
        raise BadTask("many" if task.examples else "no_examples")
    if not task.functions:
        raise BadTask("no_functions")
    return task


def definitions_in(text: str) -> dict[str, ast.stmt]:
    statements = (each for each in parse(text).body if not is_trial(each))
    return {name: statement for statement in statements for name in bound_by(statement)}


def called_in(tree: ast.AST) -> set[str]:
    calls = (node.func for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {function.id for function in calls if isinstance(function, ast.Name)}


def is_trial(statement: ast.stmt) -> bool:
    """Whether a statement only tries the program out, as under `if __name__ == "__main__"`."""
    return isinstance(statement, ast.Expr) or (
        isinstance(statement, ast.If) and "__name__" in names_in(statement.test)
    )


def is_definition(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.FunctionDef | ast.ClassDef)


def is_value(node: ast.expr | None) -> bool:
    return not (node is None or (isinstance(node, ast.Constant) and node.value is None))


def examples_of(owner: Documented) -> list[tuple[doctest.Example, int]]:
    """Each with its line in the file."""
    start = owner.body[0].lineno
    lines = (ast.get_docstring(owner, clean=False) or "").split("\n")
    text = "\n".join("" if HIDDEN.search(line) else line for line in lines)
    try:
        examples = doctest.DocTestParser().get_examples(text)
    except ValueError as error:
        raise BadTask("bad_example", start) from error
    return [(each, start + each.lineno) for each in compiled(examples, start)]


def compiled(examples: list[doctest.Example], start: int) -> Iterator[doctest.Example]:
    """Those that are not skipped. One that does not compile is a BadTask."""
    for example in examples:
        if not example.options.get(doctest.SKIP):
            try:
                with warnings.catch_warnings(action="ignore"):
                    compile(parse(example.source), "<example>", "exec", dont_inherit=True)
            except (BadTask, SyntaxError) as error:
                raise BadTask("example_syntax", start + example.lineno) from error
            yield example
