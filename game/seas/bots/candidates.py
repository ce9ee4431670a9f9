"""A move worth thinking about, with the figure that speaks for it."""

from typing import Any

from msgspec import Struct

from game.bots.bot import Choice
from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.rules.cards import Card

CERTAIN = 1000.0
"""The appeal of a move that wins, which no whim or promise outweighs."""


class Candidate(Struct, gc=False):
    appeal: float
    """Roughly in coins. Only the differences between the candidates for one decision matter."""
    move: Move
    reason: str
    card: Card = ""
    rival: Seat = 0
    figure: float = 0.0
    """Coins, steps or a chance, as the reason needs."""

    def as_choice(self, **more: Any) -> Choice:
        details = {"card": self.card, "rival": self.rival, "figure": self.figure}
        return Choice(self.move, self.reason, details | more)


def appeal(candidate: Candidate) -> float:
    return candidate.appeal
