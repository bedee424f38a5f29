"""Write the generator `permutations(text)`, which yields every ordering of the letters of a text.

>>> list(permutations(""))
['']
>>> sorted(permutations("ab"))
['ab', 'ba']
>>> sorted(permutations("abc"))
['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
>>> len(set(permutations("abcde")))
120
"""


def permutations(text):
    if not text:
        yield ""
    for i, letter in enumerate(text):
        rest = text[:i] + text[i + 1 :]
        ...  # Yield letter followed by each ordering of rest.
