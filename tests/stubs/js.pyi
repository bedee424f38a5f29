"""The browser's globals, as Pyodide offers them."""

from typing import Any

def __getattr__(name: str) -> Any: ...
