"""Small immutable values shared by state, events and views."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.engine.seats import Seat
from game.seas.rules.cards import Card


class Berth(Struct, frozen=True, gc=False):
    """Where a launched ship is: in the sea of seat `at`, or in its loot if `captured`."""

    owner: Seat
    at: Seat
    captured: bool = False


class _Question(Struct, frozen=True, gc=False, tag=True, tag_field="question"):
    pass


class Docking(_Question, frozen=True):
    ship: Card
    total: int
    rerolls_left: int


class Encounter(_Question, frozen=True):
    ship: Card
    verb: Literal["duel", "hijack", "fire"]
    targets: tuple[Card, ...]


class Reward(_Question, frozen=True):
    pass


class Auction(_Question, frozen=True):
    seller: Seat
    card: Card
    bid: int = 0
    bidder: Seat | None = None
    """None until the seller has opened."""


Question: TypeAlias = Docking | Encounter | Reward | Auction

Favour: TypeAlias = Literal["release", "spare", "attack", "auction"]
Outcome: TypeAlias = Literal["kept", "broken", "void"]
Verdict: TypeAlias = Literal["yes", "no", "price", "final"]
"""An answer to an offer. The last two are counters."""
Reason: TypeAlias = Literal[
    "fair",
    "little",
    "dear",
    "closer",
    "unmoved",
    "enough",
    "leader",
    "wins",
    "cheated",
    "liar",
    "crossed",
    "robbed",
    "helped",
    "kept",
    "promised",
    "unable",
    "short",
    "poor",
    "paid",
    "harmless",
    "useless",
]


class Terms(Struct, frozen=True, gc=False):
    """`payer` gives `coins` now, and `promiser` promises to do `favour` with `card`."""

    favour: Favour
    card: Card
    payer: Seat
    promiser: Seat
    coins: int

    def other_than(self, party: Seat) -> Seat:
        return self.promiser if party == self.payer else self.payer


class Offer(Struct, frozen=True, gc=False):
    number: int
    proposer: Seat
    terms: Terms

    @property
    def recipient(self) -> Seat:
        return self.terms.other_than(self.proposer)


class Promise(Struct, frozen=True, gc=False):
    number: int
    terms: Terms
    turns_left: int
    """It falls due when this many of the promiser's turns have ended."""
