"""
>>> search([1, 3, 5, 7, 9], 9, 0, 4)
4
>>> search([1, 3, 5, 7, 9], 1, 0, 4)
0
>>> search([1, 3, 5, 7, 9], 4, 0, 4)
-1
>>> search([2, 4, 6, 8], 6, 0, 3)
2
"""
def search(items, x, low, high):
    if low > high:
        return -1
    middle = (low + high) // 2
    if items[middle] == x:
        return middle
    if items[middle] < x:
        return search(items, x, middle + 1, high)
    return search(items, x, low, middle - 1)

def search(items, x, low, high):
    if high < low:
        return -1
    else:
        m = low + (high - low) // 2
        if x < items[m]:
            return search(items, x, low, m - 1)
        elif x > items[m]:
            return search(items, x, m + 1, high)
        else:
            return m
