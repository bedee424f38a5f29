"""How far a student has got, kept in step with the browser's storage."""

from ..model.state import State
from ..model.steps import LESSONS, current
from ..shell.app import App
from ..shell.storage import DONE, LATEST_STEP, Storage, Store
from . import panel

NO_PROOF = "1"  # For a lesson, or for an exercise whose answer has been deleted.


class Progress:
    def __init__(self, shared: Store, tab: Store) -> None:
        self.storage = Storage(shared)  # With a copy in each tab, Delete could not reach a proof.
        self.place = Storage(tab, shared)

    def restore(self, state: State) -> State:
        done = {key.removeprefix(DONE) for key in self.storage if key.startswith(DONE)}
        return state.with_path(latest=self.place.get(LATEST_STEP) or "", done=frozenset(done))

    def solved(self, state: State) -> dict[str, str]:
        """The program that last solved each exercise."""
        return {step: proof for step, proof in self.proofs(state).items() if proof != NO_PROOF}

    def proofs(self, state: State) -> dict[str, str]:
        """The proof of each step that is done."""
        return {step: self.storage.get(DONE + step) or NO_PROOF for step in sorted(state.path.done)}

    def merge(self, state: State, proofs: dict[str, str], latest: str) -> State:
        """Add the progress from a saved file. Whatever is here already stays."""
        solved = self.solved(state)
        for step in proofs.keys() - solved.keys():
            state = self.mark(state, step, proofs[step])
        if latest and not state.path.latest:
            self.place[LATEST_STEP] = latest
        return self.restore(state)

    def mark(self, state: State, step: str, proof: str = NO_PROOF) -> State:
        """Note a step as done. An exercise's proof is the program that solved it."""
        self.storage[DONE + step] = proof
        return state.with_path(done=state.path.done | {step})

    def follow(self, state: State) -> State:
        """Note which step is on the screen, and whether its task has just been done."""
        step = current(state)
        is_visit = state.view == "write" and state.work.is_visit
        if step and step != state.path.latest and not is_visit:
            self.place[LATEST_STEP] = step
            state = state.with_path(latest=step)
        if step in LESSONS and not state.path.is_met and LESSONS[step].is_met(state):
            state = self.mark(state.with_path(is_met=True), step)
        return state


def install(app: App) -> Progress:
    """Install what the page starts with. The path's actions come with the rest."""
    progress = Progress(app.students.shared, app.students.tab)
    app.state = progress.restore(app.state)
    app.adjusters.append(progress.follow)
    app.panels.append(panel.screen)
    return progress
