"""The blank medals on which achievements are shown: one for each game, and one for any."""

from assets.makers.palette import (
    BRASS,
    BRASS_DARK,
    DEEP,
    INK,
    PARCHMENT,
    RED,
    TEAL,
    VIOLET,
    WAX,
    dim,
    lit,
)
from assets.makers.paths import oval, star
from assets.makers.seas.common import token
from assets.makers.seas.engraving import blend, both_sides, dashes, glow, line, shape


def _medal(field: str, ribbon: str) -> str:
    tail = shape("M8 14 L28 8 L41 43 L29 39 L22 48 Z", blend("down", dim(ribbon), ribbon), 2)
    return token(
        both_sides(tail, line("M19 14 L29 39", 3, PARCHMENT)),
        shape(star(22, 42, 38, 0, -6), blend("slant", lit(BRASS, 0.5), BRASS, dim(BRASS)), 2),
        dashes(oval(0, -6, 35.4), 1.5, BRASS_DARK, 0.1, 4),
        shape(oval(0, -6, 32.5), blend("down", lit(field, 0.15), field, dim(field)), 1.6, INK),
        glow(0, -10, 28, 28, PARCHMENT, 0.35),
    )


def drawings() -> dict[str, str]:
    colours = {"seas": (TEAL, RED), "boat": (DEEP, VIOLET), "any": (WAX, TEAL)}
    return {f"common/medals/{name}": _medal(*pair) for name, pair in colours.items()}
