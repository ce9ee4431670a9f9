"""Who sits in a seat, as saves record it."""

import unicodedata

from msgspec import Struct

LEVELS = ("easy", "normal", "hard")
LONGEST_NAME = 16


class Player(Struct, frozen=True):
    name: str
    level: str | None = None
    """`easy`, `normal` or `hard` for a bot, and None for a person."""
    character: str = ""
    """A bot's face and temperament."""
    wins: int = 0
    """Games won so far in this series."""

    @property
    def is_person(self) -> bool:
        return self.level is None


def name_key(name: str) -> str:
    """Equal for names that people would take for the same."""
    return unicodedata.normalize("NFKC", name).casefold()
