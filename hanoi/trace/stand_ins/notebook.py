"""Stand-ins for the little of IPython and ipywidgets that a first course uses."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil, floor
from types import ModuleType
from typing import Any

from ..functions import signature_of
from ..record import Interaction
from ..recorder import Recorder

MOST_OPTIONS = 2_048
"""A slider with more values than this takes longer steps."""
SVG_START = re.compile(r"\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<svg\b", re.DOTALL)


@dataclass
class SVG:
    data: str = ""

    def _repr_svg_(self) -> str:
        return self.data


@dataclass
class Widget:
    options: list[object]
    value: object = None

    def __post_init__(self) -> None:
        if not self.options:
            raise ValueError("there are no options to choose from")
        self.start = self.options.index(self.value) if self.value in self.options else 0


def picture_of(value: object) -> str | None:
    """The text of an SVG, or of something that a notebook would show as one."""
    if not isinstance(value, type) and hasattr(type(value), "_repr_svg_"):
        value = value._repr_svg_()  # type: ignore[attr-defined]
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return str(value) if isinstance(value, str) and SVG_START.match(value) else None


def slider(value: Any = None, min: Any = 0, max: Any = 100, step: Any = None, **_: Any) -> Widget:
    """`IntSlider` or `FloatSlider`."""
    is_whole = all(isinstance(number, int) for number in (min, max, step or 1))
    step = step or (1 if is_whole else 0.1)
    steps = (max - min) // step if is_whole else floor(round((max - min) / step, 9))
    if steps < 0:
        raise ValueError(f"max must be greater than min: (min={min}, max={max})")
    stride = ceil((steps + 1) / MOST_OPTIONS)
    options = [round(min + index * step, 9) for index in [*range(0, steps, stride), steps]]
    return Widget(options, options[0] if value is None else value)


def widget_for(name: str, setting: object, default: object) -> Widget:
    """What `interact` makes of an argument such as `n=(0, 400)`."""
    match setting:
        case Widget():
            return setting
        case bool():
            return Widget([False, True], setting)
        case int() | float():
            ends = sorted((-setting, 3 * setting)) if setting else (0, 1)
            return slider(setting, *ends)
        case tuple() if len(setting) in (2, 3) and all(isinstance(n, int | float) for n in setting):
            options = slider(None, *setting).options
            return Widget(options, default if default in options else middle(options))
        case str():
            return Widget([setting])
        case Mapping():
            return Widget(list(setting.values()), default)
        case Iterable():
            return Widget([v for v, _ in zip(setting, range(MOST_OPTIONS), strict=False)], default)
    raise ValueError(f"cannot find widget or abbreviation for argument: {name!r}")


def middle(options: list[object]) -> object:
    return options[(len(options) - 1) // 2]


def interaction(function: Callable[..., object], settings: Mapping[str, object]) -> Interaction:
    """A slider for each parameter: from its setting, or else from its default."""
    signature = signature_of(function)
    signature.bind(**settings)  # A name that is misspelt or left out is a TypeError.
    defaults = {n: p.default for n, p in signature.parameters.items() if p.default is not p.empty}
    usable = {name: value for name, value in defaults.items() if value is not None}
    order = [*signature.parameters, *settings]
    given = sorted((usable | dict(settings)).items(), key=lambda item: order.index(item[0]))
    widgets = {name: widget_for(name, setting, defaults.get(name)) for name, setting in given}
    return Interaction(
        function,
        {name: widget.options for name, widget in widgets.items()},
        {name: widget.start for name, widget in widgets.items()},
    )


def notebook_modules(recorder: Recorder) -> dict[str, ModuleType]:
    def display(*values: object, **_: object) -> None:
        for value in values:
            picture = None if type(value) is str else picture_of(value)
            if picture:
                recorder.trace.pictures.append(picture)
            elif value is not None:
                print(repr(value))

    def interact(function: Callable[..., object] | None = None, /, **settings: object) -> object:
        if function is None:  # As a decorator with arguments.
            return partial(interact, **settings)
        recorder.trace.interactions.append(interaction(function, settings))
        return function

    interact.__qualname__ = "interact"  # As an error will name it.

    def choice(options: Iterable[object] = (), value: object = None, **_: object) -> Widget:
        return widget_for("options", list(options), value)

    showing = module("IPython.display", SVG=SVG, HTML=SVG, display=display, display_svg=display)
    vars(showing)["clear_output"] = lambda *_, **__: recorder.trace.pictures.clear()
    widgets = module("ipywidgets", fixed=lambda value: Widget([value]), Dropdown=choice)
    vars(widgets).update(interact=interact, interact_manual=interact, widgets=widgets)
    vars(widgets).update(IntSlider=slider, FloatSlider=slider, SelectionSlider=choice)
    package = module("IPython", display=showing, __path__=[])
    return {each.__name__: each for each in (package, showing, widgets)}


def module(name: str, **contents: object) -> ModuleType:
    made = ModuleType(name)
    vars(made).update(contents)
    return made
