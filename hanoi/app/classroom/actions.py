"""The controls of a teacher's tables."""

from ..shell.app import App, Handler
from ..write.runner import Runner
from . import panel, removing, results
from .assignments import Assignments
from .marker import ClassMarker


def install(app: App, runner: Runner) -> Assignments:
    marker = ClassMarker(app, runner)
    assignments = Assignments(marker)
    runner.run_pane["class"] = marker.check
    runner.listeners.append(marker.record)
    app.panels.append(panel.screen)
    app.actions |= {
        "class-assignment": Handler(lambda _, id: assignments.open(id)),
        "class-name": Handler(lambda _, name: assignments.rename(name)),
        "class-exercise": Handler(lambda _, choice: assignments.choose_task(choice)),
        "class-allowed": Handler(lambda _, moves: assignments.allow(moves)),
        "class-answer": Handler(lambda _, choice: assignments.answer(choice)),
        "replay": Handler(lambda _, place: marker.replay(place)),
        "project": Handler(lambda _, index: marker.project(index)),
        "recheck": Handler(lambda _, index: marker.recheck(index)),
        "save-class": Handler(results.save_workbook),
        "save-feedback": Handler(results.save_feedback),
        "remove-row": Handler(lambda _, index: removing.remove_row(marker, index)),
        "remove-download": Handler(lambda _, key: removing.remove_download(marker, key)),
        "clear-class": Handler(lambda *_: removing.remove_assignment(marker)),
        "erase-tables": Handler(lambda *_: removing.save_and_erase(marker)),
    }
    return assignments
