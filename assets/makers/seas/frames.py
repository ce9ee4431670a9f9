"""Card frames and the card back. scenes/seas/board/faces.py fills in the picture and the words."""

from dataclasses import dataclass

from assets.makers.palette import (
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    DEEP,
    FOAM,
    INK,
    NAVY,
    NIGHT,
    PARCHMENT,
    PARCHMENT_SHADE,
    TEAL,
    WAX,
    WHITE,
    dim,
    lit,
)
from assets.makers.paths import box, hatching, oval, spread, star
from assets.makers.seas import motifs
from assets.makers.seas.chart import compass
from assets.makers.seas.engraving import (
    at,
    blend,
    both_sides,
    dashes,
    document,
    glow,
    line,
    rod,
    rounded,
    shape,
    solid,
    wash,
)

_CARD = box(2, 2, 296, 416, 22)
_WINDOW = box(16, 16, 268, 388, 10)
_PAPER = blend("down", "#fbf2d8", PARCHMENT, "#e6d0a0")


@dataclass(frozen=True)
class Livery:
    colour: str
    sky: tuple[str, str, str]
    sea: str
    badge: str


def _cloud(colour: str) -> str:
    puff = "M-40 8 Q-36 -4 -22 -2 Q-18 -18 -2 -14 Q10 -24 20 -8 Q36 -10 38 2 Q48 4 50 8 Z"
    return wash(puff, colour, 0.75) + line(
        "M-22 -2 Q-14 -2 -13 4 M20 -8 Q12 -8 11 -1 M-46 12 L20 12 M28 12 L40 12", 1, colour
    )


def _seascape(livery: Livery) -> str:
    sky, sea = livery.sky, livery.sea
    rules = " ".join(f"M18 {y} L282 {y}" for y in range(24, 208, 4))
    swell = "".join(
        dashes(
            f"M{20 + i % 3 * 9} {y} L280 {y}",
            0.8 + i * 0.14,
            lit(sea, 0.6),
            8 + i * 3,
            12 + i * 5 % 11,
        )
        for i, y in enumerate((213, 218, 224, 231, 239, 248, 258))
    )
    return (
        wash(box(16, 16, 268, 196, 10), blend("down", *sky))
        + glow(222, 92, 60, 60, sky[2], 0.9)
        + wash(oval(232, 80, 24), lit(sky[2], 0.7))
        + line(rules, 0.6, INK, 0.08)
        + at(128, 52, _cloud(lit(sky[1], 0.6)), scale=0.8)
        + at(236, 104, _cloud(lit(sky[1], 0.5)), scale=0.9)
        + line(
            "M184 38 Q189 33 193 39 Q198 33 203 37 M250 36 Q254 32 257 37 Q261 32 265 35",
            1.3,
            INK,
            0.7,
        )
        + wash(
            "M16 210 L16 186 Q26 166 34 188 Q44 178 52 198 Q66 198 80 210 Z M226 210 "
            "Q250 200 258 188 Q266 176 272 192 L284 186 L284 210 Z",
            dim(sea, 0.1),
            0.5,
        )
        + wash(box(16, 208, 268, 68), blend("down", lit(sea, 0.3), sea, dim(sea, 0.4)))
        + swell
    )


def _quilt(livery: Livery) -> str:
    cloth = blend("down", dim(livery.colour, 0.55), dim(livery.colour, 0.25))
    studs = (
        star(4, 5, 1.6, x + row % 2 * 14, 28 + row * 20)
        for row in range(19)
        for x in range(28, 270, 28)
    )
    return wash(_WINDOW, cloth) + wash("".join(studs), BRASS, 0.4)


def _niche(livery: Livery) -> str:
    """A round gilt frame for a portrait."""
    sky = shape(oval(0, 0, 112), blend("down", livery.sky[1], livery.sky[2], PARCHMENT))
    rules = line(hatching(oval(0, 0, 112), 4, 2, 0), 0.6, INK, 0.12)
    clouds = at(-66, 22, _cloud(WHITE), scale=0.7) + at(58, -46, _cloud(WHITE), scale=0.7)
    gilt = rod(oval(0, 0, 113), 7, BRASS) + dashes(oval(0, 0, 113), 3, BRASS_LIGHT, 0.1, 7)
    return sky + rules + clouds + gilt


def _corner(livery: Livery, captain: bool) -> str:
    """What shows of a card in a fan: a ship's disc, or a captain's shield and hat."""
    banner = solid("M-29 0 L29 0 L29 96 L0 112 L-29 96 Z", livery.colour, 2.2, 0.15) + line(
        "M-25 0 L-25 94 L0 107 L25 94 L25 0", 1.2, BRASS_LIGHT
    )
    if captain:
        shield = "M-38 -36 Q-16 -32 0 -41 Q16 -32 38 -36 L38 6 Q36 32 0 46 Q-36 32 -38 6 Z"
        plate = rounded(shield, BRASS, 2.5) + at(
            0, 0, shape(shield, blend("down", dim(livery.colour, 0.45), NIGHT)), scale=0.86
        )
    else:
        plate = rounded(oval(0, 0, 40), BRASS, 2.5) + shape(
            oval(0, 0, 34), blend("down", WHITE, PARCHMENT), 1.6
        )
    hatted = at(0, 12, livery.badge, scale=0.86) + at(0, -30, motifs.hat(BRASS_LIGHT), scale=1.1)
    sign = hatted if captain else livery.badge
    return at(
        0,
        0,
        banner,
        glow(2, 5, 48, 48, INK, 0.5),
        plate,
        at(0, 74 if captain else 68, sign, scale=0.52),
    )


def _ribbon(colour: str, face: str) -> str:
    tail = rounded("M120 -12 L145 -12 L138 8 L145 30 L120 30 Z", colour, 1.8)
    band = "M-134 -22 Q0 -28 134 -22 L134 23 Q0 19 -134 23 Z"
    return at(
        150,
        284,
        glow(0, 22, 140, 12, INK, 0.4),
        both_sides(tail),
        shape(band, face, 2.2),
        line("M-130 -18 Q0 -24 130 -18 M-130 19 Q0 15 130 19", 1, BRASS),
    )


def _stock(livery: Livery, captain: bool) -> str:
    """The card's border: gilt for a captain, painted for a ship."""
    gilt = blend("slant", BRASS_LIGHT, BRASS, BRASS_DARK, BRASS)
    card = shape(_CARD, gilt, 3) if captain else rounded(_CARD, livery.colour, 3)
    return card + dashes(box(9, 9, 282, 402, 16), 2, BRASS_DARK if captain else BRASS_LIGHT, 3, 5)


def _frame(livery: Livery, captain: bool) -> str:
    colour = livery.colour
    cloth = blend("down", lit(colour, 0.1), colour, dim(colour))
    return document(
        300,
        420,
        _stock(livery, captain),
        _quilt(livery) + at(162, 146, _niche(livery)) if captain else _seascape(livery),
        line(_WINDOW, 2.4),
        shape(box(16, 270, 268, 134, 10), _PAPER, 2.4),
        _ribbon(dim(colour, 0.2), cloth if captain else _PAPER),
        at(46, 47, _corner(livery, captain)),
    )


def _small_frame(livery: Livery, captain: bool) -> str:
    """For cards too small for words: all picture, with a larger corner."""
    sky = wash(box(16, 16, 268, 120, 10), livery.sky[0])
    sea = wash(box(16, 340, 268, 64, 10), dim(livery.sea, 0.4))
    portrait = _quilt(livery) + at(150, 258, _niche(livery), scale=1.12)
    return document(
        300,
        420,
        _stock(livery, captain),
        portrait if captain else sky + sea + at(0, 96, _seascape(livery)),
        line(_WINDOW, 3),
        at(64, 66, _corner(livery, captain), scale=1.42),
    )


def _back() -> str:
    scale = shape(oval(0, 0, 21), DEEP, 1.2, TEAL) + line(
        oval(0, 0, 14) + oval(0, 0, 7), 1, TEAL, 0.7
    )
    scales = (
        at(x, 42 + row * 14, scale)
        for row in range(25)
        for x in (spread(62, 238, 5) if row % 2 else spread(40, 260, 6))
    )
    flourish = rounded(
        "M124 -184 L76 -184 Q84 -170 98 -174 Q92 -152 114 -158 Q110 -144 124 -136 Z", BRASS, 1.5
    ) + wash(oval(112, -172, 4), WAX)
    half = both_sides(flourish) + at(0, -146, motifs.anchor(BRASS), scale=0.6)
    return document(
        300,
        420,
        shape(_CARD, blend("slant", NAVY, DEEP), 3),
        *scales,
        line(box(19, 19, 262, 382, 6), 20, NAVY),
        glow(150, 210, 135, 190, NIGHT, 0.7),
        rod(box(26, 26, 248, 368, 3), 3, BRASS),
        dashes(box(13, 13, 274, 394, 13), 3.5, BRASS_LIGHT, 5, 6),
        at(
            150,
            210,
            half,
            at(0, 0, half, turn=180),
            rounded(oval(0, 0, 94), BRASS, 2.5),
            shape(oval(0, 0, 87), blend("round", WHITE, PARCHMENT, PARCHMENT_SHADE)),
            at(0, 0, compass(), scale=0.94),
        ),
    )


def drawings() -> dict[str, str]:
    liveries = {
        "merchant": Livery("#2f7d62", ("#5fa9bd", "#a9d6cf", "#fdeebb"), TEAL, motifs.coin()),
        "pirate": Livery("#962a24", ("#a8607a", "#f5a871", "#ffe3a0"), "#5a6a92", motifs.skull()),
        "warship": Livery("#254a80", ("#2f62a8", "#7fb0dc", FOAM), "#24608f", motifs.anchor(WHITE)),
    }
    cards = {"seas/back": _back()}
    for kind, livery in liveries.items():
        for name, captain in ((kind, False), (f"{kind}_captain", True)):
            cards[f"seas/frames/{name}"] = _frame(livery, captain)
            cards[f"seas/frames/{name}_small"] = _small_frame(livery, captain)
    return cards
