"""build.py: the same bytes every time, no half-written folder, and plain messages."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
import urllib.request
from pathlib import Path

import pytest

from hanoi.sitebuild import bytecode, cache, imports, python, serve, wheels
from hanoi.sitebuild.publish import publish
from hanoi.sitebuild.styles import styles
from hanoi.sitebuild.tools import PACKAGES, ROOT, BuildError
from hanoi.sitebuild.zips import in_parts, unzipped, zipped

A_SITE = {"hanoi-offline.html": b"old", "assets/old.js": b""}


def contents(folder):
    files = filter(Path.is_file, folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The folder that `build.py serve` wrote, and the address that it printed."""
    out = tmp_path_factory.mktemp("served")
    command = [sys.executable, "build.py", "serve", "--port", "0", "--out", out]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield out, next(line.split()[1] for line in server.stdout if line.startswith("Open"))
        finally:
            server.terminate()


def test_serves_on_loopback_and_compresses(served):
    out, url = served
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/", url)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(urllib.request.Request(url, headers={"Accept-Encoding": "gzip"})) as reply:
        assert gzip.decompress(reply.read()) == (out / "index.html").read_bytes()
    with pytest.raises(OSError, match="404"):
        direct.open(url + "../build.py")


@pytest.mark.thorough
def test_another_checkout_with_no_cache_builds_the_same_bytes(served, tmp_path):
    checkout = tmp_path / "another name"
    for name in ("hanoi", "site", "docs"):
        skip = shutil.ignore_patterns("@biomejs", "__pycache__")
        shutil.copytree(ROOT / name, checkout / name, ignore=skip, copy_function=shutil.copy)
    for name in ("build.py", "pyproject.toml"):
        shutil.copy(ROOT / name, checkout)
    downloads = checkout / cache.CACHE.relative_to(ROOT)
    downloads.mkdir(parents=True)
    shutil.copy(cache.CACHE / "wheels", downloads)  # Like npm's packages, they need a network.
    elsewhere = os.environ | {"TZ": "Asia/Tokyo", "npm_config_offline": "true"}
    subprocess.run([sys.executable, checkout / "build.py"], env=elsewhere, check=True)
    ours, theirs = contents(served[0]), contents(checkout / "_site")
    assert [name for name in ours | theirs if ours.get(name) != theirs.get(name)] == []


def test_a_classroom_is_given_only_addresses_that_it_can_type(monkeypatch):
    interfaces = {
        "lo": [{"address": "127.0.0.1", "family": "IPv4", "internal": True}],
        "wifi": [
            {"address": "192.168.1.7", "family": "IPv4", "internal": False},
            {"address": "fe80::7", "family": "IPv6", "internal": False},
        ],
    }
    monkeypatch.setattr(serve, "run", lambda *_: json.dumps(interfaces))
    assert serve.own_addresses() == ["192.168.1.7"]


def test_a_missing_tool_is_named(tmp_path):
    command = [sys.executable, ROOT / "build.py", "--out", tmp_path / "out"]
    env = os.environ | {"PATH": str(tmp_path)}
    done = subprocess.run(command, env=env, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("build.py: node and npm not found")


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (PACKAGES.parent / "package-lock.json").read_text("utf-8")


def test_the_tests_use_the_packages_that_the_site_ships():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    shipped = re.findall(r"^\S+==\S+", wheels.PINS.read_text("utf-8"), re.MULTILINE)
    assert len(shipped) == len(project["project"]["dependencies"])
    assert set(shipped) <= set(project["dependency-groups"]["test"])


def test_a_new_build_replaces_the_old_one_whole(tmp_path):
    publish(A_SITE, tmp_path / "out")
    publish({"hanoi-offline.html": b"new"}, tmp_path / "out")
    assert contents(tmp_path) == {"out/hanoi-offline.html": b"new"}


def test_a_failed_build_leaves_the_old_one(tmp_path):
    publish(A_SITE, tmp_path / "out")
    with pytest.raises(OSError):
        publish({"a": b"a file", "a/b": b"and a folder"}, tmp_path / "out")
    assert contents(tmp_path) == {f"out/{name}": data for name, data in A_SITE.items()}


def test_a_folder_of_other_files_is_never_replaced(tmp_path):
    (tmp_path / "thesis.txt").write_text("precious")
    with pytest.raises(BuildError, match="not an earlier build"):
        publish(A_SITE, tmp_path)
    assert contents(tmp_path) == {"thesis.txt": b"precious"}


def test_style_sheets_are_joined_in_the_order_of_their_index_which_must_list_them_all(tmp_path):
    for name in "ab":
        (tmp_path / f"{name}.css").write_text(name)
    (tmp_path / "index.css").write_text('@import "b.css";\n@import "a.css";')
    assert styles(tmp_path) == "b\na"
    (tmp_path / "c.css").touch()
    with pytest.raises(BuildError, match=r"c\.css"):
        styles(tmp_path)


def test_each_part_of_a_zip_continues_those_before_it():
    a, b, c = in_parts({name: {name: b"1"} for name in "abc"}).values()
    assert ["".join(unzipped(data)) for data in (a, a + b, a + b + c)] == ["a", "ab", "abc"]


@pytest.fixture
def empty_cache(monkeypatch, tmp_path):
    monkeypatch.setattr(cache, "CACHE", tmp_path)


def test_imports_are_followed_through_the_package_and_into_functions_if_asked(empty_cache):
    files = {
        "hanoi/app/__init__.py": b"import json\nif TYPE_CHECKING: import decimal",
        "hanoi/app/view.py": b"def later():\n from ..judge import source",
        "hanoi/judge/source.py": b"import csv\nb''.decode('Windows-1252')",
        "hanoi/cli.py": b"import argparse",
    }
    at_once = imports.reachable(["hanoi/app/view.py"], files, in_functions=False)
    assert at_once == {"hanoi", "hanoi.app", "hanoi.app.view", "json"}
    ever = imports.reachable(["hanoi/app/view.py"], files, in_functions=True)
    assert {"csv", "encodings.cp1252"} <= ever
    assert "argparse" not in ever


def test_each_part_of_the_library_leaves_out_what_can_wait():
    first, rest, students, workbook = python.modules_by_part(python.sources())
    assert {"hanoi.text.es", "hanoi.text.es.page"} <= first
    assert {"hanoi.text.es.judge", "hanoi.exercises", "hanoi.marking"} <= rest - first
    assert {"charset_normalizer.api", "encodings.cp1252", "encodings.utf_32"} <= rest - first
    assert "xlsxwriter.workbook" in workbook - students - rest - first
    assert {"hanoi.judge.service", "hanoi.judge.guess"} <= students - rest


def test_only_the_files_that_changed_are_compiled_again(empty_cache, monkeypatch):
    asked = []

    def in_pyodide(task, given, stdlib):
        asked.append(sorted(unzipped(given)))
        return zipped({name + "c": source for name, source in unzipped(given).items()})

    monkeypatch.setattr(bytecode, "in_pyodide", in_pyodide)
    monkeypatch.setattr(bytecode, "standard_library", bytes)
    for b in (b"old", b"old", b"new"):
        assert bytecode.compiled({"a.py": b"a", "b.py": b}) == {"a.pyc": b"a", "b.pyc": b}
    assert asked == [["a.py", "b.py"], ["b.py"]]
