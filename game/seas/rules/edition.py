"""The cards and options of one game, indexed the ways the rules look them up."""

from game.engine.moves import Move
from game.engine.seats import Seat
from game.seas.rules.cards import Card, SeasCards, SeasOptions, ShipCard


class Edition:
    def __init__(self, cards: SeasCards, options: SeasOptions, players: int) -> None:
        if options.fair_wind:
            cards = cards.with_fair_wind()
        self.cards = cards
        self.options = options
        self.players = players
        self.seats = range(1, players + 1)
        self.order = {card: index for index, card in enumerate(cards.deck)}
        self.ship_of: dict[Card, ShipCard] = {
            card: ship for ship in cards.ships for card in (ship.id, ship.captain.id)
        }
        """The ship that a ship's or a captain's id belongs to."""
        self.captain_of = {ship.id: ship.captain.id for ship in cards.ships}
        self.partner = self.captain_of | {ship.captain.id: ship.id for ship in cards.ships}
        """The other half of each pair."""

        # Made once, because listing moves is the hottest path in a simulation.
        self.move = {
            verb: {card: Move(verb, (card,)) for card in self.order}
            for verb in ("take", "launch", "release", "refit", "auction", "reward")
        }
        self.voyages = {
            ship.id: [Move("sail", (ship.id,), (steps,)) for steps in range(1, ship.reach + 1)]
            for ship in cards.ships
        }
        self._bids: list[Move] = []
        self.fuel_burners = {ship.id for ship in cards.ships if ship.burns_fuel}

    def __reduce__(self) -> tuple[type["Edition"], tuple[SeasCards, SeasOptions, int]]:
        return type(self), (self.cards, self.options, self.players)

    def bids_up_to(self, most: int) -> list[Move]:
        """Every bid from 0 to `most`."""
        if len(self._bids) <= most:
            self._bids = [Move("bid", (), (coins,)) for coins in range(2 * most + 1)]
        return self._bids[: most + 1]

    def seat_after(self, seat: Seat, steps: int = 1) -> Seat:
        return (seat + steps - 1) % self.players + 1

    def in_order(self, cards: list[Card] | tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.order.__getitem__))
