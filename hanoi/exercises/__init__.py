"""The exercises. Each is a folder, named by its id, with a task file for each language.

A task file has the statement, the examples, the starter and the solution. The folder's
`__init__.py` declares the exercise, and any cases that it has beyond those examples.
"""

import pkgutil
from importlib import import_module

from .contract import Exercise


def _find() -> dict[str, Exercise]:
    folders = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    found = [import_module(f".{folder}", __name__).EXERCISE for folder in folders]
    return {exercise.id: exercise for exercise in sorted(found, key=lambda each: each.place)}


EXERCISES = _find()
