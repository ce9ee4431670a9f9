"""Why a move is not allowed: the rules give a key and values, and this puts them into words."""

from collections.abc import Callable

from msgspec import Struct

from game.engine.errors import IllegalMoveError
from game.engine.seats import Seat
from game.words.catalogue import FALLBACK_LANGUAGE, Catalogue, load_catalogue


class Refusal(Struct, frozen=True):
    key: str
    seat: Seat = 0
    """Fills `{name}`."""
    card: str = ""
    count: int = 0

    def worded(
        self, words: Catalogue, name_of: Callable[[Seat], str], card_name: Callable[[str], str]
    ) -> str:
        name, card = self.seat and name_of(self.seat), self.card and card_name(self.card)
        return words(self.key, name=name, card=card, count=self.count)

    def __str__(self) -> str:
        """For programs, with seats and cards as a move writes them."""
        return self.worded(load_catalogue(FALLBACK_LANGUAGE), "seat {}".format, str)


def raise_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise IllegalMoveError(str(refusal))
