"""Numbers as people type them."""


def read_number(text: str, least: int, most: int) -> int:
    """A whole number in range, its digits grouped or not. Anything else is a ValueError."""
    first, *groups = text.replace(",", " ").replace(".", " ").split() or [""]
    digits = first + "".join(groups)
    plain = digits.isascii() and digits.isdigit() and all(len(group) == 3 for group in groups)
    if not (plain and len(digits) < 40 and least <= int(digits) <= most):
        raise ValueError(text)
    return int(digits)
