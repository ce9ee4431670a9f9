"""Which characters the game can draw, for code that has no font open."""

import json
import unicodedata
from bisect import bisect_right
from functools import cache
from typing import Literal

from game.paths import ASSETS

Family = Literal["main", "fallback", "display"]

COVERAGE = ASSETS / "lettering.json"
"""For each font, the code points at which it starts and stops having glyphs, in turn."""


def covers(family: Family, character: str) -> bool:
    return bisect_right(_edges()[family], ord(character)) % 2 == 1


def can_draw(character: str) -> bool:
    """False for what would be an empty box, and for control and zero-width characters."""
    return covers("main", character) or covers("fallback", character)


def undrawable(text: str) -> str:
    """Each character of the text that would be an empty box, once and in order."""
    visible = (c for c in dict.fromkeys(text) if not is_invisible(c))
    return "".join(c for c in visible if not can_draw(c))


def only_drawable(text: str) -> str:
    """What is kept of a typed name. Accents are joined to their letters where Unicode can."""
    return "".join(filter(can_draw, unicodedata.normalize("NFC", text)))


def is_invisible(character: str) -> bool:
    """Control and formatting characters, which the renderer refuses."""
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")


@cache
def _edges() -> dict[Family, list[int]]:
    edges: dict[Family, list[int]] = json.loads(COVERAGE.read_bytes())
    return edges
