"""The bots of King of the Sea, by name."""

from game.bots.bot import LEVELS, Choice, Situation, Troupe
from game.engine.moves import Move
from game.seas.rules import SeasRules
from game.seas.view import SeasView

_PREFERENCE = ("hijack", "fire", "duel", "reward", "keep", "launch", "sail", "take", "release")


class Deckhand:
    """Gets ships to sea and sails them."""

    def choose(self, situation: Situation[SeasRules, SeasView]) -> Choice:
        legal = situation.legal
        if legal[0].verb == "bid":
            return Choice(legal[0] if legal[0].numbers[0] < 2 else legal[-1])
        rng = situation.rng()
        for verb in _PREFERENCE:
            if (moves := [move for move in legal if move.verb == verb]) and rng.random() < 0.8:
                return Choice(rng.choice(moves))
        return Choice(rng.choice(legal))

    def talk(self, situation: Situation[SeasRules, SeasView]) -> Move | None:
        return None


TROUPE = Troupe(
    bots=dict.fromkeys(LEVELS, Deckhand()),
    characters=("trader", "pirate", "lawman", "gambler", "miser", "widow"),
    speakers=lambda view: (),
)
