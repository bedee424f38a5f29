"""The sliders that call one of a student's functions, and what it last showed."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from ...judge.report.facts import Display, Panel

Chosen = tuple[int, ...]
"""Where each slider stands, as an index of its options."""


@dataclass(frozen=True)
class Sliders:
    panel: int
    chosen: Chosen
    display: Display
    displayed: Chosen  # Where the sliders stood for that display.
    is_live: bool = True

    @classmethod
    def of(cls, panels: Sequence[Panel], index: int) -> Self:
        chosen = tuple(slider.chosen for slider in panels[index].sliders)
        return cls(index, chosen, panels[index].display, chosen)

    @property
    def is_behind(self) -> bool:
        """Have the sliders moved since the function was last called?"""
        return self.is_live and self.chosen != self.displayed

    def request(self) -> str:
        return json.dumps({"panel": self.panel, "chosen": self.chosen})

    def moved(self, slider: int, option: int) -> Self:
        return replace(self, chosen=(*self.chosen[:slider], option, *self.chosen[slider + 1 :]))

    def answered(self, asked: "Sliders", display: Display) -> Self:
        """With the answer to an earlier `request`, if these are still the same sliders."""
        if not self.is_live or asked.panel != self.panel:
            return self
        return replace(self, display=display, displayed=asked.chosen)

    def stopped(self) -> Self:
        return replace(self, chosen=self.displayed, is_live=False)
