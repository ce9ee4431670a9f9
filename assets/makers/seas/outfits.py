"""Shoulders and clothes, in the coordinates of a face."""

from assets.makers.palette import (
    BLACK,
    BLUE,
    BRASS,
    BRASS_LIGHT,
    CREAM,
    GOLD,
    INK,
    RED,
    WAX,
    WHITE,
    WOOD,
    dim,
)
from assets.makers.paths import box, oval, spread, star
from assets.makers.seas import motifs
from assets.makers.seas.engraving import (
    at,
    both_sides,
    dashes,
    line,
    rod,
    rounded,
    shape,
    solid,
    wash,
)

_TORSO = "M-20 58 Q-40 70 -64 76 Q-86 84 -90 120 Q0 134 90 120 Q86 84 64 76 Q40 70 20 58 Z"


def dress(outfit: str, main: str, trim: str, skin: str) -> str:
    neck = shape("M-17 30 L-18 62 L0 90 L19 62 L18 30 Z", dim(skin, 0.12)) + wash(
        "M-17 44 L18 44 L18 58 Q0 72 -17 58 Z", "#5a2018", 0.3
    )
    folds = both_sides(line("M62 98 Q58 110 60 123 M70 92 Q68 98 69 104", 1.4, INK, 0.7))
    body = solid(_TORSO, CREAM if outfit == "vest" else main, 2.5) + folds
    tailors = {
        "robe": _robe,
        "vest": _vest,
        "coat": _coat,
        "uniform": _uniform,
        "raider": _raider,
        "furs": _furs,
        "jersey": _jersey,
        "blanket": _blanket,
    }
    return body + neck + tailors[outfit](main, trim)


def _robe(main: str, trim: str) -> str:
    cloud = line(
        "M40 100 Q32 92 41 89 Q44 80 52 87 Q61 88 56 96 Q50 100 47 94", 1.6, BRASS_LIGHT, 0.9
    )
    under = rounded("M-19 54 L12 92 L2 104 L-31 63 Z", trim)
    over = rounded("M20 54 L32 63 Q8 102 -22 126 L-42 125 Q0 92 20 54 Z", trim)
    return both_sides(cloud) + under + over + dashes("M24 64 Q4 98 -28 122", 2, main, 2, 6)


def _vest(main: str, trim: str) -> str:
    stripes = line(
        " ".join(f"M-32 {y} Q0 {y + 6} 32 {y}" for y in spread(94, 120, 3)), 5, dim(main, 0.2)
    )
    side = solid("M24 61 Q40 70 58 75 Q50 100 56 124 L24 127 Q30 92 24 61 Z", main)
    scarf = rounded(
        "M-22 58 Q0 78 22 58 L25 67 Q10 82 4 82 L16 102 L2 96 L-10 104 L-4 82 Q-14 80 -25 67 Z",
        trim,
    )
    return stripes + both_sides(side) + scarf + rounded(oval(0, 79, 6, 5), trim, 1.5)


def _coat(main: str, trim: str) -> str:
    shirt = rounded("M-19 60 Q0 72 19 60 L22 127 L-22 127 Z", trim)
    frills = "".join(
        rounded(
            f"M-6 {y} L6 {y} L14 {y + 16} Q7 {y + 22} 0 {y + 18} Q-7 {y + 22} -14 {y + 16} Z",
            WHITE,
            1.4,
        )
        for y in (88, 78, 68)
    )
    lapel = rounded(
        "M20 52 L42 64 L36 78 L46 84 L24 127 L17 127 Q24 90 20 52 Z", dim(main, 0.3)
    ) + line("M24 58 L37 66 L31 79 L40 86 L22 121", 1.6, BRASS_LIGHT)
    buttons = "".join(shape(oval(x, y, 3.2), BRASS, 1.1) for x, y in ((46, 102), (40, 116)))
    return shirt + frills + both_sides(lapel, buttons)


def _uniform(main: str, trim: str) -> str:
    fringe = rod(
        " ".join(f"M{x} {x * 0.3 + 62} L{x + 3} {x * 0.3 + 77}" for x in spread(58, 84, 6)),
        3,
        BRASS,
        1,
    )
    epaulette = fringe + at(65, 78, rounded(oval(0, 0, 23, 8), BRASS), turn=18)
    medal = shape(star(8, 11, 5.5, 44, 108), BRASS_LIGHT, 1.2) + shape(oval(44, 108, 3), WAX, 1)
    return _coat(main, trim) + rod("M-46 80 Q-26 106 8 121", 9, WAX) + both_sides(epaulette) + medal


def _raider(main: str, _trim: str) -> str:
    coat = solid("M22 50 L48 56 L44 70 Q86 78 90 120 Q60 125 26 127 Q34 90 22 50 Z", BLACK) + line(
        "M26 56 L43 60 L39 74 Q40 100 31 123", 3, main
    )
    belt = rod("M-50 78 Q-14 96 26 120", 10, WOOD) + at(
        -8, 100, rod(box(-7, -8, 14, 16, 2), 2.4, BRASS, 1), turn=28
    )
    return both_sides(coat) + belt + at(60, 101, motifs.skull(), scale=0.26)


def _furs(main: str, trim: str) -> str:
    collar = (
        "M19 52 Q36 50 42 60 Q58 60 58 72 Q68 82 56 90 Q56 104 42 104 Q36 120 22 116 "
        "Q14 128 4 122 Q22 92 19 52 Z"
    )
    chain = dashes("M-20 72 Q0 112 20 72", 5, BRASS_LIGHT, 0.1, 5.5)
    return (
        rounded("M-19 62 Q0 78 19 62 L14 126 L-14 126 Z", dim(main))
        + both_sides(solid(collar, "#e4d6bb", 2, 0.6))
        + chain
        + at(0, 100, motifs.rosette(BRASS, trim), scale=0.26)
    )


def _jersey(main: str, trim: str) -> str:
    chest = solid("M-22 60 L22 60 L26 126 Q0 129 -26 126 Z", main, 0)
    bands = dashes("M-78 98 Q0 116 78 98", 5, trim, 7, 9) + line("M-84 109 Q0 127 84 109", 2, trim)
    collar = rounded("M-23 54 Q0 70 23 54 L26 70 Q0 90 -26 70 Z", dim(main, 0.15))
    ribs = " ".join(f"M{x} {64 - abs(x) / 4} L{x} {78 - abs(x) / 3}" for x in spread(-18, 18, 7))
    return chest + bands + collar + line(ribs, 1, INK, 0.6)


def _blanket(main: str, trim: str) -> str:
    under = solid("M-22 54 Q-4 84 40 125 Q-30 132 -92 121 Q-88 80 -62 72 Z", main)
    over = solid("M22 54 Q6 92 -34 127 Q40 131 92 121 Q88 80 62 72 Z", main)
    hems = line("M-30 61 Q-20 80 -8 92 M31 61 Q14 98 -18 125", 4, trim)
    return under + over + hems + dashes("M41 66 Q26 100 -2 126", 2, trim, 3, 6)


def parrot() -> str:
    return at(
        70,
        52,
        rounded("M4 14 L20 56 L8 48 L-4 20 Z", BLUE, 1.6),
        rounded("M-10 -22 C-6 -40 16 -34 14 -14 Q24 10 8 26 Q-14 22 -10 -4 Z", RED),
        rounded("M4 -8 Q24 -2 17 30 Q0 18 4 -8 Z", GOLD, 1.5),
        shape(oval(-2, -22, 5), WHITE, 1),
        wash(oval(-3, -22, 2), INK),
        rounded("M-8 -26 Q-22 -24 -17 -9 Q-13 -16 -7 -15 Z", CREAM, 1.5),
    )
