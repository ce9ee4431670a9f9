"""The junk and the pirate of the title pictures. The origin is the middle of the waterline."""

from assets.makers.paths import Point, box, oval

from .painting import INK, across, disc, down, glow, line, place, rod, shape, step

_SHEER = "M-372-150C-270-84-120-72 20-76S250-112 384-176"


def _deck_height(x: float) -> float:
    """Close to the curve of `_SHEER`."""
    return -75 - (x + 20) ** 2 / 1640


def _sail(height: float, breadth: float) -> str:
    """A fan of battened panels on a mast whose foot is the origin; the bow is to the left."""
    shares = [index / 7 for index in range(8)]
    luff = [(-breadth * (0.2 + 0.03 * t), -44 - height * 0.7 * t) for t in shares]
    leech = [(breadth * (0.78 + 0.5 * t - 0.92 * t**3), -52 - height * 1.06 * t) for t in shares]
    marks = "".join(
        line(step("M", *end) + step("L", breadth * 0.8, 40), INK, 1, 0.5) for end in leech[:4]
    )
    for index in range(7):
        marks += _panel(*luff[index : index + 2], *leech[index : index + 2])
    for start, end in zip(luff, leech, strict=True):
        batten = step("M", *start) + _bowed(start, end)
        marks += line(batten, "#2a1410", 4) + place(line(batten, "#ffb870", 1, 0.6), 0, -2)
    top = -height * 1.1 - 56
    marks += rod(f"M0 40V{top:.0f}", across("#7a4424", "#2a1410"), 6, 1.2)
    flag = "M0 0C30-14 50 10 80-2S116-4 132-10C110 12 96 6 78 14S30 6 0 18Z"
    pennant = shape(flag, across("#f3d47c", "#e0772f"), 1.4)
    return marks + place(pennant, 0, top, (-height / 560, height / 560))


def _between(start: Point, end: Point, share: float, lift: float = 0) -> Point:
    (x, y), (u, v) = start, end
    return x + (u - x) * share, y + (v - y) * share - lift


def _bowed(start: Point, end: Point) -> str:
    return step("Q", *_between(start, end, 0.5, 12), *end)


def _panel(low_luff: Point, high_luff: Point, low_leech: Point, high_leech: Point) -> str:
    x, y = _between(low_leech, high_leech, 0.5)
    outline = (
        step("M", *low_luff) + _bowed(low_luff, low_leech) + step("Q", x - 13, y + 3, *high_leech)
    )
    outline += _bowed(high_leech, high_luff) + "Z"
    marks = shape(outline, across("#fb9c4c", "#cf5532", "#7c1f2a"), 1.6)
    marks += shape(outline, down((0, "#6a1826", 0.6), (0.6, "#8c2426", 0), (1, "#ffc866", 0.3)))
    for share in (0.2, 0.4, 0.6, 0.8):
        seam = step("M", *_between(low_luff, low_leech, share, 5))
        marks += line(seam + step("L", *_between(high_luff, high_leech, share, 5)), INK, 1, 0.2)
    return marks


def _deck() -> str:
    marks = shape("M176-80V-206H340V-120Z", down("#2c1b11", "#7a3c22"), 2.5)
    for x in range(190, 330, 28):
        marks += shape(box(x, -196, 17, 26, 3), down("#ffe7a6", "#f0a040"), 1.5)
        marks += line(f"M{x + 8.5} -196v26M{x} -187h17M{x} -178h17", "#6a3420", 1)
    roof = "M150-216Q186-212 204-240H316Q336-214 372-222Q360-200 340-202H176Q158-202 150-216Z"
    marks += shape(roof, down("#2f7f86", "#143c48"), 2.5) + rod(
        "M198-246l6 6H316l6-6", "#d6a63f", 3, 1.2
    )
    marks += line(
        "".join(f"M{x} -236l{(x - 260) / 4} 32" for x in range(212, 312, 12)), INK, 1, 0.5
    )
    sailor = shape("M-9 0L-8-30Q0-38 8-30L9 0Z", "#241626") + disc(0, -39, 5.5, "#241626")
    sailor += shape("M-13-41L0-50L13-41Z", "#e2b062", 1)
    for x in (-318, -150, -122, 60, 128):
        marks += place(sailor, x, _deck_height(x) + 2)
    for x in range(-338, 380, 30):
        marks += rod(f"M{x} {_deck_height(x):.0f}v-16", "#7a4a26", 3, 1.2)
    return marks + place(rod(_SHEER, "#b5642e", 4, 1.5), 0, -20, (0.98, 1))


def _hull() -> str:
    planks = "M-334-74Q-200-10 20-22T356-92M-312-42Q-180 8 20-2T340-58M-286-12Q0 46 322-22"
    side = _SHEER + "C372-100 340-30 290 30H-250C-310-20-350-80-372-150Z"
    marks = shape(side, down("#8a4c28", "#4a2819", "#170f14"), 3) + line(planks, INK, 2, 0.55)
    marks += line("M-353-120C-260-62-120-52 20-55S250-88 366-142", down("#c8453a", "#7c2222"), 24)
    marks += line("M-350-102C-260-46-120-37 20-40S250-70 368-124", "#d6a63f", 3)
    marks += line("M-358-106Q-322-30-256 22", "#ffb870", 3, 0.6)
    marks += rod(_SHEER, across("#ffd98a", "#d6a63f", "#8f6a1f"), 6, 2)
    for x in range(-190, 300, 66):
        y = _deck_height(x) + 22
        marks += disc(x, y, 8, "#d6a63f", 1.5) + disc(x, y, 4.5, "#ffe7a6", 1)
    eye = shape("M-26 0Q0-22 26 0Q0 20-26 0Z", "#f1e2bd", 2.5) + disc(-4, -1, 8, INK)
    return marks + place(eye, -286, -86, 1, 20)


def junk() -> str:
    """A great trading junk, about 800 long."""
    marks = line("M-370-150L-270-530L-30-750L264-560M-30-750L-130-80M-30-750L-90-76", INK, 1.3, 0.6)
    marks += place(_sail(300, 150), 246, -196, 1, 3) + place(_sail(560, 290), -30, -104)
    marks += place(_sail(350, 190), -226, -112, 1, -6) + _deck() + _hull()
    for x, y in ((-374, -126), (152, -190), (372, -198)):
        marks += glow(x, y, 56, 56, "#ffb050", 0.8) + line(f"M{x} {y - 26}v48", INK, 1.5)
        marks += shape(oval(x, y, 10, 12), down("#fff0b8", "#f58a45"), 1.5)
    return marks


def pirate(colour: str) -> str:
    """A distant three-master in silhouette."""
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
