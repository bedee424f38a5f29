"""Saving an assignment's workbook and feedback."""

from ...marking.feedback import feedback_zip, safe
from ..shell.app import App
from .choices import open_name

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


async def save_workbook(app: App, _: str) -> None:
    await app.host.fetch_workbook()
    from ...marking.workbook import workbook

    results = app.state.work.class_results
    content = workbook(results.rows, results.assignment.set_work, app.state.lang)
    await app.host.save(_file_name(app, "class.table_name"), content, WORKBOOK)


async def save_feedback(app: App, _: str) -> None:
    results = app.state.work.class_results
    if results.waiting:
        app.note("note.not_all_checked")
        return
    content = feedback_zip(results.rows, app.state.lang)
    await app.host.save(_file_name(app, "class.feedback_name"), content, "application/zip")
    state = app.state.without_notes()
    for system in sorted({row.submission.system for row in results.rows} - {""}):
        state = state.with_note(f"note.feedback_{system}")
    app.set_state(state)


def _file_name(app: App, key: str) -> str:
    name = open_name(app.state.work.class_results, app.say)
    return app.say(key, name=safe(name.replace("/", "-")))
