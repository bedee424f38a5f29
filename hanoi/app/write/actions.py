"""Write's own buttons."""

from dataclasses import replace
from functools import partial

from ...judge.source.pasting import repair
from ..model.program import OWN
from ..model.state import State
from ..path.progress import Progress
from ..shell.app import Actions, App, Handler, Rule
from .bookmark import Bookmark
from .drafts import Drafts
from .open_program import OpenProgram
from .runner import Runner
from .view import Write


def _hint(state: State, _: str) -> State:
    """Show the exercise's next hint."""
    work = state.work
    if not work.task.exercise:
        return state
    hints = min(work.hints + 1, len(work.task.sheet(state.lang).hints))
    return replace(state.with_work(hints=hints, tab="task"), playing=False)


def _stop_sliders(state: State, _: str) -> State:
    sliders = state.work.sliders
    return state.with_work(sliders=sliders.stopped()) if sliders else state


async def _run(runner: Runner, app: App, _: str) -> None:
    runner.toggle()


async def _resize(runner: Runner, app: App, discs: str) -> None:
    runner.run(int(discs))


async def _forget(runner: Runner, app: App, _: str) -> None:
    app.set_state(runner.open_program.forget_corrections(app.state))
    runner.run()


async def _repair(runner: Runner, app: App, _: str) -> None:
    app.set_state(runner.open_program.repair(app.state, repair(runner.open_program.program.code)))
    runner.run()


def _new_program(open_program: OpenProgram, app: App, _: str) -> None:
    app.set_state(open_program.start(app.state, OWN))


def _own_answer(open_program: OpenProgram, app: App, _: str) -> None:
    app.set_state(open_program.open_task(app.state, app.state.work.task))


async def _delete(open_program: OpenProgram, app: App, _: str) -> None:
    if app.host.confirm(app.say("write.delete_sure", name=open_program.program.name)):
        app.set_state(open_program.delete(app.state))


async def _pick(app: App, field: str) -> None:
    app.host.pick_files(field)


RULES: Actions = {
    "pane": Rule(lambda s, pane: s.showing("write").with_work(pane=pane), leads_out=True),
    "tab": Rule(lambda s, tab: replace(s, work=s.work.on_tab(tab), playing=False)),
    "function": Rule(lambda s, name: replace(s, work=s.work.on_function(name), playing=False)),
    "next-hint": Rule(_hint),
    "blame": Rule(lambda s, _: replace(s, work=s.work.at_blame(), playing=False)),
    "panel": Rule(lambda s, panel: replace(s, work=s.work.with_panel(int(panel)))),
    "stop-sliders": Rule(_stop_sliders),
}


def install(app: App, progress: Progress) -> Runner:
    shared, tab = app.students.shared, app.students.tab
    open_program = OpenProgram(Drafts(shared, tab), progress, Bookmark(tab))
    runner = Runner(app, open_program)
    app.views["write"] = Write(open_program)
    app.link_readers.append(open_program.follow)
    app.savers.append(open_program.save_place)
    app.actions |= RULES | {
        "draft": Handler(lambda app, key: app.set_state(open_program.choose(app.state, key))),
        "start-again": Handler(lambda app, _: app.set_state(open_program.start_again(app.state))),
        "new-program": Handler(partial(_new_program, open_program), leads_out=True),
        "run": Handler(partial(_run, runner)),
        "show": Handler(partial(_resize, runner)),
        "forget": Handler(partial(_forget, runner)),
        "repair": Handler(partial(_repair, runner)),
        "delete": Handler(partial(_delete, open_program)),
        "own-answer": Handler(partial(_own_answer, open_program)),
        "adopt": Handler(lambda app, _: app.set_state(open_program.adopt(app.state))),
        "take-offer": Handler(lambda app, _: app.set_state(open_program.take_offer(app.state))),
        "pick": Handler(_pick),
    }
    return runner
