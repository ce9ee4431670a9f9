"""Dice that tumble in and settle on the faces rolled."""

import math

from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box
from scenes.stage.motion import ease_out

_TUMBLES = 9
_OPPOSITE_LAST = (3, 6, 2, 4, 1, 5)


def draw_die(ui: Canvas, face: int, box: Box, thrown: float = 1, *, way: int = 1) -> None:
    """`thrown` runs from 0 (it leaves the hand) to 1 (at rest); `way` is the side it comes from."""
    left = 1 - ease_out(thrown)
    turns = int(left * _TUMBLES)
    shown = _OPPOSITE_LAST[(turns + face + way) % 6] if turns else face
    bounce = abs(math.sin(thrown * 3 * math.pi)) * (1 - thrown) ** 2
    place = box.move(-way * left * box.w * 1.5, 0)
    ui.shadow(place.inflate(-8, -8), radius=box.w / 5)
    angle = 15 * round(way * left * 540 / 15)
    ui.art(f"common/die{shown}", place.move(0, -bounce * box.h), angle=angle)
