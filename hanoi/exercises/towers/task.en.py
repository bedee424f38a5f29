"""From moves to towers

Finish the generator `positions(n, source=0, target=2)`, which yields the start and then the
position after each move. A position is three lists, bottom disc first, and disc 0 is the
smallest.

>>> for towers in positions(1):
...     print(towers)
[[0], [], []]
[[], [], [0]]
"""

from hanoi import hanoi


def positions(n, source=0, target=2):
    towers = [[], [], []]
    towers[source] = list(range(n - 1, -1, -1))  # The discs from n - 1 down to 0.
    yield [list(tower) for tower in towers]  # A copy, as it will change.
    for start, end in hanoi(n, source, target):
        towers[end].append(towers[start].pop())  # SOLUTION: Move the top disc of start to end.
        yield [list(tower) for tower in towers]  # SOLUTION: Yield the new position.


for towers in positions(2):
    print(towers)
