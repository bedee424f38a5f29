import argparse
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from unittest.mock import Mock

import pytest

from hanoi.exercises.allowed import read_allowed
from hanoi.exercises.sheets import sheet
from hanoi.marking import command, processes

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
    released = ["file", "verdict", "sizes", "discs", "move", "line", "message"]
    released += ["output", "blame", "hint", "remarks", "checks", "student"]
    assert list(wrong)[: len(released)] == released
    assert [right[key] for key in ("call", "given", "wanted")] == [None] * 3
    assert (wrong["blame"], wrong["output"][:14]) == (4, "A -> C\nA -> C\n")
    assert [wrong[key] for key in ("verdict", "discs", "move", "line")] == ["illegal", 2, 2, 5]
    assert (right["file"], right["sizes"]) == (str(RIGHT), [1, 2, 3, 4, 5, 6])


def test_json_gives_the_failing_call_what_it_gave_and_what_was_wanted(rows):
    code = b"def count_moves(n):\n    return 2 * count_moves(n - 1) + 1 if n else 1"
    (row,) = rows({"a.py": code})
    assert [row[key] for key in ("call", "given", "wanted")] == ["count_moves(1)", "3", "1"]


def test_json_gives_her_id_and_her_other_programs(rows):
    files = {"ana_7_101_old.py": WRONG.read_bytes(), "ana_7_102_new.py": RIGHT.read_bytes()}
    (row,) = rows(files)
    assert (row["student"], row["id"], row["verdict"]) == ("ana", "7", "optimal")
    assert row["others"] == [
        {"file": row["file"].replace("102_new", "101_old"), "verdict": "illegal"}
    ]


def test_equal_zips_in_two_folders_are_two_students(check, tmp_path):
    for name in ("ana", "eva"):
        (tmp_path / name).mkdir()
        with zipfile.ZipFile(tmp_path / name / "work.zip", "w") as archive:
            archive.write(RIGHT, "a.py")
    _, output = check("--json", tmp_path / "ana/work.zip", tmp_path / "eva/work.zip")
    assert len(output.splitlines()) == 2


def test_a_second_task_is_refused(check):
    with pytest.raises(ValueError, match="only once"):
        check("--task", "one.py", "--task", "two.py", RIGHT)


def test_a_right_program_passes_in_spanish(check):
    status, output = check("--lang", "es", RIGHT)
    assert (status, output.splitlines()[0]) == (0, f"{RIGHT}: Resuelto")


def test_the_help_says_that_the_page_is_safer():
    parser = argparse.ArgumentParser()
    command.add_arguments(parser)
    assert "the page is the stronger sandbox" in " ".join(parser.format_help().split())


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
    (tmp_path / "empty").mkdir()
    _, output = check(tmp_path / "empty", tmp_path / "missing.py")
    assert "No students' work" in output and "could not be opened" in output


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
        ("import subprocess\nsubprocess.run(['python', '-V'])", "unchecked", "can't have here"),
        ("sum(range(10 ** 15))", "runaway", "too long"),
        ("import os\nos._exit(0)", "error", "brought Python down"),
        ("import os\nos.write(1, b'{}')", "no_moves", "nothing was checked"),
        ("import tkinter", "error", "`tkinter`"),
    ],
)
def test_a_program_that_misbehaves_gets_a_verdict(rows, source, verdict, words):
    (row,) = rows({"bad.py": source.encode()})
    assert row["verdict"] == verdict and words in row["message"]


def test_a_notebooks_cell_may_await(rows):
    cell = "import asyncio\nprint(await asyncio.sleep(0, 'woken'))"
    (row,) = rows({"waits.py": f"# --- cell 1 ---\n{cell}".encode()})
    assert (row["verdict"], row["output"]) == ("no_moves", "woken\n")


def test_a_program_that_waits_for_ever_is_ended(rows, monkeypatch):
    monkeypatch.setattr(processes, "PATIENCE", 0.5)
    (row,) = rows({"waits.py": b"import threading\nthreading.Event().wait()"})
    assert row["verdict"] == "runaway"


def test_a_program_cannot_send_commands_to_the_terminal(check, tmp_path):
    (tmp_path / "a.py").write_text("raise ValueError('\\x1b[2J')")
    _, output = check(tmp_path / "a.py")
    assert "ValueError" in output and "\x1b" not in output


def test_an_exercise_is_chosen_by_a_flag_or_by_the_first_line(check, tmp_path):
    code = sheet("restricted", "es", allowed=read_allowed("01,12,20")).solution
    (tmp_path / "a.py").write_text(code, "utf-8")
    (tmp_path / "b.py").write_text(f"# exercise: restricted allowed: 01,12,20\n{code}", "utf-16")
    assert check("--exercise", "restricted", "--allowed", "01,12,20", tmp_path / "a.py")[0] == 0
    assert check(tmp_path / "b.py")[0] == 0
    _, output = check(
        "--json", "--exercise", "restricted", "--allowed", "01,10,12,21", tmp_path / "b.py"
    )
    wanted = {"exercise": "restricted", "function": "hanoi", "verdict": "illegal"}
    assert json.loads(output)["checks"] == [wanted]


@pytest.mark.parametrize(("moves", "cause"), [("01,10", "from peg 0 to 2"), ("03", "not a move")])
def test_moves_that_make_no_puzzle_are_refused(check, moves, cause):
    with pytest.raises(ValueError, match=cause):
        check("--allowed", moves, RIGHT)


def test_a_terminal_is_not_asked_to_choose(rows):
    two = (
        RIGHT.read_text("utf-8")
        + "def other(n, a=0, b=2):\n    return other(n - 1) * 2 + [(a, b)] if n else []"
    )
    (row,) = rows({"two.py": two.replace("mover(cuantos, 1, 3, 2)", "").encode()})
    assert row["verdict"] == "ambiguous" and row["hint"].startswith("Change the code")


def test_a_pattern_that_the_shell_left_alone_is_expanded(check):
    _, output = check("--json", PROGRAMS / "spanish_*.py")
    assert [json.loads(line)["verdict"] for line in output.splitlines()] == ["optimal"] * 2


def test_a_zip_is_marked_by_a_task_and_comes_back_as_a_table_and_feedback(check, tmp_path):
    task = Path("hanoi/exercises/factorial/task.en.py")
    right = task.read_text("utf-8").replace("return ...", "return n * factorial(n - 1)")
    cheat = right.replace("n * f", "n + f").replace("24", "11")
    with zipfile.ZipFile(work := tmp_path / "work.zip", "w") as archive:
        archive.writestr("Zoe_1_assignsubmission_file_/a.py", right)
        archive.writestr("Ana_2_assignsubmission_file_/a.py", cheat)
    results = ["--table", tmp_path / "t.xlsx", "--feedback", tmp_path / "f.zip"]
    _, output = check("--json", "--task", task, *results, work, work)
    rows = [json.loads(line) for line in output.splitlines()]
    assert [(r["student"], r["verdict"]) for r in rows] == [
        ("Zoe", "optimal"),
        ("Ana", "wrong_value"),
    ]
    assert zipfile.is_zipfile(tmp_path / "t.xlsx")
    assert len(zipfile.ZipFile(tmp_path / "f.zip").namelist()) == 2
    with pytest.raises(ValueError, match="written over"):
        check("--feedback", work, work)
    with pytest.raises(ValueError, match="no examples"):
        check("--task", RIGHT, work)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_a_child_that_is_killed_is_tried_again_and_never_blamed(rows, monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", start := Mock(wraps=subprocess.Popen))
    (row,) = rows({"dies.py": b"import os\nos.kill(os.getpid(), 9)"})
    assert (row["verdict"], start.call_count) == ("unchecked", 2)


def hanoi_check(*arguments, **options):
    line = [sys.executable, "-m", "hanoi", "check", "--json", *map(str, arguments)]
    return subprocess.Popen(line, stdout=subprocess.PIPE, **options)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")
def test_sigterm_leaves_no_process_and_no_folder(tmp_path):
    (scratch := tmp_path / "scratch").mkdir()
    waits = "import os, threading\nopen(f'{os.getpid()}.pid', 'w').close()\n"
    (tmp_path / "a.py").write_text(f"{waits}threading.Event().wait()")
    with hanoi_check(tmp_path / "a.py", env={**os.environ, "TMPDIR": str(scratch)}) as parent:
        while not (notes := list(scratch.glob("*/*.pid"))):
            assert parent.poll() is None
            time.sleep(0.01)
        child = int(notes[0].stem)
        parent.send_signal(signal.SIGTERM)
    assert (parent.returncode, list(scratch.iterdir())) == (128 + signal.SIGTERM, [])
    with pytest.raises(ProcessLookupError):
        os.kill(child, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")
def test_under_a_low_ulimit_a_program_is_judged_and_a_bomb_refused(tmp_path):
    import resource

    def lower():
        resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_FSIZE, (2**20,) * 2)

    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        for name in ("ana/a.py", "eva/e.ipynb", "luis/l.zip"):
            with bomb.open(name, "w") as entry:
                entry.writelines(b"#" * 10**6 for _ in range(320))
    with hanoi_check(RIGHT, tmp_path / "bomb.zip", preexec_fn=lower) as parent:
        right, *bombs = map(json.loads, parent.stdout)
    assert right["verdict"] == "optimal"
    assert [row["message"].rstrip(".").rpartition("of ")[2][-6:] for row in bombs[::2]] == [
        "100 kB",
        "100 MB",
    ]
    assert "20 MB" in bombs[1]["message"]
