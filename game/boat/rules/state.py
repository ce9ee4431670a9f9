"""Everything about a game of The Moral Boat at one moment. Only `evolve` writes to it."""

from msgspec import Struct
from msgspec.structs import replace

from game.boat.rules.cards import SEATS, Fate, Identity
from game.boat.rules.castaway import Castaway
from game.boat.rules.events import Attacked, Dawned, Ending, Said, Sides, Step
from game.engine.seats import Seat


class BoatState(Struct):
    castaways: dict[Seat, Castaway] = {}
    old_man: Seat = 0
    alive: tuple[Seat, ...] = SEATS
    step: Step = "night1"
    to_act: Seat | None = 1
    again: bool = False
    turns: int = 0
    dying: tuple[Seat, ...] = ()
    """Seats whose last act is still to come."""
    dawns: tuple[Dawned, ...] = ()
    day: int = 0
    attacks: tuple[Attacked, ...] = ()
    amnesia: bool = False
    statements: tuple[Said, ...] = ()
    speech_start: int = 0
    """How many statements had been made when the present speaker was asked."""
    chosen: tuple[Seat, ...] = ()
    tally: tuple[int, ...] = ()
    inspection_spent: bool = False
    sides: Sides | None = None
    pair: tuple[Seat, ...] = ()
    winners: tuple[Seat, ...] = ()
    ending: Ending | None = None

    def clone(self) -> "BoatState":
        return replace(self, castaways={seat: replace(own) for seat, own in self.castaways.items()})

    def holder(self, identity: Identity) -> Seat:
        return next(seat for seat, own in self.castaways.items() if own.identity == identity)

    def fate_in_force(self, seat: Seat) -> Fate:
        return "blank" if self.amnesia else self.castaways[seat].fate
