"""Python runs this as it starts, in the page and in the worker. It makes the imports quicker."""

import gc
import marshal
import sys
from importlib import import_module
from io import FileIO
from types import ModuleType
from zipimport import zipimporter

LIBRARY = __loader__.archive
ENTRY_HEADER = 30  # The bytes before a file's name in a zip. Its content follows the name.
PYC_HEADER = 16  # The bytes before the code in a .pyc.


class Folder(zipimporter):
    """Imports from one folder of the library, with less work than zipimport does."""

    def __init__(self, path):
        """zipimport asks the disk about each part of the path, to find where the zip begins."""
        if not f"{path}/".startswith(f"{LIBRARY}/"):
            raise ImportError(path)
        self.archive, self.prefix = LIBRARY, f"{path}/".removeprefix(f"{LIBRARY}/")

    def get_filename(self, module):
        """zipimport loads a module's code to find its file name, and then loads it again."""
        name = self.prefix + module.rpartition(".")[2]
        if self.is_package(module):
            name += "/__init__"
        ending = ".pyc" if f"{name}.pyc" in self._get_files() else ".py"
        return f"{self.archive}/{name}{ending}"

    def get_code(self, module):
        """zipimport fills a large buffer for each module. Our bytecode can be read where it is."""
        file = self.get_filename(module).removeprefix(f"{LIBRARY}/")
        if not file.endswith(".pyc"):
            return super().get_code(module)
        _, _, size, _, start, *_ = self._get_files()[file]
        with FileIO(LIBRARY) as library:
            library.seek(start + ENTRY_HEADER + len(file) + PYC_HEADER)
            return marshal.loads(library.read(size - PYC_HEADER))


class Postponed(ModuleType):
    """Stands for a module until something is wanted from it."""

    def __getattr__(self, name):
        if sys.modules.get(self.__name__) is self:  # It is gone if an earlier import of it failed.
            del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), name)


sys.path_hooks.insert(0, Folder)
del sys.path_importer_cache[LIBRARY]
# `traceback` imports this, which is slow, and uses it only once there is an error to print.
sys.modules["_colorize"] = Postponed("_colorize")
# Likewise `urllib.parse`, which reads our links, uses this only for the name of a host.
sys.modules["ipaddress"] = Postponed("ipaddress")
# What is imported stays, so there is no garbage to look for. The page and the judge each set this
# again when they have started.
gc.set_threshold(1_000_000)

import precompiled  # noqa: E402, F401  It comes last, so that its own imports are quick.
