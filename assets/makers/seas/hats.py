"""Headwear, in the coordinates of a face, made up in a wearer's two colours."""

from collections.abc import Callable

from assets.makers.palette import (
    BLACK,
    BRASS,
    BRASS_LIGHT,
    CREAM,
    INK,
    OAK,
    PINE,
    WAX,
    WHITE,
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


def _plume(colour: str) -> str:
    vane = (
        "M0 0 C-6 -34 -34 -52 -62 -34 L-52 -32 L-58 -22 L-44 -25 L-46 -14 L-33 -19 L-31 -8 "
        "L-20 -12 Q-12 0 0 0 Z"
    )
    return rounded(vane, colour, 1.8) + line("M0 0 Q-20 -38 -54 -35", 1.1)


def _jewel(x: float, y: float, colour: str) -> str:
    return at(x, y, rounded(oval(0, 0, 8, 9), BRASS, 1.5), rounded(oval(0, 0, 4.5, 5.5), colour, 1))


def _straw(_main: str, _trim: str) -> str:
    ribs = " ".join(f"M0 -78 L{x} {-17 - (x / 26) ** 2}" for x in spread(-66, 66, 9))
    cone = solid("M0 -80 Q36 -50 82 -27 Q0 -6 -82 -27 Q-36 -50 0 -80 Z", "#e2bd6c", 2.4)
    return cone + line(ribs, 0.9, OAK) + rod("M-38 -49 Q0 -38 38 -49", 5, WAX)


def _knitted(main: str, trim: str) -> str:
    cap = solid("M-41 -30 C-46 -86 46 -86 41 -30 Z", main)
    ribs = " ".join(
        f"M{x} {-41 + (x / 16) ** 2} L{x} {-29 + (x / 16) ** 2}" for x in spread(-38, 38, 13)
    )
    return (
        rounded(star(11, 12, 9, 0, -77), trim)
        + cap
        + rounded("M-43 -36 Q0 -52 43 -36 L43 -19 Q0 -34 -43 -19 Z", trim)
        + line(ribs, 1, INK, 0.5)
    )


def _skullcap(main: str, trim: str) -> str:
    seams = line("M0 -66 L0 -40 M0 -66 Q-22 -58 -24 -36 M0 -66 Q22 -58 24 -36", 1.2, BRASS)
    band = rounded("M-41 -34 Q0 -46 41 -34 L41 -22 Q0 -34 -41 -22 Z", main)
    return (
        rounded(oval(0, -70, 6), WAX)
        + solid("M-41 -28 C-42 -80 42 -80 41 -28 Z", BLACK)
        + seams
        + band
        + _jewel(3, -34, trim)
    )


def _turban(main: str, trim: str) -> str:
    return (
        solid("M-42 -30 C-58 -96 58 -96 42 -30 Z", main)
        + solid("M42 -8 C70 -40 36 -70 -20 -66 Q-14 -26 42 -8 Z", CREAM)
        + solid("M-42 -8 C-72 -44 -30 -74 26 -66 Q14 -26 -42 -8 Z", CREAM)
        + line(
            "M-47 -22 Q-6 -38 12 -64 M-48 -38 Q-22 -46 -8 -64 M47 -24 Q26 -32 16 -44 M44 -42 "
            "Q32 -46 22 -54",
            1.4,
            dim(CREAM, 0.5),
        )
        + at(6, -48, _plume(trim), scale=0.62, turn=62)
        + _jewel(5, -42, main)
    )


def _fez(main: str, trim: str) -> str:
    tassel = line("M0 -78 Q-34 -82 -40 -52", 2) + rounded("M-40 -56 L-34 -32 L-48 -32 Z", trim, 1.5)
    return at(
        0,
        0,
        solid("M-34 -30 L-26 -76 Q0 -84 26 -76 L34 -30 Q0 -40 -34 -30 Z", main),
        dashes("M-30 -40 Q0 -49 30 -40", 3, trim, 4, 6),
        tassel,
        turn=7,
    )


def _official(main: str, trim: str) -> str:
    wing = rounded("M30 -46 Q62 -64 84 -54 Q90 -40 76 -36 Q54 -36 30 -42 Z", BLACK) + line(
        "M44 -46 L78 -47", 1.4, BRASS
    )
    crown = solid("M-27 -50 C-32 -102 32 -102 27 -50 Z", BLACK) + solid(
        "M-41 -20 C-46 -76 46 -76 41 -20 Q0 -34 -41 -20 Z", BLACK
    )
    return both_sides(wing) + crown + rod("M-39 -25 Q0 -38 39 -25", 4, main) + _jewel(3, -42, trim)


def _bandana(main: str, trim: str) -> str:
    tails = rounded(
        "M-40 -20 Q-66 -26 -76 -6 Q-56 -4 -42 -16 Q-62 4 -58 26 Q-42 10 -38 -16 Z", main
    )
    cloth = solid("M-42 -12 C-54 -80 54 -80 41 -18 Q6 -36 -42 -12 Z", main)
    dots = dashes("M-30 -30 Q4 -44 34 -32 M-22 -46 Q2 -56 26 -48", 5, trim, 0.1, 13)
    return tails + cloth + dots + rounded(oval(-42, -17, 7), main)


def _headband(main: str, trim: str) -> str:
    tails = rounded(
        "M-40 -26 Q-60 -48 -78 -36 Q-62 -26 -46 -24 Q-68 -18 -72 0 Q-50 -6 -40 -22 Z", main
    )
    return (
        tails
        + rounded("M-42 -33 Q0 -46 42 -33 L41 -20 Q0 -32 -41 -20 Z", main)
        + dashes("M-36 -28 Q0 -38 38 -27", 2.4, trim, 5, 6)
    )


def _tricorn(main: str, _trim: str) -> str:
    edge = "M-72 -34 Q-62 -68 -36 -62 Q-10 -56 5 -26 Q18 -58 42 -63 Q64 -66 72 -34"
    brim = solid(
        edge + " Q50 -18 36 -22 Q16 -26 5 -17 Q-14 -26 -36 -21 Q-52 -18 -72 -34 Z", BLACK, 2.4
    )
    return (
        solid("M-36 -40 C-38 -92 38 -92 36 -40 L5 -24 Z", BLACK)
        + brim
        + rod(edge, 3, BRASS)
        + at(-38, -42, motifs.rosette(main, BRASS_LIGHT), scale=0.3)
    )


def _buccaneer(_main: str, _trim: str) -> str:
    edge = "M-84 -26 Q-76 -56 -52 -54 Q-36 -92 2 -92 Q40 -92 54 -54 Q78 -56 84 -26"
    band = rounded("M-41 -30 L41 -30 L40 -16 Q0 -28 -40 -14 Z", WAX)
    return (
        band
        + solid(edge + " Q50 -20 2 -33 Q-50 -20 -84 -26 Z", BLACK, 2.4)
        + rod(edge, 3, BRASS)
        + at(2, -59, motifs.skull(), scale=0.52)
    )


def _bicorne(main: str, trim: str) -> str:
    edge = "M-88 -18 Q-60 -36 -46 -62 Q0 -108 46 -62 Q60 -36 88 -18"
    frill = dashes("M-52 -58 Q0 -118 52 -58", 15, INK, 0.1, 10) + dashes(
        "M-52 -58 Q0 -118 52 -58", 12, WHITE, 0.1, 10
    )
    felt = solid(edge + " Q50 -14 0 -29 Q-50 -14 -88 -18 Z", main, 2.4)
    return (
        frill
        + felt
        + rod(edge, 4, BRASS)
        + rod("M-3 -32 L-3 -60 M5 -32 L5 -60", 2.4, BRASS, 0.8)
        + at(1, -61, motifs.rosette(trim, WAX), scale=0.36)
    )


def _cavalier(main: str, trim: str) -> str:
    crown = solid("M-34 -34 Q-38 -80 0 -80 Q34 -80 36 -40 Z", dim(main, 0.25)) + rod(
        "M-33 -46 Q0 -56 34 -50", 7, BLACK
    )
    brim = solid(
        "M-80 -14 Q-60 -44 0 -45 Q46 -46 70 -66 Q86 -36 42 -22 Q0 -34 -40 -18 Q-62 -8 -80 -14 Z",
        dim(main, 0.25),
        2.4,
    )
    return (
        crown
        + at(20, -46, _plume(WHITE if trim == BLACK else trim), scale=1.2, turn=-6)
        + brim
        + _jewel(20, -48, WAX)
    )


def _fur(main: str, _trim: str) -> str:
    tufts = "M-48 -16 " + " ".join(
        f"Q{x - 6} {-12 - 9 * (1 - (x / 48) ** 2)} {x} {-18 - 9 * (1 - (x / 48) ** 2)}"
        for x in spread(-36, 48, 8)
    )
    fur = (
        tufts + " Q58 -30 50 -38 Q54 -52 40 -52 Q30 -62 18 -57 Q0 -65 -16 -57 Q-30 -62 -40 -52 "
        "Q-54 -52 -50 -38 Q-58 -30 -48 -16 Z"
    )
    return (
        solid("M-36 -48 Q-26 -82 2 -88 Q28 -80 36 -48 Z", main)
        + rounded(oval(2, -89, 5), BRASS)
        + solid(fur, "#a98258", 2, 0.85)
    )


def _topper(main: str, trim: str) -> str:
    crown = solid("M-31 -34 Q-28 -66 -35 -92 Q0 -102 35 -92 Q28 -66 31 -34 Z", BLACK)
    brim = rounded("M-58 -36 Q0 -36 58 -38 Q54 -22 0 -24 Q-52 -20 -58 -36 Z", BLACK)
    card = at(
        17, -58, shape(box(-8, -12, 16, 24, 2), WHITE, 1.3), wash(star(2, 6, 4), WAX), turn=14
    )
    return at(
        0,
        0,
        crown,
        card,
        rounded(box(-31, -50, 62, 14), main),
        line("M-29 -43 L29 -43", 1.5, trim),
        brim,
        turn=-7,
    )


def _hairpins(main: str, trim: str) -> str:
    pin = rod("M14 -62 L52 -80", 2, BRASS, 1) + dashes("M51 -77 L51 -52", 4.5, WAX, 0.1, 6)
    petals = "".join(
        at(0, 0, rounded(oval(0, -8, 6, 7), main, 1.3), turn=a) for a in range(0, 360, 72)
    )
    return (
        both_sides(pin)
        + rod("M-17 -57 Q0 -64 17 -57", 4, BRASS)
        + at(-31, -38, petals, shape(oval(0, 0, 4), trim, 1))
    )


def _coronet(main: str, _trim: str) -> str:
    points = (
        "M-36 -34 L-50 -72 L-27 -56 L-22 -84 L-9 -62 L1 -96 L11 -62 L24 -84 L28 -56 L50 -72 "
        "L36 -34 Q0 -46 -36 -34 Z"
    )
    pearls = "".join(
        shape(oval(x, y, 4), WHITE, 1.3)
        for x, y in ((-50, -73), (-22, -85), (1, -97), (24, -85), (50, -73))
    )
    drops = both_sides(
        dashes("M50 -66 L53 -8", 4.6, BRASS_LIGHT, 0.1, 6.5),
        rounded(oval(53, -4, 4, 6), main, 1.2),
        _jewel(24, -47, WAX),
    )
    return solid(points, BRASS) + pearls + drops + _jewel(1, -54, main)


def _wrap(main: str, trim: str) -> str:
    knot = rounded("M8 -62 Q-10 -100 -34 -84 Q-24 -64 8 -62 Q22 -102 48 -86 Q40 -62 8 -62 Z", trim)
    cloth = solid("M-41 -10 C-66 -88 66 -88 41 -10 Q30 -30 4 -34 Q-26 -30 -41 -10 Z", main)
    return (
        knot
        + cloth
        + line("M-42 -26 Q-20 -48 10 -62 M42 -28 Q28 -44 4 -48", 3, trim)
        + rounded(oval(8, -65, 8, 6), main)
    )


def _veil(main: str, _trim: str) -> str:
    fall = "M0 -66 Q44 -68 52 -20 Q56 30 76 84 Q60 96 46 84 Q48 30 40 -12 Q30 -38 0 -28 Z"
    lace = dashes("M4 -31 Q32 -40 42 -12 Q51 30 49 82", 3.4, PINE, 0.1, 6)
    side = solid(fall, BLACK) + lace
    return both_sides(side) + _jewel(0, -42, main)


HATS: dict[str, Callable[[str, str], str]] = {
    "straw": _straw, "knitted": _knitted, "skullcap": _skullcap, "turban": _turban, "fez": _fez,
    "official": _official, "bandana": _bandana, "headband": _headband, "tricorn": _tricorn,
    "buccaneer": _buccaneer, "bicorne": _bicorne, "cavalier": _cavalier, "fur": _fur,
    "topper": _topper, "hairpins": _hairpins, "coronet": _coronet, "wrap": _wrap, "veil": _veil,
}  # fmt: skip
