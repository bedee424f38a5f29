"""The board's SVG. Each disc's true place is set at once; an animation only shows it arriving."""

import json
from functools import lru_cache

from host import adopt, arrange, fly

from ...svg import Place
from ..drawing.motion import Flight, flight
from ..drawing.scene import Look, Scene, changed, hover, look, pieces
from .dom import Js, element


class Board:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.discs: list[Js] = []
        self.looks: dict[int, Look] = {}
        self.carried = 0
        self.dragged: Place | None = None

    def show(self, scene: Scene, seconds: float) -> None:
        before, self.scene = self.scene, scene
        if scene == before:
            return
        if before is None or before.layout != scene.layout:
            before = None
            self._build(scene)
        self._set({disc: look(scene, disc) for disc in changed(before, scene)})
        trip = flight(before, scene, self.dragged) if before and seconds else None
        if trip:
            self._fly(trip, seconds)
        self.dragged = None

    def drag(self, across: float, down: float) -> None:
        """Carry the held disc to a point, in fractions of the board, keeping clear of the pegs."""
        if self.scene is None or self.scene.held is None:
            return
        layout, disc = self.scene.layout, self.scene.position.pegs.index(self.scene.held)
        x = min(max(across * layout.width, layout.place(0)[0]), layout.place(2)[0])
        y = min(max(down * layout.floor, layout.thickness), hover(layout, 0)[1])
        self.dragged = x, y
        self._set({disc: self.looks[disc]._replace(place=self.dragged)})

    def _fly(self, trip: Flight, seconds: float) -> None:
        """A block rides in one group, so that 63 discs cost no more than one."""
        if trip.wrapped:
            self._load(len(trip.discs))
        flier = element("carrier") if trip.wrapped else self.discs[trip.discs[0]]
        fly(flier, json.dumps(trip.keyframes()), seconds)

    def _load(self, discs: int) -> None:
        """Put this many of the smallest discs in the group. Most are there from the last time."""
        element("carried").append(*self.discs[self.carried : discs])
        element("board").append(*self.discs[discs : self.carried])
        self.carried = discs

    def _build(self, scene: Scene) -> None:
        """The discs share no group: Chromium would paint it afresh in each frame of a flight."""
        board = element("board")
        element("stand").innerHTML = scene.layout.stand()
        for old in board.querySelectorAll(".disc"):
            old.remove()
        board.insertAdjacentHTML("beforeend", pieces(scene))
        self.discs = sorted(board.querySelectorAll(".disc"), key=lambda new: int(new.dataset.disc))
        adopt(*self.discs)
        self.looks, self.carried = {}, 0

    def _set(self, looks: dict[int, Look]) -> None:
        differing = [disc for disc, new in looks.items() if self.looks.get(disc) != new]
        changes = ",".join([f"[{disc},{_as_json(looks[disc])}]" for disc in differing])
        self.looks |= looks
        arrange(f"[{changes}]")


@lru_cache(512)  # A jump moves nearly every disc, but to places where others have been.
def _as_json(new: Look) -> str:
    return json.dumps(new)
