"""A student's saved work, in the zip or the folder that she has chosen or dropped."""

from typing import BinaryIO, cast

from pyodide.ffi import JsException
from pyscript import window

from ...judge.source.text import Unreadable
from ...marking.archives import is_clutter
from ..write.reopening import MOST_RECORD_BYTES, may_be_work, read_files, read_zip
from ..write.saved_work import RECORD, SavedWork
from .dom import Js, is_folder
from .files import MOST_ZIP_BYTES, BrowserFile, path_of, read_program
from .services import load


async def read_work(item: Js) -> SavedWork | None:
    """The work in a zip or a folder, unless it is not one student's. Raises Unreadable."""
    try:
        if is_folder(item):
            return await _read_folder(item)
        if item.size > MOST_ZIP_BYTES:
            return None
        data = window.Uint8Array.new(await item.arrayBuffer())
    except JsException as error:
        raise Unreadable("unopened") from error
    return read_zip(item.name, cast("BinaryIO", BrowserFile(data)))


async def _read_folder(folder: Js) -> SavedWork | None:
    """Safari unzips what it downloads."""
    module = await load("files")
    record = await module.fileAt(folder, RECORD)
    entries = {path_of(f"{folder.name}/{e.name}"): e for e in await module.entriesOf(folder)}
    entries = {path: entry for path, entry in entries.items() if not is_clutter(path[1:])}
    if not (record or may_be_work(list(entries))):
        return None
    files = [
        await read_program(await module.fileOf(entry), path)
        for path, entry in entries.items()
        if not is_folder(entry)
    ]
    if not record:
        return read_files(files, None)
    return read_files(files, (await record.slice(0, MOST_RECORD_BYTES).arrayBuffer()).to_bytes())
