"""A hand of cards held as a fan, which parts round the card that is pointed at."""

from dataclasses import dataclass

from scenes.stage.layout import Box, spread
from scenes.widgets.card import ASPECT

SAG = 16
"""How much lower the outermost cards sit."""
MOST_TILT = 6


@dataclass(frozen=True, slots=True)
class Slot:
    box: Box
    angle: float


def fan_slots(room: Box, count: int) -> list[Slot]:
    """Tilts come in steps of two degrees, so that a changing hand reuses its turned pictures."""
    height = room.h - SAG
    row = Box(room.x, room.y, room.w, height)
    slots = []
    for box in spread(row, count, height * ASPECT, -12):
        out = (box.centerx - room.centerx) / ((room.w - box.w) / 2)
        slots.append(Slot(box.move(0, SAG * out * out), -2 * round(MOST_TILT * out / 2)))
    return slots


def parting(slots: list[Slot], index: int, pointed: int | None) -> float:
    """How far a card slides aside to uncover the one pointed at. The ends stay where they are."""
    if pointed is None or pointed >= len(slots) - 1 or index <= pointed:
        return 0
    covered = slots[0].box.right - slots[1].box.left
    return max(0, covered - 8) * (len(slots) - 1 - index) / max(1, len(slots) - 2 - pointed) * 0.8
