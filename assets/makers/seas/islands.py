"""Land on the chart: the shipyard, a harbour and islets."""

import random
from itertools import pairwise

from assets.makers.palette import (
    CREAM,
    FOAM,
    INK,
    LANTERN,
    MOSS,
    OAK,
    PINE,
    SEPIA,
    TEAL,
    WAX,
    WHITE,
    WOOD,
    dim,
    lit,
    mix,
)
from assets.makers.paths import blob, box, oval, polar, spread
from assets.makers.seas import motifs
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

_SAND, _ROCK = "#ecd49a", "#9a917e"


def _island(seed: int, rx: float, ry: float, squareness: float = 1) -> str:
    """Shallows, beach and grass, centred on the origin."""
    rng = random.Random(seed)
    rim = []
    for bearing in range(0, 360, 9 if rx > 100 else 24):
        x, y = polar(1, bearing)
        reach = (1 - rng.uniform(0, 0.08 if rx > 100 else 0.2)) / (
            abs(x) ** (2 * squareness) + abs(y) ** (2 * squareness)
        ) ** (0.5 / squareness)
        rim.append((x * reach, y * reach))

    def contour(inset: float) -> str:
        return blob([(x * (rx - inset), y * (ry - inset)) for x, y in rim])

    step = 3 + rx / 45
    return (
        wash(contour(0), TEAL, 0.25)
        + dashes(contour(0), 1.2, TEAL, 14, 6)
        + wash(contour(step * 0.6), FOAM, 0.8)
        + shape(contour(step * 1.3), _SAND)
        + dashes(contour(step * 1.9), 1.4, SEPIA, 0.1, 7)
        + shape(contour(step * 2.7), blend("down", lit(MOSS, 0.3), MOSS), 1.2, dim(MOSS))
    )


def _frond() -> str:
    return rounded("M0 0 Q12 -14 28 -2 L22 -2 L22 3 L16 -1 L14 4 L9 0 Z", "#3f8a4a", 1.2)


def _palm() -> str:
    right = "".join(at(0, 0, _frond(), turn=a) for a in (-55, -10, 35))
    return rod("M0 0 Q-2 -20 6 -36", 3.5, OAK) + at(
        6, -36, both_sides(right), shape(oval(0, 2, 3), WOOD, 1)
    )


def _peak(colour: str) -> str:
    return solid(
        "M-32 0 Q-20 -14 -14 -34 L-8 -30 L0 -54 Q10 -44 14 -24 L19 -27 Q24 -10 34 0 Q0 8 -32 0 Z",
        colour,
        2,
        0.5,
    ) + line("M0 -54 Q-2 -32 5 -20 L1 -4", 1.2)


def _house(roof: str) -> str:
    return (
        rounded(box(-17, -20, 34, 20), CREAM, 1.6)
        + shape(box(-4, -13, 8, 13), WOOD, 1)
        + shape(box(8, -14, 6, 6) + box(-14, -14, 6, 6), LANTERN, 1)
        + solid(
            "M-27 -24 Q-16 -22 -12 -35 L12 -35 Q16 -22 27 -24 Q24 -17 17 -18 L-17 -18 "
            "Q-24 -17 -27 -24 Z",
            roof,
            1.6,
        )
    )


def _lighthouse() -> str:
    return (
        glow(0, -72, 30, 26, LANTERN)
        + solid("M-13 0 L-8 -62 L8 -62 L13 0 Q0 5 -13 0 Z", WHITE)
        + shape(
            "M-11.6 -17 L-10.6 -29 L10.6 -29 L11.6 -17 Z M-9.6 -42 L-8.8 -52 L8.8 -52 L9.6 -42 Z",
            WAX,
            1.2,
        )
        + shape(box(-6, -76, 12, 13), LANTERN, 1.6)
        + rod("M-11 -63 L11 -63", 2, WOOD)
        + rounded("M-11 -76 L0 -88 L11 -76 Z", WAX, 1.6)
    )


def _decking(x: float, y: float, width: float, height: float, rows: int) -> str:
    rng, plank = random.Random(rows), height / rows
    parts = [wash(box(x + 3, y + 7, width, height, 3), INK, 0.35)]
    for top in spread(y, y + height - plank, rows):
        joint = x + width * rng.uniform(0.15, 0.85)
        for left, right in pairwise((x, joint, x + width) if width > 100 else (x, x + width)):
            parts.append(
                shape(
                    box(left, top, right - left, plank),
                    mix("#c4955a", "#a9763f", rng.random()),
                    1,
                    "#6b4524",
                )
            )
            grain = top + plank * rng.uniform(0.3, 0.7)
            parts.append(
                line(
                    f"M{left + 5} {grain} Q{left + 20} {grain + 3} {right - 5} {grain - 1}",
                    0.8,
                    WOOD,
                    0.22,
                )
            )
    return "".join(parts) + line(box(x, y, width, height), 2.2)


def _crane() -> str:
    return (
        rod("M0 0 L0 -74 M-14 -56 L56 -84 M0 -36 L26 -71", 5, OAK, 1.5)
        + line("M-14 -56 L-20 0 M0 -74 L56 -84 L56 -52", 1.3)
        + at(56, -42, motifs.crate(), scale=0.28)
    )


def _hull_on_stocks() -> str:
    ribs = " ".join(
        f"M{x} -8 Q{x * 1.2 - 4} -20 {x * 1.2} {-36 - (x / 16) ** 2}" for x in spread(-42, 42, 8)
    )
    return (
        rod("M-30 -4 L-38 8 M0 -4 L0 8 M30 -4 L38 8", 3, WOOD)
        + rod(ribs, 3, PINE)
        + solid(
            "M-62 -44 Q-52 -20 -20 -20 L14 -14 Q48 -14 66 -48 Q60 0 30 0 L-32 0 Q-58 -2 -62 -44 Z",
            OAK,
        )
    )


def _grass() -> str:
    """Tufts and shrubs on the strip of land around the dock."""
    rng = random.Random(2)
    spots = [(x, y) for x in range(150, 670, 26) for y in (72, 416)]
    spots += [(x, y) for x in (70, 98, 704, 730) for y in range(150, 380, 30)]
    tuft = line("M-4 -5 L-2 0 M0 -7 L0 0 M4 -5 L2 0", 1.1, dim(MOSS, 0.45))
    shrub = solid("M-12 3 Q-17 -7 -7 -8 Q0 -18 7 -8 Q17 -7 12 3 Z", "#4c8040", 1.3)
    return "".join(
        at(
            x + rng.uniform(-7, 7),
            y + rng.uniform(-8, 12),
            rng.choice((tuft, tuft, tuft, shrub)),
        )
        for x, y in spots
    )


def _shipyard() -> str:
    bollard = (
        shape(oval(0, 2, 8), WOOD)
        + rounded(oval(0, -1, 8), PINE, 1.6)
        + line(oval(0, -1, 4), 0.8, WOOD)
    )
    stores = (
        (motifs.barrel(), 92, 196),
        (motifs.barrel(), 84, 216),
        (motifs.crate(), 90, 300),
        (motifs.crate(), 706, 270),
        (motifs.bale(CREAM), 712, 294),
        (motifs.jar(), 520, 88),
        (motifs.barrel(), 498, 90),
    )
    palms = (
        (92, 150, 1.1),
        (70, 270, 0.9),
        (712, 190, 1.1),
        (724, 236, 0.85),
        (96, 368, 1),
        (700, 378, 1.1),
        (170, 100, 0.9),
    )
    return document(
        800,
        500,
        at(400, 250, _island(3, 398, 244, 2.2)),
        _grass(),
        _decking(250, 392, 44, 96, 9),
        _decking(506, 392, 44, 96, 9),
        at(236, 102, _house(WAX), scale=1.4),
        at(304, 100, _house(TEAL), scale=1.1),
        at(410, 94, _hull_on_stocks(), scale=1.1),
        at(570, 104, _crane()),
        _decking(116, 108, 568, 286, 13),
        rod(box(116, 108, 568, 286), 7, OAK, 1.6),
        *(at(x, y, bollard) for x in spread(116, 684, 7) for y in (108, 394)),
        *(at(x, y, goods, scale=0.3) for goods, x, y in stores),
        *(at(x, y, _palm(), scale=size) for x, y, size in palms),
        at(400, 422, motifs.anchor("#98a0ac"), scale=0.5, turn=65),
        rod("M160 414 L222 418 M166 424 L228 427", 7, OAK),
        rod(oval(606, 418, 13, 9) + oval(606, 418, 6, 4), 3, CREAM),
    )


def drawings() -> dict[str, str]:
    islets = (
        at(-14, 0, _palm(), scale=1.1) + at(18, 4, _palm(), scale=0.8),
        at(22, 0, _peak(_ROCK), scale=0.7) + at(-8, 4, _peak(_ROCK), scale=1.1),
        at(-18, 0, _peak(MOSS), scale=0.85) + at(20, 6, _house(WAX), scale=0.8),
    )
    harbour = (
        at(96, 112, _island(5, 94, 42)),
        _decking(120, 120, 22, 36, 5),
        at(52, 110, _lighthouse(), scale=1.15),
        at(134, 108, _house(TEAL), scale=0.9),
        at(96, 120, _house(WAX), scale=1.1),
    )
    return {
        "seas/chart/shipyard": _shipyard(),
        "seas/chart/harbour": document(200, 160, *harbour),
    } | {
        f"seas/chart/islet{i}": document(160, 110, at(80, 74, _island(i, 78, 35), scenery))
        for i, scenery in enumerate(islets, 1)
    }
