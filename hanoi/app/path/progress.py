"""How far a student has got, kept in step with the browser's storage."""

from ..model.state import State
from ..model.steps import LESSONS, current
from ..shell.app import App
from ..shell.storage import FORMAT_2, Storage
from . import panel

DONE = FORMAT_2 + "done."
LATEST = FORMAT_2 + "path"


class Progress:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def restore(self, state: State) -> State:
        done = {key.removeprefix(DONE) for key in self.storage if key.startswith(DONE)}
        return state.with_path(latest=self.storage.get(LATEST) or "", done=state.path.done | done)

    def solved(self, state: State) -> dict[str, str]:
        """The program that last solved each exercise."""
        exercises = state.path.done - LESSONS.keys()
        return {step: code for step in exercises if (code := self.storage.get(DONE + step))}

    def mark(self, state: State, step: str, proof: str = "1") -> State:
        """Note a step as done. An exercise's proof is the program that solved it."""
        self.storage[DONE + step] = proof
        return state.with_path(done=state.path.done | {step})

    def follow(self, state: State) -> State:
        """Note which step is on the screen, and whether its task has just been done."""
        step = current(state)
        is_visit = state.view == "write" and state.work.is_visit
        if step and step != state.path.latest and not is_visit:
            self.storage[LATEST] = step
            state = state.with_path(latest=step)
        if step in LESSONS and not state.path.is_met and LESSONS[step].is_met(state):
            state = self.mark(state.with_path(is_met=True), step)
        return state


def install(app: App) -> Progress:
    """Install what the page starts with. The path's actions come with the rest."""
    progress = Progress(Storage(app.tab, app.shared))
    app.state = progress.restore(app.state)
    app.adjusters.append(progress.follow)
    app.panels.append(panel.screen)
    return progress
