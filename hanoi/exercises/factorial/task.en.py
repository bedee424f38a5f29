"""Write `factorial(n)`, which returns 1 × 2 × … × n. The function must call itself.

>>> factorial(0)
1
>>> factorial(1)
1
>>> factorial(4)
24
>>> factorial(10)
3628800
"""


def factorial(n):
    if n == 0:
        return 1
    return ...  # Use the factorial of n - 1.
