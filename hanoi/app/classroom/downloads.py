"""What a teacher adds to an assignment at one time: a zip, a folder, or some loose files."""

from typing import Any, NamedTuple

from ...marking.archives import TABLES, File
from ...marking.submissions import CandidateFile, Submission, from_download, from_files, unusable


class Download(NamedTuple):
    """The work in it. Its pictures and documents are not kept."""

    name: str
    submissions: tuple[Submission, ...]

    @property
    def label(self) -> str:
        """Its name or, for loose files, theirs."""
        return self.name or ", ".join(each.candidates[0].name for each in self.submissions)

    @classmethod
    def from_json(cls, value: Any) -> "Download":
        """Raises ValueError or TypeError if it is damaged."""
        name, submissions = value
        found = (
            Submission(student, tuple(CandidateFile(*each) for each in own), tuple(beside), *rest)
            for student, own, beside, *rest in submissions
        )
        return cls(name, tuple(found))


class Batch(NamedTuple):
    """Its files, as they were read. Loose files have no name."""

    name: str
    files: tuple[File, ...] = ()
    problem: str = ""

    @property
    def saved_tables(self) -> str | None:
        """The text of a teacher's saved tables, if it holds those and nothing else."""
        files = [file for file in self.files if file.name]
        return files[0].source if [file.name for file in files] == [TABLES] else None

    def download(self) -> Download:
        if not self.name:
            return Download("", tuple(from_files(self.files)))
        found = from_download(self.files) or [unusable(self.name, self.problem or "no_work")]
        return Download(self.name, tuple(found))
