"""Boxes in design units, and ways to divide them.

The screen is at least 1920 x 1080 units whatever the window's size: 21:9 adds width, and 16:10 or
4:3 add height. Lay out from `ui.safe` or `ui.rect`, never from those numbers.
"""

import math
from collections.abc import Sequence

from pygame import FRect, Vector2

Box = FRect
Point = tuple[float, float] | Vector2

DESIGN_SIZE = (1920, 1080)
SMALLEST_WINDOW = (1024, 600)


def scale_for(pixels: tuple[int, int]) -> float:
    return min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])


def around(centre: Point, width: float, height: float | None = None) -> Box:
    """A box with this centre; a square if no height is given."""
    height = width if height is None else height
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def inset(box: Box, x: float, y: float | None = None) -> Box:
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def columns(box: Box, shares: int | Sequence[float], gap: float = 0) -> list[Box]:
    """Equal columns, or columns as wide as their shares."""
    return [Box(x, box.y, w, box.h) for x, w in _spans(box.x, box.w, shares, gap)]


def rows(box: Box, shares: int | Sequence[float], gap: float = 0) -> list[Box]:
    return [Box(box.x, y, box.w, h) for y, h in _spans(box.y, box.h, shares, gap)]


def cut_top(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    """The slice and the rest. The other three cuts answer in the same order."""
    top, rest = rows(box, (height, box.h - height - gap), gap)
    return top, rest


def cut_bottom(box: Box, height: float, gap: float = 0) -> tuple[Box, Box]:
    rest, bottom = cut_top(box, box.h - height - gap, gap)
    return bottom, rest


def cut_left(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    left, rest = columns(box, (width, box.w - width - gap), gap)
    return left, rest


def cut_right(box: Box, width: float, gap: float = 0) -> tuple[Box, Box]:
    rest, right = cut_left(box, box.w - width - gap, gap)
    return right, rest


def stacked(box: Box, count: int, height: float, gap: float) -> list[Box]:
    """Rows from the top of a box, made lower if that is the only way they fit."""
    height = min(height, (box.h + gap) / max(1, count) - gap)
    return [Box(box.x, box.y + index * (height + gap), box.w, height) for index in range(count)]


def spread(box: Box, count: int, width: float, gap: float) -> list[Box]:
    """A centred row of boxes of one width, which overlap if they must in order to fit."""
    step = min(width + gap, (box.w - width) / max(1, count - 1))
    left = box.centerx - (step * (count - 1) + width) / 2
    return [Box(left + step * index, box.y, width, box.h) for index in range(count)]


def step_of(row: Sequence[Box]) -> float:
    """From one box of an even row to the next. A box alone has all the room there is."""
    return row[1].x - row[0].x if len(row) > 1 else math.inf


def between(start: Point, end: Point, amount: float, arc: float = 0) -> Vector2:
    """A point on the way, which rises by `arc` at the middle."""
    point = Vector2(start) + (Vector2(end) - Vector2(start)) * amount
    return point - Vector2(0, 4 * arc * amount * (1 - amount))


def _spans(
    start: float, length: float, shares: int | Sequence[float], gap: float
) -> list[tuple[float, float]]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    unit = (length - gap * (len(weights) - 1)) / (sum(weights) or 1)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans
