"""Who sits in a seat, as saves record it."""

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

LEVELS = ("easy", "normal", "hard")
LONGEST_NAME = 16
EMBLEMS = range(1, 7)
PROFILE_ID = "[0-9a-f]{16}"
ProfileId = Annotated[str, Meta(pattern=rf"^({PROFILE_ID})?\Z")]
NO_PROFILE = "0" * 16
"""For someone who took over from a bot and gave no name. Their games join no record."""


class Player(Struct, frozen=True):
    name: str
    level: str | None = None
    """`easy`, `normal` or `hard` for a bot, and None for a person."""
    character: str = ""
    """A bot's face and temperament."""
    wins: int = 0
    """Games won so far in this series."""
    emblem: int = 0
    """With it goes a colour. 0 is the one with the seat's own number."""
    profile: ProfileId = ""
    """Whose seat it is. Empty for a bot, and for a person who is known by name alone."""

    @property
    def is_person(self) -> bool:
        return self.level is None


def share_emblems(wanted: Iterable[int]) -> tuple[int, ...]:
    """By seat, no two alike. Whoever cannot have theirs gets the seat's own, or a free one."""
    seats = dict(enumerate(wanted, 1))
    given: dict[int, int] = {}
    for wishes in seats, {seat: seat for seat in seats}:
        for seat, emblem in wishes.items():
            if seat not in given and emblem in EMBLEMS and emblem not in given.values():
                given[seat] = emblem
    free = (emblem for emblem in EMBLEMS if emblem not in given.values())
    return tuple(given.get(seat) or next(free, 1) for seat in seats)


def emblems_of(players: Iterable[Player]) -> tuple[int, ...]:
    return share_emblems(player.emblem for player in players)


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    return unicodedata.normalize("NFKC", name).casefold()
