"""Everything about a game of King of the Sea at one moment. Only `evolve` writes to it."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.events import Ending, PromiseSettled
from game.seas.rules.pieces import Auction, Berth, Offer, Promise, Question


class SeasState(Struct):
    cash: dict[Seat, int]
    hands: dict[Seat, list[Card]]
    deck: list[Card] = []
    """In no meaningful order: a draw picks from it by chance."""
    discard: list[Card] = []
    yard: list[tuple[Card, ...]] = []
    ships: dict[Card, Berth] = {}
    unseen: set[Card] = set()
    """Cards in hands that only their holder has seen."""
    turn: Seat = 1
    to_act: Seat | None = 1
    question: Question | None = None
    turns: int = 0
    rounds: int = 0
    idle: int = 0
    offers_made: int = 0
    offers: tuple[Offer, ...] = ()
    promises: tuple[Promise, ...] = ()
    settled: tuple[PromiseSettled, ...] = ()
    winners: tuple[Seat, ...] = ()
    ending: Ending | None = None
    set_aside: tuple[Card, ...] = ()
    chased: tuple[Card, ...] = ()
    """The merchants that the table has been told are about to win."""
    counter_offer: int = 0
    """The number of the latest counter."""
    final_offer: int = 0
    """The number of the latest counter that was called final."""

    def clone(self) -> "SeasState":
        twin = replace(self)
        twin.cash = self.cash.copy()
        twin.hands = {seat: hand.copy() for seat, hand in self.hands.items()}
        twin.deck = self.deck.copy()
        twin.discard = self.discard.copy()
        twin.yard = self.yard.copy()
        twin.ships = self.ships.copy()
        twin.unseen = self.unseen.copy()
        return twin

    def spendable(self, seat: Seat) -> int:
        """Cash, less what stands as the highest bid in another player's auction."""
        asked = self.question
        if isinstance(asked, Auction) and asked.bidder == seat != asked.seller:
            return self.cash[seat] - asked.bid
        return self.cash[seat]
