"""Escribe el generador `permutaciones(texto)`, que entrega todas las ordenaciones de las letras de un
texto.

>>> list(permutaciones(""))
['']
>>> sorted(permutaciones("ab"))
['ab', 'ba']
>>> sorted(permutaciones("abc"))
['abc', 'acb', 'bac', 'bca', 'cab', 'cba']
>>> len(set(permutaciones("abcde")))
120
"""


def permutaciones(texto):
    if not texto:
        yield ""
    for i, letra in enumerate(texto):
        resto = texto[:i] + texto[i + 1 :]
        ...  # Entrega letra seguida de cada ordenación de resto.
