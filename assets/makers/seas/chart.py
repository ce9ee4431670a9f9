"""The sea chart: its sheet, compass rose and creatures."""

import random

from assets.makers.palette import (
    BRASS,
    BRASS_LIGHT,
    CREAM,
    FOAM,
    INK,
    LANTERN,
    NAVY,
    PARCHMENT,
    PARCHMENT_SHADE,
    SEPIA,
    TEAL,
    WAX,
    WHITE,
    dim,
)
from assets.makers.paths import Point, box, hatching, oval, polar, polygon, spread
from assets.makers.seas.engraving import (
    at,
    blend,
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

_MARGIN, _WIDTH, _HEIGHT = 40, 1600, 1000


def compass() -> str:
    def points(length: float, width: float, colour: str, bearings: range) -> str:
        halves = shape(f"M0 0 L0 {-length} L{width} {-width * 1.3} Z", WHITE, 1.4) + shape(
            f"M0 0 L0 {-length} L{-width} {-width * 1.3} Z", colour, 1.4
        )
        return "".join(at(0, 0, halves, turn=bearing) for bearing in bearings)

    ticks = " ".join("M{} {} L{} {}".format(*polar(76, a), *polar(83, a)) for a in range(0, 360, 5))
    return (
        line(oval(0, 0, 84) + oval(0, 0, 76) + oval(0, 0, 48), 1.4)
        + line(ticks, 1)
        + dashes(oval(0, 0, 70), 2, WAX, 0.1, 6)
        + points(62, 8, BRASS, range(22, 360, 45))
        + points(80, 11, TEAL, range(45, 360, 90))
        + points(110, 14, NAVY, range(90, 360, 90))
        + points(116, 14, WAX, range(1))
        + rounded(oval(0, 0, 12), BRASS, 1.6)
        + shape(oval(0, 0, 5), WAX, 1.2)
    )


def _rhumbs(x: float, y: float) -> str:
    """Sixteen bearings from one point, each ending at the border."""
    rays = []
    for step in range(16):
        u, v = polar(1, step * 22.5)
        limits = ((u, x, _WIDTH), (v, y, _HEIGHT))
        reach = min(
            ((size - _MARGIN if d > 0 else _MARGIN) - p) / d
            for d, p, size in limits
            if abs(d) > 0.01
        )
        rays.append(
            line(f"M{x} {y} L{x + u * reach} {y + v * reach}", 1, WAX if step % 2 else SEPIA, 0.2)
        )
    return "".join(rays) + line(oval(x, y, 14) + oval(x, y, 20), 1, SEPIA, 0.3)


def _torn_edge(rng: random.Random) -> str:
    def wear() -> float:
        return 8 + rng.uniform(0, 4) + (rng.uniform(4, 12) if rng.random() < 0.07 else 0)

    across, down = spread(16, _WIDTH - 16, 110), spread(16, _HEIGHT - 16, 70)
    edge: list[Point] = [(x, wear()) for x in across]
    edge += [(_WIDTH - wear(), y) for y in down]
    edge += [(x, _HEIGHT - wear()) for x in reversed(across)]
    return polygon(edge + [(wear(), y) for y in reversed(down)])


def _sheet() -> str:
    rng = random.Random(7)
    edge = _torn_edge(rng)

    def spot(inset: float) -> Point:
        return rng.uniform(inset, _WIDTH - inset), rng.uniform(inset, _HEIGHT - inset)

    stains = [
        glow(
            *spot(130),
            rng.uniform(50, 125),
            rng.uniform(40, 120),
            rng.choice(("#b98a48", "#b98a48", WHITE)),
            0.1,
        )
        for _ in range(46)
    ]
    foxing = "".join(oval(*spot(24), rng.uniform(0.6, 2)) for _ in range(260))
    rim = wash(edge, blend("across", "#a8743450", *["#a8743400"] * 2, "#a8743450"))
    frame = box(_MARGIN - 5, _MARGIN - 5, _WIDTH - 2 * _MARGIN + 10, _HEIGHT - 2 * _MARGIN + 10)
    folds = "M533 14 L533 986 M1067 14 L1067 986 M14 500 L1586 500"
    return document(
        _WIDTH,
        _HEIGHT,
        at(3, 6, wash(edge, "#120a06", 0.45)),
        wash(edge, PARCHMENT),
        rim,
        *stains,
        wash(foxing, SEPIA, 0.22),
        *(
            line(
                box(inset, inset, _WIDTH - 2 * inset, _HEIGHT - 2 * inset, 6),
                inset * 2 - 24,
                "#9a6a30",
                0.026,
            )
            for inset in range(16, 50, 3)
        ),
        _rhumbs(800, 500),
        _rhumbs(230, 220),
        _rhumbs(1370, 780),
        line(folds, 2.5, SEPIA, 0.1),
        at(2, 2, line(folds, 1.5, WHITE, 0.3)),
        line(frame, 11, dim(SEPIA)),
        line(frame, 8, PARCHMENT_SHADE),
        dashes(frame, 4, SEPIA, 36, 44),
        line(edge, 2, SEPIA),
    )


def _ripples(x: float, y: float, count: int) -> str:
    crests = "".join(
        f" Q{x + i * 20 + 6} {y} {x + i * 20 + 10} {y - 8} "
        f"Q{x + i * 20 + 13} {y} {x + i * 20 + 20} {y}"
        for i in range(count)
    )
    return line(f"M{x} {y}{crests}", 2, NAVY, 0.8) + dashes(
        f"M{x + 8} {y + 6} L{x + count * 20 - 6} {y + 6}", 1.2, TEAL, 14, 7
    )


def _surf(x: float, y: float, count: int) -> str:
    return wash(box(x + 2, y - 3, count * 20 - 4, 9, 4), FOAM) + _ripples(x, y, count)


def _serpent() -> str:
    green = "#4f9468"
    coil = "M-42 0 C-44 -78 44 -78 42 0 L18 0 C20 -44 -20 -44 -18 0 Z"
    spines = "".join(
        at(0, -14, rounded("M-8 -38 Q-8 -52 -14 -58 Q4 -54 8 -38 Z", WAX, 1.5), turn=a)
        for a in range(-66, 67, 26)
    )
    hump = (
        spines
        + solid(coil, green, 2.4, 0.5)
        + dashes("M-32 -4 C-32 -62 32 -62 32 -4", 4, BRASS_LIGHT, 0.1, 9)
    )
    mane = rounded(
        "M232 26 L204 14 L212 32 L190 34 L204 48 L186 58 L204 66 L192 82 L212 84 L206 102 "
        "L226 98 Z",
        WAX,
        1.8,
    )
    neck = (
        "M214 138 C230 100 194 74 212 42 Q224 20 248 24 Q262 24 268 32 L288 34 "
        "Q296 44 286 48 L258 52 L280 64 Q274 74 244 62 Q234 64 238 78 Q258 108 246 138 Z"
    )
    tail = rounded("M22 78 Q2 66 6 42 Q18 50 24 58 Q28 44 44 38 Q46 64 28 78 Z", WAX) + solid(
        "M44 138 Q16 116 21 72 L28 72 Q34 110 64 138 Z", green
    )
    return document(
        300,
        160,
        tail,
        at(100, 138, hump, scale=0.7),
        at(172, 138, hump, scale=0.86),
        mane,
        line("M256 54 Q278 54 290 60 L296 56 M290 60 L294 66", 2.2, WAX),
        rounded("M240 28 Q234 12 218 5 Q242 4 250 26 Z", CREAM, 1.6),
        solid(neck, green, 2.4, 0.4),
        dashes("M238 132 C248 104 222 86 228 62", 7, BRASS_LIGHT, 0.5, 9),
        shape("M266 51 L270 58 L273 50 Z M277 49 L281 56 L284 48 Z", WHITE, 1),
        shape(oval(251, 37, 5.5, 4.5), LANTERN, 1.4),
        line("M252 34 L252 40 M243 30 L259 34 M284 39 L285 39", 2.2),
        _surf(28, 140, 12),
    )


def _whale() -> str:
    body = (
        "M224 132 C236 64 170 54 130 78 C96 100 62 122 48 78 Q72 72 74 46 Q50 46 40 62 "
        "Q28 46 6 52 Q12 76 32 80 Q32 120 60 136 Z"
    )
    jaw = "M225 112 Q190 124 164 110 Q150 118 146 135 L224 134 Z"
    spout = (
        "M184 64 Q182 28 160 30 Q150 34 156 42 M187 64 Q188 24 184 12 M190 64 Q194 26 214 28 "
        "Q224 34 216 42"
    )
    return document(
        240,
        160,
        rod(spout, 4, FOAM),
        solid(body, "#5683a3", 2.4, 0.35),
        rounded(jaw, CREAM),
        line(hatching(jaw, 5, 0.9, 8), 1, SEPIA),
        line("M150 76 Q186 62 208 82", 3, FOAM, 0.7),
        shape(oval(166, 99, 5), WHITE, 1.4),
        wash(oval(167, 99, 2.6), INK),
        solid("M138 112 Q122 114 106 130 Q132 136 144 120 Z", "#44698a"),
        _surf(34, 138, 10),
    )


def drawings() -> dict[str, str]:
    arrow = "M6 18 Q40 26 76 21 L70 5 L115 30 L70 55 L76 39 Q40 34 6 42 L18 30 Z"
    ornaments = {
        "sheet": _sheet(),
        "compass": document(240, 240, at(120, 120, compass())),
        "serpent": _serpent(),
        "whale": _whale(),
        "waves": document(120, 40, _ripples(6, 13, 4), _ripples(52, 30, 3)),
        "arrow": document(
            120,
            60,
            shape(arrow, WAX, 2.5),
            wash("M18 30 L113 30 L71 54 L77 38 Q40 33 8 41 Z", dim(WAX)),
            line("M24 30 L102 30", 1.5, BRASS_LIGHT),
        ),
    }
    return {f"seas/chart/{name}": svg for name, svg in ornaments.items()}
