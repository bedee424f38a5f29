"""The notebooks in docs/, run in a real Jupyter kernel."""

import re

import nbformat
import pytest
from nbclient import NotebookClient

from hanoi import torres_hanoi_nth
from hanoi.app.model.steps import READINGS, order
from hanoi.exercises import EXERCISES
from hanoi.exercises.sheets import plain_sheet
from hanoi.sitebuild import notebooks, readings
from hanoi.text import LANGUAGES

SOLVED = {"en": "<h4>Solved</h4>", "es": "<h4>Resuelto</h4>"}
IN_ORDER = [step for step in order() if step in EXERCISES]
SLIDERS = {"en": "preview", "es": "avance"}
SLIDE = "step, discs, _ = {}.widget.children\ndiscs.value, step.value = 4, 400"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_notebook_is_up_to_date_and_has_its_pictures(lang):
    file = notebooks.path_of(lang)
    text = file.read_text("utf-8")
    assert text == notebooks.notebook(lang), "Run `python -m hanoi.sitebuild.notebooks`."
    pictures = re.findall(r"\]\((\S+\.svg)\)", text)
    assert pictures
    assert all(file.parent.joinpath(picture).is_file() for picture in pictures)
    assert not re.search("noqa|SOLUTION|HIDDEN", text)


@pytest.mark.parametrize("lang", SOLVED)
def test_a_notebook_runs_the_readings_and_leaves_the_exercises_to_be_solved(lang, monkeypatch):
    # nbclient tells the kernel what a widget shows, on the socket where it awaits a cell's reply.
    # That can make it miss the reply until its timeout, and the kernel has no need to know.
    monkeypatch.setattr("nbclient.output_widget.OutputWidget.send", lambda *_: None)
    book = nbformat.read(notebooks.path_of(lang), as_version=4)
    nbformat.validate(book)
    code = [cell for cell in book.cells if cell.cell_type == "code"]
    examples, starters = code[1 : len(READINGS) + 1], code[-len(IN_ORDER) :]
    answers = [
        nbformat.v4.new_code_cell(
            notebooks.with_check(plain_sheet(name, lang).solution, name, lang)
        )
        for name in IN_ORDER
    ]
    book.cells += [*answers, nbformat.v4.new_code_cell(SLIDE.format(SLIDERS[lang]))]
    NotebookClient(book, timeout=120, resources={"metadata": {"path": "."}}).execute()

    def solved(cells):
        shown = (str(cell.outputs) for cell in cells)
        return [name for name, text in zip(IN_ORDER, shown, strict=True) if SOLVED[lang] in text]

    assert [cell.source for cell in examples] == [
        readings.read(name, lang).example for name in READINGS
    ]
    assert all(cell.outputs for cell in examples)
    assert solved(starters) == []
    assert solved(answers) == [name for name in IN_ORDER if name != "sliders"]
    widgets = book.metadata.widgets["application/vnd.jupyter.widget-state+json"]["state"]
    outputs = [each["state"] for each in widgets.values() if each["model_name"] == "OutputModel"]
    preview, _, hers = (output["outputs"][-1]["data"]["image/svg+xml"] for output in outputs)
    assert preview == torres_hanoi_nth(15, 4)._repr_svg_()
    assert hers == torres_hanoi_nth(20, 8)._repr_svg_()
