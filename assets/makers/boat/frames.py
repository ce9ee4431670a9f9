"""Card frames and the card back, 300 by 420. scenes/boat/board/faces.py knows their parts."""

from assets.makers.palette import mix
from assets.makers.paths import box, oval

from .painting import (
    INK,
    disc,
    down,
    glow,
    line,
    mirrored,
    place,
    rod,
    shape,
    slant,
    sliver,
    sparkle,
)
from .title import compass
from .vessels import lantern

TINTS = {
    "identity": "#2f7f86",
    "relation": "#a9483e",
    "plot": "#5d8a4a",
    "fate": "#7452a0",
    "item": "#3a6ea8",
}
SILL, SMALL_SILL = 250, 300
GOLD = slant("#f3d47c", "#b98a30", "#f3d47c", "#8f6a1f")
PARCHMENT = down("#f6ebcc", "#f1e2bd", "#dfc896")


def _stock(tint: str) -> str:
    marks = shape(
        box(1, 1, 298, 418, 20),
        slant(mix(tint, "#0d1626", 0.55), mix(tint, "#0d1626", 0.85)),
        2,
    )
    return marks + line(box(8, 8, 284, 404, 14), GOLD, 2)


def _corner() -> str:
    scroll = "M16 58V26Q16 16 26 16H58M22 44C22 30 30 22 44 22"
    return (
        line(scroll, "#d6a63f", 1.6)
        + sparkle(33, 33, 8, "#f3d47c")
        + disc(16, 62, 2, "#d6a63f")
        + disc(62, 16, 2, "#d6a63f")
    )


def _window(sill: int) -> str:
    return f"M20 {sill}V110C20 50 76 16 150 16S280 50 280 110V{sill}Z"


def _alcove(tint: str, sill: int) -> str:
    """The lit arch that the illustration stands in, down to `sill`."""
    wall = down(mix(tint, "#0d1626", 0.35), mix(tint, "#ffd98a", 0.12), mix(tint, "#0d1626", 0.2))
    marks, middle = _stock(tint) + shape(_window(sill), wall), sill * 0.55
    ray = shape("M0 0L-10-122H10Z", down((0, "#ffe7a6", 0), (1, "#ffe7a6", 0.6)))
    marks += "".join(place(ray, 150, middle, (1.05, 1.05), turn) for turn in range(0, 360, 20))
    marks += glow(150, middle, 130, middle - 16, "#ffe7a6", 0.9)
    return marks + rod(_window(sill), GOLD, 3, 1.5) + mirrored(_corner(), 150)


def _ribbon(tint: str, top: int, height: int) -> str:
    tail = f"M30 {top + 8}H4l9 {height / 2 - 2}l-9 {height / 2 - 2}H30Z"
    marks = mirrored(shape(tail, mix(tint, INK, 0.45), 2), 150)
    marks += shape(box(16, top, 268, height, 4), down(mix(tint, INK, 0.3), mix(tint, INK, 0.65)), 2)
    return marks + line(f"M20 {top + 4}H280M20 {top + height - 4}H280", "#f3d47c", 1.3, 0.85)


def frame(tint: str) -> str:
    """With a picture window, a name ribbon and a rules area."""
    marks = _alcove(tint, SILL) + shape(box(14, 280, 272, 126, 9), PARCHMENT, 2)
    marks += line(box(18, 284, 264, 118, 6), "#8f6a1f", 1, 0.45)
    return marks + shape(box(16, 286, 268, 6), INK, alpha=0.2) + _ribbon(tint, SILL, 38)


def small_frame(tint: str) -> str:
    """For a card too small for its rules: a taller window, and a ribbon that holds two lines."""
    return _alcove(tint, SMALL_SILL) + _ribbon(tint, SMALL_SILL, 104)


def shade(sill: int) -> str:
    """Laid over the window as thickly as it takes to make every card equally bright."""
    return shape(f"M23 {sill - 1}V110C23 52 78 19 150 19S277 52 277 110V{sill - 1}Z", "#070b16")


def back() -> str:
    marks = _stock("#27507a")
    for row, y in enumerate(range(40, 404, 15)):
        for x in range(22 + row % 2 * 16, 262, 32):
            marks += line(f"M{x} {y}q16-22 32 0M{x + 8} {y}q8-11 16 0", "#4f93a0", 1.1, 0.25)
    corners = mirrored(_corner(), 150)
    marks += (
        corners
        + place(corners, 0, 420, (1, -1))
        + place(compass("#d6a63f", 0.9), 150, 210, (1.36, 1.7))
    )
    marks += disc(150, 210, 84, down("#0d1626", "#1d3a57")) + glow(
        150, 216, 84, 84, "#ffb050", 0.85
    )
    marks += shape(sliver(150, 272, 40, 3) + sliver(150, 280, 22, 3), "#ffc866", alpha=0.7)
    marks += rod(oval(150, 210, 84, 84), GOLD, 5, 2)
    return marks + place(lantern(), 110, 136, 0.66)
