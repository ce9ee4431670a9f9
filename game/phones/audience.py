"""The audience's guesses, and who guessed best."""

from collections.abc import Mapping, Sequence

from game.engine.seats import Seat
from game.phones.snapshot import Rank

Guesses = Mapping[str, Sequence[Seat]]


def ranking(guessers: Sequence[tuple[str, Guesses]], solutions: Guesses) -> list[Rank]:
    """A point for each seat named rightly. Equal scores share a place."""
    out_of = sum(map(len, solutions.values()))
    scores = [
        (
            sum(len({*guesses.get(riddle, ())} & {*seats}) for riddle, seats in solutions.items()),
            name,
        )
        for name, guesses in guessers
        if any(guesses.values())
    ]
    return [
        Rank(1 + sum(other > right for other, _ in scores), name, right, out_of)
        for right, name in sorted(scores, key=lambda score: (-score[0], score[1]))
    ]
