"""The rowing boat and its lantern."""

from assets.makers.palette import mix
from assets.makers.paths import oval

from .painting import (
    INK,
    across,
    disc,
    down,
    glow,
    line,
    mirrored,
    place,
    rod,
    shape,
    sliver,
)

BRASS = across("#8f6a1f", "#f3d47c", "#d6a63f", "#6b4c16")
SEATS = ((250, 190), (450, 205), (650, 210), (850, 205), (1050, 190))
"""Where the middle of each figure's bottom edge goes, in the hull's 1300 by 360."""


def hull_back() -> str:
    rail = "M52 70C250 92 450 92 650 92S1060 88 1252 52"
    marks = shape(rail + "L1180 220H110Z", down("#5a3a22", "#2c1b11", "#150d09"), 3)
    marks += line("M70 100Q650 142 1230 84M80 128Q650 174 1210 114", INK, 2, 0.6)
    for x in range(150, 1200, 100):
        lean = (650 - x) / 30
        marks += rod(
            f"M{x} {94 - abs(lean) * 0.9:.0f}q{lean * 0.2:.0f} 50 {lean:.0f} 100", "#5b3c24", 9, 1.5
        )
    return marks + rod(rail, across("#4a2f1d", "#a9743c", "#4a2f1d"), 12, 2.5)


def _strake(level: float) -> str:
    """The upper edge of a plank, from stern to bow; level 0 is the rail and 1 the keel."""
    left, right = 48 + 30 * level + 70 * level**2, 1256 - 30 * level - 130 * level**2
    y_left, y_right, sag = 72 + 240 * level, 52 + 258 * level, 202 + 150 * level
    return f"M{left} {y_left}C{left + 250} {sag} {right - 290} {sag + 4} {right} {y_right}"


def hull_front() -> str:
    marks = ""
    timbers = ("#2f6f74", "#a06d3a", "#8a5a30", "#6d4526", "#4a2f1d")
    for index, timber in enumerate(timbers):
        edge = _strake(index / 5)
        wood = across(
            mix(timber, "#0d1626", 0.62),
            timber,
            mix(timber, "#ffc866", 0.2),
            timber,
            mix(timber, "#0d1626", 0.62),
        )
        marks += shape(edge + _back_along(index / 5 + 0.2), wood, 3)
        marks += line(_strake(index / 5 + 0.03), INK, 8, 0.28)
        marks += line(_strake(index / 5 + 0.18), "#ffd99a", 1.5, 0.25)
        marks += _grain_and_nails(index)
    rail = _strake(0)
    marks += rod(rail, across("#4a2f1d", "#b98243", "#e2b062", "#b98243", "#4a2f1d"), 15, 3)
    marks += place(line(rail, "#ffe2a6", 2, 0.5), 0, -4)
    marks += rod("M42 36C50 130 84 240 148 314", down("#8a5a30", "#2c1b11"), 17, 3)
    marks += rod("M1098 314C1200 240 1250 130 1266 34", down("#8a5a30", "#2c1b11"), 19, 3)
    for x, y in ((41, 32), (1267, 28)):
        marks += disc(x, y, 16, down("#b98243", "#5a3a22"), 3) + disc(x, y, 6, BRASS, 1.5)
    for y in (66, 75, 84):
        marks += rod(f"M{1303 - y * 0.85} {y}l26 3", "#c9ad76", 5, 1.5)
    return marks + place(_lifebuoy(), 150, 176, 0.86, 14)


def _back_along(level: float) -> str:
    """The same plank edge as `_strake`, drawn from bow to stern to close a shape."""
    start, rest = _strake(level)[1:].split("C")
    x1, y1, x2, y2, x, y = rest.split()
    return f"L{x} {y}C{x2} {y2} {x1} {y1} {start}Z"


def _grain_and_nails(plank: int) -> str:
    numbers = [float(n) for n in _strake(plank / 5 + 0.11)[1:].replace("C", " ").split()]
    marks = ""
    for step in range(1, 14):
        t = step / 14
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        x, y = (
            sum(w * n for w, n in zip(weights, numbers[axis::2], strict=True)) for axis in (0, 1)
        )
        if step % 2:
            marks += disc(x, y, 3, INK, alpha=0.7) + disc(
                x - 0.7, y - 0.8, 1.4, "#f3d47c", alpha=0.6
            )
        else:
            grain = sliver(0, -3, 30 + (step * 17 + plank * 29) % 36, 2) + sliver(18, 4, 34, 1.6)
            marks += place(shape(grain, INK, alpha=0.3), x, y, 1, (0.5 - t) * (44 - plank * 8))
    return marks


def _lifebuoy() -> str:
    marks = rod("M-4-40L-14-82", "#c9ad76", 4, 1.5) + line(oval(4, 6, 36, 36), INK, 24, 0.35)
    marks += rod(oval(0, 0, 36, 36), down("#e6d6b0", "#8d8570"), 20, 3)
    band = shape("M-14-44Q0-49 14-44L8-25Q0-27-8-25Z", "#a9362a", 1.5)
    return marks + "".join(place(band, turn=turn) for turn in (0, 90, 180, 270))


def mast() -> str:
    """A springy pole that bows under the lantern's weight."""
    pole = (
        "M32 516C14 300 4 110 62 34C88 2 138 2 152 32"
        "L146 35C132 12 94 12 70 40C18 114 32 300 49 516Z"
    )
    marks = shape(pole, down("#d09a52", "#8a5a30", "#4a2f1d"), 2.5)
    marks += rod("M140 18V54", "#c9ad76", 3, 1.5)
    for y in (250, 257, 264):
        marks += rod(f"M19 {y + 3}l16-4", "#c9ad76", 4, 1.3)
    rag = "M33 252C52 244 62 262 86 254L76 264L88 272C62 278 52 262 34 268Z"
    return marks + shape(rag, across("#c8453a", "#7c2222"), 1.8)


def lantern() -> str:
    marks = rod(oval(60, 18, 11, 11), BRASS, 3.5, 1.5)
    marks += mirrored(rod("M44 52C14 56 14 80 16 110S20 160 30 172", "#b98a30", 4.5, 1.8), 60)
    globe = "M40 72C22 100 22 140 38 164H82C98 140 98 100 80 72Z"
    marks += shape(globe, down("#e88f35", "#ffc866", "#ffe7a6", "#f0a040"), 2.5)
    marks += glow(60, 124, 36, 46, "#ffffff", 1)
    marks += shape(
        "M61 92C66 110 76 120 73 136Q70 150 60 150T47 135C46 120 58 110 61 92Z",
        down("#ff9b30", "#fff0b8"),
    )
    marks += shape("M60 116C66 128 68 146 60 147S54 128 60 116Z", "#ffffff")
    marks += line("M39 92Q32 112 35 132", "#ffffff", 3, 0.7)
    marks += line("M33 88L88 150M87 88L32 150", "#6b4c16", 1.6, 0.6)
    marks += shape("M48 30H72L75 46Q78 58 92 68V75H28V68Q42 58 45 46Z", BRASS, 2.5)
    marks += line("M45 47H75M30 68H90M54 36v6M60 36v6M66 36v6", INK, 1.6)
    marks += shape("M34 160H86L88 170Q98 176 98 192H22Q22 176 32 170Z", BRASS, 2.5)
    return marks + line("M32 170H88M24 185H96", INK, 1.6)
