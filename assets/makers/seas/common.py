"""What both games use: seat emblems, coins, dice and the table top."""

import random

from assets.makers.palette import (
    BLUE,
    BRASS,
    BRASS_DARK,
    BRASS_LIGHT,
    GOLD,
    GREEN,
    INK,
    NAVY,
    ORANGE,
    PARCHMENT,
    PARCHMENT_SHADE,
    RED,
    VIOLET,
    WAX,
    WHITE,
    WOOD,
    WOOD_DARK,
    dim,
    lit,
    mix,
)
from assets.makers.paths import box, oval, star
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
    wash,
)

_PIPS: dict[int, list[tuple[float, float]]] = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: [(x, y) for x in (-1, 1) for y in (-1, 1)],
    5: [(0, 0), *((x, y) for x in (-1, 1) for y in (-1, 1))],
    6: [(x, y) for x in (-1, 1) for y in (-1.1, 0, 1.1)],
}


def token(*parts: str) -> str:
    """A 100 by 100 drawing whose parts are centred on the origin."""
    return document(100, 100, at(50, 50, *parts))


def _emblems() -> list[str]:
    scallop = (
        "M-9 24 L-35 -2 Q-40 -16 -27 -19 Q-25 -33 -11 -30 Q0 -41 11 -30 Q25 -33 27 -19 "
        "Q40 -16 35 -2 L9 24 L16 33 L-16 33 Z"
    )
    shell = shape(scallop, WHITE, 3.5) + both_sides(line("M2 21 L10 -26 M6 21 L25 -16", 2.4))
    barbs = both_sides(shape("M25 -35 L33 -17 L17 -19 Z", WHITE, 3)) + shape(
        "M0 -43 L9 -23 L-9 -23 Z", WHITE, 3
    )
    trident = rod("M0 38 L0 -24 M-24 -20 Q-26 8 0 8 Q26 8 24 -20", 7, WHITE, 2.5) + barbs
    fins = "M-12 -14 Q-8 -32 12 -19 Z M-4 17 Q-4 30 10 19 Z"
    fish = (
        shape(fins, WHITE, 3)
        + shape("M39 0 Q14 -38 -22 -5 L-38 -19 Q-31 0 -38 19 L-22 5 Q14 38 39 0 Z", WHITE, 3.5)
        + wash(oval(23, -3, 3.6), INK)
        + line("M13 -12 Q6 0 13 12", 2.4)
    )
    symbols = (
        motifs.anchor(WHITE),
        motifs.wheel(WHITE),
        shell,
        shape(star(5, 41, 18, 0, 2), WHITE, 3.5),
        trident,
        fish,
    )
    return [
        token(
            rounded(oval(0, 0, 47), BRASS, 3),
            dashes(oval(0, 0, 43), 2, BRASS_DARK, 0.1, 5.4),
            shape(oval(0, 0, 39), blend("down", lit(colour, 0.15), colour, dim(colour))),
            at(0, 0, symbol, scale=0.78),
        )
        for colour, symbol in zip((RED, BLUE, GREEN, GOLD, VIOLET, ORANGE), symbols, strict=True)
    ]


def _die(face: int) -> str:
    """As on Chinese dice, the one and the four are red."""
    colour, radius = WAX if face in (1, 4) else NAVY, 15 if face == 1 else 8.2
    pip = shape(
        oval(0, 0, radius),
        blend("down", dim(colour, 0.6), colour, lit(colour, 0.15)),
        1,
        dim(colour),
    )
    return token(
        shape(
            box(-46, -46, 92, 92, 20),
            blend("slant", WHITE, PARCHMENT, dim(PARCHMENT_SHADE, 0.2)),
            3,
        ),
        wash(box(-39, -41, 80, 79, 17), blend("slant", "#ffffff", WHITE, PARCHMENT)),
        *(at(x * 21, y * 21 - 1, pip) for x, y in _PIPS[face]),
    )


def _coins() -> str:
    edge = shape(
        "M-22 0 L-22 7 C-22 18 22 18 22 7 L22 0 Z", blend("across", BRASS_DARK, BRASS_LIGHT, BRASS)
    )
    flat = (
        edge
        + shape(oval(0, 0, 22, 8.5), BRASS_LIGHT)
        + line(oval(0, 0, 16, 5.5), 1, BRASS_DARK)
        + wash(box(-4, -2, 8, 4), WOOD)
    )
    tall = (at(8 + i % 2 * 3, 14 - i * 8, flat) for i in range(7))
    short = (at(-23 - i % 2 * 2, 26 - i * 8, flat) for i in range(4))
    return token(*tall, *short, at(22, 21, motifs.coin(), scale=0.54, turn=14))


def _wood() -> str:
    rng, parts = random.Random(4), []
    for top in range(0, 900, 150):
        tone = mix(WOOD, "#68422a", rng.random())
        parts.append(
            wash(box(0, top, 1600, 150), blend("down", lit(tone, 0.03), tone, dim(tone, 0.2)))
        )
        for _ in range(30):
            x, y, sway = (
                rng.uniform(-400, 1400),
                top + rng.uniform(8, 142),
                rng.uniform(-16, 16),
            )
            grain = f"M{x} {y} C{x + 250} {y + sway} {x + 450} {y - sway} {x + 800} {y}"
            parts.append(
                line(
                    grain,
                    rng.uniform(0.7, 2.6),
                    rng.choice((WOOD_DARK, WOOD_DARK, "#94653c")),
                    0.28,
                )
            )
        x, y = rng.uniform(60, 1540), top + rng.uniform(45, 105)
        parts += [
            glow(x, y, 40, 12, WOOD_DARK, 0.7),
            line("".join(oval(x, y, r * r * 3, r * 4) for r in (2, 3, 4, 5)), 1.2, WOOD_DARK, 0.35),
        ]
        parts += [
            line(f"M0 {top} L1600 {top}", 4, "#1b100a"),
            line(f"M0 {top + 3} L1600 {top + 3}", 1.2, "#a87646", 0.4),
        ]
    return document(1600, 900, *parts, glow(800, 420, 900, 560, "#ffc866", 0.14))


def drawings() -> dict[str, str]:
    pieces = {"coin": token(motifs.coin()), "coins": _coins(), "wood": _wood()}
    pieces |= {f"emblem{seat}": emblem for seat, emblem in enumerate(_emblems(), 1)}
    pieces |= {f"die{face}": _die(face) for face in _PIPS}
    return {f"common/{name}": svg for name, svg in pieces.items()}
