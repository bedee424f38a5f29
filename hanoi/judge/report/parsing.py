"""JSON from a sender we don't trust → dataclasses of exactly the declared types."""

import dataclasses
import json
import re
from contextlib import suppress
from functools import cache
from itertools import accumulate
from typing import Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints

from .. import limits

T = TypeVar("T")

MAX_NESTING = 10
MAX_NUMBER = 1_000_000_000
STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def load(kind: type[T], text: str) -> T:
    """The `kind` of dataclass that `text` spells out. Anything else is a ValueError."""
    if not isinstance(text, str) or len(text) > limits.REPORT:
        raise ValueError("not a text of a sensible length")
    # Deep nesting would overflow the parser's stack, which kills a browser's interpreter.
    brackets = re.findall(r"[][{}]", STRING.sub("", text))
    if max(accumulate(1 if mark in "[{" else -1 for mark in brackets), default=0) > MAX_NESTING:
        raise ValueError("nested too deeply")
    return cast(T, convert(kind, json.loads(text)))


def convert(kind: Any, value: object) -> object:
    """`value` as the type `kind`: a text, a count, a flag, or something built of those."""
    if kind is str and isinstance(value, str) and len(value) <= limits.SHOWN_PICTURE:
        return value.encode(errors="replace").decode()  # Half a surrogate pair can't be printed.
    if kind is int and type(value) is int and 0 <= value <= MAX_NUMBER:
        return value
    if kind is bool and isinstance(value, bool):
        return value
    origin, parts, fields = anatomy(kind)
    if fields and isinstance(value, dict) and value.keys() <= fields.keys():
        with suppress(TypeError):  # What was stored before a field was added takes its default.
            return kind(**{name: convert(fields[name], value[name]) for name in value})
    if origin is Literal and value in parts:
        return value
    if origin is dict and isinstance(value, dict) and len(value) <= limits.SHOWN_ITEMS:
        return {convert(parts[0], key): convert(parts[1], item) for key, item in value.items()}
    if origin is tuple and isinstance(value, list) and len(value) <= limits.MOVES:
        kinds = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple(convert(*pair) for pair in zip(kinds, value, strict=True))
    if type(None) in parts:
        return None if value is None else convert(parts[0], value)
    raise ValueError(f"expected {kind}")


@cache
def anatomy(kind: Any) -> tuple[object, tuple[Any, ...], dict[str, Any]]:
    """What a type is made of: for `tuple[int, str]`, tuple and its parts; for a class, fields."""
    fields = get_type_hints(kind) if dataclasses.is_dataclass(kind) else {}
    return get_origin(kind), get_args(kind), fields
