"""The geometry of the ring of seas."""

import math
from bisect import bisect
from dataclasses import dataclass
from itertools import accumulate, pairwise

from pygame import Vector2

from game.engine.seats import Seat
from scenes.stage.layout import Box, around

SHIP = (132, 110)
SMALL_SHIP = (108, 90)
_SQUARENESS = 2 / 3.6
_SAMPLES = 360


@dataclass(frozen=True, slots=True)
class Mooring:
    along: float
    out: float
    box: Box


class Ring:
    """A place on it is `along`, in seas clockwise from the bottom, and `out`, from 0 to 1.

    The sea of seat `home` comes first, at the bottom left.
    """

    def __init__(self, outer: Box, inner: Box, seats: int, home: Seat) -> None:
        self.centre = Vector2(outer.center)
        self.seats = seats
        self.home = home
        self._inner, self._outer = Vector2(inner.size) / 2, Vector2(outer.size) / 2
        self._units = [_unit(math.tau * step / _SAMPLES) for step in range(_SAMPLES + 1)]
        lane = [unit.elementwise() * self._radii(0.5) for unit in self._units]
        self._lengths = [0.0, *accumulate(a.distance_to(b) for a, b in pairwise(lane))]
        self.sea_length = self._lengths[-1] / seats

    def start(self, seat: Seat) -> int:
        return (seat - self.home) % self.seats

    def middle(self, seat: Seat) -> float:
        return self.start(seat) + 0.5

    def in_order(self) -> list[Seat]:
        return sorted(range(1, self.seats + 1), key=self.start)

    def point(self, along: float, out: float = 0.5) -> Vector2:
        length = along % self.seats * self.sea_length
        index = min(_SAMPLES, bisect(self._lengths, length))
        low, high = self._lengths[index - 1], self._lengths[index]
        unit = self._units[index - 1].lerp(
            self._units[index], min(1, (length - low) / (high - low))
        )
        return self.centre + unit.elementwise() * self._radii(out)

    def heading(self, along: float) -> Vector2:
        return (self.point(along + 0.01) - self.point(along - 0.01)).normalize()

    def runs_west(self, along: float) -> bool:
        return self.heading(along).x < -0.05

    def shore(self, seat: Seat, out: float) -> list[Vector2]:
        steps = 120 // self.seats
        return [self.point(self.start(seat) + step / steps, out) for step in range(steps + 1)]

    def outline(self, seat: Seat, inner: float, outer: float = 1) -> list[Vector2]:
        return [*self.shore(seat, outer), *reversed(self.shore(seat, inner))]

    def moorings(self, seat: Seat, count: int) -> list[Mooring]:
        """Room for so many ships: in line while they fit, then smaller and in two lanes."""
        room = self.sea_length - 70
        spacing = min(SHIP[0] + 16, room / max(1, count))
        stagger = 0.0 if spacing >= SHIP[0] - 28 else 0.19
        size = SMALL_SHIP if stagger else SHIP
        positions = []
        for index in range(count):
            along = self.middle(seat) + (index - (count - 1) / 2) * spacing / self.sea_length
            out = 0.52 + (stagger if index % 2 else -stagger) if stagger else 0.57
            positions.append(Mooring(along, out, around(self.point(along, out), *size)))
        return positions

    def _radii(self, out: float) -> Vector2:
        return self._inner + (self._outer - self._inner) * out


def encloses(outline: list[Vector2], point: Vector2) -> bool:
    edges = pairwise([*outline, outline[0]])
    crossed = [
        a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x) > point.x
        for a, b in edges
        if (a.y > point.y) != (b.y > point.y)
    ]
    return sum(crossed) % 2 == 1


def _unit(angle: float) -> Vector2:
    x, y = -math.sin(angle), math.cos(angle)
    return Vector2(math.copysign(abs(x) ** _SQUARENESS, x), math.copysign(abs(y) ** _SQUARENESS, y))
