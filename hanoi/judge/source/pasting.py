"""What pasting adds to a program, and how to take it out."""

import re

# What word processors and web pages put in the place of what was typed.
PLAIN = {
    **dict.fromkeys("“”„«»″", '"'),
    **dict.fromkeys("‘’‚′´", "'"),  # noqa: RUF001
    **dict.fromkeys("–—−", "-"),
    **dict.fromkeys("\u00a0\u2002\u2003\u2009\u202f\u3000", " "),
    **dict.fromkeys("\u200b\u2060\ufeff", ""),
    **{"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "…": "..."},
}
PIECE = re.compile(
    r"""
      (?P<sound> \#.* | \"\"\"[\s\S]*?\"\"\" | '''[\s\S]*?'''
               | "(?:\\.|[^"\\\n])*+" | '(?:\\.|[^'\\\n])*+' )
    | [“”„"] (?P<double> [^“”"\n]*+ ) [“”"]
    | [‘’'] (?P<single> [^‘’'\n]*+ ) [‘’']
    | [^\x00-\x7f]
    """,
    re.VERBOSE,
)
FENCE = re.compile(r"^\s*(```|~~~).*$", re.MULTILINE)
NOTEBOOK_COMMAND = re.compile(r"^(%%?|!)[A-Za-z].*", re.MULTILINE)
PROMPT = re.compile(r"^(>>>|\.\.\.)( |$)")


def paste_in(source: str, line: str) -> str | None:
    """The marks of pasting, if any, that explain a syntax error at this line."""
    if without_fences(source) != source:
        return "fences"
    if without_prompts(source) != source:
        return "prompts"
    if NOTEBOOK_COMMAND.match(line):
        return "notebook_commands"
    return "curly_quotes" if not line.isascii() and made_plain(source) != source else None


def repair(source: str) -> str:
    """The program without what a chat, a console, a notebook or a word processor has added.

    >>> print(repair('>>> print(n – 1, “a”, "“b”")'))
    print(n - 1, "a", "“b”")
    """
    return made_plain(without_commands(without_prompts(without_fences(source))))


def without_fences(source: str) -> str:
    """What is between Markdown's fences. Any words around them become comments."""
    if not FENCE.search(PIECE.sub("", source)):  # Fences inside a string are the program's own.
        return source
    first = FENCE.search(source)
    only_closes = len(FENCE.findall(source)) == 1 and first and not source[first.end() :].strip()
    lines, is_code = [], bool(only_closes)
    for line in source.split("\n"):
        if FENCE.match(line):
            is_code = not is_code
        else:
            lines.append(line if is_code or not line.strip() else f"# {line}")
    return "\n".join(lines)


def without_prompts(source: str) -> str:
    """What was typed in a session of Python's console. Its answers become comments."""
    if not re.search(r"^>>>", PIECE.sub("", source), re.MULTILINE):
        return source
    # Some consoles show no "..." before the lines of a block, and a file may end with a session.
    lines, has_begun = [], False
    for line in source.split("\n"):
        has_begun = has_begun or line.startswith(">>>")
        is_answer = has_begun and line[:1].strip() and not PROMPT.match(line)
        lines.append(f"# {line}" if is_answer else PROMPT.sub("", line))
    return "\n".join(lines)


def without_commands(source: str) -> str:
    """A notebook's commands become comments. The same lines inside a string are left alone."""
    commands = {found[0].rstrip() for found in NOTEBOOK_COMMAND.finditer(PIECE.sub("", source))}
    lines = source.split("\n")
    return "\n".join(f"# {line}" if line.rstrip() in commands else line for line in lines)


def made_plain(source: str) -> str:
    """The program with typographic marks made plain, except inside strings and comments."""

    def plain(piece: re.Match[str]) -> str:
        match piece.lastgroup:
            case "double":
                return f'"{piece["double"]}"'
            case "single":
                return f"'{piece['single']}'"
        return PLAIN.get(piece[0], piece[0])

    return PIECE.sub(plain, source)
