"""
>>> merge_sort([2, 1])
[1, 2]
>>> merge_sort([5, 9, 0, 7, 2])
[0, 2, 5, 7, 9]
"""
def merge(a, b):
    return sorted(a + b)

def merge_sort(items):
    if len(items) <= 1:
        return items
    middle = len(items) // 2
    return merge(merge_sort(items[:middle]), merge_sort(items[middle:]))

def merge_sort(items):
    if len(items) < 2:
        return items
    half = len(items) // 2
    left = merge_sort(items[:half])
    right = merge_sort(items[half:])
    return merge(left, right)
