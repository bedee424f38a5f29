"""The features that the page starts without. They need the judge or the exercises."""

from . import paper, sharing
from .classroom import actions as classroom
from .homework import dialog
from .path import actions as path
from .path import goal
from .path.progress import Progress
from .read import actions as read
from .shell.app import App
from .sitting import Sitting
from .write import actions as write
from .write import saving, stage


class LateFeatures:
    def __init__(self, app: App, progress: Progress, sitting: Sitting) -> None:
        path.install(app)
        goal.install(app)
        paper.install(app)
        sharing.install(app)
        stage.install(app)
        self.runner = write.install(app, progress)
        self.saving = saving.install(app, self.runner.open_program, sitting)
        self.assignments = classroom.install(app, self.runner)
        self.reader = read.install(app, self.runner)
        self.homework = dialog.install(app)
        self.homework.listeners.append(self.assignments.remember)
