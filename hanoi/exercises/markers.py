"""The markers in a task file, and the hand-out that is left without what they mark.

    ### BEGIN SOLUTION ... ### END SOLUTION            lines that students write
    total = a + b  # SOLUTION: Add them.               one such line
    ### BEGIN HIDDEN TESTS ... ### END HIDDEN TESTS    examples that students do not see

A marker that is out of place is refused, so that a slip never hands out a solution.
"""

import ast
import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

from ..trace.functions import own_nodes
from ..trace.hooks import is_text
from .source import BadTask, Comment, comments_in, docstring_lines, parse

BLOCK = re.compile(r"#+\s*(?P<edge>BEGIN|END)[ _]+SOLU(?:TIONS?|CI[OÓ]N)\b.*", re.IGNORECASE)
LINE = re.compile(r"#+\s*SOLU(?:TION|CI[OÓ]N)\b(?:\s*:\s*(?P<text>.*))?")
HIDDEN = re.compile(r"(?:>>> )?#+ *(?P<edge>BEGIN|END)[ _]+HIDDEN\w*(?: +\w+)?", re.IGNORECASE)
RECURSIVE = re.compile(r"#+\s*recursiv[ea]\b[ \t]*", re.IGNORECASE)


class Edit(NamedTuple):
    """Text to put between two places. Each is a line, from 1, and a column in bytes."""

    start: tuple[int, int]
    end: tuple[int, int]
    text: str


@lru_cache(32)
def hand_out(text: str) -> str:
    """The file as students get it.

    >>> print(hand_out("def double(n):\\n    return 2 * n  # SOLUTION: Twice n."))
    def double(n):
        return ...  # Twice n.
    """
    tree, comments = parse(text), comments_in(text)
    blocks = list(solution_blocks(comments))
    removed = [*blocks, *hidden_blocks(text, tree)]
    edits = [without_block(text, tree, block) for block in blocks]
    edits += [without_hidden(text, block) for block in removed[len(blocks) :]]
    for comment in comments:
        if LINE.search(comment.text) and not any(comment.line in each for each in removed):
            edits += without_line(tree, comment)
    left = edited(text, edits)
    try:
        parse(left)
    except BadTask as error:  # A block holds only a part of some statement.
        raise BadTask("marker", min(edits).start[0]) from error
    return left


def unmarked(text: str) -> str:
    """The file with its solution, and without the markers round it."""
    edits = []
    for line, column, comment in comments_in(text):
        if BLOCK.match(comment):
            edits.append(Edit((line, 0), (line + 1, 0), ""))
        elif LINE.match(comment):
            edits.append(Edit((line, column), (line, column + len(comment.encode())), ""))
    return "\n".join(line.rstrip() for line in edited(text, edits).split("\n"))


def revealed(text: str) -> str:
    """The file with no example hidden."""
    return HIDDEN.sub("", text)


def marked_lines(text: str) -> set[int]:
    """The lines of the solution."""
    comments = comments_in(text)
    single = {comment.line for comment in comments if LINE.search(comment.text)}
    return single.union(*solution_blocks(comments))


def solution_blocks(comments: list[Comment]) -> Iterator[range]:
    found = ((each.line, BLOCK.match(each.text)) for each in comments)
    return paired([(line, marker["edge"]) for line, marker in found if marker])


def hidden_blocks(text: str, tree: ast.Module) -> list[range]:
    found = enumerate(map(HIDDEN.search, text.split("\n")), 1)
    blocks = list(paired([(line, marker["edge"]) for line, marker in found if marker]))
    docstrings = docstring_lines(tree)
    for block in blocks:
        if not any(block[0] in lines and block[-1] in lines for lines in docstrings):
            raise BadTask("hidden_code", block[0])
    return blocks


def paired(edges: list[tuple[int, str]]) -> Iterator[range]:
    """The lines from each BEGIN to its END."""
    begin = None
    for line, edge in edges:
        if (edge.upper() == "BEGIN") != (begin is None):
            raise BadTask("unpaired", begin or line)
        if begin:
            yield range(begin, line + 1)
        begin = None if begin else line
    if begin:
        raise BadTask("unpaired", begin)


def without_block(text: str, tree: ast.Module, block: range) -> Edit:
    lines = text.split("\n")
    inside = [n for n in ast.walk(tree) if isinstance(n, ast.stmt) and n.lineno in block]
    first = lines[min((node.lineno for node in inside), default=block[0]) - 1]
    indent = first.removesuffix(first.lstrip())
    inner = {part for n in inside if isinstance(n, ast.FunctionDef) for part in own_nodes(n)}
    returns = any(isinstance(n, ast.Return) and n.value and n not in inner for n in inside)
    gap = "return ..." if returns else "..."
    return Edit((block[0], 0), (block[-1], len(lines[block[-1] - 1].encode())), indent + gap)


def without_hidden(text: str, block: range) -> Edit:
    """The docstring may open or close on the line of a marker."""
    lines = text.split("\n")
    first, last = lines[block[0] - 1], lines[block[-1] - 1]
    before = HIDDEN.split(first)[0]
    after = re.sub(r"^[^'\"]*", "", HIDDEN.split(last)[-1])
    if after or before.strip():
        return Edit((block[0], 0), (block[-1], len(last.encode())), before + after)
    follows_blank = not lines[block[0] - 2].strip()
    starts = block[0] - 1 if follows_blank and lines[block[-1]].strip(" '\"") == "" else block[0]
    return Edit((starts, 0), (block[-1] + 1, 0), "")


def without_line(tree: ast.Module, comment: Comment) -> list[Edit]:
    """Gaps in place of what the marked line works out, with the marker's text as the comment."""
    line, column, marker = comment
    gaps = [gap for node in ast.walk(tree) if (gap := gap_in(node, line))]
    if not gaps:
        raise BadTask("marker", line)
    note = next(LINE.finditer(marker))["text"]
    edits = [Edit(start_of(gap), end_of(gap), "...") for gap in gaps]
    end = max(edit.end for edit in edits)
    if end[0] > line:  # The comment is inside the gap.
        return edits
    start = line, column
    return [*edits, Edit(start, (line, column + len(marker.encode())), f"# {note}" if note else "")]


def gap_in(node: ast.AST, line: int) -> ast.expr | ast.stmt | None:
    """The part of a statement that a marker on this line hides."""
    match node:
        case ast.If(test) | ast.While(test) | ast.For(iter=test):
            return test if node.lineno <= line <= end_of(test)[0] else None
        case ast.stmt() if hasattr(node, "body") or isinstance(node, ast.Match):
            return None
        case ast.stmt() if node.lineno <= line <= end_of(node)[0]:
            keeps_start = isinstance(node, ast.Assign | ast.AugAssign | ast.AnnAssign | ast.Return)
            return getattr(node, "value", None) or node if keeps_start else node
    return None


def start_of(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return node.lineno, node.col_offset


def end_of(node: ast.expr | ast.stmt) -> tuple[int, int]:
    return node.end_lineno or 0, node.end_col_offset or 0


def edited(text: str, edits: list[Edit]) -> str:
    """An edit that lies inside another is left out."""
    lines = [line.encode(errors="replace") for line in text.split("\n")]
    outer = [a for a in edits if not any(b.start < a.start and a.end <= b.end for b in edits)]
    for (first, start), (last, end), new in sorted(set(outer), reverse=True):
        rest = lines[last - 1][end:] if last <= len(lines) else b""
        joined = lines[first - 1][:start] + new.encode(errors="replace") + rest
        lines[first - 1 : last] = [joined.rstrip()]
    return b"\n".join(lines).decode()


def marked_recursive(text: str) -> set[str]:
    """The functions that have `# recursive` on their `def`."""
    marked = {each.line for each in comments_in(text) if RECURSIVE.search(each.text)}
    return {node.name for node in headed(text) if marked.intersection(heading_lines(node))}


def with_recursive(text: str, name: str, marker: str) -> str:
    """The file with this comment on a function's `def`. An empty one takes the marker away."""
    lines, comments = text.split("\n"), {each.line: each.text for each in comments_in(text)}
    for node in (node for node in headed(text) if node.name == name):
        for line in heading_lines(node):
            comment = comments.get(line, "")
            others = RECURSIVE.sub("", comment).strip()
            ours = marker if line == node.lineno else ""
            parts = lines[line - 1].removesuffix(comment).rstrip(), ours, others
            lines[line - 1] = "  ".join(filter(None, parts))
    return "\n".join(lines)


def with_solutions_marked(text: str, names: Collection[str]) -> str:
    """The file with all the code of these functions, and of their methods, marked as solution."""
    lines = text.split("\n")
    tops = (node for node in headed(text) if node.name in names)
    parts = (top.body if isinstance(top, ast.ClassDef) else [top] for top in tops)
    for function in reversed([n for part in parts for n in part if isinstance(n, ast.FunctionDef)]):
        body = function.body[1:] if is_text(function.body[0]) else function.body
        if body and body[0].lineno in heading_lines(function):
            lines[body[-1].lineno - 1] += "  # SOLUTION"
        elif body:
            start = body[0].lineno - 1
            while lines[start - 1].lstrip().startswith(("#", "@")):
                start -= 1
            indent = lines[body[0].lineno - 1][: body[0].col_offset]
            lines.insert(end_of(function)[0], f"{indent}### END SOLUTION")
            lines.insert(start, f"{indent}### BEGIN SOLUTION")
    return "\n".join(lines)


def headed(text: str) -> list[ast.FunctionDef | ast.ClassDef]:
    return [node for node in parse(text).body if isinstance(node, ast.FunctionDef | ast.ClassDef)]


def heading_lines(node: ast.FunctionDef | ast.ClassDef) -> range:
    """A `def` may take several."""
    parts = ast.walk(node.args) if isinstance(node, ast.FunctionDef) else ()
    last = max((getattr(part, "end_lineno", 0) for part in parts), default=0)
    closes = last + 1 if node.lineno < last < node.body[0].lineno - 1 else last
    return range(node.lineno, max(node.lineno, closes) + 1)
