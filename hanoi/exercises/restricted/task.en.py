"""Only some moves

Now only these moves are allowed: 0 → 1, 1 → 0, 1 → 2, 2 → 1. Write
`hanoi(n, source=0, target=2)`, which yields or returns the fewest moves from any peg to any
other.

>>> list(hanoi(1))
[(0, 1), (1, 2)]
"""

ALLOWED = [(0, 1), (1, 0), (1, 2), (2, 1)]


def hanoi(n, source=0, target=2):
    if n == 0:
        return
    spare = ({0, 1, 2} - {source, target}).pop()
    if (source, target) in ALLOWED:
        yield from hanoi(n - 1, source, spare)
        yield source, target
        yield from hanoi(n - 1, spare, target)
    else:
        # The largest disc may not go straight there.
        ### BEGIN SOLUTION
        yield from hanoi(n - 1, source, target)
        yield source, spare
        yield from hanoi(n - 1, target, source)
        yield spare, target
        yield from hanoi(n - 1, source, target)
        ### END SOLUTION


print(*hanoi(2))
