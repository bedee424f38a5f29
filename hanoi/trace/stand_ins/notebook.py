"""A stand-in for IPython: `display` and what it shows, and `get_ipython`."""

import re
from contextlib import suppress
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

from . import names
from .frontend import Frontend, do_nothing, made_up_values, module, package

SVG_START = re.compile(r"\s*(<\?xml[^>]*>\s*)?(<!--.*?-->\s*|<!DOCTYPE[^>]*>\s*)*<svg\b", re.DOTALL)
SETTINGS = ("matplotlib", "config", "load_ext", "reload_ext", "autoreload", "pip", "conda")
"""Commands that leave the program's variables and output as they are."""


class Unseen:
    """Something that a notebook shows and we can't, such as a video or a button."""


class Media(Unseen):
    def __init__(self, data: Any = None, *arguments: object, **settings: object) -> None:
        self.data = data
        vars(self).update(settings)

    def __repr__(self) -> str:
        return f"<IPython.core.display.{type(self).__name__} object>"

    reload = update = display = do_nothing


class Markup(Media):
    """HTML, Markdown and the like, which we show as their text."""

    def __init__(self, data: Any = None, *arguments: object, **settings: Any) -> None:
        super().__init__(data, **settings)
        is_file = isinstance(data, str) and data.endswith(".svg") and "<" not in data
        if filename := data if is_file else settings.get("filename"):
            with suppress(OSError):
                self.data = Path(filename).read_text(encoding="utf-8")

    def _repr_svg_(self) -> object:
        return self.data


class ProgressBar(Media):
    def __iter__(self) -> Any:
        return iter(range(vars(self).get("total") or self.data))


def picture_of(value: object) -> str | None:
    """The text of an SVG, or of something that a notebook would show as one."""
    if not isinstance(value, type) and hasattr(type(value), "_repr_svg_"):
        value = value._repr_svg_()  # type: ignore[attr-defined]
    if isinstance(value, bytes):
        value = value.decode(errors="replace")
    return str(value) if isinstance(value, str) and SVG_START.match(value) else None


class Kernel:
    """What `get_ipython()` gives."""

    def __init__(self, frontend: Frontend) -> None:
        self._frontend, self._made_up = frontend, made_up_values(frontend)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return self._made_up(f"get_ipython().{name}")

    system = do_nothing

    def getoutput(self, command: str, *arguments: object, **settings: object) -> Any:
        return self._made_up(f"!{command}")

    def magic(self, line: str) -> Any:
        name, _, arguments = line.removeprefix("%").partition(" ")
        return self.run_line_magic(name, arguments)

    def run_line_magic(self, name: str, line: str = "") -> Any:
        if line and name not in SETTINGS:  # It may be code, which we have not run.
            self._frontend.pretend(f"%{name}")
        return self._made_up(f"%{name}")

    def run_cell_magic(self, name: str, line: str, cell: str) -> Any:
        if name == "writefile" and was_written(line, cell):
            return None
        if cell:
            self._frontend.pretend(f"%%{name}")
        return self._made_up(f"%%{name}")


def was_written(line: str, text: str) -> bool:
    mode = "a" if line.startswith("-a ") else "w"
    try:
        with Path(line.removeprefix("-a ")).open(mode, encoding="utf-8") as file:
            file.write(text)
    except OSError:
        return False
    return True


def notebook_names(frontend: Frontend) -> dict[str, object]:
    """What a notebook's cell can use without importing it."""
    kernel, made_up = Kernel(frontend), made_up_values(frontend)

    def display(*values: object, raw: bool = False, **settings: object) -> object:
        for value in values:
            if raw and isinstance(value, dict):
                value = Markup(value.get("image/svg+xml") or value.get("text/plain"))
            elif raw:
                value = Markup(value)
            if type(value) is not str and (picture := picture_of(value)):
                frontend.show(picture)
            elif isinstance(value, Markup) and value.data is not None:
                print(value.data)
            elif not isinstance(value, Unseen):
                print(repr(value))
        if display_id := settings.get("display_id"):
            return SimpleNamespace(display=display, update=display, display_id=display_id)
        return None

    history = {name: made_up(name) for name in ("In", "Out", "_")}
    return {"display": display, "get_ipython": lambda: kernel, "__IPYTHON__": True, **history}


def ipython_modules(frontend: Frontend) -> dict[str, ModuleType]:
    built_in: dict[str, Any] = notebook_names(frontend)
    display = built_in["display"]
    showing: dict[str, object] = dict.fromkeys(names.DISPLAY_FUNCTIONS.split(), display)
    showing |= {name: type(name, (Markup,), {}) for name in names.MARKUP.split()}
    showing |= {name: type(name, (Media,), {}) for name in names.MEDIA.split()}
    showing |= {
        "ProgressBar": ProgressBar,
        "DisplayHandle": lambda display_id=None: display(display_id=display_id or True),
        "publish_display_data": lambda data, *_, **__: display(data, raw=True),
        "clear_output": lambda wait=False: frontend.clear(),
    }
    older = dict.fromkeys(["set_matplotlib_formats", "set_matplotlib_close"], do_nothing)
    paths = [
        path
        for parent, children in names.IPYTHON_MODULES.items()
        for path in (parent, *(f"{parent}.{child}" for child in children.split()))
    ]
    modules = package(paths, showing | {"get_ipython": built_in["get_ipython"]}, frontend)
    # We know all the names of this one, so a misspelt name is an error.
    modules["IPython.display"] = module("IPython.display", showing | older)
    vars(modules["IPython"])["display"] = modules["IPython.display"]
    return modules
