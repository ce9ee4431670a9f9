"""Guesses at who is who, and who guessed best."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.engine.seats import Seat

Guesses = Mapping[str, Sequence[Seat]]


class Rank(Struct, frozen=True):
    place: int
    name: str
    right: int
    out_of: int


def ranking(guessers: Sequence[tuple[str, Guesses, Guesses]]) -> list[Rank]:
    """A point for each seat named rightly. Equal scores share a place.

    Each guesser is a name, their guesses, and the solutions that they can score for.
    """
    scores = [
        (
            sum(len({*guesses.get(riddle, ())} & {*seats}) for riddle, seats in solutions.items()),
            name,
            sum(map(len, solutions.values())),
        )
        for name, guesses, solutions in guessers
        if any(guesses.values())
    ]
    return [
        Rank(1 + sum(other > right for other, _, _ in scores), name, right, out_of)
        for right, name, out_of in sorted(scores, key=lambda score: (-score[0], score[1]))
    ]
