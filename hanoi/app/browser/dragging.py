"""Dragging and tapping a disc, by mouse or by finger.

A tap is read from the pointer, and not from the click that should follow it. A browser takes a
quick drag for the start of a scroll, and gives no click for the tap that would stop that scroll.
"""

import math

from ..shell.app import App
from .board import Board
from .dom import Js, element, listen

SLACK = 8  # A pointer that moves fewer pixels than this is tapping.
SHAKE = 24  # A drag this short was a shaky tap, so the disc stays in hand.
MARGIN, BELOW = 0.05, 1.3  # How far out a drop still counts, in widths and heights of the board.


class Dragging:
    def __init__(self, app: App, board: Board) -> None:
        self.app, self.board = app, board
        self.pressed: tuple[int, int, float, float] | None = None  # The pointer, peg, x and y.
        self.dragged = False
        self.lifted = False  # Has a pointer been lifted, whose click is still to come?
        pegs = element("pegs")
        listen(pegs, "pointerdown", self.press)
        listen(pegs, "pointermove", self.move)
        listen(pegs, "pointerup", self.release)
        listen(pegs, "pointercancel", self.release)
        listen(pegs, "click", self.click)

    def press(self, event: Js) -> None:
        if event.isPrimary and event.button == 0:
            event.target.setPointerCapture(event.pointerId)
            self.pressed = event.pointerId, _peg(event), event.clientX, event.clientY
            self.dragged = False

    def move(self, event: Js) -> None:
        if not self.pressed or self.pressed[0] != event.pointerId:
            return
        _, peg, x, y = self.pressed
        # With a disc in hand, it takes more than a shake to reach for another.
        slack = SLACK if self.app.state.game.held in (None, peg) else SHAKE
        if not self.dragged and math.dist((x, y), (event.clientX, event.clientY)) > slack:
            self.dragged = True
            self.app.act("grab", str(peg))
        if self.dragged:
            self.board.drag(*_point(event))

    def release(self, event: Js) -> None:
        if not self.pressed or self.pressed[0] != event.pointerId:
            return
        (_, peg, x, y), self.pressed = self.pressed, None
        self.lifted = event.type == "pointerup"
        if self.lifted and not self.dragged:
            self.app.act("tap", str(peg))
        if not self.dragged or self.app.state.game.held is None:
            return
        across, down = _point(event)
        if event.type == "pointercancel":
            self.app.act("release")
        elif not (
            -MARGIN < across < 1 + MARGIN and down < BELOW
        ):  # Above a peg, any height will do.
            self.app.act("release", "missed")
        elif math.dist((x, y), (event.clientX, event.clientY)) > SHAKE:
            self.app.act("drop", str(_peg(event)))

    def click(self, event: Js) -> None:
        """Only a click that no pointer made, such as the keyboard's, reaches the peg's button."""
        if self.lifted and event.detail:
            event.stopPropagation()
        self.lifted = False


def _point(event: Js) -> tuple[float, float]:
    box = element("board").getBoundingClientRect()
    return (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height


def _peg(event: Js) -> int:
    return min(max(int(_point(event)[0] * 3), 0), 2)
