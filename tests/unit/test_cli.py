import csv
import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from hanoi import hanoi_lista, torres_hanoi, torres_svg
from hanoi.cli import main


def test_moves(capsys):
    main(["moves", "2", "--from", "1", "--to", "0"])
    assert capsys.readouterr().out == "1 2\n1 0\n2 0\n"


def test_csv_names_the_disc_that_really_moves(capsys):
    main(["moves", "5", "--csv"])
    rows = csv.DictReader(capsys.readouterr().out.splitlines())
    moves = zip(hanoi_lista(5), torres_hanoi(5), strict=False)
    assert [tuple(map(int, row.values())) for row in rows] == [
        (k, towers[a][-1] + 1, a, b) for k, ((a, b), towers) in enumerate(moves, 1)
    ]


def test_show_and_svg(capsys):
    main(["show", "8", "--move", "20"])
    main(["svg", "8", "--move", "20"])
    assert capsys.readouterr().out.splitlines() == [
        "[7, 6, 5, 2] [4, 1, 0] [3]",
        torres_svg([[7, 6, 5, 2], [4, 1, 0], [3]]),
    ]


@pytest.mark.parametrize(
    ("line", "words"),
    [("moves 65", "discs must be from 0 to 64"), ("show 3 --move 8", "--move must be from 0 to 7")],
)
def test_bad_input_names_its_cause(line, words, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert words in capsys.readouterr().err


def test_a_closed_pipe_ends_it_quietly():
    command = [sys.executable, "-m", "hanoi", "moves", "64"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().split() == [b"0", b"1"]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_works_installed_outside_the_checkout(origin, tmp_path):
    def run(*command, cwd=tmp_path, **options):
        return subprocess.check_output(command, cwd=cwd, text=True, **options)

    project, target = tmp_path / "project", tmp_path / "installed"
    shutil.copytree("hanoi", project / "hanoi", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(name, project)
    pip = (sys.executable, "-m", "pip", "-q")
    alone = ("--no-build-isolation", "--no-index", "--no-deps")  # This Python has the dependencies.
    if origin == "wheel":
        run(*pip, "wheel", *alone, project)
        (package,) = tmp_path.glob("*.whl")
        assert not [name for name in zipfile.ZipFile(package).namelist() if "sitebuild" in name]
    else:
        author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
        for words in (["init", "-q"], ["add", "."], [*author, "commit", "-qm", "test"]):
            run("git", *words, cwd=project)
        package = f"git+{project.as_uri()}"
    run(*pip, "install", *alone, "--target", target, package)
    command, env = shutil.which("hanoi", path=target / "bin"), {"PYTHONPATH": str(target)}
    assert run(command, "show", "3", "--move", "7", env=os.environ | env) == "[] [] [2, 1, 0]\n"
    program = Path("tests/programs/yields_pairs.py").resolve()
    checked = run(command, "check", "--json", program, env=os.environ | env)
    assert json.loads(checked)["verdict"] == "optimal"
