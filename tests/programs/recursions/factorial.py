"""
>>> factorial(0)
1
>>> factorial(1)
1
>>> factorial(5)
120
"""
def factorial(n):
    if n == 0:
        return 1
    return n * factorial(n - 1)

def factorial(n):
    if n <= 1:
        return 1
    else:
        smaller = factorial(n - 1)
        return n * smaller

def factorial(n):
    return 1 if n < 2 else factorial(n - 1) * n

def factorial(n, product=1):
    if n == 0:
        return product
    return factorial(n - 1, product * n)
