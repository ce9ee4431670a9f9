"""The 27 captains and both games' bots, each assembled from a one-line description."""

from pathlib import Path
from typing import NamedTuple

from assets.makers.palette import (
    BLACK,
    BLUE,
    BRASS,
    CREAM,
    GOLD,
    GREEN,
    NAVY,
    OAK,
    ORANGE,
    SEPIA,
    TEAL,
    VIOLET,
    WAX,
    WHITE,
)
from assets.makers.paths import oval
from assets.makers.seas import features, hair, outfits
from assets.makers.seas.engraving import at, document, glow, mirrored, rod, rounded
from assets.makers.seas.flags import ADMIRAL_FLAG, Flag, merchant_flag, pirate_flag
from assets.makers.seas.hats import HATS

_SKINS = {
    "fair": "#f4cfae",
    "ruddy": "#eab08a",
    "honey": "#e8bb84",
    "tan": "#cf9560",
    "brown": "#ab6f45",
    "dark": "#855335",
}
_HAIR = {
    "black": "#2f2a30",
    "brown": "#6a4226",
    "red": "#c2562a",
    "blond": "#dfb45a",
    "grey": "#a3a19e",
    "white": "#ece8de",
}


class Sitter(NamedTuple):
    skin: str
    jaw: str
    nose: str
    mood: str
    mouth: str
    hair: str
    style: str
    hat: str
    outfit: str
    beards: str
    extras: str


_BOT_COLOURS = {
    "trader": (ORANGE, TEAL), "pirate": (WAX, WHITE), "lawman": (NAVY, WHITE),
    "gambler": (TEAL, GOLD), "miser": (SEPIA, GREEN), "widow": (VIOLET, BLACK),
}  # fmt: skip
_CASTAWAY_COLOURS = {
    "frank": (BLUE, WHITE), "sly": (VIOLET, GOLD), "wary": (GREEN, SEPIA),
    "hasty": (WAX, GOLD), "meek": (TEAL, CREAM), "stubborn": (NAVY, ORANGE),
}  # fmt: skip


def _cast(table: str) -> dict[str, Sitter]:
    """A table's rows by name. Commas join beards and extras, and a dash stands for none."""
    _heading, *rows = Path(__file__).with_name(table).read_text(encoding="utf-8").splitlines()
    return {name: Sitter(*rest) for name, *rest in map(str.split, rows)}


def _bust(sitter: Sitter, main: str, trim: str, tilt: float) -> str:
    skin, colour, extras = _SKINS[sitter.skin], _HAIR[sitter.hair], sitter.extras.split(",")
    marks = features.marks(skin)
    face = (
        marks["old"] * ("old" in extras),
        features.eyes(sitter.mood, colour, skin, "lashes" in extras),
        features.mouth(sitter.mouth, "paint" in extras),
        *(hair.beard(kind, colour) for kind in sitter.beards.split(",") if kind != "-"),
        features.nose(sitter.nose, skin),
        *(marks[name] for name in extras if name in marks and name != "old"),
    )
    hat = (
        glow(0, -22, 42, 12, "#3a1810", 0.5) + HATS[sitter.hat](main, trim)
        if sitter.hat != "-"
        else ""
    )
    return (
        at(0, 0, hair.behind(sitter.style, colour), turn=tilt)
        + outfits.dress(sitter.outfit, main, trim, skin)
        + at(
            0,
            0,
            features.head(sitter.jaw, skin),
            hair.in_front(sitter.style, colour),
            at(3, 0, *face),
            hat,
            turn=tilt,
        )
        + mirrored(outfits.parrot()) * ("parrot" in extras)
    )


def _captain(sitter: Sitter, flag: Flag, tilt: float) -> str:
    staff = rod("M0 -4 L0 100", 3, OAK) + rounded(oval(0, -6, 4), BRASS, 1.4)
    colours = at(181, 118, at(1, 2, flag.draw(54, 38)), staff, turn=3)
    return document(240, 240, colours, at(112, 110, _bust(sitter, flag.field, flag.mark, tilt)))


def _bots(game: str, table: str, colours: dict[str, tuple[str, str]]) -> dict[str, str]:
    return {
        f"{game}/bots/{name}": document(240, 240, at(120, 110, _bust(sitter, *colours[name], 0)))
        for name, sitter in _cast(table).items()
    }


def drawings() -> dict[str, str]:
    flags = {"W": ADMIRAL_FLAG}
    for number in range(1, 14):
        flags |= {f"M{number}": merchant_flag(number), f"P{number}": pirate_flag(number)}
    captains = {
        f"seas/captains/c{ship}": _captain(sitter, flags[ship], (-4, 3, 0, -2, 4)[i % 5])
        for i, (ship, sitter) in enumerate(_cast("captains.txt").items())
    }
    bots = _bots("seas", "bots.txt", _BOT_COLOURS)
    return captains | bots | _bots("boat", "castaways.txt", _CASTAWAY_COLOURS)
