"""
>>> power(2, 5)
32
>>> power(3, 4)
81
>>> power(7, 0)
1
"""
def power(x, n):
    if n == 0:
        return 1
    return x * power(x, n - 1)

def power(x, n):
    if n == 0:
        return 1
    half = power(x, n // 2)
    if n % 2 == 0:
        return half * half
    return x * half * half

def power(x, n):
    if n > 0:
        result = x * power(x, n - 1)
    else:
        result = 1
    return result
