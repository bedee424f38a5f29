"""Python runs this as it starts, in the page and in the worker. It makes the imports quicker."""

import gc
import sys
from importlib import import_module
from types import ModuleType


class Postponed(ModuleType):
    """Stands for a module until something is wanted from it."""

    def __getattr__(self, name):
        if sys.modules.get(self.__name__) is self:  # It is gone if an earlier import of it failed.
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


# `traceback` imports this, which is slow, and uses it only once there is an error to print.
sys.modules["_colorize"] = Postponed("_colorize")
# Likewise `urllib.parse`, which reads our links, uses this only for the name of a host.
sys.modules["ipaddress"] = Postponed("ipaddress")
# What is imported stays, so there is no garbage to look for. The page and the judge each set this
# again when they have started.
gc.set_threshold(1_000_000)

import precompiled  # noqa: E402, F401  It comes last, so that its own imports are quick.
