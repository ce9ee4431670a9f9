"""The 27 captains and the six bots, each assembled from a one-line description."""

from typing import NamedTuple

from assets.makers.seas import features, hair, outfits
from assets.makers.seas.flags import ADMIRAL_FLAG, Flag, merchant_flag, pirate_flag
from assets.makers.seas.hats import HATS
from assets.makers.seas.palette import (
    BLACK,
    BRASS,
    GOLD,
    GREEN,
    NAVY,
    OAK,
    SEPIA,
    TEAL,
    VIOLET,
    WAX,
    WHITE,
)
from assets.makers.seas.paths import oval
from assets.makers.seas.pen import at, document, glow, mirrored, rod, rounded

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


# A row holds a Sitter's fields in order; commas join beards and extras, and a dash is none.
_CAPTAINS = """
M1  honey fine   small    keen   grin  black short  straw     vest    -                freckles
M2  fair  fine   small    keen   smile red   braid  headband  vest    -                lashes,freckles
M3  tan   long   broad    merry  smile white bald   straw     robe    sage,droop       old
M4  dark  oval   straight keen   smile black short  wrap      robe    -                lashes,hoop
M5  ruddy square bulb     calm   firm  grey  short  knitted   vest    full,walrus      old,pipe
M6  tan   oval   hook     wink   grin  black short  fez       vest    handlebar        -
M7  honey round  small    merry  smile black short  skullcap  robe    goatee,pencil    -
M8  honey fine   small    sly    smirk black bun    hairpins  robe    -                lashes,paint,pearls
M9  brown oval   straight calm   smile black short  turban    robe    full,handlebar   -
M10 fair  long   hook     weary  smirk white wig    tricorn   coat    -                monocle,old
M11 ruddy round  bulb     keen   laugh blond bob    fur       furs    forked,walrus    -
M12 honey square broad    stern  smile grey  short  official  robe    sage,droop       old
M13 honey oval   small    calm   smile white bun    coronet   furs    -                lashes,paint,old,pearls
P1  fair  fine   small    wink   gold  blond short  bandana   vest    -                freckles
P2  brown fine   small    fierce grin  black wild   headband  vest    -                lashes,hoop
P3  ruddy round  bulb     weary  frown brown short  knitted   vest    stubble          patch,hoop
P4  tan   long   hook     sly    gold  black long   bandana   raider  goatee,pencil    hoop
P5  brown square broad    fierce snarl black bun    -         vest    -                tattoo,hoop
P6  fair  fine   small    sly    smirk red   wild   tricorn   raider  -                lashes,paint,freckles
P7  ruddy square bulb     wink   gold  grey  bald   -         raider  chops            old,parrot,hoop
P8  tan   long   hook     fierce firm  black short  turban    raider  trim,handlebar   scar
P9  dark  square broad    stern  gold  black dreads tricorn   raider  goatee           hoop
P10 fair  oval   straight sly    smirk brown wild   cavalier  coat    goatee,handlebar mole
P11 ruddy round  bulb     fierce laugh red   wild   buccaneer raider  full,walrus      patch
P12 tan   square hook     fierce snarl black wild   buccaneer uniform forked,droop     scar,old
P13 honey fine   small    fierce smirk black long   coronet   raider  -                lashes,paint,patch,pearls
W   ruddy square straight stern  firm  white wig    bicorne   uniform handlebar        old
"""
_BOTS = """
trader  honey round  broad    merry  grin  black short  skullcap  robe    trim,walrus    -
pirate  tan   square bulb     fierce gold  black wild   buccaneer raider  full,walrus    patch,hoop
lawman  dark  square broad    stern  firm  grey  short  tricorn   uniform chops,walrus   -
gambler fair  oval   straight wink   smirk red   short  topper    coat    pencil,goatee  -
miser   fair  long   small    stern  frown white bald   -         furs    chops          old,spectacles
widow   fair  fine   small    sly    smirk grey  long   veil      coat    -              lashes,paint,mole
"""
_BOT_COLOURS = {
    "trader": (GREEN, GOLD), "pirate": (WAX, WHITE), "lawman": (NAVY, WHITE),
    "gambler": (TEAL, GOLD), "miser": (SEPIA, GREEN), "widow": (VIOLET, BLACK),
}  # fmt: skip


def _cast(table: str) -> dict[str, Sitter]:
    return {name: Sitter(*rest) for name, *rest in map(str.split, table.strip().splitlines())}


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


def drawings() -> dict[str, str]:
    flags = {"W": ADMIRAL_FLAG}
    for number in range(1, 14):
        flags |= {f"M{number}": merchant_flag(number), f"P{number}": pirate_flag(number)}
    captains = {
        f"seas/captains/c{ship}": _captain(sitter, flags[ship], (-4, 3, 0, -2, 4)[i % 5])
        for i, (ship, sitter) in enumerate(_cast(_CAPTAINS).items())
    }
    bots = {
        f"seas/bots/{name}": document(240, 240, at(120, 110, _bust(sitter, *_BOT_COLOURS[name], 0)))
        for name, sitter in _cast(_BOTS).items()
    }
    return captains | bots
