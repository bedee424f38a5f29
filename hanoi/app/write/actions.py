"""Write's own buttons."""

from dataclasses import replace
from functools import partial

from ...judge.source.pasting import repair
from ...marking.table import zipped
from ..model.program import OWN
from ..model.state import State
from ..path.progress import Progress
from ..shell.app import Actions, App, Handler, Rule
from .bookmark import Bookmark
from .drafts import Drafts
from .exports import file_name, file_text
from .open_program import Desk
from .runner import Runner
from .view import Write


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


async def _run(runner: Runner, app: App, _: str) -> None:
    runner.toggle()


async def _resize(runner: Runner, app: App, discs: str) -> None:
    runner.run(int(discs))


async def _forget(runner: Runner, app: App, _: str) -> None:
    app.become(runner.desk.forget_corrections(app.state))
    runner.run()


async def _repair(runner: Runner, app: App, _: str) -> None:
    app.become(runner.desk.repair(app.state, repair(runner.desk.program.code)))
    runner.run()


def _new_program(desk: Desk, app: App, _: str) -> None:
    app.become(desk.start(app.state, OWN))


async def _delete(desk: Desk, app: App, _: str) -> None:
    if app.host.confirm(app.say("write.delete_sure", name=desk.program.name)):
        app.become(desk.delete(app.state))


async def _save(desk: Desk, app: App, _: str) -> None:
    program = desk.program
    await app.host.save(file_name(program), file_text(program), "text/x-python")


async def _save_work(desk: Desk, app: App, _: str) -> None:
    if work := desk.work_files(app.state):
        await app.host.save(app.say("write.zip_name"), zipped(work), "application/zip")
    else:
        app.note("note.no_work")


async def _pick(app: App, field: str) -> None:
    app.host.pick_files(field)


RULES: Actions = {
    "pane": Rule(lambda s, pane: s.showing("write").working(pane=pane), leads_out=True),
    "tab": Rule(lambda s, tab: replace(s, work=s.work.on_tab(tab), playing=False)),
    "next-hint": Rule(_hint),
    "blame": Rule(lambda s, _: replace(s, work=s.work.at_blame(), playing=False)),
    "panel": Rule(lambda s, panel: replace(s, work=s.work.with_panel(int(panel)))),
    "stop-sliders": Rule(_stop_sliders),
}


def install(app: App, progress: Progress) -> Runner:
    desk = Desk(Drafts(app.shared, app.tab), progress, Bookmark(app.tab))
    runner = Runner(app, desk)
    app.views["write"] = Write(desk)
    app.link_readers.append(desk.follow)
    app.savers.append(desk.save_place)
    app.actions |= RULES | {
        "draft": Handler(lambda app, key: app.become(desk.choose(app.state, key))),
        "start-again": Handler(lambda app, _: app.become(desk.start_again(app.state))),
        "new-program": Handler(partial(_new_program, desk), leads_out=True),
        "run": Handler(partial(_run, runner)),
        "show": Handler(partial(_resize, runner)),
        "forget": Handler(partial(_forget, runner)),
        "repair": Handler(partial(_repair, runner)),
        "delete": Handler(partial(_delete, desk)),
        "save-program": Handler(partial(_save, desk)),
        "save-work": Handler(partial(_save_work, desk)),
        "pick": Handler(_pick),
    }
    return runner
