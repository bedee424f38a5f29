"""Write `merge_sort(items)`, which returns a sorted list. Sort each half, and then merge the two.

>>> merge_sort([])
[]
>>> merge_sort([2, 1])
[1, 2]
>>> merge_sort([3, 1, 3, 2])
[1, 2, 3, 3]
>>> merge_sort([5, 9, 0, 7, 2, 8, 4])
[0, 2, 4, 5, 7, 8, 9]
"""


def merge(left, right):
    merged = []
    while left and right:
        merged.append(left.pop(0) if left[0] <= right[0] else right.pop(0))
    return merged + left + right


def merge_sort(items):
    if len(items) < 2:
        return list(items)
    middle = len(items) // 2
    return ...  # Merge the two halves, each sorted.
