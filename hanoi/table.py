"""A solution as CSV, for the page and the command line."""

from collections.abc import Iterator

from .solver import Solution, disc_moved


def csv_lines(solution: Solution) -> Iterator[str]:
    """A header, then a line for each move. Moves and discs count from 1, as on the board."""
    yield "move,disc,from,to\n"
    for number, (source, target) in enumerate(solution, 1):
        yield f"{number},{disc_moved(number) + 1},{source},{target}\n"
