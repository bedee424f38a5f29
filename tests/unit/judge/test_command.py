import argparse
import json
import sys
from pathlib import Path

import pytest

from hanoi.judge import command

PROGRAMS = Path(__file__).parents[2] / "programs"
RIGHT = PROGRAMS / "asks_for_discs.py"
WRONG = PROGRAMS / "first_call_keeps_its_pegs.py"


@pytest.fixture
def check(capsys):
    def check(*arguments):
        parser = argparse.ArgumentParser()
        command.add_arguments(parser)
        status = command.run(parser.parse_args(map(str, arguments)))
        return status, capsys.readouterr().out

    return check


@pytest.fixture
def rows(check, tmp_path):
    def rows(files):
        for name, content in files.items():
            (tmp_path / name).write_bytes(content)
        _, output = check("--json", *(tmp_path / name for name in files))
        return [json.loads(line) for line in output.splitlines()]

    return rows


def test_json_is_one_object_a_line_and_one_wrong_file_fails_the_class(check):
    status, output = check("--json", WRONG, RIGHT)
    wrong, right = map(json.loads, output.splitlines())
    assert status == 1
    assert list(wrong) == ["file", "verdict", "sizes", "discs", "move", "line", "message"]
    assert [wrong[key] for key in ("verdict", "discs", "move", "line")] == ["illegal", 2, 2, 5]
    assert (right["file"], right["sizes"]) == (str(RIGHT), [1, 2, 3, 4, 5, 6])


def test_a_right_program_passes_in_spanish(check):
    status, output = check("--lang", "es", RIGHT)
    assert (status, output.splitlines()[0]) == (0, f"{RIGHT}: Resuelto")


def test_the_help_warns_about_rights():
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    assert "your own rights" in " ".join(parser.format_help().split())


def test_files_as_people_save_them_get_the_same_verdict(rows):
    text = RIGHT.read_text("utf-8")
    files = {
        "bom.py": text.encode("utf-8-sig"),
        "windows.py": text.replace("\n", "\r\n").encode("cp1252"),
        "utf16.py": text.encode("utf-16"),
        "práctica de Íñigo.py": text.replace("    ", "\t").encode(),
    }
    assert [row["verdict"] for row in rows(files)] == ["optimal"] * 4


def test_a_file_that_is_no_program_names_its_cause(rows, check, tmp_path):
    files = {"a.py": b"", "b.py": bytes(range(256)), "c.py": b"#" * 10**6}
    for row, cause in zip(rows(files), ["empty", "binary", "too large"], strict=True):
        assert row["verdict"] == "error" and cause in row["message"]
    assert check(tmp_path, tmp_path / "missing.py")[1].count("could not be opened") == 2


def test_files_named_like_modules_shadow_nothing(rows, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    source = b"import random\nrandom.random()\nopen('left', 'w')\n" + RIGHT.read_bytes()
    found = rows({"hanoi.py": source, "random.py": source})
    assert [row["verdict"] for row in found] == ["optimal", "optimal"]
    assert not (tmp_path / "left").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on memory")
@pytest.mark.parametrize(
    ("source", "verdict", "words"),
    [
        ("big = []\nwhile True:\n    big.append(bytes(10 ** 7))", "runaway", "memory"),
        ("sum(range(10 ** 15))", "runaway", "too long"),
        ("import os\nos._exit(0)", "error", "brought Python down"),
        ("import os\nos.write(1, b'{}')", "no_moves", "no moves"),
        ("import turtle", "error", "ModuleNotFoundError"),
    ],
)
def test_a_program_that_misbehaves_gets_a_verdict(rows, source, verdict, words):
    (row,) = rows({"bad.py": source.encode()})
    assert row["verdict"] == verdict and words in row["message"]


def test_a_program_that_waits_for_ever_is_ended(rows, monkeypatch):
    monkeypatch.setattr(command, "PATIENCE", 0.5)
    (row,) = rows({"waits.py": b"import threading\nthreading.Event().wait()"})
    assert row["verdict"] == "runaway"


def test_a_program_cannot_send_commands_to_the_terminal(check, tmp_path):
    (tmp_path / "a.py").write_text("raise ValueError('\\x1b[2J')")
    _, output = check(tmp_path / "a.py")
    assert "ValueError" in output and "\x1b" not in output
