"""What site/runtime offers to the page: see docs/runtime.md."""

from typing import Any

def __getattr__(name: str) -> Any: ...
