"""Keeping the keyboard somewhere useful as the page changes."""

from pyscript import document, window

from ..model.question import Prediction
from ..model.state import State
from .dom import Js, element, listen

OTHER_ROW = "#moves [aria-current=false]:not([data-clicked])"


def _is_visible(control: Js) -> bool:
    has_place = bool(control.getClientRects().length)
    return has_place and window.getComputedStyle(control).visibility == "visible"


class Focus:
    def __init__(self) -> None:
        self.asked: Prediction | None = None
        self.last: Js = None
        listen(element("main"), "focusin", self._note)

    def _note(self, event: Js) -> None:
        self.last = event.target

    def follow(self, state: State) -> None:
        """Go to the sentence if it asks a new question, or if the focused control has gone."""
        question, before = state.study.question, self.asked
        self.asked = question
        if question and question is not before and question.given is None:
            element("sentence").focus()  # On a choice, a second Enter would answer it unread.
        elif self.last and not state.playing and not _is_visible(self.last):
            if document.activeElement in (self.last, document.body):
                element("sentence").focus()
            self.last = None
        elif self.last and not state.playing and document.activeElement.matches(OTHER_ROW):
            # The list may have turned its page, so that the focused row is now another move.
            document.querySelector("#moves [aria-current=true]").focus()
