"""How `interact` reads its arguments, and the values that each of its sliders offers."""

from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import ceil, floor
from typing import Any

from ..functions import signature_of
from ..record import Interaction

MOST_OPTIONS = 2_048
"""A slider with more values than this takes longer steps."""
FOR_TYPE = {int: "IntText", float: "FloatText", str: "Text", bool: "Checkbox"}


def settings_for(
    function: Callable[..., object], given: Mapping[str, object]
) -> dict[str, tuple[object, object]]:
    """The setting and the default of each parameter. A name that it does not take is ignored."""
    found: dict[str, tuple[object, object]] = {}
    for name, parameter in signature_of(function).parameters.items():
        default = None if parameter.default is parameter.empty else parameter.default
        types = [each for each in FOR_TYPE if parameter.annotation in (each, each.__name__)]
        if parameter.kind is parameter.VAR_KEYWORD:
            found |= {key: (value, None) for key, value in given.items() if key not in found}
        elif name in given or default is not None:
            found[name] = (given.get(name, default), default)
        elif types:
            found[name] = (types[0], None)
        elif parameter.default is parameter.empty and parameter.kind != parameter.VAR_POSITIONAL:
            raise ValueError(f"cannot find widget or abbreviation for argument: {name!r}")
    return found


def abbreviated(setting: Any, default: object) -> tuple[str, dict[str, object]]:
    """The kind of widget that a setting stands for, and its values.

    >>> abbreviated((0, 5), None)
    ('IntSlider', {'value': 2, 'min': 0, 'max': 5, 'step': 1})
    """
    match setting:
        case type() if setting in FOR_TYPE:
            return FOR_TYPE[setting], {}
        case bool():
            return "Checkbox", {"value": setting}
        case str():
            return "Text", {"value": setting}
        case int() | float():
            ends = sorted((-setting, 3 * setting)) if setting else (setting, 1)
            return abbreviated(tuple(ends), setting)
        case tuple() if len(setting) in (2, 3) and all(isinstance(n, int | float) for n in setting):
            is_whole = all(isinstance(number, int) for number in setting)
            low, high, step = (*setting, 1 if is_whole else 0.1)[:3]
            values = steps(low, high, step)
            middle = values[(len(values) - 1) // 2]
            value = default if isinstance(default, int | float) else middle
            kind = "IntSlider" if is_whole else "FloatSlider"
            return kind, {"value": value, "min": low, "max": high, "step": step}
        case Iterable():
            options = setting if isinstance(setting, Mapping) else [*islice(setting, MOST_OPTIONS)]
            start = {"value": default} if default in offered(options) else {}
            return "Dropdown", {"options": options, **start}
    raise ValueError(f"{setting!r} cannot be transformed to a widget")


def steps(low: float, high: float, step: float | None) -> list[float]:
    step = step or 1
    count = floor(round((high - low) / step, 9))
    if count < 0:
        raise ValueError(f"max must be greater than min: (min={low}, max={high})")
    stride = ceil((count + 1) / MOST_OPTIONS)
    return [round(low + index * step, 9) for index in [*range(0, count, stride), count]]


def offered(options: Any) -> list[object]:
    """The values in a list's options, which may each come with a label."""
    if isinstance(options, Mapping):
        return list(options.values())
    if all(isinstance(option, tuple | list) and len(option) == 2 for option in options):
        return [value for _, value in options]
    return list(options)


def interaction(
    function: Callable[..., object], choices: dict[str, list[object]], values: Mapping[str, object]
) -> Interaction:
    """Each slider starts at its widget's value."""
    starts = {
        name: options.index(values[name]) if values[name] in options else 0
        for name, options in choices.items()
    }
    return Interaction(function, choices, starts)
