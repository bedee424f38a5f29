"""The one table that storage format 2 held, as a teacher's first assignment."""

from contextlib import suppress
from typing import Any

from ...marking.archives import File
from ...marking.names import stem
from ..shell.storage import CLASS
from .downloads import Batch
from .packed import PackedStorage, digest
from .table import WORK

FIRST = "0"  # How the assignment's id starts. Any other is a time, and so comes later.
TASK, BATCH, REPORT = (CLASS + name for name in ("task", "batch.", "report."))


def upgrade(storage: PackedStorage, assignments: str) -> None:
    """`assignments` starts the key of each. An old key goes only once its new one is stored."""
    if not storage.keys(CLASS):
        return
    storage.delete(REPORT)  # They are another judge's, and deleting them makes room.
    batches = {}
    for key in storage.keys(BATCH):
        with suppress(ValueError, TypeError):
            batches[key] = batch_of(storage.load(key))
    task = storage.load(TASK)
    # The id differs from that of another computer's table, which may be brought here.
    begun = [key.removeprefix(assignments) for key in storage.keys(assignments + FIRST)]
    id = begun[0] if begun else FIRST + digest([task, *batches])
    if (batches or task) and not begun:
        name = next((stem(batch.name) for batch in batches.values() if batch.name), "")
        storage.dump(assignments + id, {"name": name, "task": task or {}})
    for key, batch in batches.items():
        storage.dump(f"{WORK}{id}.download.{key.removeprefix(BATCH)}", batch.download())
        if not storage.unsaved:
            del storage[key]
    if not storage.unsaved:
        del storage[TASK]


def batch_of(value: Any) -> Batch:
    name, files, problem = value
    return Batch(name, tuple(File(tuple(path), *rest) for path, *rest in files), problem)
