"""A record of one frame's text, to find what is cut off, overlapping or off screen."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import combinations

from scenes.stage.input.focus import Control
from scenes.stage.layout import Box


@dataclass(slots=True)
class Written:
    text: str
    box: Box  # what the letters take up
    pixels: int
    cut: bool
    covered: bool = False

    def copy(self) -> "Written":
        return Written(self.text, self.box, self.pixels, self.cut, self.covered)


@dataclass(slots=True)
class Audit:
    texts: list[Written] = field(default_factory=list)
    sprite_faults: list[str] = field(default_factory=list)

    def cover(self, box: Box) -> None:
        for written in self.texts:
            if box.colliderect(written.box):
                written.covered = True

    def faults(self, screen: Box, controls: Collection[Control] = ()) -> list[str]:
        bounds = screen.inflate(4, 4)
        shown = [w for w in self.texts if not w.covered]
        return [
            *self.sprite_faults,
            *(f"cut off: {w.text!r}" for w in self.texts if w.cut),
            *(f"off screen: {w.text!r}" for w in shown if not bounds.contains(w.box)),
            *(f"no label: {c.id}" for c in controls if not c.label),
            *(f"control off screen: {c.id}" for c in controls if not bounds.contains(c.box)),
            *(
                f"overlap: {a.text!r} and {b.text!r}"
                for a, b in combinations(shown, 2)
                if a.box.inflate(-3, -3).colliderect(b.box.inflate(-3, -3))
            ),
        ]
