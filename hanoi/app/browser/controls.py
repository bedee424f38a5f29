"""Clicks, fields and keys, turned into actions."""

from collections.abc import Mapping

from pyscript import document, when

from ..shell.app import App
from .dom import Js, close_dialogs, element, open_dialog, painter

KEYS = {" ": "toggle", "ArrowLeft": "back", "ArrowRight": "forward", "Home": "first", "End": "last"}
TYPING = "input:not([type=range]), textarea, [contenteditable], dialog"
# Controls that use Space. A button that has the focus only from a click leaves Space to playback.
PRESSING = "button:not([aria-disabled=true], [data-clicked]), select"
MOVING = "[type=range], .scrolls, select"  # Controls that use the arrows, Home and End.
LIVE = "[type=range], textarea"  # Fields that act on `input`. The others act on `change`.


def connect(app: App) -> None:
    @when("focus", "#move")
    def pause() -> None:
        app.set_state(app.state.paused())

    @when("click", [document])
    def click(event: Js) -> None:
        if opener := event.target.closest("[data-opens]"):
            pause()  # So that the dialog is about what was on the screen.
            open_dialog(opener.dataset.opens)
        elif event.target.closest("dialog a[href^='#']:not([target]), [data-closes]"):
            close_dialogs()
        control = event.target.closest("button[data-action]")
        if not control:
            return
        control.toggleAttribute("data-clicked", event.detail > 0)
        is_repeated = event.detail > 1 and control.hasAttribute("data-once")
        if control.getAttribute("aria-disabled") != "true" and not is_repeated:
            app.act(control.dataset.action, control.getAttribute("data-value") or "")

    @when("input", [document])
    @when("change", [document])
    def change(event: Js) -> None:
        field = event.target
        if field.hasAttribute("data-action") and field.matches(LIVE) == (event.type == "input"):
            painter.forget(field)
            app.act(field.dataset.action, field.value)

    @when("keydown", "#discs, #move")
    def leave_field(event: Js) -> None:
        """Once the number is entered, the keys are the board's again."""
        if event.key == "Enter":
            element("sentence").focus()

    @when("keydown", [document])
    def key(event: Js) -> None:
        if action := _shortcut(event, app.view.keys, app.state.playing):
            event.preventDefault()
            app.act(*action)

    @when("focusout", [document])
    def forget_click(event: Js) -> None:
        event.target.removeAttribute("data-clicked")


def _shortcut(
    event: Js, own: Mapping[str, tuple[str, str]], is_playing: bool
) -> tuple[str, str] | None:
    """The action for a key, unless the focused control has a use for that key."""
    target, key = event.target, getattr(event, "key", "")
    if event.defaultPrevented or event.altKey or not key or target.closest(TYPING):
        return None
    if event.ctrlKey or event.metaKey:
        return own.get(f"Ctrl+{'Shift+' if event.shiftKey else ''}{key.lower()}")
    if key in own:
        return own[key]
    if key == " " and is_playing:  # It pauses, whichever button set the discs going.
        return KEYS[key], ""
    used_by = PRESSING if key == " " else MOVING
    return (KEYS[key], "") if key in KEYS and not target.closest(used_by) else None
