"""The events of Write that carry more than one value."""

import host
from pyscript import when, window

from ...judge import limits
from ..late_features import LateFeatures
from ..model.state import State
from ..shell.app import App
from ..shell.storage import DRAFT
from .dom import Js, close_dialogs, painter
from .editor import Editor


def connect(app: App, features: LateFeatures) -> None:
    """Called when Write is first shown."""
    runner, open_program = features.runner, features.runner.open_program
    editor = Editor(app, open_program)

    def follow(state: State) -> None:
        if state.view == "write":
            editor.follow(state)
            if state.work.pane == "class":
                host.sandbox.warmForClass()

    @when("keydown", "#editor")
    def run(event: Js) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            app.act("run")

    @when("submit", "#reading-form")
    def correct(event: Js) -> None:
        event.preventDefault()
        form = {field.name: field.value for field in event.target.querySelectorAll("[name]")}
        event.target.reset()
        close_dialogs()
        runner.correct(form)

    @when("input", "#slider-rows")
    def slide(event: Js) -> None:
        painter.forget(event.target)
        runner.slider_calls.move(int(event.target.dataset.slider), int(event.target.value))

    @when("storage", [window])
    def stored_elsewhere(event: Js) -> None:
        """Another tab has stored something. With no key, it has cleared everything."""
        if event.key and DRAFT in event.key and not event.newValue:
            key = event.key.removeprefix(app.students.shared.prefix)
            app.set_state(open_program.after_deleting_elsewhere(app.state, key))
        elif not event.key or DRAFT in event.key:
            app.set_state(open_program.after_another_tab(app.state))
        features.assignments.marker.after_another_tab(event.key)

    @when("beforeunload", [window])
    def leaving(event: Js) -> None:
        class_results = app.state.work.class_results
        if open_program.drafts.unsaved or (class_results.has_work and not class_results.saved):
            event.preventDefault()  # The browser asks before the work is lost.

    host.sandbox.warm(limits.MEMORY)
    is_framed = bool(host.isInForeignFrame())
    painter.paint(
        {"framed@hidden": not is_framed, "may-forget@hidden": is_framed or not host.mayForget}
    )
    app.watchers.append(follow)
    follow(app.state)
    features.assignments.marker.restore()
