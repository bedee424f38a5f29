"""The lesson's exercises, one module each. Adding one takes that module and its sentences."""

import pkgutil
from importlib import import_module

from .contract import Exercise

NOT_EXERCISES = ("allowed", "contract", "heading", "sheets", "task", "text")


def _find() -> dict[str, Exercise]:
    modules = pkgutil.iter_modules(__path__)
    names = [module.name for module in modules if module.name not in NOT_EXERCISES]
    found: list[Exercise] = [import_module(f".{name}", __name__).EXERCISE for name in names]
    return {exercise.id: exercise for exercise in sorted(found, key=lambda each: each.place)}


EXERCISES = _find()
