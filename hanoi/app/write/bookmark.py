"""What Write was showing, kept for this tab alone, so that a reload loses no verdict or hint."""

import json
from contextlib import suppress
from dataclasses import replace

from ...judge.report.facts import Report, to_json
from ..judge_version import JUDGE_VERSION
from ..model.program import StudentProgram, TaskChoice
from ..model.run import JudgedRun
from ..model.timeline import UNITS
from ..model.work import Work
from ..shell.storage import FORMAT_2, Storage, Store, parsed

PLACE, RUN = FORMAT_2 + "write.place", FORMAT_2 + "write.run"


class Bookmark:
    def __init__(self, tab: Store) -> None:
        self.tab = Storage(tab)
        self._run: JudgedRun | None = None  # A report is large, so it is stored only once.

    def save(self, work: Work) -> None:
        place = {
            "program": [work.draft, *work.task],
            "restart": work.is_restart,
            "hints": work.hints,
            "unit": work.chosen_unit,
            "tab": work.tab,
            "cursor": [work.timeline.move, work.timeline.step] if work.run else None,
        }
        self.tab[PLACE] = json.dumps(place)
        if work.run and work.run is not self._run:
            self._run = work.run
            del self.tab[RUN]  # In case there is no room for the new one.
            report = to_json(work.run.report)
            self.tab[RUN] = json.dumps([work.run.program.code, report, JUDGE_VERSION])

    def clear(self) -> None:
        del self.tab[PLACE]
        del self.tab[RUN]

    def draft_for(self, task: TaskChoice) -> str | None:
        """The key of the draft that was open for a task, or "" if she had just started it again."""
        match parsed(self.tab.get(PLACE)):
            case {"program": [str(key), *opened], **rest} if opened == list(task):
                return key if key or rest.get("restart") else None
        return None

    def restore(self, work: Work, program: StudentProgram) -> Work:
        """The work as it was left, if this is the program that was open."""
        match parsed(self.tab.get(PLACE)):
            case {"program": opened, "hints": int(hints), "unit": unit, "tab": str(tab), **rest}:
                if opened == [work.draft, *work.task] and unit in UNITS:
                    work = replace(work, hints=hints, chosen_unit=unit)
                    return self._with_run(work, program, rest.get("cursor")).on_tab(tab)
        return work

    def _with_run(self, work: Work, program: StudentProgram, cursor: object) -> Work:
        match cursor, parsed(self.tab.get(RUN)):
            case [int(move), int(step)], [str(code), str(report), judge] if judge == JUDGE_VERSION:
                if not work.draft and code != program.code:  # The run was of another starter.
                    return work
                with suppress(ValueError):  # The stored report may be damaged.
                    run = JudgedRun(
                        replace(program, code=code), Report.from_json(report), work.opening
                    )
                    self._run, work = run, work.showing(run)
                    at_step = work.timeline.seek_step(step)
                    timeline = at_step if at_step.move == move else at_step.seek(move)
                    return replace(work, timeline=timeline, edited=code != program.code)
        return work
