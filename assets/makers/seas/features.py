"""The parts of a face. The origin lies between the eyes, and the chin about 56 below it."""

from assets.makers.palette import (
    BLACK,
    BRASS,
    BRASS_LIGHT,
    INK,
    OAK,
    WAX,
    WHITE,
    WOOD,
    dim,
    lit,
    mix,
)
from assets.makers.paths import hatching, oval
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
    wash,
)

# Half-widths at the cheek and the jaw, then the chin's half-width and depth.
_JAWS = {
    "oval": (38, 33, 12, 56),
    "round": (43, 46, 22, 57),
    "square": (38, 41, 24, 58),
    "long": (34, 29, 12, 63),
    "fine": (37, 29, 6, 53),
}
_NOSES = {
    "small": "M3 6 Q5 14 8 18 Q7 23 0 22",
    "straight": "M3 -3 Q5 10 11 19 Q9 25 1 23 Q-5 24 -6 20",
    "hook": "M2 -5 Q17 8 14 25 Q8 29 3 23 Q-4 25 -5 20",
    "broad": "M4 2 Q5 10 9 14 Q17 20 10 23 Q2 28 -5 23 Q-13 21 -7 15",
    "bulb": "M4 2 L6 10 C19 13 14 28 3 27 Q-10 27 -7 16",
}
# How far each eye opens, and the heights of each brow's inner and outer ends.
_MOODS = {
    "calm": ((7, -13, -13), (7, -13, -13)), "keen": ((10, -17, -14), (10, -17, -14)),
    "fierce": ((7, -6, -17), (7, -6, -17)), "sly": ((4, -8, -13), (7, -15, -20)),
    "merry": ((0, -16, -12), (0, -16, -12)), "wink": ((0, -9, -11), (9, -17, -17)),
    "weary": ((5, -17, -9), (5, -17, -9)), "stern": ((5, -8, -12), (5, -8, -12)),
}  # fmt: skip


def head(jaw: str, skin: str) -> str:
    cheek, angle, chin, depth = _JAWS[jaw]
    outline = (
        f"M{-cheek} 0 C-44 -66 44 -66 {cheek} 0 "
        f"C{cheek + 1} 16 {angle + 3} 30 {(angle + chin) / 2 + 4} {depth - 12} "
        f"Q{chin + 3} {depth} 3 {depth} Q{3 - chin} {depth} {-(angle + chin) / 2 - 2} {depth - 12} "
        f"C{-angle - 3} 30 {-cheek - 1} 16 {-cheek} 0 Z"
    )
    shadow = (
        f"M{-cheek} -14 L-26 -30 Q-33 2 -27 14 Q-25 42 3 {depth} Q{3 - chin} {depth} "
        f"{-(angle + chin) / 2 - 2} {depth - 12} C{-angle - 3} 30 {-cheek - 1} 16 {-cheek} 0 Z"
    )
    ear = at(cheek + 1, 8, shape(oval(0, 0, 7, 11), dim(skin, 0.08)), line("M3 -5 Q-1 -2 2 4", 1.2))
    blush = mix(skin, "#e0402f", 0.5)
    return (
        both_sides(ear)
        + wash(outline, blend("slant", lit(skin, 0.3), skin, mix(skin, "#a04a30", 0.25)))
        + wash(shadow, "#7a2f22", 0.2)
        + glow(-20, 19, 14, 10, blush, 0.55)
        + glow(25, 19, 13, 10, blush, 0.55)
        + line(hatching(outline, 3, 0.13), 0.7, dim(skin, 0.7), 0.5)
        + line(outline, 2.5)
    )


def nose(kind: str, skin: str) -> str:
    return (
        glow(-3, 14, 7, 13, dim(skin, 0.5), 0.4)
        + wash(_NOSES[kind], mix(skin, "#e0604a", 0.18))
        + line(_NOSES[kind], 1.7, dim(skin, 0.8))
        + glow(6, 17, 4, 3, WHITE, 0.7)
    )


def eyes(mood: str, hair: str, skin: str, lashes: bool) -> str:
    left, right = _MOODS[mood]
    return mirrored(_eye(*left, -1, hair, skin, lashes)) + _eye(*right, 1, hair, skin, lashes)


def _eye(gape: int, inner: int, outer: int, gaze: int, hair: str, skin: str, lashes: bool) -> str:
    weight, arch = 2.6 if lashes else 6, (inner + outer) / 2 - 4
    brow = shape(
        f"M6 {inner} Q19 {arch} 30 {outer + 2} Q20 {arch - weight} 7 {inner - weight * 0.8} Z",
        dim(hair, 0.15),
        1,
    )
    socket = glow(16, -3, 14, 9, dim(skin, 0.6), 0.35)
    if not gape:
        return (
            socket
            + brow
            + line("M8 2 Q16 -7 25 1 L29 0", 2.6)
            + line("M11 7 Q17 4 24 7", 0.9, INK, 0.5)
        )
    lid, iris = f"M8 1 C10 {-gape} 21 {-gape - 1} 26 -1", min(4.6, gape * 0.3 + 2)
    return (
        socket
        + shape(lid + " Q19 7 8 1 Z", WHITE, 0.9)
        + shape(oval(16.5 + gaze, 1.2 - gape * 0.25, iris), "#5a3a20", 0.8)
        + wash(oval(16.5 + gaze, 1.2 - gape * 0.25, iris * 0.58), "#140c08")
        + line(lid + " L30 -4" * lashes, 2.9 if lashes else 2.3)
        + wash(oval(16.5 + gaze * 2.6, 0.2 - gape * 0.28, 1.2), WHITE)
        + brow
    )


def mouth(kind: str, painted: bool) -> str:
    teeth, tongue = "M-12 33 Q2 37 16 32 L14 37 Q2 41 -10 37 Z", oval(2, 45, 6, 2.6)
    edge = WAX if painted else INK
    grin = shape("M-14 31 Q2 37 18 29 Q14 44 2 44 Q-9 43 -14 31 Z", WHITE, 2, edge) + line(
        "M-6 34 L-5 41 M2 35 L2 43 M10 33 L9 41", 0.7, INK, 0.5
    )
    closed = {
        "smile": "M-11 33 Q2 42 15 32",
        "smirk": "M-9 37 Q5 39 16 31",
        "firm": "M-10 37 Q2 35 14 37",
        "frown": "M-11 40 Q2 31 15 40",
    }
    if kind in closed:
        lips = wash("M-10 35 Q-3 30 2 33 Q7 29 14 34 Q9 43 2 43 Q-5 42 -10 35 Z", "#b5302f")
        return (lips if painted else line("M-3 44 Q2 46 8 43", 1.3, INK, 0.5)) + line(
            closed[kind], 1.5 if painted else 2.2
        )
    return {
        "grin": grin,
        "gold": grin + shape("M2 35 L9 34 L9 41 L2 43 Z", BRASS, 0.8),
        "laugh": shape("M-14 31 Q2 36 18 30 Q15 49 2 49 Q-10 48 -14 31 Z", "#5c1a1a", 2, edge)
        + wash(teeth, WHITE)
        + wash(tongue, "#d8665c"),
        "snarl": shape("M-13 37 Q2 32 16 31 Q20 38 16 42 Q0 39 -12 42 Z", WHITE)
        + line("M-5 36 L-5 40 M2 34 L2 40 M9 33 L9 40", 0.9),
    }[kind]


def marks(skin: str) -> dict[str, str]:
    """Lines of age, scars and trinkets worn on the face, by name."""
    crease = line(
        "M29 3 L34 2 M28 6 L33 8 M11 8 Q18 12 25 7 M13 21 Q21 27 21 37 M0 -24 Q10 -26 19 -23",
        1.1,
        dim(skin, 0.65),
        0.8,
    )
    lens = wash(oval(17, 0, 12), WHITE, 0.22) + rod(oval(17, 0, 12), 1.6, BRASS, 0.7)
    return {
        "old": both_sides(crease),
        "freckles": both_sides(
            dashes("M14 14 L29 13 M16 18 L28 18", 1.6, dim(skin, 0.45), 0.1, 4.5)
        ),
        "scar": line("M-25 -20 L-18 24", 2.2, "#9c3a30")
        + line("M-24 12 L-16 11 M-23 19 L-15 18", 1.2),
        "patch": line("M-38 -24 L38 8", 3)
        + rounded("M5 -8 L30 -2 Q29 14 17 13 Q4 10 5 -8 Z", BLACK),
        "spectacles": both_sides(lens) + line("M-5 -2 Q0 -6 5 -2", 2, BRASS),
        "monocle": lens + dashes("M29 4 Q42 44 30 74", 1.8, BRASS, 1, 2.6),
        "hoop": rod(oval(-44, 25, 7, 8), 2.4, BRASS_LIGHT, 1),
        "pearls": at(
            -4, 0, both_sides(line("M39 17 L39 24"), shape(oval(39, 27, 3.6, 4.6), WHITE, 1.2))
        ),
        "mole": wash(oval(23, 27, 1.6), INK),
        "tattoo": both_sides(
            line("M14 13 Q23 9 30 13 Q33 21 26 22 Q22 19 26 17 M3 48 L3 54", 2, "#1d4f66")
        ),
        "pipe": rod("M10 38 Q24 42 30 52 Q36 58 44 52", 3, WOOD)
        + rounded("M36 38 L53 38 Q55 58 44 58 Q35 57 36 38 Z", OAK)
        + line("M45 32 Q38 24 48 18 Q56 12 50 4", 3, WHITE, 0.75),
    }
