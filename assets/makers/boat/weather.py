"""Skies and seas, on a canvas 1920 wide and 1080 high."""

from dataclasses import dataclass
from itertools import pairwise
from math import hypot
from random import Random

from assets.makers.palette import mix
from assets.makers.paths import Point, box

from .painting import (
    Paint,
    disc,
    down,
    glow,
    outward,
    place,
    shape,
    sliver,
    sparkle,
    step,
)

WIDTH, HEIGHT = 1920, 1080


@dataclass(frozen=True)
class Water:
    """The colours of one sea; `light` is the sun or moon on it, above `light_x`."""

    far: str
    middle: str
    near: str
    trough: str
    crest: str
    light: str
    light_x: float

    def colour(self, nearness: float) -> str:
        if nearness < 0.25:
            return mix(self.far, self.middle, nearness * 4)
        return mix(self.middle, self.near, min(1, nearness * 4 - 1))


def sky(horizon: float, *colours: str) -> str:
    return shape(box(0, 0, WIDTH, horizon + 2), down(*colours))


def stars(rng: Random, count: int, lowest: float) -> str:
    marks = ""
    for index in range(count):
        x, y = rng.uniform(0, WIDTH), lowest * rng.random() ** 1.4
        alpha = rng.uniform(0.35, 1) * (1 - 0.8 * y / lowest)
        if index % 16:
            marks += disc(x, y, rng.uniform(0.8, 2), "#e6f0ff", alpha=alpha)
        else:
            marks += sparkle(x, y, rng.uniform(6, 11), "#fff3d0", alpha)
    return marks


def moon(x: float, y: float, radius: float) -> str:
    face = disc(0, 0, 100, outward("#fffbe8", "#fbf3d6", "#dfe4cf"))
    seas = (
        "M-52-38q14-30 44-24q18 12 2 28q-12 6-14 20q-22 14-32-24Z"
        "M14-22q22-18 40 2q14 24-4 34q-16 0-20-14q-18-4-16-22Z"
        "M-62 10q18-8 26 10q20 6 16 26q-30 12-42-36Z"
    )
    face += shape(seas + "M20 52a11 10 0 1 0 1-1Z", "#a9bdb8", alpha=0.33)
    return glow(x, y, radius * 5, radius * 5, "#8fc4d4", 0.55) + place(face, x, y, radius / 100)


def cloud(rng: Random, x: float, y: float, width: float, height: float, lit: str, body: str) -> str:
    """A bank of billows centred on x: three layers, each lit on top and melting into the sky."""
    marks = ""
    for layer, (breadth, rise) in enumerate(((1, 1), (0.72, 0.62), (0.9, 0.3))):
        outline = _billows(rng, width * breadth, height * rise)
        light = mix(body, lit, 0.85 - 0.18 * layer)
        bank = shape(
            outline, down((0, light, 0.95), (0.5, mix(body, light, 0.5), 0.7), (1, body, 0))
        )
        shaded = down((0, mix(body, light, 0.5), 0.9), (0.5, body, 0.85), (1, body, 0))
        bank += place(shape(outline, shaded), 4, 0, (0.97, 0.87))
        marks += place(bank, rng.uniform(-0.14, 0.14) * width * min(1, layer), 9 * layer)
    return place(marks, x, y)


def _billows(rng: Random, width: float, height: float) -> str:
    x, y, tail = -width / 2, -height * 0.12, -width * 0.62
    path = step("M", tail, 0) + step("Q", -width * 0.54, -2, x, y)
    while x < width / 2:
        stride = (height + 30) * rng.choice((0.2, 0.3, 0.45, 0.7))
        x += stride
        rise = height * (0.1 + max(0, 1 - abs(2 * x / width)) ** 1.2 * rng.uniform(0.72, 1))
        radius = 0.6 * hypot(stride, rise + y)
        y = -rise
        path += step("A", radius, radius * 0.7, 0, 0, 1, x, y)
    return path + step("q", 30, -y, width * 0.14, -y) + step("Q", 0, height * 0.3, tail, 0) + "Z"


def streaks(rng: Random, count: int, top: float, bottom: float, colour: str, alpha: float) -> str:
    """Long, thin, level clouds."""
    path = "".join(
        sliver(
            rng.uniform(0, WIDTH),
            rng.uniform(top, bottom),
            rng.uniform(90, 300),
            rng.uniform(4, 13),
        )
        for _ in range(count)
    )
    return shape(path, colour, alpha=alpha)


def gull(x: float, y: float, scale: float, colour: Paint) -> str:
    wings = "M-30-4Q-14-18 0-1Q12-22 32-12Q14-13 1 5Q-13-9-30-4Z"
    return place(shape(wings, colour), x, y, scale, x % 30 - 15)


def sea(rng: Random, horizon: float, water: Water, start: float = 0, end: float = 1) -> str:
    """Rows of waves; `start` and `end` pick a range of nearness, so a ship can sit between two."""
    marks = ""
    if start == 0:
        marks = shape(
            box(0, horizon, WIDTH, HEIGHT - horizon),
            down(water.far, water.middle, water.near, water.near, water.near),
        )
    rows = 17
    for row in range(round(start * rows), round(end * rows)):
        nearness = ((row + 1) / rows) ** 2
        marks += _swell(rng, horizon + 4 + (HEIGHT - horizon - 20) * nearness, nearness, water)
    return marks


def _swell(rng: Random, y: float, nearness: float, water: Water) -> str:
    span, rise = 46 + 330 * nearness, 2 + 44 * nearness
    x, level = -span * rng.uniform(0.3, 1), y
    path, crests, lit = step("M", x, y), "", ""
    while x < WIDTH:
        width, after = span * rng.uniform(0.65, 1.4), y + rise * rng.uniform(-0.3, 0.3)
        edge, crest = _wave((x, level), (x + width, after), rise * rng.uniform(0.5, 1.2))
        path += edge
        if abs(x + width / 2 - water.light_x) < (90 + 420 * nearness) * rng.uniform(0.5, 1.3):
            lit += crest
        elif rng.random() < 0.75:
            crests += crest
        x, level = x + width, after
    surface = water.colour(nearness)
    top = mix(surface, water.trough, 0.25 + 0.4 * nearness)
    body = down((0, top, 1), (0.45, top, 0.85), (1, surface, 0))
    marks = shape(path + step("v", rise * 2 + 8) + step("H", -span) + "Z", body)
    marks += shape(crests, mix(water.far, water.crest, min(1, 0.3 + nearness * 2)), alpha=0.45)
    marks += shape(lit, water.light, alpha=0.95 - 0.35 * nearness)
    return marks + _glitter(rng, y, nearness, water)


def _wave(start: Point, end: Point, height: float) -> tuple[str, str]:
    """One wave's upper edge, and the closed stroke of light along its crest."""
    (x, y), (u, v) = start, end
    width, peak = u - x, (y + v) / 2 - height
    edge = step("C", x + width * 0.28, y, x + width * 0.44, peak, x + width * 0.58, peak)
    edge += step("C", x + width * 0.68, peak + height * 0.2, x + width * 0.76, v, u, v)
    under = step("Q", x + width * 0.74, v + height * 0.1, x + width * 0.58, peak + height * 0.24)
    under += step("C", x + width * 0.46, peak + height * 0.3, x + width * 0.3, y + 2, x, y)
    return edge, step("M", x, y) + edge + under + "Z"


def _glitter(rng: Random, y: float, nearness: float, water: Water) -> str:
    def flecks(xs: list[float]) -> str:
        return "".join(
            sliver(
                x,
                y + rng.uniform(0, 6 + 40 * nearness),
                rng.uniform(8, 30 + 44 * nearness),
                2 + 3 * nearness,
            )
            for x in xs
        )

    near_light = [rng.gauss(water.light_x, 42 + 170 * nearness) for _ in range(9)]
    anywhere = [rng.uniform(0, WIDTH) for _ in range(12)]
    bright = shape(flecks(near_light), water.light, alpha=0.9 - 0.7 * nearness)
    return bright + shape(flecks(anywhere), water.crest, alpha=0.22)


def wave_strip(water: str = "#17384f", crest: str = "#7fbfc4") -> str:
    """Rows of near waves, 300 high. Each row repeats across the width, so the strip tiles."""
    rng, marks = Random(3), ""
    for y, shift in ((66, 0), (112, 170), (170, 60), (240, 260)):
        xs = [0, *(x + rng.uniform(-60, 60) for x in range(320, WIDTH, 320)), WIDTH]
        ys = [y, *(y + rng.uniform(-10, 4) for _ in xs[2:]), y]
        waves = [_wave(a, b, rng.uniform(22, 40)) for a, b in pairwise(zip(xs, ys, strict=True))]
        edges, crests = map("".join, zip(*waves, strict=True))
        depth = (y - 66) / 174
        body = down(
            mix(water, "#0e2238", depth * 0.8), mix(water, "#08111f", 0.5 + depth / 2), "#08111f"
        )
        row = shape(f"M0 {y}{edges}h2V300H0Z", body) + shape(
            crests, crest, alpha=0.6 - 0.42 * depth
        )
        flecks = "".join(sliver(x + 150, y + rng.uniform(2, 16), 50, 3) for x in xs[:-1])
        row += shape(flecks, crest, alpha=0.25 - 0.15 * depth)
        marks += place(row, shift) + (place(row, shift - WIDTH) if shift else "")
    return marks
