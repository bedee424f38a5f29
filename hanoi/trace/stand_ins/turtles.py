"""A stand-in for `turtle`, which accepts every order and draws nothing."""

from types import ModuleType
from typing import Any

from ..console import Console

# What `from turtle import *` brings, besides the three classes.
ORDERS = """Screen addshape back backward begin_fill begin_poly bgcolor bgpic bk bye circle clear
    clearscreen clearstamp clearstamps clone color colormode degrees delay distance done dot down
    end_fill end_poly exitonclick fd fillcolor filling forward get_poly getcanvas getpen getscreen
    getshapes getturtle goto heading hideturtle home ht isdown isvisible left listen lt mainloop
    mode onclick ondrag onkey onkeypress onkeyrelease onrelease onscreenclick ontimer pd pen
    pencolor pendown pensize penup pos position pu radians register_shape reset resetscreen
    resizemode right rt screensize seth setheading setpos setposition setundobuffer setup
    setworldcoordinates setx sety shape shapesize showturtle speed st stamp teleport tilt title
    towards tracer turtles turtlesize undo up update width window_height window_width write xcor
    ycor"""


class Nothing(float):
    """What every order gives. It passes for the number 0, and for a screen or a turtle."""

    def __getattr__(self, name: str) -> Any:
        return order(name)


class Turtle:
    screen = Nothing()

    def __init__(self, *arguments: object, **settings: object) -> None:
        """Its shape and the like make no difference."""

    def __getattr__(self, name: str) -> Any:
        if name not in ORDERS.split():  # So a subclass's slips are errors.
            raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")
        return order(name)


def order(name: str) -> Any:
    if name.startswith("_"):
        raise AttributeError(name)
    result = (0.0, 0.0) if name in ("pos", "position") else Nothing()
    return lambda *arguments, **settings: result


def turtle_module(console: Console) -> ModuleType:
    def textinput(title: str, prompt: str) -> str:
        return console.input(prompt)

    def numinput(title: str, prompt: str, *limits: object, **settings: object) -> float:
        return float(console.input(prompt))

    names = {name: order(name) for name in ORDERS.split()}
    names |= dict.fromkeys(["Turtle", "Pen", "RawTurtle"], Turtle)
    names |= {"textinput": textinput, "numinput": numinput, "Terminator": StopIteration}
    module = ModuleType("turtle")
    vars(module).update(names)
    return module
