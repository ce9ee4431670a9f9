"""What can happen in King of the Sea. Only a hidden opening hand is ever secret."""

from typing import Literal, TypeAlias

from game.engine.events import Disclosure, PrivateEvent, PublicEvent
from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Berth, Offer, Outcome, Promise, Question, Reason, Verdict

Ending: TypeAlias = Literal["target", "docked", "round_limit", "stalemate", "called"]


class TableLaid(PublicEvent, frozen=True):
    """`deck` is in card order and includes the cards about to be dealt."""

    turn: Seat
    cash: tuple[int, ...]
    deck: tuple[Card, ...]
    yard: tuple[tuple[Card, ...], ...]
    ships: tuple[tuple[Card, Berth], ...]
    discard: tuple[Card, ...]


class ShipsSetAside(PublicEvent, frozen=True):
    """These ships and captains take no part in the game, and were never in the deck."""

    cards: tuple[Card, ...]


class HandDealt(Disclosure, PrivateEvent, frozen=True):
    cards: tuple[Card, ...]


class HandAnnounced(PublicEvent, frozen=True):
    """What the table sees of a dealt hand: its size, and its cards if hands are open."""

    seat: Seat
    size: int
    shown: tuple[Card, ...]


class TurnPassed(PublicEvent, frozen=True):
    seat: Seat
    rounds: int
    idle: int
    """How many seats in a row have had to pass."""


class Asked(PublicEvent, frozen=True):
    seat: Seat
    question: Question


class Passed(PublicEvent, frozen=True):
    seat: Seat
    on: Literal["turn", "attack", "reward", "bid"]


class BankPaid(PublicEvent, frozen=True):
    """The bank paid `seat`."""

    seat: Seat
    coins: int
    reason: Literal["trade", "scrap", "bounty"]


class FeePaid(PublicEvent, frozen=True):
    """`seat` paid the bank."""

    seat: Seat
    coins: int
    reason: Literal["yard", "fuel", "refit"]


class Gifted(PublicEvent, frozen=True):
    seat: Seat
    to: Seat
    coins: int


class Reshuffled(PublicEvent, frozen=True):
    """The discard went into the deck."""


class Flipped(Disclosure, PublicEvent, frozen=True):
    seat: Seat
    cards: tuple[Card, ...]


class Restocked(Disclosure, PublicEvent, frozen=True):
    """The empty yard was filled, by nobody and for nothing."""

    cards: tuple[Card, ...]


class Split(PublicEvent, frozen=True):
    seat: Seat
    pile: int
    """Its index in the yard, where `left` and `right` take its place."""
    left: tuple[Card, ...]
    right: tuple[Card, ...]


class Taken(PublicEvent, frozen=True):
    seat: Seat
    card: Card
    as_reward: bool


class Launched(PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    captain: Card
    sea: Seat
    was_hidden: bool

    @property
    def discloses(self) -> bool:
        return self.was_hidden


class Sailed(PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    steps: int
    sea: Seat


class Rolled(Disclosure, PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    dice: tuple[int, int]
    purpose: Literal["fuel", "trade"]


class Duelled(Disclosure, PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    defender: Seat
    target: Card
    rolls: tuple[tuple[int, int], ...]
    """The attacker's die and the defender's. All but the last pair were ties."""
    winner: Card


class Captured(PublicEvent, frozen=True):
    """`target` went into the loot of `seat`, taken by `ship`."""

    seat: Seat
    ship: Card
    target: Card
    owner: Seat
    by: Literal["hijack", "duel"]


class Sunk(PublicEvent, frozen=True):
    """The warship `ship` of `seat` fired on `target`."""

    seat: Seat
    ship: Card
    target: Card
    captain: Card
    owner: Seat


class Retired(PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    captain: Card


class Released(PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    owner: Seat


class Refitted(PublicEvent, frozen=True):
    seat: Seat
    ship: Card
    captain: Card
    owner: Seat


class AuctionOpened(PublicEvent, frozen=True):
    seat: Seat
    card: Card
    was_hidden: bool

    @property
    def discloses(self) -> bool:
        return self.was_hidden


class BidMade(PublicEvent, frozen=True):
    seat: Seat
    coins: int


class Sold(PublicEvent, frozen=True):
    seat: Seat
    card: Card
    buyer: Seat
    coins: int


class Scrapped(PublicEvent, frozen=True):
    """Nobody outbid the seller, so the card was discarded."""

    seat: Seat
    card: Card


class Offered(PublicEvent, frozen=True):
    offer: Offer
    counters: int | None = None
    """The number of the offer that this one answers and replaces."""


class OfferClosed(PublicEvent, frozen=True):
    offer: Offer
    how: Literal["accepted", "refused", "withdrawn", "lapsed"]


class Explained(PublicEvent, frozen=True):
    """What `seat` said in answering `to`. `offer` is the one answered, or else the counter."""

    seat: Seat
    to: Seat
    offer: Offer
    verdict: Verdict
    reason: Reason | None


class Promised(PublicEvent, frozen=True):
    promise: Promise


class PromiseSettled(PublicEvent, frozen=True):
    promise: Promise
    outcome: Outcome


class ChaseBegan(PublicEvent, frozen=True):
    """`ship` is one move from home, where a roll of `needs` or more wins `seat` the game."""

    seat: Seat
    ship: Card
    needs: int


class ChaseEnded(PublicEvent, frozen=True):
    """`ship` is no longer about to win."""

    ship: Card


class GameEnded(PublicEvent, frozen=True):
    winners: tuple[Seat, ...]
    ending: Ending
