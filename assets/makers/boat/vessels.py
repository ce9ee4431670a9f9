"""The rowing boat with its lantern, and the ships of the title pictures."""

from .pen import (
    INK,
    Point,
    across,
    box,
    disc,
    down,
    glow,
    line,
    mirrored,
    oval,
    place,
    rod,
    shape,
    sliver,
)
from .weather import blend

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


def _strake(level: float) -> tuple[str, Point]:
    """The upper edge of a plank, from stern to bow; level 0 is the rail and 1 the keel."""
    left, right = 48 + 30 * level + 70 * level**2, 1256 - 30 * level - 130 * level**2
    y_left, y_right, sag = 72 + 240 * level, 52 + 258 * level, 202 + 150 * level
    return f"M{left} {y_left}C{left + 250} {sag} {right - 290} {sag + 4} {right} {y_right}", (
        right,
        y_right,
    )


def hull_front() -> str:
    marks = ""
    timbers = ("#2f6f74", "#a06d3a", "#8a5a30", "#6d4526", "#4a2f1d")
    for index, timber in enumerate(timbers):
        edge, _ = _strake(index / 5)
        wood = across(
            blend(timber, "#0d1626", 0.62),
            timber,
            blend(timber, "#ffc866", 0.2),
            timber,
            blend(timber, "#0d1626", 0.62),
        )
        marks += shape(edge + _back_along(index / 5 + 0.2), wood, 3)
        marks += line(_strake(index / 5 + 0.03)[0], INK, 8, 0.28)
        marks += line(_strake(index / 5 + 0.18)[0], "#ffd99a", 1.5, 0.25)
        marks += _grain_and_nails(index)
    rail = _strake(0)[0]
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
    start, rest = _strake(level)[0][1:].split("C")
    x1, y1, x2, y2, x, y = rest.split()
    return f"L{x} {y}C{x2} {y2} {x1} {y1} {start}Z"


def _grain_and_nails(plank: int) -> str:
    numbers = [float(n) for n in _strake(plank / 5 + 0.11)[0][1:].replace("C", " ").split()]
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
    marks = rod("M40 516Q34 260 42 14", across("#3a2414", "#96622f"), 12, 2.5)
    marks += rod("M14 62Q84 26 158 32", down("#c08a48", "#5a3a22"), 8, 2.5)
    marks += rod("M40 130L112 36", "#a98e5c", 2.5, 1.2) + rod("M140 26V54", "#c9ad76", 3, 1.5)
    for y in (42, 49, 56, 126, 133):
        marks += rod(f"M32 {y + 3}l17-5", "#c9ad76", 4, 1.3)
    return marks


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


def _battened_sail(height: float, breadth: float, lit: str, shaded: str) -> str:
    """A junk's fan of panels on a mast whose foot is the origin; the bow is to the left."""
    ribs = []
    for index in range(8):
        t = index / 7
        luff = (-breadth * (0.2 + 0.03 * t), -44 - height * 0.7 * t)
        leech = (breadth * (0.78 + 0.5 * t - 0.92 * t**3), -52 - height * (1.06 * t))
        ribs.append((luff, leech))
    marks = rod(f"M0 40V{-height * 1.1 - 56}", "#3a2216", 8, 1.5)
    for index in range(7):
        ((ax, ay), (bx, by)), ((dx, dy), (cx, cy)) = ribs[index : index + 2]
        batten = f"M{ax} {ay}Q{(ax + bx) / 2} {(ay + by) / 2 - 12} {bx} {by}"
        panel = (
            f"{batten}Q{(bx + cx) / 2 - 13} {(by + cy) / 2 + 3} {cx} {cy}"
            f"Q{(cx + dx) / 2} {(cy + dy) / 2 - 12} {dx} {dy}Z"
        )
        marks += shape(panel, across(lit, blend(lit, shaded, 0.5), shaded), 1.6)
        marks += shape(panel, down((0, shaded, 0.55), (0.6, shaded, 0), (1, "#ffc866", 0.3)))
        seams = "".join(
            f"M{ax + (bx - ax) * s} {ay + (by - ay) * s - 5}"
            f"L{dx + (cx - dx) * s} {dy + (cy - dy) * s - 5}"
            for s in (0.2, 0.4, 0.6, 0.8)
        )
        marks += line(seams, INK, 1, 0.2) + line(f"M{bx} {by}L{breadth * 0.95} 10", INK, 1, 0.5)
    for (ax, ay), (bx, by) in ribs:
        marks += line(
            f"M{ax - 4} {ay}Q{(ax + bx) / 2} {(ay + by) / 2 - 12} {bx + 4} {by - 1}", "#2a1410", 4
        )
    marks += line(f"M0 0V{-height * 1.1 - 56}", "#2a1410", 6, 0.8)
    pennant = shape(
        "M0 0C30-14 50 10 80-2S116-4 132-10C110 12 96 6 78 14S30 6 0 18Z",
        across("#f3d47c", "#e0772f"),
        1.4,
    )
    return marks + place(pennant, 0, -height * 1.1 - 58, (-height / 560, height / 560))


def junk() -> str:
    """A great trading junk, about 800 long, with the middle of its waterline at the origin."""
    lit, shaded = "#f58a45", "#8c2426"
    marks = line("M-370-150L-270-530L-30-750L264-560M-30-750L-130-90M-30-750L-90-90", INK, 1.3, 0.6)
    marks += place(_battened_sail(300, 150, lit, shaded), 246, -196, 1, 3)
    marks += place(_battened_sail(560, 290, lit, shaded), -30, -104)
    marks += place(_battened_sail(350, 190, lit, shaded), -226, -112, 1, -6)
    marks += shape("M176-80V-206H340V-120Z", down("#2c1b11", "#6a3420"), 2.5)
    for x in range(190, 330, 28):
        marks += shape(box(x, -196, 17, 26, 3), down("#ffe7a6", "#f0a040"), 1.5)
    marks += shape(
        "M150-216Q186-212 204-240H316Q336-214 372-222Q360-200 340-202H176Q158-202 150-216Z",
        down("#2f7f86", "#143c48"),
        2.5,
    )
    sheer = "M-372-150C-270-84-120-72 20-76S250-112 384-176"
    for x, y in zip(
        range(-300, 160, 38),
        (-113, -101, -92, -86, -81, -78, -76, -75, -76, -77, -80, -84, -90),
        strict=True,
    ):
        marks += rod(f"M{x} {y}v-19", "#7a4a26", 3, 1.2)
    marks += place(rod(sheer, "#b5642e", 4, 1.5), 0, -20, (0.98, 1))
    marks += shape(
        sheer + "C372-100 340-30 290 30H-250C-310-20-350-80-372-150Z",
        down("#7a4424", "#3f2318", "#170f14"),
        3,
    )
    marks += line("M-359-124C-260-62-120-52 20-55S250-88 372-146", down("#c8453a", "#7c2222"), 24)
    marks += line("M-350-102C-260-46-120-37 20-40S250-70 368-124", "#d6a63f", 3)
    marks += line(
        "M-334-74Q-200-10 20-22T356-92M-312-42Q-180 8 20-2T340-58M-286-12Q0 46 322-22", INK, 2, 0.55
    )
    marks += rod(sheer, across("#ffd98a", "#d6a63f", "#8f6a1f"), 6, 2)
    for x, y in (
        (-190, -68),
        (-124, -59),
        (-58, -55),
        (8, -55),
        (74, -59),
        (140, -68),
        (206, -82),
        (272, -103),
    ):
        marks += disc(x, y, 8, "#d6a63f", 1.5) + disc(x, y, 4.5, "#2a1410")
    eye = shape("M-26 0Q0-22 26 0Q0 20-26 0Z", "#f1e2bd", 2.5) + disc(-4, -1, 8, INK)
    marks += place(eye, -286, -86, 1, 20)
    for x, y in ((-376, -128), (152, -190), (374, -198), (396, -150)):
        marks += glow(x, y, 56, 56, "#ffb050", 0.8) + line(f"M{x} {y - 26}v48", INK, 1.5)
        marks += shape(oval(x, y, 10, 12), down("#fff0b8", "#f58a45"), 1.5)
    return marks


def pirate(colour: str) -> str:
    """A distant three-master in silhouette, with the middle of its waterline at the origin."""
    marks = shape(
        "M-96-34L-146-56L-92-24Q-84-4-66 6H78Q94-20 98-52H60L56-36H30L26-26H-56L-60-34Z", colour
    )
    for x, scale in ((-48, 0.85), (6, 1.05), (60, 0.7)):
        rig = line("M0 0V-176", colour, 3) + shape("M0-176q18-6 36 0l-8 7l8 8q-18-6-36 0Z", colour)
        rig += shape("M-30-80H28Q18-52 28-22l-10-6l-6 5Q-10-32-32-22Q-44-52-30-80Z", colour)
        rig += shape(
            "M-23-124H22Q16-104 24-86Q0-94-26-86Q-32-104-23-124Z"
            "M-15-154H15Q11-140 16-130Q0-135-17-130Z",
            colour,
        )
        marks += place(rig, x, -22, scale)
    marks += shape("M-140-56L-56-150Q-84-100-82-58Z", colour) + line(
        "M6-200L98-52M6-200L-48-160", colour, 1
    )
    return marks + shape(box(68, -44, 5, 7) + box(79, -44, 5, 7), "#ffc866")
