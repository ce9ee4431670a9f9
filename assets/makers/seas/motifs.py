"""Small drawings that several families share. Each is centred on the origin, about 80 across."""

from assets.makers.palette import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    INK,
    OAK,
    PINE,
    WAX,
    WHITE,
    WOOD,
    dim,
)
from assets.makers.paths import box, oval, polar, star
from assets.makers.seas.engraving import (
    at,
    blend,
    both_sides,
    dashes,
    line,
    rod,
    rounded,
    shape,
    wash,
)


def anchor(colour: str) -> str:
    bars = oval(0, -29, 7) + "M0 -21 L0 33 M-16 -12 L16 -12 M-29 12 Q-22 33 0 34 Q22 33 29 12"
    fluke = shape("M33 0 L38 20 L20 14 Z", colour, 3)
    return (
        both_sides(fluke)
        + rod(bars, 7, colour, 2.5)
        + both_sides(wash("M33 2 L36 18 L22 13 Z", colour))
    )


def wheel(colour: str) -> str:
    spokes = " ".join("M0 0 L{} {}".format(*polar(37, a)) for a in range(0, 360, 45))
    return (
        rod(spokes, 5, colour, 2.2)
        + rod(oval(0, 0, 24), 7, colour, 2.2)
        + shape(oval(0, 0, 8), colour, 2.5)
    )


def skull(colour: str = WHITE) -> str:
    bone = rod("M-30 -6 L30 30 M-35 -4 L-31 -11 M35 28 L31 35", 8, colour, 2.2)
    head = "M0 -36 C28 -36 30 -4 15 4 L13 18 Q0 23 -13 18 L-15 4 C-30 -4 -28 -36 0 -36 Z"
    eye = wash("M3 -11 L17 -17 Q19 -3 9 -3 Q3 -4 3 -11 Z", INK)
    teeth = line("M-6 12 L-6 19 M0 12 L0 20 M6 12 L6 19", 2)
    return (
        both_sides(bone)
        + shape(head, colour, 3)
        + both_sides(eye)
        + wash("M0 -3 L4 6 L-4 6 Z", INK)
        + teeth
    )


def coin() -> str:
    """A cash coin: round, with a square hole."""
    petal = shape("M0 -31 Q9 -23 0 -17 Q-9 -23 0 -31 Z", BRASS_LIGHT, 1.4, BRASS_DARK)
    return (
        shape(oval(0, 0, 44), blend("slant", "#fff0b4", BRASS, BRASS_DARK), 3.5)
        + shape(oval(0, 0, 35), blend("slant", "#b9862a", BRASS, BRASS_LIGHT), 2, BRASS_DARK)
        + "".join(at(0, 0, petal, turn=a) for a in range(0, 360, 90))
        + shape(box(-13, -13, 26, 26, 2), BRASS_LIGHT, 1.5, BRASS_DARK)
        + shape(box(-8, -8, 16, 16), WOOD)
        + line("M8 -39 Q30 -34 38 -12", 2.5, WHITE, 0.85)
    )


def hat(colour: str) -> str:
    """A captain's bicorne."""
    felt = "M-42 20 Q-26 6 -20 -12 Q0 -40 20 -12 Q26 6 42 20 Q22 24 0 14 Q-22 24 -42 20 Z"
    return shape(felt, colour, 3.5) + shape(oval(0, -5, 7), WAX, 2.5)


def barrel() -> str:
    staves = line("M-9 -38 Q-14 0 -9 38 M9 -38 Q14 0 9 38", 2.5, dim(OAK, 0.6))
    hoops = line("M-30 -19 Q0 -13 30 -19 M-30 19 Q0 25 30 19", 6)
    return (
        rounded("M-24 -38 L24 -38 Q40 0 24 38 L-24 38 Q-40 0 -24 -38 Z", "#b9783a", 6)
        + staves
        + hoops
    )


def crate() -> str:
    return rounded(box(-38, -38, 76, 76), PINE, 6) + line(
        box(-26, -26, 52, 52) + "M-26 -26 L26 26 M26 -26 L-26 26", 4, WOOD
    )


def bale(colour: str) -> str:
    return rounded(box(-42, -30, 84, 68, 24), colour, 6) + line(
        "M-16 -29 Q-21 4 -16 37 M16 -29 Q21 4 16 37", 5, PINE
    )


def jar() -> str:
    body = "M-16 -42 L16 -42 L11 -28 C48 -20 34 20 18 38 L-18 38 C-34 20 -48 -20 -11 -28 Z"
    return shape(body, WHITE, 6) + line("M-27 -8 Q0 2 27 -8 M-20 16 Q0 24 20 16", 8, "#2f62ad")


def rosette(colour: str, other: str) -> str:
    return (
        shape(star(12, 40, 33), colour, 5)
        + dashes(oval(0, 0, 24), 5, other, 1, 9)
        + shape(oval(0, 0, 13), other, 3)
    )
