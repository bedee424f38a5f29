"""
>>> list(flatten([1, [2, [3]], 4]))
[1, 2, 3, 4]
>>> list(flatten([[], [[5, 6]]]))
[5, 6]
"""
def flatten(items):
    for item in items:
        if isinstance(item, list):
            yield from flatten(item)
        else:
            yield item

def flatten(items):
    flat = []
    for item in items:
        if isinstance(item, list):
            flat.extend(flatten(item))
        else:
            flat.append(item)
    return flat

def flatten(items):
    if len(items) == 0:
        return []
    if isinstance(items[0], list):
        return flatten(items[0]) + flatten(items[1:])
    return [items[0]] + flatten(items[1:])

def flatten(items, flat=None):
    flat = [] if flat is None else flat
    for item in items:
        if isinstance(item, list):
            flatten(item, flat)
        else:
            flat.append(item)
    return flat
