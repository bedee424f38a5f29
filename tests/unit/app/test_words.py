import re
import shutil
import subprocess
import sys
from pathlib import Path
from string import Formatter

import pytest

from hanoi.app.drawing.moves import ROWS
from hanoi.app.model.numbers import read_number
from hanoi.app.model.steps import link_to, order
from hanoi.app.watch.panel import duration, snippet
from hanoi.text import LANGUAGES, Words, catalogue, habits
from tests.unit.app.student import render, started

EN, ES = catalogue("en"), catalogue("es")


def blanks(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


def test_both_languages_have_every_sentence_with_the_same_blanks():
    assert list(EN) == list(ES)
    for key in EN:
        assert key.startswith("code.") or blanks(EN[key]) == blanks(ES[key]), key


def test_a_spanish_sentence_about_discs_says_which_of_its_numbers_are_pegs():
    bare = re.compile(r"\b(el|al|del) \{(disc|below|peg|source|target|spare)\}")
    assert [key for key, text in ES.items() if "disco" in text and bare.search(text)] == []


def test_every_sentence_is_used_and_every_key_exists():
    files = [*Path("hanoi/app").rglob("*.py"), *Path("site/runtime").rglob("*.js")]
    files += [Path("site/index.html"), *Path("site/html").glob("*.html")]
    source = "".join(file.read_text(encoding="utf-8") for file in files)
    patterns = [
        re.sub(r"\$?\{\w*[^}]*\}", r"\\w+", text)
        for text in re.findall(r"""["'`](\w+\.[\w${}.()]+)["'`]""", source)
    ]
    for key in {re.sub(r"\.[01]$", "", key) for key in EN} - {"title"}:
        if key.startswith("editor."):  # CodeMirror asks for these.
            continue
        assert any(re.fullmatch(pattern, key) for pattern in patterns if "(" not in pattern), key
    assert set(re.findall(r'(?:say|with_note|note)\(\s*"([\w.]+)"', source)) <= set(EN)


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("number", [0, 999, 1000, 12345, 2**64 - 1])
def test_a_number_as_shown_can_be_typed_back(lang, number):
    assert read_number(Words(lang).number(number), 0, 2**64) == number


@pytest.mark.parametrize("text", ["", "1.5", "1,23", "-1", "1e3", "²", "1_0", "9" * 9000])
def test_what_is_no_whole_number(text):
    with pytest.raises(ValueError, match=re.escape(text[:9]) or None):
        read_number(text, 0, 2**64)


@pytest.mark.parametrize(
    ("discs", "words"),
    [(1, "1 second,"), (8, "4 minutes"), (20, "12 days"), (64, "584,542,046,091 years")],
)
def test_how_long_it_takes(discs, words):
    assert words in duration(2**discs - 1, Words("en"))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("pegs", ["", "&from=1&to=0"])
def test_the_python_shown_gives_the_lists_shown(lang, pegs):
    session = started({}, lang)
    session.follow(f"discs=64&move={10**19}&python=1{pegs}")
    first, *_, last = snippet(session.state).splitlines()
    exec(first, names := {})
    assert repr(eval(last, names)) == render(session.state)[1]["python-result"]


@pytest.mark.parametrize(
    ("lang", "move", "shown"),
    [
        ("en", 999_999_997, "999,999,997"),
        ("en", 1_000_000_001, "…000,000,001"),
        ("es", 2**64 - 3, "…709.551.613"),
    ],
)
def test_the_list_keeps_the_end_of_a_long_number(lang, move, shown):
    session = started({}, lang)
    session.follow(f"discs=64&move={move}")
    _, screen = render(session.state)
    (row,) = (f"row{i}" for i in range(ROWS) if screen[f"row{i}@aria-current"] == "true")
    assert screen[f"{row}@data-value"] == str(move)
    assert screen[f"{row}-number"] == shown.replace(".", habits(lang).thousands)


def test_the_board_in_prose():
    session = started({}, "en")
    session.follow("discs=9&move=4")
    assert render(session.state)[1]["board@aria-label"] == (
        "Peg 0 holds discs 9–4, from the bottom up. Peg 1 holds discs 2, 1, from the bottom up. "
        "Peg 2 holds disc 3."
    )


@pytest.mark.parametrize(("lang", "guide"), [("en", "teaching.md"), ("es", "teaching.es.md")])
def test_the_guide_has_working_links_and_real_button_names(lang, guide):
    text = Path("docs", guide).read_text(encoding="utf-8")
    minutes = [re.findall(r"### .*: (\d+) minut", part) for part in text.split("\n## ")]
    assert [sum(map(int, lesson)) for lesson in minutes if lesson] == [50, 50]
    assert all(f"#{link_to(step)}&" in text for step in order())
    for link in re.findall(r"\]\((#.*?)\)", text):
        session = started({}, "en" if lang == "es" else "es")
        session.follow(link)
        assert (session.state.notes, session.state.lang) == ((), lang), link
    buttons = {bold for bold in text.split("**")[1::2] if not bold.endswith(":")}
    assert buttons <= set(catalogue(lang).values())


def test_beside_the_lists_the_picture_numbers_the_discs_as_they_do():
    session = started({}, "en")
    session.follow("discs=8&move=20&python=1")
    scene, screen = render(session.state)
    drawn = re.findall(r">(\d)</text>", scene.layout.towers(scene.position))
    assert drawn == re.findall(r"\d", screen["python-result"])
    assert screen["sentence"] == "Disc 2 moves from peg 2 to peg 0."


def test_a_third_language_takes_only_its_own_folder(tmp_path):
    shutil.copytree("hanoi", tmp_path / "hanoi", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree("hanoi/text/en", another := tmp_path / "hanoi/text/zz")
    for file in another.rglob("*.py"):
        file.write_text(file.read_text("utf-8").replace("Solved", "Résolu"), "utf-8")
    script = """
from hanoi.judge.report import sentences
from hanoi.app import prerender
from hanoi.app.shell import render
from hanoi.app.features import Features
from hanoi.app.shell.app import App
from hanoi.text import LANGUAGES
Features(student := App(None, {}, LANGUAGES[-2], {}))
student.act("lang")
student.act("last")
assert "Résolu" in student.render()[1]["sentence"]
assert "Résolu" in sentences.title("optimal", "zz")
assert prerender.fixed_words("", LANGUAGES[-2])["nav.language_code"] == "ZZ"
"""
    (tmp_path / "use.py").write_text(script, "utf-8")
    subprocess.run([sys.executable, "use.py"], cwd=tmp_path, check=True)


@pytest.mark.parametrize(
    ("box", "typed", "note"),
    [
        ("move", "", "The box was empty. Type a whole number from 0 to 31."),
        ("discs", "  ", "The box was empty. Type a whole number from 1 to 64."),
        ("move", "32", "“32” is not a move number. Type a whole number from 0 to 31."),
        (
            "discs",
            "five",
            "The number of discs cannot be “five”. Type a whole number from 1 to 64.",
        ),
        ("discs", "65", "The number of discs cannot be “65”. Type a whole number from 1 to 64."),
    ],
)
def test_a_box_says_what_was_wrong_and_gets_its_number_back(box, typed, note):
    session = started({}, "en")
    session.follow("discs=5&move=7")
    session.act(box, typed)
    _, screen = render(session.state)
    assert screen["note-text"] == f"<p>{note}</p>"
    assert (screen["discs.value"], screen["move.value"]) == ("5", "7")


@pytest.mark.parametrize("typed", ["", "3", "five"])
def test_a_new_game_says_that_it_has_no_move_to_go_to(typed):
    session = started({}, "en")
    session.follow("view=play")
    session.act("move", typed)
    _, screen = render(session.state)
    assert screen["note-text"] == "<p>There are no moves yet, so there is none to go to.</p>"
