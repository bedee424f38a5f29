"""All of a student's work as one zip. docs/formats.md gives the format.

count-Ana-Gil.py    her answer to each task, which is what a teacher marks
maze-Ana-Gil.py     each program of her own
.hanoi/work.json    her drafts as they were stored, and her progress
"""

import json
from collections.abc import Hashable
from typing import NamedTuple

from ...exercises import EXERCISES
from ...exercises.heading import without_heading
from ..model.program import OWN, StudentProgram, TaskChoice, unused
from ..path.progress import NO_PROOF
from .drafts import Draft, setup_of
from .exports import file_text, signed, stem_of
from .likeness import is_correction, is_same_problem, problem_of

RECORD = ".hanoi/work.json"


class SavedWork(NamedTuple):
    drafts: list[Draft]  # Newest first.
    proofs: dict[str, str]  # Of each step that is done.
    examples: dict[str, str]  # Those of the readings that she has changed.
    latest: str = ""  # The step last shown.
    student: str = ""

    def answers(self) -> list[StudentProgram]:
        """Her answer to each task: its newest draft, or else the program that solved it."""
        answers = answers_in(self.drafts)
        begun = {answer.task.exercise for answer in answers}
        for exercise in EXERCISES:
            if exercise not in begun and (proof := self.proofs.get(exercise, NO_PROOF)) != NO_PROOF:
                answers.append(StudentProgram(exercise, proof, TaskChoice.named(exercise)))
        return answers

    def files(self) -> dict[str, str]:
        """The text of each file in the zip."""
        own = [draft.program for draft in self.drafts if draft.answers(OWN)]
        files: dict[str, str] = {}
        taken: set[str] = set()  # In small letters, since a disk may ignore capitals.
        for program in self.answers() + own:
            stem = signed(stem_of(program), self.student)
            free = unused(stem.lower(), taken)
            taken.add(free)
            files[f"{stem}{free.removeprefix(stem.lower())}.py"] = file_text(program, self.student)
        # She hands this zip in, so it has no one else's answer that she has only looked at.
        drafts = [
            {"name": program.name, "code": program.code, "time": time, "linked": is_linked}
            | setup_of(program)
            for program, time, is_linked, is_untouched in self.drafts
            if program.task == OWN or not is_untouched
        ]
        record = {
            "format": 3,
            "student": self.student,
            "path": self.latest,
            "done": self.proofs,
            "drafts": drafts,
            "examples": self.examples,
        }
        return files | {RECORD: json.dumps(record, indent=1)}


def answers_in(drafts: list[Draft]) -> list[StudentProgram]:
    """For each task, the first of the drafts that are hers. A corrected task is the same one."""
    answers: list[StudentProgram] = []
    for program in (draft.program for draft in drafts if not draft.is_linked):
        task, answered = program.task, [OWN, *(answer.task for answer in answers)]
        if not any(is_same_problem(task, each) or is_correction(task, each) for each in answered):
            answers.append(program)
    return answers


def essence(program: StudentProgram) -> Hashable:
    """What two copies of a program have in common, whichever files they have been through."""
    return bare(program.code), problem_of(program.task)


def bare(code: str) -> str:
    """Code without what saving it, or an editor's line endings, may have changed."""
    return "\n".join(without_heading(code).strip().splitlines())
