"""A move in the making: what has been picked up, and any dialog that is open."""

from msgspec import Struct

from game.asking.presenter import Play
from game.engine.seats import Seat
from game.seas.rules.cards import Card
from game.seas.rules.pieces import Favour, Offer, Terms


class Gift(Struct, frozen=True):
    payers: tuple[Seat, ...]
    """Those who may be holding the device."""
    payer: Seat
    paid: Seat
    coins: int = 1


class Deal(Struct, frozen=True):
    proposers: tuple[Seat, ...]
    proposer: Seat
    other: Seat
    coins: int
    paying: bool = True
    favour: Favour = "release"
    card: Card | None = None
    brief: bool = False
    """It began at a ship, so only its price is in question."""

    @property
    def terms(self) -> Terms:
        assert self.card is not None
        return Terms(self.favour, self.card, *self.parties, self.coins)

    @property
    def parties(self) -> tuple[Seat, Seat]:
        """The payer and the promiser."""
        return (self.proposer, self.other) if self.paying else (self.other, self.proposer)


class Counter(Struct, frozen=True):
    offer: Offer
    coins: int


class Decisive(Struct, frozen=True):
    """A payment that would hand `paid` the game, and waits for a second thought."""

    play: Play
    paid: Seat
    coins: int


class Draft(Struct, frozen=True):
    chosen: Card | None = None
    parted: tuple[Card, ...] = ()
    """The cards lifted out of a pile, to split it."""
    bid: int = 0
    dialog: Gift | Deal | Counter | None = None
    decisive: Decisive | None = None
