"""Three ways to play sensibly: by trade, by piracy, and by dealing in cards."""

from collections.abc import Iterator
from typing import ClassVar

from game.engine.moves import Move
from game.seas.bots.yardsticks.sensible import USUAL_ROLL, Sensible, Styled
from game.seas.rules.cards import Card


class Shipper(Sensible):
    """Races one merchant after another, pays well for more, and fights only to stop a winner."""

    pair_prices: ClassVar = {"merchant": 5, "pirate": 1, "warship": 2}
    asking_price, ransom_paid, ransom_asked = 5, 4, 2

    def will_attack(self, target: Card) -> bool:
        return self.kind(target) == "pirate"

    def habits(self) -> Iterator[Move]:
        yield from self.take(10)
        yield from self.sail_on()
        yield from self.launch_merchant(into_danger=True)
        yield from (move for move, _ in self.raids())
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        if any(map(self.could_win, self.theirs("merchant"))):
            yield from self.launch_one("pirate")
        yield from self.take(3)
        yield from self.sell()
        yield from self.scrap(1.5)


class Privateer(Sensible):
    """Keeps a pirate at sea, robs whatever comes in reach, and lives on ransoms and prizes."""

    pair_prices: ClassVar = {"merchant": 4, "pirate": 3, "warship": 3}
    asking_price, ransom_paid, ransom_asked = 4, 2, 2

    def will_attack(self, target: Card) -> bool:
        return True

    def habits(self) -> Iterator[Move]:
        yield from (move for move, _ in self.raids())
        yield from self.dock()
        yield from self.take(9)
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        yield from self.launch_one("pirate")
        yield from self.sail_on()
        yield from self.launch_merchant(into_danger=False)
        yield from self.sell()
        yield from self.options("refit", "merchant")
        yield from self.take(3)
        yield from self.scrap(3)


class Broker(Sensible):
    """Sells rivals the halves that they lack, scraps the rest, and sails only in safe water."""

    pair_prices: ClassVar = {"merchant": 3, "pirate": 0, "warship": 2}
    asking_price, ransom_paid, ransom_asked = 4, 3, 2

    def will_attack(self, target: Card) -> bool:
        cash = self.view.cash
        return self.kind(target) == "pirate" or cash[self.at_sea[target].owner] >= cash[self.me]

    def habits(self) -> Iterator[Move]:
        yield from self.dock()
        yield from self.take(9)
        yield from (move for move, _ in self.raids())
        yield from (m for m in self.sail_on() if self.is_dangerous(self.at_sea[m.names[0]].at))
        if self.short_by(self.me) > USUAL_ROLL - 2:
            yield from self.sell()
            yield from (m for m in self.take(3) if self.other_half(m.names[0]))
        yield from (m for m in self.sail_on() if not self.is_dangerous(self.landfall(m)))
        yield from self.launch_merchant(into_danger=False)
        if self.theirs("pirate"):
            yield from self.launch_one("warship")
        yield from self.scrap(2.5)


STYLES = {"shipper": Styled(Shipper), "privateer": Styled(Privateer), "broker": Styled(Broker)}
