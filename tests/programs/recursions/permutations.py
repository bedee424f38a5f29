"""
>>> sorted(permutations("ab"))
['ab', 'ba']
>>> sorted(permutations("abc"))
['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
"""
def permutations(text):
    if len(text) == 0:
        yield ""
    for i in range(len(text)):
        for rest in permutations(text[:i] + text[i + 1:]):
            yield text[i] + rest

def permutations(text):
    if len(text) <= 1:
        return [text]
    found = []
    for rest in permutations(text[1:]):
        for i in range(len(rest) + 1):
            found.append(rest[:i] + text[0] + rest[i:])
    return found

def permutations(text):
    if len(text) == 0:
        return [""]
    return [c + rest for i, c in enumerate(text) for rest in permutations(text[:i] + text[i + 1:])]
