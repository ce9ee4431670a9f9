"""Path data: outlines built from absolute M, L, Q, C and Z commands, and hatching inside them."""

import cmath
import math
import re
from collections.abc import Iterable
from itertools import pairwise

Point = tuple[float, float]


def polygon(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{x} {y}" for x, y in points) + " Z"


def blob(points: list[Point]) -> str:
    """A smooth closed curve that the points pull on."""
    pairs = list(pairwise([*points, points[0]]))
    bends = [f"{x} {y} {(x + u) / 2} {(y + v) / 2}" for (x, y), (u, v) in pairs]
    return f"M{bends[-1].split(' ', 2)[2]} Q" + " Q".join(bends) + " Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    ry = ry or rx
    a, b = rx * 0.5523, ry * 0.5523
    return (
        f"M{x - rx} {y} C{x - rx} {y - b} {x - a} {y - ry} {x} {y - ry} "
        f"C{x + a} {y - ry} {x + rx} {y - b} {x + rx} {y} "
        f"C{x + rx} {y + b} {x + a} {y + ry} {x} {y + ry} "
        f"C{x - a} {y + ry} {x - rx} {y + b} {x - rx} {y} Z "
    )


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    u, v, r = x + width, y + height, corner
    if not corner:
        return f"M{x} {y} L{u} {y} L{u} {v} L{x} {v} Z "
    return (
        f"M{x + r} {y} L{u - r} {y} Q{u} {y} {u} {y + r} L{u} {v - r} Q{u} {v} {u - r} {v} "
        f"L{x + r} {v} Q{x} {v} {x} {v - r} L{x} {y + r} Q{x} {y} {x + r} {y} Z "
    )


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """A point by its bearing from (x, y): 0 is up, and angles run clockwise."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(
        math.radians(degrees)
    )


def star(points: int, outer: float, inner: float, x: float = 0, y: float = 0) -> str:
    return polygon(
        polar(inner if i % 2 else outer, i * 180 / points, x, y) for i in range(points * 2)
    )


def spread(first: float, last: float, count: int) -> list[float]:
    """Evenly spaced values, both ends included; a single value lies midway."""
    if count == 1:
        return [(first + last) / 2]
    return [first + (last - first) * i / (count - 1) for i in range(count)]


def hatching(outline: str, gap: float, share: float, degrees: float = -50) -> str:
    """Parallel strokes over the shaded `share` of an outline.

    The rasteriser cannot clip, so each stroke is cut to the outline here.
    """
    turn = cmath.rect(1, math.radians(degrees))
    corners = [point / turn for point in _flatten(outline)]
    edges = list(pairwise([*corners, corners[0]]))
    top, bottom = min(p.imag for p in corners), max(p.imag for p in corners)
    strokes = []
    for row in range(1, int((bottom - top) / gap) + 1):
        y = top + row * gap
        cuts = sorted(
            a.real + (b.real - a.real) * (y - a.imag) / (b.imag - a.imag)
            for a, b in edges
            if (a.imag <= y) != (b.imag <= y)
        )
        for start, stop in zip(cuts[::2], cuts[1::2], strict=True):
            length = (stop - start) * min(1, share * (1.15 if row % 2 else 0.85))
            a, b = complex(start, y) * turn, complex(start + length, y) * turn
            strokes.append(f"M{a.real:.1f} {a.imag:.1f} L{b.real:.1f} {b.imag:.1f}")
    return " ".join(strokes)


def _flatten(outline: str) -> list[complex]:
    points: list[complex] = []
    for command, text in re.findall(r"([MLQC])([^MLQCZ]+)", outline):
        numbers = [float(word) for word in text.split()]
        given = [complex(x, y) for x, y in zip(numbers[::2], numbers[1::2], strict=True)]
        if command in "ML":
            points += given
        else:
            points += [_bezier([points[-1], *given], step / 8) for step in range(1, 9)]
    return points


def _bezier(controls: list[complex], t: float) -> complex:
    while len(controls) > 1:
        controls = [a + (b - a) * t for a, b in pairwise(controls)]
    return controls[0]
