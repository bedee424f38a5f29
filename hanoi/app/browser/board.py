"""The board's SVG. Each disc's true place is set at once; an animation only shows it arriving."""

import json

from js import JSON, window

from ...svg import Place
from ..motion import BLOCK, flights
from ..scene import Look, Scene, hover, looks, translate
from .dom import Js, element


class Board:
    def __init__(self) -> None:
        self.scene: Scene | None = None
        self.discs: list[Js] = []
        self.looks: list[Look | None] = []
        self.flying: list[Js] = []
        self.dragged: Place | None = None
        self.calm = window.matchMedia("(prefers-reduced-motion: reduce)")

    def show(self, scene: Scene, seconds: float) -> None:
        before = self.scene
        if scene == before:
            return
        self.scene = scene
        self._land()
        if before is None or before.layout != scene.layout:
            self._build(scene)
        for disc, look in enumerate(looks(scene)):
            if look != self.looks[disc]:
                self._set(disc, look)
        if before and seconds and not self.calm.matches:
            for disc, flight in flights(before, scene, self.dragged).items():
                flier = element("block") if disc == BLOCK else self.discs[disc]
                self.flying.append(flier.animate(JSON.parse(json.dumps(flight)), seconds * 1000))
        self.dragged = None

    def drag(self, across: float, down: float) -> None:
        """Carry the held disc to a point, in fractions of the board, keeping clear of the pegs."""
        if self.scene is None or self.scene.held is None:
            return
        self._land()
        layout, disc = self.scene.layout, self.scene.position.pegs.index(self.scene.held)
        x = min(max(across * layout.width, layout.place(0)[0]), layout.place(2)[0])
        y = min(max(down * layout.floor, layout.thickness), hover(layout, 0)[1])
        self.dragged = x, y
        self._set(disc, Look(self.scene.held, self.dragged, "disc held"))

    def _land(self) -> None:
        while self.flying:
            self.flying.pop().finish()

    def _build(self, scene: Scene) -> None:
        element("stand").innerHTML = scene.layout.stand()
        towers = element("towers")
        towers.innerHTML = scene.layout.towers(scene.position)
        labels = range(1, scene.position.discs + 1)
        self.discs = [towers.querySelector(f'[data-disc="{label}"]') for label in labels]
        self.looks = [None] * len(labels)

    def _set(self, disc: int, look: Look) -> None:
        old, node = self.looks[disc], self.discs[disc]
        self.looks[disc] = look
        node.setAttribute("transform", translate(look.place))
        node.setAttribute("data-peg", look.peg)
        if old is None or old.style != look.style:
            node.setAttribute("class", look.style)
