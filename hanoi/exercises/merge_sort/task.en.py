"""Merge sort

Write `merge_sort(items)`, which returns a sorted list. It must call itself to sort each half.
`merge` then makes one sorted list of the two.

>>> merge_sort([])
[]
>>> merge_sort([2, 1])
[1, 2]
>>> merge_sort([3, 1, 3, 2])
[1, 2, 3, 3]
>>> merge_sort([5, 9, 0, 7, 2, 8, 4])
[0, 2, 4, 5, 7, 8, 9]

### BEGIN HIDDEN TESTS
>>> merge_sort([4])
[4]
>>> merge_sort([0, -2, 6, -2, 1])
[-2, -2, 0, 1, 6]
>>> merge_sort(list(range(40, 0, -1))) == list(range(1, 41))
True

### END HIDDEN TESTS
"""


def merge(left, right):
    merged = []
    while left and right:
        merged.append(left.pop(0) if left[0] <= right[0] else right.pop(0))
    return merged + left + right


def merge_sort(items):  # recursive
    ### BEGIN SOLUTION
    if len(items) < 2:
        return list(items)
    middle = len(items) // 2
    return merge(merge_sort(items[:middle]), merge_sort(items[middle:]))
    ### END SOLUTION


print(merge_sort([5, 9, 0, 7, 2, 8, 4, 1]))
