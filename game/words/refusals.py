"""Why a move is not allowed: the rules give a key and values, and this puts them into words."""

from collections.abc import Callable

from msgspec import Struct

from game.engine.errors import IllegalMoveError, Phrase
from game.engine.seats import Seat
from game.words.catalogue import Catalogue
from game.words.phrases import phrase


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

    def as_phrase(self) -> Phrase:
        """For programs and scenario files, with seats and cards as a move writes them."""
        name = self.seat and phrase("cause.seat", seat=self.seat)
        return phrase(self.key, name=name, card=self.card, count=self.count)

    def __str__(self) -> str:
        return str(self.as_phrase())


def raise_if(refusal: Refusal | None) -> None:
    if refusal is not None:
        raise IllegalMoveError(refusal.as_phrase())
