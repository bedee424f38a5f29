"""The files, folders and zips that are chosen or dropped, as the marking reads them."""

import asyncio
import io
import unicodedata
from collections import defaultdict
from collections.abc import AsyncIterator
from typing import BinaryIO, cast

from pyodide.ffi import JsException
from pyscript import window

from ...judge.source.notebooks import MAX_NOTEBOOK_BYTES
from ...judge.source.text import Unreadable
from ...marking import archives
from ...marking.archives import MOST_ENTRIES, File, Path, Unpacker, is_clutter, is_zip
from ..classroom.downloads import Batch
from .dom import Js, is_folder

MOST_ZIP_BYTES = 2_000_000_000
"""A browser holds a whole zip in memory, and can hold no more than this in one piece."""
FILES_AT_A_TIME = 50
"""How many files are unpacked before the page gets a turn."""

Found = list[tuple[Path, Js]]
"""Each file under its path. A folder has an empty last name, and no file."""


def is_program(item: Js) -> bool:
    return not (is_folder(item) or is_zip(item.name))


def path_of(text: str) -> Path:
    return tuple(unicodedata.normalize("NFC", text).split("/"))


async def batches(items: list[Js], module: Js) -> AsyncIterator[Batch]:
    """A batch for each zip, for each folder, and for all the loose files. `module` is files.js."""
    loose: list[File] = []
    folders: dict[str, Found] = defaultdict(list)
    for item in items:
        path = path_of(getattr(item, "webkitRelativePath", "") or item.name)
        if is_folder(item):
            yield await batch_of(path[0], walk(item, path, module))
        elif path[1:]:
            folders[path[0]] += [] if is_clutter(path[1:]) else [(path, item)]
        elif is_zip(item.name):
            yield await batch_of(path[0], unzip(item, path))
        elif not is_clutter(path):
            loose.append(await read_program(item, path))
    for name, found in folders.items():
        yield await batch_of(name, read_all(found))
    if loose:
        yield Batch("", tuple(loose))


async def batch_of(name: str, files: AsyncIterator[File]) -> Batch:
    found = []
    try:
        async for file in files:
            found.append(file)
            if len(found) > MOST_ENTRIES:
                raise Unreadable("zip_entries")
    except Unreadable as error:
        return Batch(name, problem=error.cause)
    except JsException:
        return Batch(name, problem="unopened")
    return Batch(name, tuple(found))


async def walk(folder: Js, path: Path, module: Js) -> AsyncIterator[File]:
    yield File((*path, ""))
    for entry in sorted(await module.entriesOf(folder), key=lambda entry: entry.name):
        inner = (*path, *path_of(entry.name))
        if is_clutter(inner[-1:]):
            continue
        if is_folder(entry):
            files = walk(entry, inner, module)
        else:
            files = read_all([(inner, await module.fileOf(entry))])
        async for file in files:
            yield file


async def read_all(found: Found) -> AsyncIterator[File]:
    """The files of a folder. A bad zip among them is only a `File` with a problem."""
    if len(found) > MOST_ENTRIES:
        raise Unreadable("zip_entries")
    for path, item in sorted(found, key=lambda each: each[0]):
        if not is_zip(item.name):
            yield await read_program(item, path) if archives.is_code(path[-1]) else File(path)
            continue
        inner = await batch_of(item.name, unzip(item, path))
        for file in [File(path, problem=inner.problem)] if inner.problem else inner.files:
            yield file


async def read_program(item: Js, path: Path) -> File:
    try:
        # One byte more than the limit shows that a file is too large, without reading it all.
        data = (await item.slice(0, MAX_NOTEBOOK_BYTES + 1).arrayBuffer()).to_bytes()
    except JsException:
        return File(path, problem="unopened")
    return archives.read_program(path, lambda: io.BytesIO(data))


async def unzip(item: Js, path: Path) -> AsyncIterator[File]:
    if item.size > MOST_ZIP_BYTES:
        raise Unreadable("zip_for_page")
    archive = cast("BinaryIO", BrowserFile(window.Uint8Array.new(await item.arrayBuffer())))
    for count, file in enumerate(Unpacker().files(path, archive)):
        yield file
        if count % FILES_AT_A_TIME == 0:
            await asyncio.sleep(0)


class BrowserFile(io.IOBase):
    """A file whose bytes stay in the browser's memory, since Python's own never shrinks again."""

    def __init__(self, data: Js) -> None:
        self.data, self.size, self.place = data, int(data.length), 0

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        start = {io.SEEK_SET: 0, io.SEEK_CUR: self.place, io.SEEK_END: self.size}[whence]
        if start + offset < 0:
            raise OSError("a place before the start of the file")
        self.place = start + offset
        return self.place

    def read(self, most: int = -1) -> bytes:
        end = self.size if most < 0 else self.place + most
        data = bytes(self.data.subarray(self.place, end).to_bytes())
        self.place += len(data)
        return data
