"""Flatten a list

Write the generator `flatten(items)`, which yields in order everything in a list, however many
lists deep it is. The function must call itself. `isinstance(item, list)` tells whether an item
is a list.

>>> list(flatten([]))
[]
>>> list(flatten([1, 2]))
[1, 2]
>>> list(flatten([1, [2, [3]], 4]))
[1, 2, 3, 4]
>>> next(flatten([[7], 8]))
7

### BEGIN HIDDEN TESTS
>>> list(flatten([[], [[]], [[[5]]]]))
[5]
>>> list(flatten(["ab", ["c", [0, None]]]))
['ab', 'c', 0, None]

### END HIDDEN TESTS
"""


def flatten(items):  # recursive
    ### BEGIN SOLUTION
    for item in items:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item
    ### END SOLUTION


print(*flatten([1, [2, [3]], 4]))
