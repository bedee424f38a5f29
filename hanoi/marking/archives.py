"""The files in a zip, and in the zips inside it. Nothing is ever written to a disk."""

import io
import posixpath
import struct
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import BinaryIO, NamedTuple

from ..judge.limits import SOURCE_BYTES
from ..judge.source.decoding import decode
from ..judge.source.notebooks import MAX_NOTEBOOK_BYTES, is_notebook, program_of
from ..judge.source.text import Unreadable

# A class of 500, each with a project's folder and a few screenshots, stays well below these.
MOST_ENTRIES = 30_000
MOST_UNPACKED = 4_000_000_000
MOST_INNER_BYTES = 100_000_000
"""A zip inside another is read into memory."""
MOST_CODE = 50_000_000
MOST_NESTING = 4
MOST_FOLDERS = 20
"""One inside another, in a zip. Any deeper ones count as a single folder."""

TABLES = "hanoi-tables.json"
"""The file in which the page saves a teacher's tables. It may be as large as a notebook."""
SAVED_WORK = ".hanoi"
"""The hidden folder that Save my work puts beside a student's programs."""
CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "site-packages"}
UTF8_NAME, ENCRYPTED = 0x800, 0x1  # Among an entry's flags.
WINDOWS = 0  # As the system that made an entry.
FIELD, UNICODE_NAME = struct.Struct("<HH"), 0x7075  # An extra field starts with its kind and size.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    ValueError,
    struct.error,
    OverflowError,
)

Path = tuple[str, ...]


class File(NamedTuple):
    """A file, or a folder if its last name is empty. A zip counts as a folder of its own name."""

    path: Path
    source: str | None = None
    """Its text, if it is a program or a notebook."""
    problem: str | None = None
    """Why it can't be read, if it should have been one of those or a zip."""
    renamed_from: str = ""
    """The name that its author gave it, if a course system has changed that."""
    is_saved: bool = False
    """Whether it lies beside a `SAVED_WORK` folder."""

    @property
    def name(self) -> str:
        return self.renamed_from or self.path[-1]


class Refused(Unreadable):
    """A whole class's archive that is past a limit, however well its parts fit."""


def is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def is_code(name: str) -> bool:
    is_python = name.lower().endswith((".py", ".pyw", ".py.txt", ".ipynb"))
    return is_python or is_plain_text(name) or name == TABLES


def is_plain_text(name: str) -> bool:
    """Whether only what a file holds can tell if it is a program.

    >>> [name for name in ["a.txt", "a.py.txt", "a.pdf", "Eva J. Sol", ""] if is_plain_text(name)]
    ['a.txt', 'Eva J. Sol']
    """
    rest, extension = posixpath.splitext(name.lower())
    if extension == ".txt":
        return not rest.endswith(".py")
    return bool(name) and not extension[1:].isalnum()


def is_clutter(path: Path) -> bool:
    names = (name for name in path if name != SAVED_WORK)
    return any(name.startswith(".") or name.lower() in CLUTTER for name in names)


def read_file(path: Path, open_file: Callable[[], BinaryIO]) -> File:
    """One file that is not a zip. It is opened only if its name could be a program's."""
    return read_program(path, open_file) if is_code(path[-1]) else File(path)


def read_program(path: Path, open_file: Callable[[], BinaryIO]) -> File:
    try:
        with open_file() as file:
            # One byte more than the limit shows that a file is too large, without reading it all.
            if is_notebook(path[-1]):
                return File(path, program_of(file.read(MAX_NOTEBOOK_BYTES + 1)))
            if path[-1] == TABLES:
                return File(path, file.read(MAX_NOTEBOOK_BYTES).decode(errors="replace"))
            return File(path, decode(file.read(SOURCE_BYTES + 1)))
    except Unreadable as error:
        return File(path, problem=error.cause)
    except OSError:
        return File(path, problem="unopened")


@dataclass
class Unpacker:
    """Keeps count of what one archive holds, with all those inside it."""

    entries: int = 0
    unpacked: int = 0
    code: int = 0

    def files(self, path: Path, file: BinaryIO, nesting: int = 1) -> Iterator[File]:
        """Raises Unreadable. A bad zip inside this one is only a `File` with a problem."""
        try:
            if nesting > MOST_NESTING:
                raise Unreadable("zip_nested")
            if declared_entries(file) > MOST_ENTRIES:
                raise Unreadable("zip_entries")
            archive = zipfile.ZipFile(file)
        except Unreadable:
            raise
        except (*DAMAGE, NotImplementedError) as error:
            raise Unreadable("zip_damaged") from error
        self.count(archive.infolist())
        entries = [(entry, (*path, *path_of(entry))) for entry in archive.infolist()]
        entries = [(entry, inner) for entry, inner in entries if not is_clutter(inner[len(path) :])]
        files = [entry for entry, _ in entries if not entry.is_dir()]
        if files and all(entry.flag_bits & ENCRYPTED for entry in files):
            raise Unreadable("zip_encrypted")
        yield File((*path, ""))
        for entry, inner in entries:
            try:
                yield from self.member(archive, entry, inner, nesting)
            except Refused:
                raise
            except Unreadable as error:
                yield File(inner, problem=error.cause)

    def count(self, entries: list[zipfile.ZipInfo]) -> None:
        size = sum(entry.file_size for entry in entries)
        if size > MOST_UNPACKED:
            raise Unreadable("zip_size")
        self.entries, self.unpacked = self.entries + len(entries), self.unpacked + size
        if self.entries > MOST_ENTRIES:
            raise Refused("zip_entries")
        if self.unpacked > MOST_UNPACKED:
            raise Refused("zip_size")

    def member(
        self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path, nesting: int
    ) -> Iterator[File]:
        def contents(most: int) -> BinaryIO:
            if entry.flag_bits & ENCRYPTED:
                raise Unreadable("zip_encrypted")
            # The other methods unpack a whole block at once, however little is asked for.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise Unreadable("zip_method")
            try:
                with archive.open(entry) as file:
                    return io.BytesIO(file.read(most + 1))
            except (*DAMAGE, NotImplementedError) as error:
                raise Unreadable("zip_damaged") from error

        if not is_zip(path[-1]):
            is_large = is_notebook(path[-1]) or path[-1] == TABLES
            most = MAX_NOTEBOOK_BYTES if is_large else SOURCE_BYTES
            file = read_file(path, lambda: contents(most))
            self.code += len(file.source or "")
            if self.code > MOST_CODE:
                raise Refused("zip_code")
            yield file
        elif entry.file_size > MOST_INNER_BYTES:
            raise Unreadable("zip_inner")
        else:
            yield from self.files(path, contents(MOST_INNER_BYTES), nesting + 1)


def unpack(path: Path, file: BinaryIO) -> list[File]:
    """The files of a zip, under its own path. Raises Unreadable."""
    return list(Unpacker().files(path, file))


def zipped(files: Mapping[str, str | bytes]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            data = content.encode(errors="replace") if isinstance(content, str) else content
            archive.writestr(name, data)
    return buffer.getvalue()


def declared_entries(file: BinaryIO) -> int:
    """How many entries a zip may have. `zipfile` would read them all before it could tell."""
    longest_end, room_for_one = 65_557, 400
    file.seek(max(0, file.seek(0, io.SEEK_END) - longest_end))
    tail = file.read()
    if (start := tail.rfind(b"PK\x06\x06")) >= 0:  # The end record of a zip with 64-bit sizes.
        entries, size = struct.unpack_from("<32xQQ", tail, start)
    else:
        entries, size = struct.unpack_from("<10xHI", tail, tail.rindex(b"PK\x05\x06"))
    return int(max(entries, size // room_for_one))


def path_of(entry: zipfile.ZipInfo) -> Path:
    """An entry's folders and name, none of which can lead out of the archive."""
    *folders, last = unicodedata.normalize("NFC", name_of(entry)).replace("\\", "/").split("/")
    folders = [folder for folder in folders if folder not in ("", ".", "..")]
    if len(folders) > MOST_FOLDERS:
        folders[MOST_FOLDERS:] = ["/".join(folders[MOST_FOLDERS:])]
    return (*folders, last)


def name_of(entry: zipfile.ZipInfo) -> str:
    """An entry's name, the same under every version of Python."""
    if entry.flag_bits & UTF8_NAME:
        return entry.orig_filename
    raw = entry.orig_filename.encode("cp437")  # Undo `zipfile`'s guess.
    if second := unicode_name(entry.extra, raw):
        return second
    # macOS writes names in UTF-8 without saying so, and Windows in its western code page.
    name = raw.decode(errors="replace")
    is_latin = all(char < "\N{GREEK CAPITAL LETTER HETA}" for char in name)
    if "\N{REPLACEMENT CHARACTER}" in name or (entry.create_system == WINDOWS and not is_latin):
        return raw.decode("cp850")  # Each byte has a letter of its own, so no two names merge.
    return name


def unicode_name(extra: bytes, raw: bytes) -> str:
    """The name that 7-Zip and WinRAR write a second time, among an entry's extra fields."""
    start = struct.pack("<BI", 1, zlib.crc32(raw))  # A version, and which name it translates.
    while len(extra) >= FIELD.size:
        kind, size = FIELD.unpack_from(extra)
        content, extra = extra[FIELD.size : FIELD.size + size], extra[FIELD.size + size :]
        if kind == UNICODE_NAME and content.startswith(start):
            return content.removeprefix(start).decode(errors="backslashreplace")
    return ""
