"""Stand-ins for the packages that a first course uses, and that are not here.

What only draws or lays out does nothing. What is cheap to get right is right. Anything else
gives a `MadeUp` value, and the `Frontend` is told when the program uses one.
"""

from collections.abc import Collection
from types import ModuleType

from .frontend import Frontend
from .notebook import ipython_modules, notebook_names, picture_of
from .turtles import turtle_modules
from .widgets import widget_modules

__all__ = ["Frontend", "notebook_names", "picture_of", "stand_in_modules"]

PACKAGES = {"IPython": ipython_modules, "ipywidgets": widget_modules, "turtle": turtle_modules}


def stand_in_modules(imports: Collection[str], frontend: Frontend) -> dict[str, ModuleType]:
    """What to put in `sys.modules` for a program that imports these top-level packages."""
    modules: dict[str, ModuleType] = {}
    for name, modules_of in PACKAGES.items():
        if name in imports:
            modules |= modules_of(frontend)
    return modules
