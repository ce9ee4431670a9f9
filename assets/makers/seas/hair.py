"""Hair and beards, in the coordinates of a face."""

from assets.makers.palette import INK, WAX, dim, lit
from assets.makers.paths import box, hatching, oval
from assets.makers.seas.engraving import at, both_sides, line, rod, rounded, shape, wash

_FULL = "M-41 6 L-35 6 Q-30 28 -15 28 Q-16 50 0 50 Q16 50 15 28 Q28 28 31 6 L36 6 "
_WHISKERS = {
    "full": _FULL
    + "Q44 34 35 48 L37 56 Q28 70 18 72 Q10 82 0 84 Q-10 82 -18 72 Q-32 70 -40 56 L-38 48 "
    "Q-48 34 -41 6 Z",
    "trim": _FULL + "Q39 56 0 68 Q-44 56 -41 6 Z",
    "forked": _FULL
    + "Q48 46 32 68 Q26 92 16 104 Q6 92 0 74 Q-6 92 -18 104 Q-28 90 -35 68 Q-52 46 -41 6 Z",
    "goatee": "M-10 48 Q2 52 13 47 Q15 64 3 80 Q-12 64 -10 48 Z",
    "sage": "M-12 47 Q2 52 15 46 Q20 76 6 96 Q4 106 10 114 Q-16 92 -12 47 Z",
}
_PAIRS = {
    "handlebar": "M0 26 Q10 22 18 29 Q28 34 32 22 Q36 40 20 39 Q8 38 0 31 Z",
    "walrus": "M0 25 Q20 21 27 43 Q10 42 0 34 Z",
    "droop": "M2 27 Q20 24 23 42 Q25 56 21 70 Q18 52 16 40 Q12 32 2 31 Z",
    "pencil": "M2 27 Q12 26 21 31 Q10 32 2 30 Z",
    "chops": "M33 -4 L39 -4 Q48 26 34 44 Q22 40 22 26 Q33 20 33 -4 Z",
}
_BEHIND = {
    "long": "M-40 -30 Q-60 10 -52 40 Q-66 66 -50 92 L50 92 Q66 66 52 40 Q60 10 40 -30 Z",
    "wild": "M-40 -34 Q-66 -14 -56 6 Q-74 18 -60 36 Q-76 54 -56 66 Q-60 86 -36 80 L36 80 "
    "Q60 86 56 66 Q76 54 60 36 Q74 18 56 6 Q66 -14 40 -34 Z",
    "bob": "M-40 -30 Q-58 10 -50 44 Q-30 56 0 44 Q30 56 50 44 Q58 10 40 -30 Z",
    "bun": "M-40 -30 Q-52 0 -40 24 L40 24 Q52 0 40 -30 Q30 -50 20 -54 C34 -96 -34 -96 -20 -54 "
    "Q-30 -50 -40 -30 Z",
}
_PARTED = "M-39 8 C-60 -76 60 -76 39 8 Q34 -20 8 -34 Q-10 -16 -33 -12 Z"
_CROPPED = (
    "M-38 4 C-56 -76 56 -76 38 4 L33 -2 L31 -22 Q20 -24 14 -33 Q8 -24 -4 -24 L0 -32 "
    "Q-16 -22 -31 -24 L-33 -2 Z"
)


def _locks(outline: str, colour: str) -> str:
    strands = line(hatching(outline, 4.2, 0.6, -82), 0.9, dim(colour, 0.6), 0.6)
    return (
        rounded(outline, colour)
        + strands
        + line(hatching(outline, 5.5, 0.35, 97), 0.9, lit(colour, 0.5), 0.55)
    )


def beard(kind: str, colour: str) -> str:
    if kind == "stubble":
        return wash(_FULL + "Q36 52 0 57 Q-40 52 -41 6 Z", colour, 0.25)
    if kind in _PAIRS:
        return at(-3 if kind == "chops" else 2, 0, both_sides(_locks(_PAIRS[kind], colour)))
    return _locks(_WHISKERS[kind], colour)


def behind(style: str, colour: str) -> str:
    return _locks(_BEHIND[style], colour) if style in _BEHIND else ""


def in_front(style: str, colour: str) -> str:
    if style == "bald":
        return both_sides(_locks("M36 2 Q33 -16 36 -28 Q50 -22 46 -12 Q52 -4 42 0 Z", colour))
    if style == "wig":
        curls = (
            rounded(box(33, y, 22, 14, 7), colour) + line(oval(48, y + 7, 2.6), 1)
            for y in (16, 3, -10)
        )
        return _locks(_CROPPED, colour) + both_sides(*curls)
    if style == "dreads":
        ropes = rod("M36 -24 Q52 20 44 62 M40 -24 Q62 14 56 52 M33 -20 Q42 20 36 72", 5.5, colour)
        return _locks(_CROPPED, colour) + both_sides(ropes, shape(box(41, 46, 9, 6), WAX, 1.2))
    if style == "braid":
        plait = (
            rounded(oval(-41 + i % 2 * 3 + i, 22 + i * 11, 9 - i * 0.5, 8), colour, 1.6)
            for i in range(6, -1, -1)
        )
        return (
            line("M-35 92 L-37 106 M-34 92 L-31 105", 3, INK)
            + "".join(plait)
            + _locks(_PARTED, colour)
        )
    return _locks(_CROPPED if style == "short" else _PARTED, colour)
