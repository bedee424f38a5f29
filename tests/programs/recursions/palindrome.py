"""
>>> palindrome("level")
True
>>> palindrome("noon")
True
>>> palindrome("moon")
False
>>> palindrome("abca")
False
"""
def palindrome(s):
    if len(s) <= 1:
        return True
    return s[0] == s[-1] and palindrome(s[1:-1])

def palindrome(s):
    if len(s) < 2:
        return True
    if s[0] != s[-1]:
        return False
    return palindrome(s[1:-1])

def palindrome(s):
    if len(s) < 2:
        return True
    elif s[0] == s[-1]:
        inside = s[1:-1]
        return palindrome(inside)
    else:
        return False
