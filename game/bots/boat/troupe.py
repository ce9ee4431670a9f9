"""The bots of The Moral Boat, by name."""

from game.boat.rules import BoatRules
from game.boat.view import BoatView
from game.bots.bot import LEVELS, Choice, Situation, Troupe
from game.engine.moves import Move


class Passenger:
    """Uses every power it has, on anyone but itself and its spouse."""

    def choose(self, situation: Situation[BoatRules, BoatView]) -> Choice:
        own = situation.view.castaways[situation.seat]
        dear = {situation.seat, own.spouse}
        moves = [m for m in situation.legal if m.verb != "pass" and dear.isdisjoint(m.numbers)]
        return Choice(situation.rng().choice(moves or situation.legal))

    def talk(self, situation: Situation[BoatRules, BoatView]) -> Move | None:
        return None


TROUPE = Troupe(
    bots=dict.fromkeys(LEVELS, Passenger()),
    characters=("frank", "sly", "wary", "hasty", "meek", "stubborn"),
    speakers=lambda view: (),
)
