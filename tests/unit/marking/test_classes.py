"""Whole classes in every layout: nobody is lost, and nobody's result depends on another's file."""

import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hanoi.marking.feedback import feedback_zip
from tests.unit.marking.test_work import RIGHT, WRONG, marked, work, zipped

STUDENTS = ["Ana Gil", "Bea Paz", "Íñigo Ruiz", "Version 2", "hanoi", "Grupo A"]
FILE_NAMES = ["hanoi.py", "solver.py", "test.py", "hanoi_old.py", "notes.txt", "a.rar", "a.docx"]
CODE = [RIGHT, WRONG, "def hanoi(:", "from solver import hanoi\ndef unused(): ..."]

# Where each system puts a file, given its student's name and number, and its own name and number.
FOR_SEVERAL_FILES = {
    "Moodle": "{student}_{id}_assignsubmission_file/{name}",
    "Moodle up to 4.0": "{student}_{id}_assignsubmission_file_/{name}",
    "Moodle, flat": "{student}_{id}_assignsubmission_file_{name}",
    "Moodle, blind": "Participant_{id}_assignsubmission_file/{name}",
    "Canvas": "{student}_{id}_9{id}{number}_{name}",
    "Canvas, late": "{student}_LATE_{id}_9{id}{number}_{name}",
    "Canvas, anonymous": "LATE_anon_aB{id}_9{id}{number}_{name}",
    "Canvas, groups": "team_{student}_{id}_9{id}{number}_{name}",
    "Teams": "Submitted files/{student}/Assignment/Version {number}/{name}",
    "folders": "Week 1/{student}/{name}",
    "folders in groups": "Grupo {group}/{student}/{name}",
    "zips": "{student}.zip|{name}",
    "Canvas's zips": "{student}_{id}_9{id}_work.zip|src/{name}",
}
FOR_ONE_FILE = {
    "Classroom": "solver{copy}.{extension}",
    "files": "{student}.{extension}",
    "files with dates": "{student}_2026_1015_{name}",
    "dates first": "week_2026_1015_{student}.{extension}",
    "files in groups": "Grupo {group}/{student}.{extension}",
}
LAYOUTS = FOR_SEVERAL_FILES | FOR_ONE_FILE


def download(layout, hand_ins):
    """The class's zip, and whose each path is. Each program is signed with a mark of its own."""
    files, zips, owners = {}, {}, {}
    for index, hand_in in enumerate(hand_ins):
        own = list(hand_in.items())[: 1 if layout in FOR_ONE_FILE else None]
        for number, (name, code) in enumerate(own):
            path = LAYOUTS[layout].format(
                student=STUDENTS[index], id=100 + index, name=name, number=number,
                group="AB"[index % 2], copy=f"({index})" if index else "",
                extension=name.partition(".")[2],
            )  # fmt: skip
            outer, _, inner = path.partition("|")
            target = zips.setdefault(outer, {}) if inner else files
            target[inner or outer] = f"{code}\n# mark {index}.{number}\n"
            owners[f"class.zip/{path.replace('|', '/')}"] = index, number, name
    return files | {name: zipped(inner) for name, inner in zips.items()}, owners


def texts_in(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    for name in archive.namelist():
        content = archive.read(name)
        yield from texts_in(content) if name.endswith(".zip") else [(name, content.decode())]


def results(layout, hand_ins):
    """For each student, the verdict and the feedback of each of her rows."""
    files, owners = download(layout, hand_ins)
    rows = marked(work(files), exercise="generator")
    judged = "".join(each.source for row in rows for each in row.programs)
    found = {index: [] for index in range(len(hand_ins))}
    for row in rows:
        (owner,) = {owners[each.file][0] for each in row.programs}
        ((name, text),) = texts_in(feedback_zip([row], "en"))
        assert text.count("# mark ") == text.count(f"# mark {owner}.")
        found[owner].append((row.student, row.report.verdict, name, text))
    for index, number, name in owners.values():
        assert name in ("a.rar", "a.docx") or f"# mark {index}.{number}\n" in judged
    assert len(list(texts_in(feedback_zip(rows, "en")))) == len(rows)
    return found


HAND_IN = st.dictionaries(
    st.sampled_from(FILE_NAMES), st.sampled_from(CODE), min_size=1, max_size=3
)
# A folder with one program is one student's. So two in each group hand in a program.
PROGRAM = st.dictionaries(
    st.sampled_from(FILE_NAMES[:4]), st.sampled_from(CODE), min_size=1, max_size=2
)


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(derandomize=True, max_examples=12, deadline=None)
@given(st.tuples(*[PROGRAM] * 4, HAND_IN, HAND_IN), st.integers(0, 5), st.sampled_from(CODE))
def test_everyone_is_judged_and_on_her_own_files_alone(layout, hand_ins, changed, code):
    before = results(layout, hand_ins)
    assert all(before.values())
    others = list(hand_ins)
    others[changed] = dict.fromkeys(hand_ins[changed], code)
    after = results(layout, others)
    del before[changed], after[changed]
    assert before == after
