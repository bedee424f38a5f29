"""Permutations

Write the generator `permutations(text)`, which yields every ordering of the letters of a text.
The function must call itself.

>>> list(permutations(""))
['']
>>> sorted(permutations("ab"))
['ab', 'ba']
>>> sorted(permutations("abc"))
['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
>>> len(set(permutations("abcde")))
120

### BEGIN HIDDEN TESTS
>>> next(permutations("z"))
'z'
>>> sorted(permutations("sol"))
['los', 'lso', 'ols', 'osl', 'slo', 'sol']
>>> len(list(permutations("wxyz")))
24

### END HIDDEN TESTS
"""


def permutations(text):  # recursive
    ### BEGIN SOLUTION
    if not text:
        yield ""
    for i, letter in enumerate(text):
        for rest in permutations(text[:i] + text[i + 1 :]):
            yield letter + rest
    ### END SOLUTION


print(*permutations("abc"))
