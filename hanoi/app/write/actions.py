"""Write's own buttons."""

from dataclasses import replace

from ...judge.source.pasting import repair
from ...marking.table import zipped
from ..model.program import OWN
from ..model.state import State
from ..shell.action import Actions, Effect, Handler, Rule
from ..shell.app import App
from .exports import file_name, file_text


def _hint(state: State, _: str) -> State:
    """Show the exercise's next hint."""
    work = state.work
    if not work.task.exercise:
        return state
    hints = min(work.hints + 1, len(work.task.sheet(state.lang).hints))
    return replace(state.working(hints=hints, tab="task"), playing=False)


def _stop_sliders(state: State, _: str) -> State:
    sliders = state.work.sliders
    return state.working(sliders=sliders.stopped()) if sliders else state


async def _run(app: App, _: str) -> None:
    app.runner.toggle()


async def _resize(app: App, discs: str) -> None:
    app.runner.run(int(discs))


async def _forget(app: App, _: str) -> None:
    app.become(app.desk.forget_corrections(app.state))
    app.runner.run()


async def _repair(app: App, _: str) -> None:
    app.become(app.desk.repair(app.state, repair(app.desk.program.code)))
    app.runner.run()


async def _delete(app: App, _: str) -> None:
    if app.host.confirm(app.say("write.delete_sure", name=app.desk.program.name)):
        app.become(app.desk.delete(app.state))


async def _save(app: App, _: str) -> None:
    program = app.desk.program
    await app.host.save(file_name(program), file_text(program), "text/x-python")


async def _save_work(app: App, _: str) -> None:
    if work := app.desk.work_files(app.state):
        await app.host.save(app.say("write.zip_name"), zipped(work), "application/zip")
    else:
        app.note("note.no_work")


async def _pick(app: App, field: str) -> None:
    app.host.pick_files(field)


ACTIONS: Actions = {
    "pane": Rule(lambda s, pane: s.showing("write").working(pane=pane), leads_out=True),
    "tab": Rule(lambda s, tab: replace(s, work=s.work.on_tab(tab), playing=False)),
    "next-hint": Rule(_hint),
    "blame": Rule(lambda s, _: replace(s, work=s.work.at_blame(), playing=False)),
    "panel": Rule(lambda s, panel: replace(s, work=s.work.with_panel(int(panel)))),
    "stop-sliders": Rule(_stop_sliders),
    "draft": Handler(lambda s, key: s.become(s.desk.choose(s.state, key))),
    "start-again": Handler(lambda s, _: s.become(s.desk.start_again(s.state))),
    "new-program": Handler(lambda s, _: s.become(s.desk.start(s.state, OWN)), leads_out=True),
    "run": Effect(_run),
    "show": Effect(_resize),
    "forget": Effect(_forget),
    "repair": Effect(_repair),
    "delete": Effect(_delete),
    "save-program": Effect(_save),
    "save-work": Effect(_save_work),
    "pick": Effect(_pick),
}
