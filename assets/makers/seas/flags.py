"""The signal flags that tie each captain to a ship."""

import math
from dataclasses import dataclass
from itertools import pairwise

from assets.makers.palette import (
    BLACK,
    BLUE,
    GOLD,
    GREEN,
    NAVY,
    ORANGE,
    RED,
    TEAL,
    VIOLET,
    WHITE,
)
from assets.makers.paths import Point, polar, polygon, spread
from assets.makers.seas.engraving import blend, line, shape, wash


def _patch(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


# Each charge is a list of polygons on a unit square.
_CHARGES: dict[str, list[list[Point]]] = {
    "disc": [[(0.45 + x * 0.68, y) for x, y in (polar(0.3, a, 0, 0.5) for a in range(0, 360, 20))]],
    "bend": [[(0, 0), (0.25, 0), (1, 0.7), (1, 1), (0.75, 1), (0, 0.3)]],
    "pale": [_patch(0.3, 0, 0.62, 1)],
    "cross": [_patch(0, 0.37, 1, 0.63), _patch(0.32, 0, 0.5, 1)],
    "diamond": [[(0.1, 0.5), (0.45, 0.08), (0.8, 0.5), (0.45, 0.92)]],
    "quarters": [_patch(0, 0, 0.5, 0.5), _patch(0.5, 0.5, 1, 1)],
    "wedge": [[(0, 0), (0.6, 0.5), (0, 1)]],
    "slope": [[(0, 0), (1, 1), (0, 1)]],
    "bars": [_patch(0, 0.2, 1, 0.4), _patch(0, 0.6, 1, 0.8)],
    "square": [_patch(0.25, 0.27, 0.65, 0.73)],
    "half": [_patch(0, 0.5, 1, 1)],
    "hourglass": [[(0, 0), (1, 0), (0, 1), (1, 1)]],
    "star": [
        [
            (0.45 + x * 0.7, y)
            for x, y in (polar(0.18 if i % 2 else 0.44, i * 36, 0, 0.54) for i in range(10))
        ]
    ],
}


@dataclass(frozen=True)
class Flag:
    field: str
    mark: str
    charge: str
    forked: bool = False

    def draw(self, width: float, height: float) -> str:
        """Flying to the right from a hoist whose top is the origin."""

        def cloth(corners: list[Point]) -> str:
            count = 13 if len(corners) < 5 else 2
            sides = pairwise([*corners, corners[0]])
            return polygon(
                flutter(u + (s - u) * share, v + (t - v) * share)
                for (u, v), (s, t) in sides
                for share in spread(0, 1, count)[:-1]
            )

        def flutter(u: float, v: float) -> Point:
            notch = 0.3 * (1 - abs(2 * v - 1)) * u**4 if self.forked else 0
            return (u - notch) * width, (v - 0.1 * math.sin((u - notch) * 6)) * height

        edge = cloth(_patch(0, 0, 1, 1))
        marks = "".join(wash(cloth(corners), self.mark) for corners in _CHARGES[self.charge])
        folds = blend("across", "#00000028", "#ffffff20", "#00000038", "#ffffff20")
        return shape(edge, self.field) + marks + wash(edge, folds) + line(edge, 1.7)


_COLOURS = [
    (GREEN, WHITE), (RED, GOLD), (BLUE, GOLD), (ORANGE, WHITE), (TEAL, WHITE), (VIOLET, WHITE),
    (GOLD, BLUE), (GREEN, GOLD), (BLUE, GOLD), (ORANGE, BLACK), (TEAL, WHITE), (RED, GOLD),
    (VIOLET, GOLD),
]  # fmt: skip
ADMIRAL_FLAG = Flag(NAVY, WHITE, "cross")


def merchant_flag(number: int) -> Flag:
    return Flag(*_COLOURS[number - 1], list(_CHARGES)[number - 1])


def pirate_flag(number: int) -> Flag:
    field, mark = _COLOURS[(number + 1) % 12 if number < 13 else 12]
    return Flag(field, BLACK if mark == WHITE else mark, list(_CHARGES)[(number + 6) % 13], True)
