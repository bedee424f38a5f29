"""A stand-in for ipywidgets. A widget holds its values, and tells its observers of a change."""

from collections.abc import Callable, Mapping
from types import ModuleType, SimpleNamespace
from typing import Any, ClassVar

from . import names
from .frontend import Frontend, do_nothing, made_up_values, package
from .notebook import Unseen, notebook_names
from .sliders import MOST_OPTIONS, abbreviated, interaction, offered, settings_for, steps

Handler = Callable[[Any], object]


class TraitChange(dict[str, object]):
    """What an observer is given. Both `change.new` and `change["new"]` work."""

    def __getattr__(self, name: str) -> object:
        if name not in self:
            raise AttributeError(name)
        return self[name]


class Widget(Unseen):
    _made_up: ClassVar[Callable[[str], Any]]
    _positional: ClassVar[tuple[str, ...]] = ("value",)
    _observers: tuple[tuple[Handler, object], ...] = ()
    _clicked: tuple[Handler, ...] = ()
    value: Any
    description, disabled = "", False

    def __init__(self, *arguments: object, **settings: object) -> None:
        vars(self).update(zip(self._positional, arguments, strict=False), **settings)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name in names.WIDGET_ORDERS.split():
            return do_nothing
        return type(self)._made_up(f"ipywidgets.{type(self).__name__}.{name}")

    def __setattr__(self, name: str, new: object) -> None:
        handlers = [handler for handler, watched in self._observers if watched in (name, None)]
        old = getattr(self, name, None) if handlers else None
        super().__setattr__(name, new)
        if handlers and not name.startswith("_") and old != new:
            for handler in handlers:
                handler(TraitChange(name=name, old=old, new=new, owner=self, type="change"))

    def observe(self, handler: Handler, names: Any = None, type: str = "change") -> None:
        watched = names if isinstance(names, list | tuple) else [names]
        self._observers += tuple((handler, name) for name in watched)

    def unobserve(self, handler: Handler, names: object = None, type: str = "change") -> None:
        self._observers = tuple(each for each in self._observers if each[0] != handler)

    def on_click(self, callback: Handler, remove: bool = False) -> None:
        others = tuple(each for each in self._clicked if each != callback)
        self._clicked = others if remove else (*others, callback)

    def click(self) -> None:
        for callback in self._clicked:
            callback(self)

    def _choices(self) -> list[object]:
        """The values that a user could give it."""
        return [False, True] if isinstance(self.value, bool) else [self.value]


class Bounded(Widget):
    """A number between two ends, such as a slider's."""

    _positional = ("value", "min", "max", "step")
    value, min, max, step = 0, 0, 100, 1

    def __init__(self, *arguments: object, **settings: object) -> None:
        super().__init__(*arguments, **settings)
        self.value = self.value or 0

    def __setattr__(self, name: str, new: Any) -> None:
        if name == "value":  # The default of the class says whether it is whole.
            new = type(type(self).value)(max(self.min, min(new, self.max)))
        super().__setattr__(name, new)
        if name in ("min", "max"):
            self.value = self.value

    def _choices(self) -> list[object]:
        return [*sorted({*steps(self.min, self.max, self.step), self.value})]


class Selection(Widget):
    options: Any = ()

    def __init__(self, *arguments: object, index: int | None = 0, **settings: object) -> None:
        super().__init__(*arguments, **settings)
        if not isinstance(self.options, Mapping):
            vars(self)["options"] = tuple(self.options)
        if "value" not in vars(self):
            self.value = self._choices()[index or 0]

    def __setattr__(self, name: str, new: Any) -> None:
        super().__setattr__(name, new)
        if name == "options":
            self.value = self._choices()[0]
        elif name == "index" and new is not None:
            self.value = self._choices()[new]

    def _choices(self) -> list[object]:
        return offered(self.options)[:MOST_OPTIONS] or [None]


class Container(Widget):
    _positional = ("children",)
    children: Any = ()

    def __init__(self, *arguments: object, **settings: object) -> None:
        super().__init__(*arguments, **settings)
        self.children = tuple(self.children)


class Grid(Widget):
    __setitem__ = do_nothing

    def __getitem__(self, place: object) -> Any:
        return self.children


class OutputArea(Widget):
    """What is printed into it is printed as usual."""

    __exit__ = do_nothing

    def __enter__(self) -> None:
        pass

    def capture(self, *arguments: object, **settings: object) -> Handler:
        return lambda function: function

    def append_stdout(self, text: str) -> None:
        print(text, end="")


KINDS: list[tuple[str, type[Widget], dict[str, object]]] = [
    ("IntSlider IntProgress BoundedIntText Play", Bounded, {}),
    ("FloatSlider FloatProgress BoundedFloatText", Bounded, {"value": 0.0, "step": 0.1}),
    ("Dropdown RadioButtons Select SelectionSlider ToggleButtons", Selection, {}),
    ("Box HBox VBox GridBox Accordion Stack Tab", Container, {}),
    ("GridspecLayout", Grid, {}),
    ("Output", OutputArea, {}),
    ("Text Textarea Password Combobox Label HTML HTMLMath", Widget, {"value": ""}),
    ("Checkbox ToggleButton Valid", Widget, {"value": False}),
    ("IntText", Widget, {"value": 0}),
    ("FloatText", Widget, {"value": 0.0}),
    ("fixed", Widget, {"_choices": lambda self: [self.value]}),
    (names.OTHER_WIDGETS, Widget, {}),
]
"""The names of the classes of each kind, and their defaults."""


def dlink(source: tuple[Widget, str], target: tuple[Widget, str], transform: Any = None) -> object:
    def copy(change: object = None) -> None:
        value = getattr(*source)
        setattr(*target, transform(value) if transform else value)

    copy()
    source[0].observe(copy, source[1])
    return SimpleNamespace(unlink=lambda: source[0].unobserve(copy))


def link(source: tuple[Widget, str], target: tuple[Widget, str], transform: Any = None) -> object:
    there, back = transform or (None, None)
    links: list[Any] = [dlink(source, target, there), dlink(target, source, back)]
    return SimpleNamespace(unlink=lambda: [each.unlink() for each in links])


class Widgets:
    """The classes and functions of ipywidgets, for one run of a program."""

    def __init__(self, frontend: Frontend) -> None:
        self.frontend = frontend
        built_in: dict[str, Any] = notebook_names(frontend)
        shared = {
            "_made_up": staticmethod(made_up_values(frontend)),
            "append_display_data": staticmethod(built_in["display"]),
        }
        self.classes: dict[str, Any] = {
            name: type(name, (base,), shared | defaults)
            for kind, base, defaults in KINDS
            for name in kind.split()
        }

    def widget_for(self, setting: object, default: object) -> Widget:
        """What `interact` makes of an argument such as `n=(0, 400)`."""
        if isinstance(setting, Widget):
            return setting
        kind, settings = abbreviated(setting, default)
        widget: Widget = self.classes[kind](**settings)
        return widget

    def interactive_output(self, f: Callable[..., object], controls: Mapping[str, Widget]) -> Any:
        choices = {name: widget._choices() for name, widget in controls.items()}
        values = {name: widget.value for name, widget in controls.items()}
        self.frontend.interact(interaction(f, choices, values))
        return self.classes["Output"]()

    def interactive(self, function: Any, options: object = None, /, **given: object) -> Any:
        settings = settings_for(function, given)
        controls = {name: self.widget_for(*setting) for name, setting in settings.items()}
        output = self.interactive_output(function, controls)
        shown = [each for each in controls.values() if not isinstance(each, self.classes["fixed"])]
        values = {name: widget.value for name, widget in controls.items()}
        return self.classes["VBox"]([*shown, output], f=function, out=output, kwargs=values)

    def interact_with(self, **earlier: object) -> Callable[..., object]:
        def interact(function: Any = None, /, **given: object) -> object:
            if function is None:  # As a decorator with arguments.
                return self.interact_with(**earlier | given)
            box = self.interactive(function, **earlier | given)
            getattr(function, "__dict__", {})["widget"] = box
            return function

        vars(interact)["options"] = lambda **options: interact
        return interact


def widget_modules(frontend: Frontend) -> dict[str, ModuleType]:
    widgets, made_up = Widgets(frontend), made_up_values(frontend)
    contents = {name: made_up(f"ipywidgets.{name}") for name in names.WIDGET_HELPERS.split()}
    contents |= widgets.classes | {"link": link, "dlink": dlink}
    contents |= dict.fromkeys(["jslink", "jsdlink"], widgets.classes["Widget"])
    contents |= dict.fromkeys(["interact", "interact_manual"], widgets.interact_with())
    contents["interactive"] = widgets.interactive
    contents["interactive_output"] = widgets.interactive_output
    inner = names.WIDGET_MODULES.split()
    paths = ["ipywidgets", "ipywidgets.comm", "ipywidgets.embed", "ipywidgets.widgets"]
    modules = package(
        [*paths, *(f"ipywidgets.widgets.{name}" for name in inner)], contents, frontend
    )
    top = vars(modules["ipywidgets"])
    top |= {name: modules[f"ipywidgets.widgets.{name}"] for name in inner}
    top["__version__"] = made_up("ipywidgets.__version__")
    del top["__getattr__"]  # We know all of its names, so a misspelt name is an error.
    return modules
