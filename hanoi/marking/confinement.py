"""Keep this process to its working folder, away from other files, processes and the network.

Python tells an audit hook what it is about to do, and gives up if the hook raises an error:

    open("../marks.xlsx", "w")  →  hook("open", ("../marks.xlsx", "w", flags))  →  PermissionError

That stops accidents and pranks. It does not stop someone who sets out to break it, since the hook
is in the same process as the program. docs/marking.md has the details.
"""

import _socket
import builtins
import importlib.util
import os
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, NoReturn

from ..judge.limits import REFUSAL

# A program may patch `builtins`, `os` or `os.path`, so the hook works with copies of all three.
__builtins__ = vars(builtins).copy()  # type: ignore[assignment]
own_os = SimpleNamespace(**vars(os))


def copy_of_os_path() -> ModuleType:
    spec = importlib.util.find_spec(os.path.__name__)
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    vars(module).update(__builtins__=__builtins__)
    spec.loader.exec_module(module)
    vars(module).update(os=own_os)
    return module


own_path = copy_of_os_path()

REFUSED = {
    "starting a process": "subprocess.Popen os.system os.exec os.fork os.forkpty os.spawn"
    " os.posix_spawn os.startfile _winapi.CreateProcess",
    "controlling another process": "os.killpg resource.prlimit _winapi.OpenProcess",
    "using the network": "socket.bind socket.connect socket.sendto socket.sendmsg"
    " socket.getaddrinfo socket.getnameinfo socket.gethostbyname socket.gethostbyaddr",
    # With no links in the folder, a path that only goes down from there can't leave it.
    "making a symbolic link": "os.symlink _winapi.CreateJunction",
    "changing the system": "socket.sethostname syslog.syslog winreg.ConnectRegistry"
    " winreg.CreateKey winreg.DeleteKey winreg.DeleteValue winreg.LoadKey winreg.SaveKey"
    " winreg.SetValue",
}
"""The events that are never allowed, under the words that the student is told."""
UNAUDITED = {
    "starting a process": "_posixsubprocess.fork_exec",
    "controlling another process": "os.pidfd_open posix.pidfd_open",
    "making a special file": "os.mkfifo posix.mkfifo os.mknod posix.mknod",
    "sharing memory": "_posixshmem.shm_open _posixshmem.shm_unlink",
}
"""Functions that raise no event, and so are replaced."""
HIDDEN = "_dbm _gdbm dbm.sqlite3 readline _tkinter _interpreters _xxsubinterpreters"
"""Modules that would get past the hook. Without the first three, `shelve` uses plain files."""
SYSTEM_FACTS = (
    "/etc/mime.types",
    "/etc/apache2/mime.types",
    "/etc/os-release",
    "/System/Library/CoreServices/SystemVersion.plist",
)
"""What `mimetypes` and `platform` read."""
INSTALLED = {"site-packages", "dist-packages"}
"""These folders may lie inside the standard library's, but are no part of it."""
WRITING = os.O_WRONLY | os.O_RDWR | os.O_APPEND | os.O_CREAT | os.O_TRUNC
NO_DIR_FD = -1
FILE_NAMES = sys.getfilesystemencoding(), sys.getfilesystemencodeerrors()
UNIX_SOCKET = getattr(_socket, "AF_UNIX", None)

AnyPath = str | bytes | os.PathLike[str] | os.PathLike[bytes]


def confine() -> None:
    """From now on, and for good, this process is kept to the folder that it is in."""
    sys.modules.update(dict.fromkeys(HIDDEN.split()))  # type: ignore[arg-type]
    replace_unaudited()
    with suppress(ImportError):
        keep_sqlite_to_one_file()
    checks = Confinement().checks()

    def hook(event: str, arguments: tuple[object, ...]) -> None:
        if event in checks:  # Even `id` raises an event, so this much must be quick.
            checks[event](*arguments)

    sys.addaudithook(hook)


class Confinement:
    """Each check takes the arguments of an audit event, and raises PermissionError to refuse it."""

    def __init__(self) -> None:
        self.folder = resolved(os.curdir)
        self.library = [resolved(entry) for entry in sys.path if entry != sys.base_prefix]
        time_zones = (sysconfig.get_config_var("TZPATH") or "").split(os.pathsep)
        others = [Path(__file__).parents[1], *filter(None, time_zones), *SYSTEM_FACTS]
        self.readable = [*self.library, *map(resolved, others)]

    def checks(self) -> dict[str, Callable[..., None]]:
        always = {
            event: refusing(what) for what, events in REFUSED.items() for event in events.split()
        }
        return always | {
            "open": self.open,
            "os.listdir": self.read,
            "os.scandir": self.read,
            "os.listxattr": self.read,
            "os.getxattr": lambda path, attribute: self.read(path),
            "os.chdir": self.enter,
            "os.truncate": self.truncate,
            "os.remove": self.change,
            "os.rmdir": self.change,
            "os.mkdir": lambda path, mode, dir_fd: self.change(path, dir_fd),
            "os.chmod": lambda path, mode, dir_fd: self.change(path, dir_fd),
            "os.chown": lambda path, user, group, dir_fd: self.change(path, dir_fd),
            "os.utime": lambda path, times, nanoseconds, dir_fd: self.change(path, dir_fd),
            "os.chflags": lambda path, flags: self.change(path),
            "os.setxattr": lambda path, *attribute: self.change(path),
            "os.removexattr": lambda path, attribute: self.change(path),
            "shutil.rmtree": lambda path, dir_fd: self.change(path),
            "os.rename": self.change_both,
            "os.link": self.change_both,
            "_winapi.CreateFile": lambda path, *settings: self.change(path),
            "_winapi.CopyFile2": lambda source, target, flags: self.change_both(source, target),
            "sqlite3.connect": self.open_database,
            "import": self.import_module,
            "os.kill": check_signal,
            "socket.__new__": check_socket,
        }

    def is_own(self, path: AnyPath) -> bool:
        return is_within(resolved(path), self.folder)

    def open(self, path: AnyPath | int, mode: str | None, flags: int) -> None:
        if isinstance(path, int) or text_of(path) == own_os.devnull:
            return
        # With no mode it is `os.open`, whose event does not say whether there is a `dir_fd`.
        if mode is None and may_climb(path):
            refuse(f"opening {text_of(path)}")
        if flags & WRITING:
            self.change(path)
        else:
            self.read(path)
        if mode is None and is_folder(path):  # Its descriptor could be a later call's `dir_fd`.
            self.enter(path)

    def read(self, path: AnyPath | int | None) -> None:
        """A descriptor was checked when it was opened, and None is the working folder."""
        if path is None or isinstance(path, int) or self.is_own(path):
            return
        if not any(is_part_of(resolved(path), place) for place in self.readable):
            refuse(f"reading {text_of(path)}")

    def enter(self, path: AnyPath | int) -> None:
        if not (isinstance(path, int) or self.is_own(path)):
            refuse(f"entering {text_of(path)}")

    def change(self, path: AnyPath | int, dir_fd: int = NO_DIR_FD) -> None:
        if isinstance(path, int):  # It may be a file of the library's, opened for reading.
            refuse("changing a file by its descriptor")
        if not self.is_own(path) or (dir_fd != NO_DIR_FD and may_climb(path)):
            refuse(f"changing {text_of(path)}")

    def change_both(
        self,
        source: AnyPath,
        target: AnyPath,
        source_dir_fd: int = NO_DIR_FD,
        target_dir_fd: int = NO_DIR_FD,
    ) -> None:
        self.change(source, source_dir_fd)
        self.change(target, target_dir_fd)

    def truncate(self, path: AnyPath | int, length: int) -> None:
        if not isinstance(path, int):  # A descriptor works only if it was opened for writing.
            self.change(path)

    def open_database(self, path: AnyPath) -> None:
        if text_of(path).startswith("file:"):
            refuse("opening a database by its URI")
        self.change(path)

    def import_module(self, name: str, compiled_file: str | None, *search: object) -> None:
        if name in ("ctypes", "_ctypes"):
            refuse("using ctypes")
        if compiled_file and not any(is_part_of(resolved(compiled_file), p) for p in self.library):
            refuse(f"loading {compiled_file}")


def check_signal(process: int, signal: int) -> None:
    if process != own_os.getpid():
        refuse("controlling another process")


def check_socket(new: object, family: int, kind: int, protocol: int) -> None:
    """`asyncio` wakes itself through a pair of Unix sockets, which reach nothing else."""
    if family != UNIX_SOCKET:
        refuse("using the network")


def replace_unaudited() -> None:
    for what, functions in UNAUDITED.items():
        for function in functions.split():
            module_name, name = function.split(".")
            with suppress(ImportError):
                module = importlib.import_module(module_name)
                if hasattr(module, name):
                    setattr(module, name, refusing(what))


def keep_sqlite_to_one_file() -> None:
    """`ATTACH` and `VACUUM INTO` open files without Python's knowledge."""
    sqlite: Any = importlib.import_module("_sqlite3")

    def authorize(action: int, file: str | None, *details: object) -> Any:
        is_other_file = action == sqlite.SQLITE_ATTACH and file not in ("", ":memory:")
        return sqlite.SQLITE_DENY if is_other_file else sqlite.SQLITE_OK

    class Connection(sqlite.Connection):  # type: ignore[misc]
        def __init__(self, *arguments: object, **settings: object) -> None:
            super().__init__(*arguments, **settings)
            self.set_authorizer(authorize)

    sqlite.Connection, sqlite.connect = Connection, partial(sqlite.connect, factory=Connection)


def refuse(what: str) -> NoReturn:
    raise PermissionError(f"{REFUSAL}: {what}")


def refusing(what: str) -> Callable[..., None]:
    """A function that refuses, whatever it is given."""
    return lambda *arguments, **settings: refuse(what)


def text_of(path: AnyPath) -> str:
    name: str | bytes = own_os.fspath(path)
    return name.decode(*FILE_NAMES) if isinstance(name, bytes) else name


def resolved(path: AnyPath) -> str:
    """Where a path really leads, through any links and `..`."""
    return str(own_path.normcase(own_path.realpath(text_of(path))))


def is_folder(path: AnyPath) -> bool:
    """Only a folder has a `.` in it."""
    return bool(own_os.access(own_path.join(text_of(path), "."), own_os.F_OK))


def may_climb(path: AnyPath) -> bool:
    """Whether a path could lead above the folder that it starts from."""
    return not own_path.isabs(text_of(path)) and ".." in text_of(path).split("/")


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder + own_os.sep)


def is_part_of(path: str, folder: str) -> bool:
    """Whether a path is within a folder, and not among any packages that are installed there."""
    names = path.removeprefix(folder).casefold().split(own_os.sep)
    return is_within(path, folder) and INSTALLED.isdisjoint(names)
