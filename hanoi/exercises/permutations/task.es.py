"""Permutaciones

Escribe el generador `permutaciones(texto)`, que produce todas las ordenaciones de las letras de
un texto. La función tiene que llamarse a sí misma.

>>> list(permutaciones(""))
['']
>>> sorted(permutaciones("ab"))
['ab', 'ba']
>>> sorted(permutaciones("abc"))
['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
>>> len(set(permutaciones("abcde")))
120

### BEGIN HIDDEN TESTS
>>> next(permutaciones("z"))
'z'
>>> sorted(permutaciones("sol"))
['los', 'lso', 'ols', 'osl', 'slo', 'sol']
>>> len(list(permutaciones("wxyz")))
24

### END HIDDEN TESTS
"""


def permutaciones(texto):  # recursiva
    ### BEGIN SOLUTION
    if not texto:
        yield ""
    for i, letra in enumerate(texto):
        for resto in permutaciones(texto[:i] + texto[i + 1 :]):
            yield letra + resto
    ### END SOLUTION


print(*permutaciones("abc"))
