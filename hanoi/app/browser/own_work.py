"""A student's saved work, in the zip or the folder that she has chosen or dropped."""

from typing import BinaryIO, cast

from pyodide.ffi import JsException
from pyscript import window

from ...judge.source.text import Unreadable
from ..write.saved_work import (
    MOST_RECORD_BYTES,
    RECORD,
    SavedWork,
    may_be_older_work,
    read_files,
    read_zip,
)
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
    return read_zip(cast("BinaryIO", BrowserFile(data)))


async def _read_folder(folder: Js) -> SavedWork | None:
    """Safari unzips what it downloads."""
    module = await load("files")
    record = await module.fileAt(folder, RECORD)
    entries = [each for each in await module.entriesOf(folder) if not each.name.startswith(".")]
    if not (record or may_be_older_work([each.name for each in entries])):
        return None
    found = [await module.fileOf(each) for each in entries if not is_folder(each)]
    files = [await read_program(each, path_of(each.name)) for each in found]
    if not record:
        return read_files(files, None)
    return read_files(files, (await record.slice(0, MOST_RECORD_BYTES).arrayBuffer()).to_bytes())
