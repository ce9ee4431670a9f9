"""Interface icons in ink-edged brass, which reads on dark and light alike, and the effects."""

from assets.makers.palette import (
    BLACK,
    BRASS,
    BRASS_LIGHT,
    DAWN,
    FOAM,
    GREEN,
    INK,
    IRON,
    LANTERN,
    NAVY,
    OAK,
    ORANGE,
    PARCHMENT,
    RED,
    TEAL,
    WAX,
    WHITE,
)
from assets.makers.paths import box, oval, polar, polygon, star
from assets.makers.seas import motifs
from assets.makers.seas.common import token
from assets.makers.seas.engraving import (
    at,
    blend,
    both_sides,
    dashes,
    glow,
    line,
    mirrored,
    rod,
    rounded,
    shape,
    solid,
    wash,
)

_METAL = "#ecc45f"


def _plate(outline: str) -> str:
    return shape(outline, blend("down", "#fbe6a2", _METAL, BRASS), 4.5)


def _bar(path: str, width: float, colour: str = _METAL) -> str:
    return rod(path, width, colour, 4)


def _face(colour: str, brow: str, mouth: str) -> str:
    eye = line(brow, 6) + solid(oval(-15, -3, 5.5), INK)
    return (
        shape(oval(0, 0, 43), blend("down", PARCHMENT, colour), 5)
        + both_sides(eye)
        + line(mouth, 6)
    )


def _handshake() -> str:
    fingers = "".join(
        rod(f"M{x} {y} L{x - 5} {y + 6}", 6.5, "#eab08a", 2)
        for x, y in ((-19, 8), (-11, 14), (-3, 19))
    )
    return (
        shape("M-34 -16 L-8 -20 L30 8 Q32 18 22 18 Q20 27 11 25 Q6 33 -4 28 L-36 6 Z", "#cf9560", 3)
        + line("M22 18 L10 8 M11 25 L2 17", 2.4)
        + shape("M34 -16 L6 -23 Q-2 -23 -16 -8 Q-12 2 -2 -4 L5 -8 L28 9 L37 4 Z", "#eab08a", 3)
        + fingers
        + rounded("M-38 -25 L-26 -20 L-35 12 L-47 8 Z", RED, 3)
        + mirrored(rounded("M-38 -25 L-26 -20 L-35 12 L-47 8 Z", TEAL, 3))
    )


def _seafaring() -> dict[str, str]:
    gun = rounded(
        "M-36 -13 L36 -8 L36 -12 L44 -12 L44 12 L36 12 L36 8 L-36 13 Q-48 0 -36 -13 Z", IRON, 4
    )
    pips = wash(oval(-7, -7, 3.6) + oval(0, 0, 3.6) + oval(7, 7, 3.6), INK)
    return {
        "reach": _bar("M-36 22 C-28 -14 -6 -20 14 -12", 10)
        + _plate("M44 4 L6 10 L22 -34 Z")
        + _bar("M-38 36 Q-28 27 -19 36 Q-9 27 0 36 Q9 27 19 36 Q28 27 38 36", 5, "#8fcfcb"),
        "fuel": at(-8, 2, motifs.barrel(), scale=0.95)
        + shape(
            "M24 -10 C28 6 44 12 42 27 C40 46 8 46 7 27 Q7 18 14 12 L18 19 Q24 8 24 -10 Z",
            blend("down", LANTERN, ORANGE),
            4,
        ),
        "reroll": _bar("M34 12 C22 48 -36 44 -36 0 C-36 -34 6 -46 24 -26", 8)
        + _plate("M42 -8 L13 -17 L38 -39 Z")
        + at(-1, 2, shape(box(-16, -16, 32, 32, 7), WHITE, 3.5), pips, turn=12),
        "cannon": at(1, -8, gun, line("M-18 -11 L-18 11 M12 -9 L12 9", 3, BRASS), turn=-22)
        + rounded("M-36 30 L-28 2 L4 -2 L20 30 Z", OAK, 4)
        + "".join(_plate(oval(x, 30, 11)) + wash(oval(x, 30, 3), INK) for x in (-26, 12)),
        "star": _plate(star(5, 46, 21, 0, 4)),
        "anchor": at(0, 1, motifs.anchor(_METAL), scale=1.12),
        "skull": at(0, 2, motifs.skull(), scale=1.12),
        "gift": _bar("M0 -20 C-34 -52 -34 -14 0 -20 C34 -52 34 -14 0 -20", 5, RED)
        + _plate(box(-31, -6, 62, 46, 3))
        + _plate(box(-38, -19, 76, 18, 3))
        + shape(box(-7, -19, 14, 59), RED, 3.5),
        "deal": _handshake(),
        "split": both_sides(at(24, 0, _plate(box(-14, -25, 28, 50, 4)), turn=12))
        + dashes("M0 -42 L0 44", 9, INK, 9, 16)
        + dashes("M0 -42 L0 44", 4, WHITE, 9, 16),
        "trophy": both_sides(_bar("M22 -28 C50 -34 42 2 16 2", 4))
        + _plate(
            "M-25 -38 L25 -38 Q27 8 6 14 L6 26 L22 32 L22 41 L-22 41 L-22 32 L-6 26 L-6 14 "
            "Q-27 8 -25 -38 Z"
        )
        + wash(star(5, 13, 6, 0, -16), WAX),
    }


def _objects() -> dict[str, str]:
    cog = polygon(
        polar(43 if step in (1, 2) else 31, tooth + (-15, -9, 9, 15)[step])
        for tooth in range(0, 360, 45)
        for step in range(4)
    )
    page = shape("M0 -24 Q20 -38 42 -30 L42 28 Q20 22 0 35 Z", PARCHMENT, 4.5) + line(
        "M10 -13 Q20 -19 32 -17 M10 1 Q20 -5 32 -3 M10 15 Q20 9 32 11", 3
    )
    return {
        "log": shape(box(-28, -32, 56, 64), PARCHMENT, 4.5)
        + _bar("M-33 -34 L33 -34 M-33 34 L33 34", 9)
        + line("M-16 -14 L16 -14 M-16 0 L16 0 M-16 14 L4 14", 4),
        "rules": both_sides(page),
        "graph": shape(box(-42, -36, 84, 72, 8), PARCHMENT, 4.5)
        + line("M-30 -6 L-12 -16 L8 14 L30 22", 6, TEAL)
        + line("M-30 20 L-10 2 L4 10 L29 -22", 7, WAX),
        "share": _bar("M26 -28 L-26 0 L26 28", 7)
        + "".join(_plate(oval(x, y, 15)) for x, y in ((26, -28), (-26, 0), (26, 28))),
        "sun": shape(star(12, 47, 31), ORANGE, 3.5) + _plate(oval(0, 0, 25)),
        "hint": _plate("M-12 20 C-12 6 -28 2 -28 -16 C-28 -50 28 -50 28 -16 C28 2 12 6 12 20 Z")
        + shape(box(-12, 22, 24, 19, 6), PARCHMENT, 4.5)
        + line("M-16 -16 Q-15 -28 -4 -30", 4, WHITE),
        "person": _plate("M-36 40 C-36 -4 36 -4 36 40 Z") + _plate(oval(0, -18, 20, 22)),
        "bot": _bar("M0 -20 L0 -34 M-40 8 L40 8", 6)
        + shape(oval(0, -36, 7), RED, 4)
        + _plate(box(-32, -20, 64, 58, 14))
        + both_sides(shape(oval(14, 2, 7), FOAM, 4))
        + line("M-12 23 L12 23", 5),
        "lock": _bar("M-18 0 L-18 -16 C-18 -44 18 -44 18 -16 L18 0", 7, PARCHMENT)
        + _plate(box(-32, -6, 64, 48, 8))
        + wash(oval(0, 12, 7), INK)
        + line("M0 14 L0 28", 6),
        "eye": shape("M-45 0 Q0 -52 45 0 Q0 52 -45 0 Z", WHITE, 4.5)
        + _plate(oval(0, 0, 19))
        + wash(oval(0, 0, 9), INK),
        "gear": _plate(cog) + shape(oval(0, 0, 12), NAVY, 4.5),
        "pad": _plate(
            "M-24 -24 L24 -24 Q40 -24 45 18 Q44 38 28 26 L16 14 L-16 14 L-28 26 Q-44 38 -45 18 "
            "Q-40 -24 -24 -24 Z"
        )
        + line("M-30 -4 L-12 -4 M-21 -13 L-21 5", 5.5)
        + wash(oval(17, 0, 4.6) + oval(27, -9, 4.6), INK),
        "phone": _plate(box(-26, -44, 52, 88, 10))
        + shape(box(-17, -33, 34, 56, 3), NAVY, 3.5)
        + wash(oval(0, 33, 4.2), INK),
        "keyboard": _plate(box(-45, -27, 90, 54, 8))
        + dashes("M-30 -13 L33 -13 M-30 0 L33 0", 7.5, INK, 0.1, 11.9)
        + line("M-20 14 L20 14", 6),
    }


def _signs() -> dict[str, str]:
    chevron = _bar("M-14 -31 L18 0 L-14 31", 14)
    return {
        "pause": both_sides(_plate(box(8, -34, 21, 68, 5))),
        "undo": _bar("M-14 -16 L8 -16 C44 -16 44 32 8 32 L-16 32", 11)
        + _plate("M-43 -16 L-12 -40 L-12 8 Z"),
        "check": _bar("M-32 4 L-11 26 L33 -26", 14, "#6cc07f"),
        "cross": _bar("M-27 -27 L27 27 M27 -27 L-27 27", 14, "#e0604f"),
        "plus": _bar("M-31 0 L31 0 M0 -31 L0 31", 14),
        "minus": _bar("M-31 0 L31 0", 14),
        "left": mirrored(chevron),
        "right": chevron,
    }


def _effects() -> dict[str, str]:
    puffs = [
        oval(x, y, r)
        for x, y, r in (
            (2, -20, 21),
            (-23, -4, 20),
            (25, -2, 19),
            (-11, 19, 19),
            (15, 19, 18),
            (0, 0, 20),
        )
    ]
    spout = (
        "M-36 36 Q-28 16 -45 0 Q-26 -2 -19 16 Q-18 -10 -29 -24 Q-10 -20 -7 2 Q-8 -26 1 -44 "
        "Q11 -24 8 2 Q13 -20 30 -26 Q19 -8 20 16 Q28 0 45 2 Q29 16 36 36 Q0 48 -36 36 Z"
    )
    links = "".join(rod(box(x - 14, -9, 28, 18, 9), 4.5, "#98a0ac", 2) for x in (-36, 0, 36))
    mallet = (
        rod("M0 -10 L0 48", 8, OAK, 2.5)
        + solid(box(-25, -32, 50, 27, 5), OAK, 3)
        + both_sides(rounded(box(13, -34, 7, 31, 2), BRASS))
    )
    points = ((-40, -20), (0, -34), (40, -20))
    return {
        "cannonball": shape(oval(0, 0, 42), blend("slant", IRON, BLACK, "#14121a"), 4)
        + glow(14, -17, 17, 13, WHITE, 0.7),
        "flash": glow(0, 0, 50, 50, DAWN)
        + shape(star(9, 47, 22), ORANGE, 1.5, WAX)
        + at(0, 0, wash(star(7, 34, 16), LANTERN), turn=18)
        + wash(star(6, 19, 10), WHITE),
        "smoke": line("".join(puffs), 3, IRON)
        + "".join(wash(puff, blend("slant", "#ffffff", "#e4e2dd", "#a9abb0")) for puff in puffs),
        "splash": shape(spout, blend("down", WHITE, FOAM, "#5fb0b4"), 2, NAVY)
        + line("M0 32 L1 -10 M-14 34 Q-13 16 -15 8 M14 34 Q13 16 16 6", 2, WHITE)
        + both_sides(shape(oval(38, -18, 3.4, 4.4) + oval(16, -38, 3, 4), FOAM, 1.4, NAVY)),
        "chain": at(0, 0, links, rod("M-27 0 L-9 0 M9 0 L27 0", 5, "#c4cad2", 2), turn=-40),
        "gavel": rounded(box(-44, 32, 46, 12, 4), OAK, 3) + at(-2, -4, mallet, turn=-50),
        "handshake": _handshake(),
        "hostile": _face(RED, "M-26 -20 L-8 -10", "M-18 24 Q0 8 18 24"),
        "wary": _face(LANTERN, "M-26 -13 L-7 -11", "M-16 21 L16 16"),
        "friendly": _face(GREEN, "M-25 -18 Q-17 -25 -8 -20", "M-21 12 Q0 34 21 12"),
        "medal": both_sides(rounded("M4 14 L24 8 L37 42 L25 39 L19 48 Z", WAX, 1.6))
        + shape(star(20, 42, 38, 0, -6), blend("slant", "#fbe6a2", _METAL, BRASS), 1.6)
        + shape(oval(0, -6, 33), blend("down", TEAL, NAVY), 1.6)
        + dashes(oval(0, -6, 30), 1.2, BRASS_LIGHT, 0.1, 3.4),
        "dagger": at(
            0,
            0,
            shape("M-9 -12 L9 -12 L8 30 L0 52 L-8 30 Z", blend("slant", WHITE, "#98a0ac"), 3.5),
            line("M0 -10 L0 34", 2, IRON),
            rod("M0 -16 L0 -38", 9, WAX, 3.5),
            _bar("M-20 -15 L20 -15", 6),
            _plate(oval(0, -43, 7)),
            turn=40,
        ),
        "crown": rounded("M-30 10 C-34 -34 34 -34 30 10 Z", WAX, 3)
        + _plate("M-33 26 L-40 -18 L-18 4 L0 -32 L18 4 L40 -18 L33 26 Z")
        + _plate(box(-36, 22, 72, 14, 5))
        + "".join(shape(oval(x, y, 6), BRASS_LIGHT, 3) for x, y in points)
        + rounded(oval(0, 7, 6, 8), RED)
        + both_sides(rounded(oval(22, 14, 4), GREEN)),
    }


def drawings() -> dict[str, str]:
    icons = _seafaring() | _objects() | _signs()
    return {f"common/icons/{name}": token(parts) for name, parts in icons.items()} | {
        f"seas/effects/{name}": token(parts) for name, parts in _effects().items()
    }
