"""What Write shows: the exercise and the run on the stage, and the verdict in the panel."""

import re
from functools import cache, lru_cache

from ...exercises import EXERCISES
from ...exercises.sheets import title_of
from ...text import LANGUAGES, Words
from ..drawing.markup import Screen, disabled, join, mark_chosen, options, rich, tag
from ..drawing.scene import AIRY, COMPACT, Scene
from ..model.program import OWN, TaskChoice
from ..model.state import State
from ..model.timeline import NO_RUN, UNITS
from ..model.work import PANES, STEPPED_TABS, TABS, Work
from ..path import contents
from . import functions, pictures, stage, stepping, verdict

_sheet = lru_cache(1)(TaskChoice.sheet)


def scene(state: State) -> Scene:
    work = state.work
    allowed = work.task.moves
    shape = AIRY if allowed else COMPACT
    replay = work.run.report.replay if work.run else None
    if not replay or (work.tab == "task" and allowed):
        return Scene(NO_RUN.position, shape=shape, allowed=allowed)
    return Scene(
        work.timeline.position,
        names=replay.labels,
        roles=(replay.source, replay.target),
        shape=shape,
        arrow=replay.illegal if stepping.has_ended(work) else None,
        faulty=True,
        first_label=work.run.first_label if work.run else 1,
        allowed=allowed,
    )


def screen(state: State, say: Words) -> Screen:
    work = state.work
    shown = _stage(state, say) | _task(state, say) | _tools(work, say) | _outcome(work, say)
    return shown | functions.screen(work, say) | stage.screen(work, say)


def _stage(state: State, say: Words) -> Screen:
    work = state.work
    run, tab = work.run, work.tab
    shows_allowed_moves = tab == "task" and bool(work.task.allowed)
    shown: Screen = {
        "sentence": rich(_sentence(state, say)),
        "tabs@hidden": len(work.tabs) == 1,
        "tab-task": say("tab.exercises" if work.task == OWN else "tab.task"),
        **{f"tab-{name}@hidden": name not in work.tabs for name in TABS},
        "tab-task@hidden": state.only and work.task == OWN,
        **mark_chosen("aria-pressed", "tab", TABS, tab),
        "task@hidden": tab != "task",
        "fit@hidden": tab != "board" and not shows_allowed_moves,
        "pictures@hidden": tab != "pictures",
        "controls@hidden": tab not in STEPPED_TABS,
        "counter@hidden": not work.has_moves,
        "unit-move@hidden": not work.has_moves,
        **mark_chosen("aria-pressed", "unit", UNITS, work.unit),
    }
    if run and tab == "pictures":
        shown |= pictures.screen(run, work.sliders, say)
    return shown


def _sentence(state: State, say: Words) -> str:
    work = state.work
    if "program" in work.running:
        return say("write.running")
    if work.edited and (work.tab not in STEPPED_TABS or _is_resting(work)):
        return say("write.edited")
    if work.run and work.tab in STEPPED_TABS:
        text = stepping.sentence(work, work.run, say)
        return say("write.before_edit", sentence=text) if work.edited else text
    if work.tab == "pictures" and work.sliders:
        return say("picture.live" if work.sliders.is_live else "picture.stopped")
    if work.tab == "pictures":
        return say(
            "picture.compared" if work.run and work.run.compares_pictures else "picture.shown"
        )
    if work.run:
        return say("write.see_verdict")
    if work.task != OWN and "..." in _sheet(work.task, say.lang).starter:
        return say("write.start_exercise")
    return say("write.start" if work.task == OWN and not state.only else "write.start_only")


def _is_resting(work: Work) -> bool:
    return stepping.has_ended(work) or stepping.is_at_blame(work)


def _task(state: State, say: Words) -> Screen:
    """The exercise's sheet, or the exercises to choose from."""
    work = state.work
    is_own = work.task == OWN
    shown: Screen = {
        "sheet@hidden": is_own,
        "exercises@hidden": not is_own,
        "task-back@hidden": not work.task.exercise,
        "task-next@hidden": not work.task.exercise,
        "start-again@hidden": is_own,
        "reminder@hidden": is_own or work.tab == "task" or not _has_failed(work),
    }
    if is_own:
        exercises = contents.exercises(state.path.done, say)
        return shown | {"task-name": say("write.own"), "exercises-list": exercises}
    sheet = _sheet(work.task, say.lang)
    return shown | {
        "task-name": sheet.title,
        "task-title": sheet.title,
        "statement": rich(sheet.statement),
        "reminder-text": rich(sheet.statement),
        "example": sheet.example,
        "example@hidden": not sheet.example,
        "more-hints@hidden": not sheet.hints,
        "hints": join(tag("li", rich(hint)) for hint in sheet.hints[: work.hints]),
        "more-hints-text": say("task.hint", count=work.hints),
        **disabled(work.hints >= len(sheet.hints), "more-hints"),
    }


def _has_failed(work: Work) -> bool:
    return bool(work.run and work.run.report.verdict != "optimal")


def _tools(work: Work, say: Words) -> Screen:
    running = work.pane in work.running
    names = {key: _translated(name, say) for key, name in work.drafts.items()}
    return {
        "main@data-pane": work.pane,
        "panes@hidden": work.pane == "program" and not work.class_results.has_work,
        **mark_chosen("aria-pressed", "pane", PANES, work.pane),
        "program@hidden": work.pane != "program",
        "class@hidden": work.pane != "class",
        "task-bar@hidden": work.pane != "program"
        or bool(work.class_results.has_work and work.task == OWN),
        "files-open@hidden": work.pane != "program",
        "drafts": options(names.items(), work.draft),
        "editor-name": names.get(work.draft, ""),
        "unsaved@hidden": work.saved,
        "run@hidden": work.pane == "class" and not work.class_results.waiting,
        "run@data-running": running,
        "run-text": say("write.stop" if running else "write.run"),
    }


@lru_cache(128)
def _translated(name: str, say: Words) -> str:
    """A draft's name. A name that the page chose is given in the current language."""
    plain = re.sub(r" \(\d+\)$", "", name)  # Without the number that a copy has.
    for lang in LANGUAGES:
        if plain in (theirs := _our_names(lang)):
            return _our_names(say.lang)[theirs.index(plain)] + name.removeprefix(plain)
    return name


@cache
def _our_names(lang: str) -> list[str]:
    say = Words(lang)
    return [say("write.own"), say("write.from_link"), *(title_of(id, lang) for id in EXERCISES)]


def _outcome(work: Work, say: Words) -> Screen:
    run = work.run
    if not run:
        return {"outcome@hidden": True, "verdict-news": "", "verdict@data-verdict": False}
    is_exercise, is_solved = bool(work.task.exercise), run.report.verdict == "optimal"
    return verdict.screen(run, verdict.FOLD in work.unfolded, say) | {
        "outcome@hidden": False,
        "verdict@data-edited": work.edited,
        "hint-open@hidden": is_solved or not is_exercise,
        "stage-open": say("write.see_picture" if work.tab == "pictures" else "write.see_steps"),
        "stage-open@hidden": work.tab == "task" or stepping.is_at_blame(work),
        "solved-next@hidden": not is_solved or bool(work.task.text),
        "solved-next-text": contents.next_label(work.task.exercise, say),
    }
