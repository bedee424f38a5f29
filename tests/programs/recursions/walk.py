"""
>>> list(walk(Node(2, Node(1), Node(3))))
[1, 2, 3]
>>> list(walk(Node(4, Node(2, Node(1), Node(3)), Node(5))))
[1, 2, 3, 4, 5]
"""
class Node:
    def __init__(self, value, left=None, right=None):
        self.value, self.left, self.right = value, left, right

def walk(node):
    if node is None:
        return
    yield from walk(node.left)
    yield node.value
    yield from walk(node.right)

def walk(node):
    if node is None:
        return []
    return walk(node.left) + [node.value] + walk(node.right)

def walk(node):
    if node is not None:
        for value in walk(node.left):
            yield value
        yield node.value
        for value in walk(node.right):
            yield value
