"""What ships and cards are worth, in coins, before the position is looked at."""

from functools import lru_cache
from typing import NamedTuple

from game.seas.bots.odds import income
from game.seas.rules.cards import ShipCard
from game.seas.rules.edition import Edition
from game.seas.rules.encounters import duel_chance

LAP = 3.0
"""What the turns spent taking a merchant round the ring could have earned otherwise."""
RAIDER = {"pirate": 2.6, "warship": 1.6}
"""A ready pirate or warship, before its reach and fuel are counted."""
RESTOCKED = {"merchant": 1.9, "pirate": 0.7, "warship": 0.0}
"""What a pair is worth besides where the yard refills itself, so that it is sure of a reward."""
BOUNTY_SHARE = 0.7
"""How much of the bounty a ready warship can count on."""


class Shares(NamedTuple):
    """One card's share of its pair's worth, by where the other half is."""

    rival: float
    yard: float
    deck: float
    discard: float


FULL_DECK = Shares(rival=0.45, yard=0.4, deck=0.22, discard=0.1)
SMALL_DECK = Shares(rival=0.35, yard=0.4, deck=0.33, discard=0.22)


class Prices:
    """Read from the cards' own numbers, so that they hold for any card pack."""

    def __init__(self, edition: Edition) -> None:
        ships, options = edition.cards.ships, edition.options
        self.step = LAP / edition.players
        self.kind = {card: ship.kind for card, ship in edition.ship_of.items()}
        self.income = {ship.id: income(ship.number, ship.rerolls) for ship in ships}
        self.fuel = {ship.id: ship.fuel_chance for ship in ships}
        self.pair = {card: self._pair(ship) for card, ship in edition.ship_of.items()}
        """A ship and its captain together in hand, by either card."""
        extra = {kind: coins * options.restock for kind, coins in RESTOCKED.items()}
        extra["warship"] += BOUNTY_SHARE * options.bounty
        self.ready = {card: pair + extra[self.kind[card]] for card, pair in self.pair.items()}
        """The same, with what the house rules add."""
        self.shares = SMALL_DECK if options.deck_merchants else FULL_DECK

    def _pair(self, ship: ShipCard) -> float:
        if ship.kind == "merchant":
            return self.income[ship.id] - LAP + 1
        return RAIDER[ship.kind] + 0.2 * (ship.reach - 2) - 0.5 * self.fuel[ship.id]


prices_of = lru_cache(maxsize=8)(Prices)
duel_odds = lru_cache(maxsize=1024)(duel_chance)
