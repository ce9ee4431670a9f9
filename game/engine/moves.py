"""Moves and their notation: a verb, then names, then numbers."""

import re
import unicodedata

from msgspec import Struct

from game.engine.errors import MalformedMoveError, Phrase
from game.engine.seats import Seat

_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Move(Struct, frozen=True, gc=False, array_like=True):
    """`sail P5 2` is `Move("sail", ("P5",), (2,))`. The seat that makes it is kept apart."""

    verb: str
    names: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.verb, *self.names, *map(str, self.numbers)])


PASS = Move("pass")
CALL = Move("call")
"""Ends the game early, in a game that has this among its asides."""


def parse_move(text: str) -> Move:
    """Read `VERB ARGS…`. Full-width letters, digits and spaces count as their plain forms."""
    words = unicodedata.normalize("NFKC", text).split()
    if not words:
        raise MalformedMoveError(Phrase("the verb is missing", "cause.no_verb"))
    names: list[str] = []
    numbers: list[int] = []
    for word in words[1:]:
        if _NUMBER.fullmatch(word):
            numbers.append(int(word))
        elif numbers:
            english = f"expected a whole number, got '{word}'"
            raise MalformedMoveError(Phrase(english, "cause.not_a_number", word=word))
        else:
            names.append(word)
    return Move(words[0], tuple(names), tuple(numbers))


def parse_seated_move(text: str) -> tuple[Seat, Move]:
    """Read `SEAT VERB ARGS…`."""
    seat, *rest = unicodedata.normalize("NFKC", text).split(maxsplit=1) or [""]
    if not _NUMBER.fullmatch(seat):
        english = "a move starts with a seat number, as in '1 pass'"
        raise MalformedMoveError(Phrase(english, "cause.seat_first"))
    return int(seat), parse_move("".join(rest))


class Form(Struct, frozen=True):
    """How a verb is written, and how many names and numbers it takes (fewest, most)."""

    usage: str
    names: tuple[int, int] = (0, 0)
    numbers: tuple[int, int] = (0, 0)

    def fits(self, names: int, numbers: int) -> bool:
        return (
            self.names[0] <= names <= self.names[1]
            and self.numbers[0] <= numbers <= self.numbers[1]
        )


def check_form(move: Move, forms: dict[str, Form]) -> None:
    form = forms.get(move.verb)
    if form is None:
        known = ", ".join(forms)
        english = f"unknown verb '{move.verb}'; the verbs are {known}"
        raise MalformedMoveError(Phrase(english, "cause.unknown_verb", verb=move.verb, known=known))
    if not form.fits(len(move.names), len(move.numbers)):
        english = f"write it as '{form.usage}'"
        raise MalformedMoveError(Phrase(english, "cause.usage", usage=form.usage))
