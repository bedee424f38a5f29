"""A stand-in for `turtle`. It accepts every order, draws nothing, and makes up every answer."""

import copy
import math
from collections.abc import Callable
from contextlib import nullcontext
from types import ModuleType
from typing import Any

from . import names
from .frontend import Frontend, do_nothing, made_up_values, module


class Vec2D(tuple[Any, Any]):
    def __new__(cls, x: Any, y: Any) -> "Vec2D":
        return super().__new__(cls, (x, y))

    def __getnewargs__(self) -> tuple[Any, Any]:
        return self[0], self[1]

    def __add__(self, other: Any) -> Any:
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: Any) -> Any:
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: Any) -> Any:
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    __rmul__ = __mul__

    def __neg__(self) -> Any:
        return self * -1

    def __abs__(self) -> Any:
        return (self * self) ** 0.5

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> Any:
        turn = math.radians(angle)
        return self * math.cos(turn) + Vec2D(-self[1], self[0]) * math.sin(turn)


def turtle_modules(frontend: Frontend) -> dict[str, ModuleType]:
    made_up = made_up_values(frontend)

    def answer(name: str) -> Any:
        frontend.pretend(f"turtle.{name}")
        value = made_up(f"turtle.{name}")
        return Vec2D(value, value) if name in ("pos", "position", "screensize") else value

    def method(name: str) -> Callable[..., object]:
        is_question = name in names.TURTLE_QUESTIONS.split()
        is_setting = name in names.TURTLE_SETTINGS.split()

        def call(self: object, /, *arguments: object, **settings: object) -> object:
            asks = is_question or (is_setting and not arguments and not settings)
            return answer(name) if asks else None

        return call

    def textinput(self: object, title: str, prompt: str) -> str:
        return frontend.input(prompt)

    def numinput(self: object, title: str, prompt: str, *limits: object, **named: object) -> float:
        return float(frontend.input(prompt))

    of_screen: dict[str, Any] = {name: method(name) for name in names.SCREEN_METHODS.split()}
    of_screen |= {"textinput": textinput, "numinput": numinput}
    of_screen["no_animation"] = lambda self: nullcontext()
    screen_class = type("TurtleScreen", (), of_screen | {"__init__": do_nothing})
    screen = screen_class()
    for name in names.SCREEN_ATTRIBUTES.split():
        setattr(screen_class, name, made_up(f"turtle.{name}"))

    of_turtle: dict[str, Any] = {name: method(name) for name in names.TURTLE_METHODS.split()}
    of_turtle |= dict.fromkeys(["fill", "poly"], lambda self: nullcontext())
    of_turtle |= dict.fromkeys(["getpen", "getturtle"], lambda self: self)
    of_turtle |= {"getscreen": lambda self: screen, "clone": lambda self: copy.copy(self)}
    of_turtle["stamp"] = lambda self: made_up("turtle.stamp")
    turtle_class = type("Turtle", (), of_turtle | {"__init__": do_nothing, "screen": screen})
    turtle = turtle_class()

    contents = {name: getattr(screen, name) for name in of_screen}
    contents |= {name: getattr(turtle, name) for name in of_turtle}
    contents |= dict.fromkeys(["Turtle", "Pen", "RawTurtle", "RawPen"], turtle_class)
    contents |= dict.fromkeys(["done", "write_docstringdict"], do_nothing)
    contents |= {"Screen": lambda: screen, "TurtleScreen": screen_class, "Vec2D": Vec2D}
    contents["Shape"] = type("Shape", (), dict.fromkeys(["__init__", "addcomponent"], do_nothing))
    contents["Terminator"] = type("Terminator", (Exception,), {})
    contents["ScrolledCanvas"] = made_up("turtle.ScrolledCanvas")
    contents["__all__"] = list(contents)
    contents |= {name: made_up(f"turtle.{name}") for name in names.TURTLE_HELPERS.split()}
    contents["TurtleGraphicsError"] = type("TurtleGraphicsError", (Exception,), {})
    contents["_Screen"] = screen_class
    return {"turtle": module("turtle", contents)}
