"""Three ways to play sensibly: by trade, by piracy, and by dealing in cards."""

from collections.abc import Iterator
from typing import ClassVar

from game.engine.moves import Move
from game.seas.bots.yardsticks.sensible import USUAL_ROLL, Sensible, Styled
from game.seas.rules.cards import Card


class Shipper(Sensible):
    """Races one merchant after another, pays well for more, and robs only to stop a winner."""

    pair_prices: ClassVar = {"merchant": 6, "pirate": 1, "warship": 3}
    asking_price, ransom_paid, ransom_asked = 5, 4, 2

    def will_attack(self, target: Card) -> bool:
        return self.is_worth_sinking(target)

    def habits(self) -> Iterator[Move]:
        yield from self.take(10)
        yield from (move for move, _ in self.raids())
        yield from self.sail_safely()
        yield from self.take(7)
        yield from self.launch_merchant()
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        yield from self.launch_one("pirate")


class Privateer(Sensible):
    """Puts a pirate to sea first, robs any merchant in reach, and lives on tolls and ransoms."""

    pair_prices: ClassVar = {"merchant": 6, "pirate": 2, "warship": 3}
    asking_price, ransom_paid, ransom_asked = 5, 3, 2

    def will_attack(self, target: Card) -> bool:
        return self.kind(target) == "merchant" or self.is_worth_sinking(target)

    def habits(self) -> Iterator[Move]:
        yield from self.take(9)
        yield from self.dock()
        yield from (move for move, _ in self.raids())
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        yield from self.launch_one("pirate")
        yield from self.take(6)
        yield from self.sail_safely()
        yield from self.launch_merchant()


class Broker(Sensible):
    """Corners the halves that rivals lack and sells them dear. It sails with the turns left."""

    pair_prices: ClassVar = {"merchant": 6, "pirate": 1, "warship": 3}
    asking_price, ransom_paid, ransom_asked = 5, 3, 3

    def will_attack(self, target: Card) -> bool:
        cash = self.view.cash
        richer = self.kind(target) == "merchant" and cash[self.at_sea[target].owner] > cash[self.me]
        return richer or self.is_worth_sinking(target)

    def habits(self) -> Iterator[Move]:
        yield from self.take(6)
        yield from self.dock()
        yield from (move for move, _ in self.raids())
        yield from (m for m in self.sail_on() if self.is_dangerous(self.at_sea[m.names[0]].at))
        if self.short_by(self.me) > USUAL_ROLL - 2:
            yield from self.sell()
            yield from self.take(3)
        yield from self.sail_safely()
        yield from self.launch_merchant()
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        yield from self.scrap_junk()
        yield from self.launch_one("pirate")


STYLES = {"shipper": Styled(Shipper), "privateer": Styled(Privateer), "broker": Styled(Broker)}
