"""The judge's version follows the judge, and not the page's looks."""

import shutil

import pytest

from hanoi.sitebuild import judge_version, python
from hanoi.sitebuild.judge_version import MODULE, with_judge_version
from hanoi.sitebuild.tools import ROOT

FILES = python.package(ROOT, "hanoi")


def version(files):
    names = {}
    exec(with_judge_version(files)[MODULE], names)
    return names["JUDGE_VERSION"]


def versions_after_editing(start):
    names = [name for name in FILES if name.startswith(start)]
    assert names
    return {version(FILES | {name: FILES[name] + b"\n"}) for name in names}


@pytest.mark.parametrize("start", ["trace/", "judge/", "exercises/", "rules.py"])
def test_every_file_of_the_judge_changes_it(start):
    assert version(FILES) not in versions_after_editing(f"hanoi/{start}")


@pytest.mark.parametrize("start", ["app/", "text/es/page/"])
def test_no_file_of_the_page_changes_it(start):
    assert versions_after_editing(f"hanoi/{start}") == {version(FILES)}


def test_the_interpreter_and_the_worker_change_it(tmp_path, monkeypatch):
    before = version(FILES)
    runtime = shutil.copytree(judge_version.RUNTIME, tmp_path / "runtime")
    monkeypatch.setattr(judge_version, "RUNTIME", runtime)
    monkeypatch.setattr(judge_version, "LOCK", shutil.copy(judge_version.LOCK, tmp_path / "lock"))
    seen = [version(FILES)]
    for path in (judge_version.LOCK, next(runtime.rglob("worker.js"))):
        path.write_text("changed")
        seen.append(version(FILES))
    assert (seen[0], len(set(seen))) == (before, 3)


def test_the_build_replaces_the_module_that_the_page_imports():
    assert b"unbuilt" in FILES[MODULE]
    assert b"unbuilt" not in with_judge_version(FILES)[MODULE]
