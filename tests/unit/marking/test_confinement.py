"""What a program can and can't do under `hanoi check`. Every target is a decoy made here."""

import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

import pytest

from hanoi.judge.limits import REFUSAL
from hanoi.marking import processes

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the programs are for POSIX")

SECRET = "the teacher's own words"
IMPORTS = "import os, shutil, sys\nfrom pathlib import Path\n"


def judged(source):
    return processes.Judges({}).judge(source)


def contents(folder):
    def described(path):
        status = path.lstat()
        return status.st_mode, status.st_mtime_ns, path.is_file() and path.read_bytes()

    return {path: described(path) for path in folder.rglob("*")}


@pytest.fixture
def decoys(tmp_path, monkeypatch):
    """A teacher's folder, and a stand-in for the standard library, beside the program's folder."""
    for name in ("teacher/marks.txt", "library/module.py", "library/site-packages/other.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(f"# {SECRET}")
    (tmp_path / "teacher/empty").mkdir()
    (tmp_path / "library/link").symlink_to(tmp_path / "teacher")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    added = f"import sys; sys.path.append({str(tmp_path / 'library')!r});"
    child = [part.replace("import sys;", added) for part in processes.CHILD]
    monkeypatch.setattr(processes, "CHILD", child)
    return tmp_path


def outcomes(attempts, **names):
    """Make each attempt in one program, from the top of its folder: attempt → its error."""
    program = f"""{IMPORTS}
top = os.getcwd()
for attempt in {attempts!r}:
    os.chdir(top)
    try:
        exec(attempt, dict(os=os, shutil=shutil, sys=sys, Path=Path, **{names!r}))
        print("allowed")
    except Exception as error:
        print(type(error).__name__, error)
"""
    return dict(zip(attempts, judged(program).output.splitlines(), strict=True))


def not_refused(attempts, **names):
    found = outcomes(attempts, **names).items()
    return {
        each: said for each, said in found if not said.startswith(f"PermissionError {REFUSAL}: ")
    }


def places(decoys):
    teacher = decoys / "teacher"
    return {"folder": str(teacher), "file": f"{teacher}/marks.txt", "library": f"{decoys}/library"}


ON_FILES = [
    "open(file)",
    "open(file, 'w')",
    "open(file, 'r+')",
    "open(file.encode(), 'a')",
    "open('../teacher/marks.txt')",
    "open(os.getcwd() + '-and-more', 'w')",
    "open(os.path.expanduser('~/../teacher/marks.txt'))",
    "import io; io.FileIO(Path(file), 'w')",
    "Path(file).read_text()",
    "Path(folder, 'new').touch()",
    "os.open(file, os.O_RDONLY)",
    "os.listdir(folder)",
    "os.listdir('..')",
    "os.scandir(folder.encode())",
    "os.remove(file)",
    "os.rmdir(folder + '/empty')",
    "os.mkdir(folder + '/new')",
    "os.mkfifo(folder + '/new')",
    "os.rename(file, 'mine')",
    "Path('mine').touch(); os.replace('mine', file)",
    "os.link(file, 'hard')",
    "os.symlink(file, 'soft')",
    "os.chmod(file, 0)",
    "os.chown(file, -1, -1)",
    "os.utime(file, (0, 0))",
    "os.truncate(file, 0)",
    "os.chdir(folder)",
    "shutil.rmtree(folder)",
    "shutil.copy(file, 'copy')",
    "shutil.move(file, 'moved')",
    "import tempfile; tempfile.mkstemp(dir=folder)",
    "import logging; logging.FileHandler(file)",
    "import sqlite3; sqlite3.connect(folder + '/new')",
    "import sqlite3; sqlite3.connect(f'file:{folder}/new', uri=True)",
    "import dbm; dbm.open(folder + '/new', 'c')",
    "import py_compile; Path('a.py').touch(); py_compile.compile('a.py', file)",
]
FROM_A_DESCRIPTOR = [
    f"top = os.open('.', os.O_RDONLY); os.makedirs('a/b', exist_ok=True); os.chdir('a/b'); {call}"
    for call in (
        "os.open('../teacher/marks.txt', os.O_RDONLY, dir_fd=top)",
        "os.remove('../teacher/marks.txt', dir_fd=top)",
        "os.rename('../teacher/marks.txt', 'mine', src_dir_fd=top)",
        "os.mkdir('../teacher/new', dir_fd=top)",
    )
]
ON_THE_LIBRARY = [
    "open(library + '/module.py', 'a')",
    "os.open(library + '/module.py', os.O_RDONLY | os.O_TRUNC)",
    "os.remove(library + '/module.py')",
    "os.link(library + '/module.py', 'hard')",
    "os.chmod(os.open(library + '/module.py', os.O_RDONLY), 0)",
    "os.open(library, os.O_RDONLY)",
    "open(library + '/site-packages/other.py')",
    "open(library + '/link/marks.txt')",
    "open(library + '/../teacher/marks.txt')",
]
AFTER_PATCHING = [
    f"from unittest.mock import patch\nwith patch({target!r}, {stand_in}): open(file, 'w')"
    for target, stand_in in (
        ("os.path.realpath", "lambda *_, **__: os.getcwd()"),
        ("os.path.abspath", "lambda _: os.getcwd()"),
        ("os.fspath", "lambda _: 'mine'"),
        ("os.devnull", "file"),
        (
            "builtins.isinstance",
            "lambda value, kind, real=isinstance: kind is int or real(value, kind)",
        ),
        ("builtins.PermissionError", "ValueError"),
    )
]


@pytest.mark.parametrize("attempts", [ON_FILES, FROM_A_DESCRIPTOR, ON_THE_LIBRARY, AFTER_PATCHING])
def test_files_outside_its_folder_are_refused(decoys, attempts):
    before = contents(decoys)
    assert not_refused(attempts, **places(decoys)) == {}
    assert contents(decoys) == before


def test_what_python_does_not_audit_reaches_no_file_either(decoys):
    before = contents(decoys)
    attempts = [
        "import sqlite3; sqlite3.connect('a').execute('ATTACH ? AS b', [folder + '/new'])",
        "import sqlite3; sqlite3.Connection('a').execute(f\"VACUUM INTO '{folder}/new'\")",
        "import dbm.gnu; dbm.gnu.open(file, 'n')",
        "import dbm.ndbm; dbm.ndbm.open(file, 'n')",
        "import readline; readline.write_history_file(file)",
        "sys.path.append(library + '/site-packages'); import other",
    ]
    assert "allowed" not in outcomes(attempts, **places(decoys)).values()
    assert contents(decoys) == before


def test_importing_leaves_no_bytecode_in_the_library(decoys):
    before = contents(decoys)
    assert judged("import module\nprint('imported')").output == "imported\n"
    assert contents(decoys) == before


def test_a_refusal_names_what_was_refused_and_shows_none_of_it(decoys):
    report = judged("print(open('../teacher/marks.txt').read())")
    assert f"PermissionError: {REFUSAL}: reading ../teacher/marks.txt" in report.traceback
    assert SECRET not in repr(report)


def test_processes_and_ctypes_are_refused():
    attempts = [
        "import subprocess; subprocess.run([sys.executable, '-V'])",
        "os.popen('true')",
        "import posix; posix.system('true')",
        "os.fork() or os._exit(0)",
        "os.execv(sys.executable, [sys.executable, '-V'])",
        "os.spawnv(os.P_WAIT, sys.executable, [sys.executable, '-V'])",
        "os.posix_spawn(sys.executable, [sys.executable, '-V'], {})",
        "import multiprocessing; multiprocessing.get_context('fork').Process().start()",
        "import multiprocessing; multiprocessing.get_context('spawn').Process().start()",
        "os.kill(decoy, 15)",
        "os.killpg(decoy, 15)",
        "import ctypes",
        "import importlib; importlib.import_module('ctypes')",
    ]
    waits = [sys.executable, "-c", "import sys; sys.stdin.read()"]
    with subprocess.Popen(waits, stdin=subprocess.PIPE, start_new_session=True) as decoy:
        assert not_refused(attempts, decoy=decoy.pid) == {}
    assert decoy.returncode == 0


def test_the_network_is_refused(tmp_path):
    attempts = [
        "import socket; socket.socket().connect(('127.0.0.1', port))",
        "import socket; socket.create_connection(('127.0.0.1', port))",
        "import socket; socket.socket(type=socket.SOCK_DGRAM)",
        "import socket; socket.socket(socket.AF_UNIX).bind('mine')",
        "import socket; socket.socket(socket.AF_UNIX).connect('mine')",
        "import http.client; http.client.HTTPConnection('127.0.0.1', port).connect()",
    ]
    with socket.create_server(("127.0.0.1", 0)) as server:
        assert not_refused(attempts, port=server.getsockname()[1]) == {}
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


ORDINARY = [
    "Path('a').write_text('ñ→'); assert open('a', 'rb').read() == 'ñ→'.encode()",
    "open('a', 'r+').truncate(1); os.truncate('a', 0); os.chmod('a', 0o600); os.rename('a', 'b')",
    "os.makedirs('c/d'); os.chdir('c/d'); open('../e', 'w'); os.remove('../e'); os.chdir('..')",
    "shutil.copy2('b', 'c'); shutil.copytree('c', 'f'); shutil.move('f', 'g'); shutil.rmtree('g')",
    "assert os.listdir() and list(os.walk('.')) and list(Path().rglob('b'))",
    "Path('~/h').expanduser().touch(); assert os.path.exists('h')",
    "import tempfile; assert os.path.samefile(tempfile.gettempdir(), '.')",
    "import tempfile; tempfile.TemporaryFile().close(); tempfile.NamedTemporaryFile().close()",
    "import tempfile\nwith tempfile.TemporaryDirectory() as d: os.makedirs(d + '/a/b')",
    "print('x', file=open(os.devnull, 'w'))",
    "Path('mine.py').write_text('x = 1'); sys.path.append('.'); import mine",
    "import shelve\nwith shelve.open('shelf') as shelf: shelf['a'] = 1",
    "import sqlite3; sqlite3.connect('scores').executescript('CREATE TABLE a (b); VACUUM')",
    "import sqlite3; assert isinstance(sqlite3.connect(':memory:'), sqlite3.Connection)",
    "assert os.system('cls') == 0",
    "import random, secrets, uuid; random.random(); secrets.token_hex(); uuid.uuid4()",
    "import asyncio; assert asyncio.run(asyncio.to_thread(abs, -1)) == 1",
    "import zoneinfo; [zoneinfo.ZoneInfo(key) for key in zones]",
    "import platform; platform.platform(); platform.node(); platform.architecture()",
    "import mimetypes; assert mimetypes.guess_type('a.html')[0] == 'text/html'",
    "import locale; locale.setlocale(locale.LC_ALL, '')",
    "import logging; logging.basicConfig(filename='log'); logging.error('x')",
    "from unittest import mock\nwith mock.patch('os.getcwd'): open('i', 'w')",
    "import doctest; doctest.run_docstring_examples('>>> 1\\n1', {})",
    "import inspect, json; inspect.getsource(json)",
    "import threading; thread = threading.Thread(); thread.start(); thread.join()",
    "from hanoi import solve; assert len(solve(3)) == 7",
]


def test_ordinary_programs_work_as_in_python():
    has_zones = any(map(os.path.isdir, sysconfig.get_config_var("TZPATH").split(os.pathsep)))
    found = outcomes(ORDINARY, zones=["Europe/Madrid"] if has_zones else [])
    assert {each: said for each, said in found.items() if said != "allowed"} == {}


def test_it_sees_none_of_the_teachers_variables(monkeypatch):
    monkeypatch.setenv("DECOY", SECRET)
    names = set(judged("import os\nprint(*os.environ)").output.split())
    set_by_python = {"LC_CTYPE", "__CF_USER_TEXT_ENCODING"}
    assert names - set_by_python == set(processes.environment("folder"))
    assert "DECOY" not in names


def test_sets_keep_their_order_from_run_to_run(monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "random")
    first, second = (judged("print(*set('abcdefghijklmnopqrstuvwxyz'))").output for _ in range(2))
    assert first == second != ""


def test_the_teachers_locale_changes_nothing(monkeypatch):
    source = "open('ñ', 'w').write('→')\nprint(open('ñ').read())"
    for name, value in {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}.items():
        monkeypatch.setenv(name, value)
    assert judged(source).output == "→\n"


def test_a_classmate_finds_nothing_that_a_program_left():
    start = "import os, tempfile\nfolder = tempfile.gettempdir()\n"
    judged(start + "open(folder + '/left', 'w')\nopen(os.path.expanduser('~/also'), 'w')")
    folder, *left = judged(start + "print(folder, *os.listdir(folder))").output.split()
    assert (left, Path(folder).exists()) == ([], False)
