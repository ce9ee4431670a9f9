"""Skies and seas, on a canvas 1920 wide and 1080 high."""

from dataclasses import dataclass
from random import Random

from .pen import Paint, box, disc, down, glow, line, outward, place, shape, sliver, sparkle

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


def blend(first: str, second: str, share: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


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
    """A bank of billows centred on x: a lit rim, then two shaded layers that melt into the sky."""
    rim, front = _billows(rng, width, height), _billows(rng, width * 0.8, height * 0.55)
    marks = shape(rim, down((0, lit, 0.95), (0.6, lit, 0.45), (1, lit, 0)))
    shaded = shape(rim, down((0, blend(body, lit, 0.25), 1), (0.6, body, 0.9), (1, body, 0)))
    marks += place(shaded, 2, 5)
    nearer = shape(front, down((0, blend(body, lit, 0.42), 0.9), (0.55, body, 0.7), (1, body, 0)))
    marks += place(nearer, rng.uniform(-0.12, 0.12) * width, 12)
    return place(marks, x, y)


def _billows(rng: Random, width: float, height: float) -> str:
    path, x, y = f"M{-width * 0.62:.0f} 0Q{-width * 0.54:.0f} -2 ", -width / 2, -height * 0.12
    path += f"{x:.0f} {y:.0f}"
    while x < width / 2:
        step = height * rng.uniform(0.22, 0.62)
        x += step
        rise = height * (0.1 + max(0, 1 - abs(2 * x / width)) ** 1.2 * rng.uniform(0.72, 1))
        radius = 0.6 * (step**2 + (rise + y) ** 2) ** 0.5
        y = -rise
        path += f"A{radius:.0f} {radius * 0.85:.0f} 0 0 1 {x:.0f} {y:.0f}"
    return (
        path
        + f"q30 {-y:.0f} {width * 0.14:.0f} {-y:.0f}Q0 {height * 0.3:.0f} {-width * 0.62:.0f} 0Z"
    )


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
    path, crests, lit = f"M{x:.0f} {y:.0f}", "", ""
    while x < WIDTH:
        w, h = span * rng.uniform(0.65, 1.4), rise * rng.uniform(0.5, 1.2)
        after = y + rise * rng.uniform(-0.3, 0.3)
        up = (
            f"C{x + w * 0.28:.0f} {level:.0f} {x + w * 0.44:.0f} "
            f"{y - h * 0.8:.0f} {x + w * 0.58:.0f} {y - h:.0f}"
        )
        fall = (
            f"C{x + w * 0.68:.0f} {y - h * 0.8:.0f} "
            f"{x + w * 0.76:.0f} {after:.0f} {x + w:.0f} {after:.0f}"
        )
        path += up + fall
        crest = (
            f"M{x:.0f} {level:.0f}{up}{fall}"
            f"Q{x + w * 0.74:.0f} {after + h * 0.2:.0f} {x + w * 0.58:.0f} {y - h * 0.72:.0f}"
        )
        crest += f"Q{x + w * 0.34:.0f} {level + h * 0.25:.0f} {x:.0f} {level:.0f}Z"
        if abs(x + w / 2 - water.light_x) < (90 + 420 * nearness) * rng.uniform(0.5, 1.3):
            lit += crest
        elif rng.random() < 0.75:
            crests += crest
        x, level = x + w, after
    surface = blend(
        blend(water.far, water.middle, min(1, nearness * 4)),
        water.near,
        min(1, max(0, nearness * 4 - 1)),
    )
    top = blend(surface, water.trough, 0.25 + 0.4 * nearness)
    depth = rise * 2 + 8
    body = down((0, top, 1), (0.45, top, 0.85), (1, surface, 0))
    marks = shape(path + f"v{depth:.0f}H{-span:.0f}Z", body)
    marks += shape(
        crests, blend(water.far, water.crest, min(1, 0.3 + nearness * 2)), alpha=0.45
    ) + shape(lit, water.light, alpha=0.95 - 0.3 * nearness)
    return marks + _glitter(rng, y, nearness, water)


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


def wave_strip() -> str:
    """Two rows of near waves, 300 high, that repeat every 480 and so tile sideways."""
    marks = ""
    rows = (
        (0, 66, "#183c56", "#0d2036", 0.5),
        (-170, 142, "#14304a", "#0b1a2e", 0.26),
        (-310, 232, "#10263e", "#08111f", 0.14),
    )
    for shift, y, top, bottom, alpha in rows:
        pair = "c70 0 116-30 156-40c26 8 54 40 124 40c50 0 84-18 112-26c22 6 44 26 88 26"
        edge = f"M{shift - 480} {y}" + pair * 6
        marks += shape(edge + f"V300H{shift - 480}Z", down(top, bottom, bottom))
        marks += line(edge, "#08111f", 2, 0.6)
        foam = (
            "M20 0c60-4 98-28 136-38c22 8 48 34 100 38c-44 4-70-8-88-20q-6 10-16-2q-8 14-22 6"
            "q-6 14-24 10q-40 12-86 6ZM310-1c34-4 58-16 82-23"
            "c18 6 34 20 66 24c-30 2-50-4-66-14q-30 16-82 13Z"
        )
        foam += sliver(130, 26, 60, 4) + sliver(370, 34, 44, 3)
        for x in range(shift, WIDTH, 480):
            marks += place(shape(foam, "#9fd0d2", alpha=alpha), x, y)
    return marks
