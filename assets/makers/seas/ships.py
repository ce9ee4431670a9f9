"""The 27 ships, side on and facing right. Each grows with its number."""

from dataclasses import dataclass

from assets.makers.palette import (
    BLACK,
    BRASS,
    BRASS_LIGHT,
    CREAM,
    FOAM,
    GREEN,
    INK,
    IRON,
    LANTERN,
    NAVY,
    OAK,
    PINE,
    RED,
    TEAL,
    VIOLET,
    WAX,
    WHITE,
    dim,
    lit,
)
from assets.makers.paths import Point, box, hatching, oval, spread
from assets.makers.seas import motifs
from assets.makers.seas.engraving import (
    at,
    blend,
    dashes,
    document,
    line,
    rod,
    rounded,
    shape,
    solid,
    wash,
)
from assets.makers.seas.flags import ADMIRAL_FLAG, merchant_flag, pirate_flag
from assets.makers.seas.rigging import (
    crows_nest,
    gaff_sail,
    jib,
    junk_sail,
    mast,
    shrouds,
    square_sail,
)

WATERLINE = 176


@dataclass(frozen=True)
class Hull:
    """Measured from the middle of the waterline; the ends rise above the waist."""

    half: float
    waist: float
    stern: float
    bow: float
    belly: float

    def point(self, along: float, down: float = 0) -> Point:
        """`along` runs from -1 (stern) to 1 (bow), `down` from 0 (rail) to 1 (keel)."""
        rail = self.waist + (self.stern if along < 0 else self.bow) * abs(along) ** 2.4
        return along * self.half * (1 - 0.27 * down**self.belly), -rail * (1 - down) + 5 * down

    def strake(self, down: float, first: float = -1, last: float = 1) -> str:
        return " L".join("{} {}".format(*self.point(t, down)) for t in spread(first, last, 17))

    def band(self, upper: float, lower: float) -> str:
        ends = [[self.point(side, down) for down in spread(upper, lower, 7)] for side in (1, -1)]
        bow, stern = (" L".join(f"{x} {y}" for x, y in end) for end in (ends[0], ends[1][::-1]))
        return f"M{self.strake(upper)} L{bow} L{self.strake(lower, 1, -1)} L{stern} Z"

    def draw(self, timber: str, rail: str, *stripes: tuple[float, float, str]) -> str:
        whole = self.band(0, 1)
        planks = " ".join("M" + self.strake(down) for down in spread(0.16, 0.86, 6))
        return (
            wash(whole, blend("down", lit(timber), timber, dim(timber, 0.45)))
            + line(planks, 0.8, INK, 0.6)
            + line(hatching(whole, 3, 0.4), 0.7, INK, 0.4)
            + "".join(shape(self.band(a, b), colour, 1) for a, b, colour in stripes)
            + line(whole, 2.6)
            + rod("M" + self.strake(0), 2.2, rail)
        )

    def guns(self, count: int, down: float) -> str:
        port = shape(box(-3.6, -3.6, 7.2, 7.2), INK, 1.1, BRASS) + shape(
            oval(0.5, 0, 2), IRON, 0.7, FOAM
        )
        reach = min(0.74, count * 0.12)
        return "".join(at(*self.point(t, down), port) for t in spread(-reach, reach, count))


def merchant(number: int) -> str:
    growth, flag = (number - 1) / 12, merchant_flag(number)
    hull = Hull(62 + 44 * growth, 14 + 17 * growth, 13 + 15 * growth, 12 + 8 * growth, 2.6)
    height = 112 + 56 * growth
    # Each mast: its place along the hull, its share of the full height, its sail's width.
    plans = (
        [(0.2, 1.0, 56.0 + 5 * number)],
        [(0.68, 0.72, 40.0), (-0.02, 1.0, 48.0 + 3 * number)],
        [(-0.68, 0.74, 40.0), (0.7, 0.76, 48.0), (0.04, 1.0, 44.0 + 2.4 * number)],
        [
            (-0.76, 0.7, 33.0),
            (0.86, 0.6, 32.0),
            (-0.38, 0.88, 46.0),
            (0.56, 0.82, 48.0),
            (0.12, 1.0, 64.0),
        ],
    )
    parts = []
    for along, share, width in plans[(number > 3) + (number > 7) + (number > 11)]:
        x, deck = hull.point(along)
        pole = mast(height * share, flag if share == 1 else None, flag.field)
        sail = junk_sail(17 - deck, height * share - 10, width, CREAM)
        parts.append(at(x * 0.94, 0, shrouds(height * share * 0.6), pole, sail, turn=along * 4))
    eye = shape(oval(0, 0, 6.5, 4.4), WHITE, 1.4) + wash(oval(1.6, 0, 2.7), INK)
    parts += [
        at(-hull.half * 0.8, 0, solid("M2 -18 L-14 -15 L-17 5 L4 5 Z", OAK)),
        _cargo(hull, number),
        _deckhouse(hull, number, flag.field),
        hull.draw(OAK, BRASS if number > 7 else PINE, (0.06, 0.33, flag.field)),
        dashes("M" + hull.strake(0.2, -0.9, 0.66), 2.4, flag.mark, 0.5 + 3 * growth, 7),
        at(*hull.point(0.8, 0.27), eye, turn=-14),
        at(*hull.point(0.98), _dragon_head() if number > 10 else ""),
    ]
    return _afloat(hull, *parts)


def _cargo(hull: Hull, number: int) -> str:
    goods = [motifs.barrel(), motifs.crate(), motifs.bale(GREEN), motifs.jar(), motifs.bale(VIOLET)]
    count = 1 + number * 2 // 3
    places = [hull.point(t) for t in spread(0.62 - 0.115 * count, 0.64, count)]
    return "".join(
        at(x, y - 8, goods[(i + number) % 5], scale=0.2) for i, (x, y) in enumerate(places)
    )


def _deckhouse(hull: Hull, number: int, roof: str) -> str:
    x, y = hull.point(-0.64)
    if number < 4:
        awning = solid("M-15 8 C-17 -24 23 -24 23 10 Z", PINE)
        return at(x, y, awning, line("M-4 -13 Q-9 -4 -7 8 M4 -15 Q1 -4 2 8 M13 -12 Q10 -4 11 8", 1))
    storey = (
        rounded(box(-17, -15, 34, 26), WAX, 1.6)
        + "".join(shape(box(left, -11, 6, 7), LANTERN, 1) for left in (-13, -3, 7))
        + rounded(
            "M-26 -20 Q-17 -17 -12 -25 L12 -25 Q17 -17 26 -20 Q23 -13 16 -14 L-16 -14 "
            "Q-23 -13 -26 -20 Z",
            roof,
            1.6,
        )
    )
    lantern = line("M0 0 Q-4 -18 -9 -13 L-9 -9", 1.4) + rounded(oval(-9, -5, 4, 5), RED, 1.2)
    upper = at(x, y - 19, storey, scale=0.72) if number > 9 else ""
    return upper + at(x, y, storey, scale=0.8 + number / 60) + at(*hull.point(-0.99), lantern)


def _dragon_head() -> str:
    head = (
        "M-7 8 Q-9 -6 -4 -13 L-11 -21 L0 -17 Q5 -19 7 -14 L14 -14 L13 -9 L6 -8 L11 -4 L3 -4 "
        "Q3 4 -2 12 Z"
    )
    return rounded(head, BRASS, 1.5) + wash(oval(2.5, -13, 1.3), INK)


def pirate(number: int) -> str:
    growth, flag = (number - 1) / 12, pirate_flag(number)
    hull = Hull(58 + 38 * growth, 13 + 15 * growth, 7 + 9 * growth, 8 + 4 * growth, 1)
    height = 114 + 56 * growth
    plans = (
        [(0.12, 1.0, 44.0 + 4 * number)],
        [(0.56, 0.8, 42.0), (-0.1, 1.0, 44.0 + 2.5 * number)],
        [(-0.5, 0.78, 38.0), (0.66, 0.84, 46.0), (0.1, 1.0, 40.0 + 2.2 * number)],
    )
    masts = plans[(number > 3) + (number > 8)]
    fore_along, fore_share, _ = max(masts)
    fore = fore_along * hull.half - height * fore_share * 0.12, -height * fore_share * 0.8
    parts = [
        jib(*fore, hull.half + 20, hull.point(1)[1] - 12, WAX),
        at(
            masts[0 if number > 8 else -1][0] * hull.half,
            0,
            gaff_sail(hull.waist + 16, height * 0.62, 52, WAX),
            turn=-8,
        ),
    ]
    for along, share, width in masts:
        tall, main = height * share, share == 1
        pole = mast(tall, flag if main else None, flag.field)
        sails = _pirate_sails(hull.waist + 10, tall - (29 if main else 14), width, number, main)
        parts.append(at(along * hull.half, 0, shrouds(tall * 0.7), pole, sails, turn=-8))
    parts += [
        _fittings(hull, BLACK if number > 4 else None),
        hull.draw(BLACK, flag.field, (0.16, 0.5, WAX)),
        hull.guns(min(number, 8) if number < 11 else number - 4, 0.33),
        hull.guns(6, 0.66) if number > 10 else "",
        at(*hull.point(0.97, 0.15), motifs.skull(BRASS_LIGHT), scale=0.24) if number > 6 else "",
    ]
    return _afloat(hull, *parts)


def _pirate_sails(foot: float, head: float, width: float, number: int, main: bool) -> str:
    split = foot + (head - foot) * (0.62 if number > 5 else 1)
    sails = square_sail(foot, split, width, BLACK if main else WAX, True)
    if number > 5:
        sails = square_sail(split + 1, head, width * 0.72, RED if main else BLACK, False) + sails
    badge = at(6, -(foot + split) / 2 - 4, motifs.skull(), scale=width / 135)
    return sails + badge * main


def warship() -> str:
    hull = Hull(96, 37, 7, 5, 2)
    parts = [jib(56, -132, 117, -56, WHITE), at(-58, 0, gaff_sail(60, 112, 52, WHITE))]
    for x, tall, width in ((-55, 146, 44), (55, 152, 50), (0, 171, 62)):
        tiers = [44 + (tall - (70 if x == 0 else 57)) * t for t in (0, 0.42, 0.76, 1)]
        sails = [
            square_sail(tiers[i], tiers[i + 1] - 2, width * (1 - 0.19 * i), "#f7f8fa", False)
            for i in (2, 1, 0)
        ]
        pole = mast(tall, ADMIRAL_FLAG if x == 0 else None, "#3a7fc4")
        parts.append(at(x, 0, shrouds(tall * 0.7), pole, *sails, crows_nest(tiers[1] + 3)))
    parts += [
        at(5, -68, motifs.anchor("#3a6fae"), scale=0.3),
        _fittings(hull, NAVY),
        hull.draw("#24508a", BRASS, (0.14, 0.36, WHITE), (0.48, 0.7, WHITE)),
        hull.guns(10, 0.25) + hull.guns(9, 0.59),
        at(
            *hull.point(0.98, 0.2),
            rounded("M-4 12 Q-6 -4 3 -9 Q11 -10 10 -3 Q5 0 5 5 Z", BRASS, 1.5),
        ),
    ]
    return _afloat(hull, *parts)


def _fittings(hull: Hull, castle: str | None) -> str:
    """A bowsprit, and a stern castle of the given colour."""
    x, y = hull.point(1)
    bowsprit = rod(f"M{x - 16} {y + 7} L{x + 20} {y - 12}", 2.6, OAK) + line(
        f"M{x + 19} {y - 11} L{x * 0.85} -8", 0.9
    )
    if castle is None:
        return bowsprit
    cabin = rounded("M-4 -13 L36 -7 L40 16 L2 12 Z", castle) + rod("M-6 -14 L38 -8", 1.8, BRASS, 1)
    windows = "".join(
        shape(box(3 + 10 * i, -7.5 + 1.8 * i, 6, 6.5, 1.5), LANTERN, 1) for i in range(3)
    )
    lamp = line("M-2 -14 L-5 -20", 1.5) + shape(
        "M-8 -28 L-5 -31 L-2 -28 L-3 -20 L-7 -20 Z", LANTERN, 1.2
    )
    return bowsprit + at(*hull.point(-1), cabin, windows, lamp)


def _afloat(hull: Hull, *parts: str) -> str:
    reach = hull.half * 0.98
    crests = spread(-reach, reach, round(reach / 10))
    step = crests[1] - crests[0]
    surf = f"M{-reach} 6 " + " ".join(
        f"Q{x - step * 0.5} 3 {x - step * 0.25} -4 Q{x - step * 0.25} 4 {x} 4" for x in crests[1:]
    )
    surf += f" Q{reach * 0.6} 15 0 14 Q{-reach * 0.6} 15 {-reach} 6 Z"
    water = shape(surf, blend("down", WHITE, "#8fcfcb", TEAL), 1.4, dim(TEAL, 0.5))
    ripples = dashes(f"M{-reach * 0.7} 8 Q0 11 {reach * 0.7} 8", 1.2, FOAM, 11, 8)
    return document(240, 200, at(120, WATERLINE, *parts, water, ripples))


def drawings() -> dict[str, str]:
    fleet = {"seas/ships/W": warship()}
    for number in range(1, 14):
        fleet |= {
            f"seas/ships/M{number}": merchant(number),
            f"seas/ships/P{number}": pirate(number),
        }
    return fleet
