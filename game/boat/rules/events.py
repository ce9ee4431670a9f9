"""What can happen in The Moral Boat.

Whether a public event happens never depends on a secret, except as the rules announce it.
"""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.boat.rules.cards import Fate, Identity, Item, Plot, Relation
from game.engine.events import Disclosure, PrivateEvent, PublicEvent, SealedEvent
from game.engine.seats import Seat

Step: TypeAlias = Literal[
    "night1",
    "talk1",
    "vote1",
    "night2",
    "morning",
    "talk2",
    "vote2",
    "pick",
    "theft",
    "talk3",
    "showdown",
    "last_act",
    "end",
]
Sides: TypeAlias = Literal["church", "couple", "alone"]
Ending: TypeAlias = Literal[
    "avenger",
    "church_missionary",
    "church_bible",
    "couple_pregnant",
    "couple_fortune",
    "couple_loyal",
    "others",
    "wolf",
    "last_alive",
    "wolf_outlasted",
    "survivors",
]


class Boarded(PublicEvent, frozen=True):
    old_man: Seat


class CardsDealt(Disclosure, PrivateEvent, frozen=True):
    identity: Identity
    relation: Relation
    plot: Plot | None
    fate: Fate
    spouse: Seat | None


class StepBegan(PublicEvent, frozen=True):
    step: Step


class Asked(PublicEvent, frozen=True):
    seat: Seat
    again: bool = False
    """True for the summing-up of a talk, and for the second move of `vote2`."""


class LotDrawn(Disclosure, PublicEvent, frozen=True):
    """`seat` is to sum up."""

    seat: Seat


class Grounds(Struct, frozen=True):
    """What in the public record bears a reason out. `rules/evidence.py` lists the forms."""

    form: str
    about: Seat
    seats: tuple[Seat, ...] = ()
    cards: tuple[str, ...] = ()
    count: int = 0
    vote: int = 0
    """The first or the second, where it matters."""


class Said(PublicEvent, frozen=True):
    """A statement, true or not. `game.boat.talk` lists the kinds."""

    seat: Seat
    step: Step
    kind: str
    names: tuple[str, ...]
    seats: tuple[Seat, ...]
    day: int = 0
    closing: bool = False
    """Said by the seat that sums up, while it does."""
    stressed: bool = False
    """Said with the speaker's tell."""
    grounds: Grounds | None = None
    baseless: bool = False
    """Everyone can see that it is false: an impossible claim, or a citation without grounds."""
    wordings: tuple[int, int] = (0, 0)
    restated: bool = False
    """A summing-up that repeats the speaker's own call, with no other call between, or an
    answer to "why" that repeats the reason already given."""


class Inspected(Disclosure, PrivateEvent, frozen=True):
    target: Seat
    step: Step
    identity: Identity
    relation: Relation | None = None
    plot: Plot | None = None
    disciple: bool | None = None


class ClueFound(Disclosure, PrivateEvent, frozen=True):
    """With the `clues` option. Only the killer and the avenger lie awake."""

    target: Seat
    awake: bool

    @property
    def sleep(self) -> Literal["awake", "asleep"]:
        return "awake" if self.awake else "asleep"


class Voted(PrivateEvent, frozen=True):
    targets: tuple[Seat, ...]


class VotesCounted(SealedEvent, frozen=True):
    tally: tuple[int, ...]
    by_count: tuple[Seat, ...]
    by_default: tuple[Seat, ...]


class ChosenTold(Disclosure, PrivateEvent, frozen=True):
    """The missionary learns who is to go overboard."""

    chosen: Seat


class RescueTried(PrivateEvent, frozen=True):
    target: Seat


class Converted(PrivateEvent, frozen=True):
    """The missionary's rescue worked."""

    disciple: Seat


class Saved(Disclosure, PrivateEvent, frozen=True):
    by: Seat


class EscapeSpent(Disclosure, PrivateEvent, frozen=True):
    pass


class VestHeld(PrivateEvent, frozen=True):
    """The seat's vest stopped a shot."""


class SidesFixed(SealedEvent, frozen=True):
    sides: Sides
    pair: tuple[Seat, ...]
    """The church or the couple."""


class Dawned(Disclosure, PublicEvent, frozen=True):
    number: int
    dead: tuple[Seat, ...]
    tally: tuple[int, ...] | None
    """Votes against each seat, with the `open_tally` option."""


class Searched(Disclosure, PrivateEvent, frozen=True):
    targets: tuple[Seat, ...]
    found: bool


class SearchDenied(Disclosure, PrivateEvent, frozen=True):
    """A house rule leaves the dying avenger no search, and so with their side."""

    cause: Literal["suicide", "killer_dead"]


class Swapped(PrivateEvent, frozen=True):
    target: Seat


class IdentityChanged(Disclosure, PrivateEvent, frozen=True):
    identity: Identity


class OldManMoved(Disclosure, PublicEvent, frozen=True):
    seat: Seat


class LastActEnded(PublicEvent, frozen=True):
    seat: Seat


class DayBegan(PublicEvent, frozen=True):
    """A day on the island. Every item is back in the pool."""

    day: int


class ItemsDealt(Disclosure, PrivateEvent, frozen=True):
    items: tuple[Item, ...]


class ItemsKept(PrivateEvent, frozen=True):
    items: tuple[Item, ...]


class TheftPlanned(PrivateEvent, frozen=True):
    target: Seat


class Stole(Disclosure, PrivateEvent, frozen=True):
    target: Seat
    item: Item


class Robbed(Disclosure, PrivateEvent, frozen=True):
    item: Item


class Attacked(Disclosure, PublicEvent, frozen=True):
    seat: Seat
    item: Item
    target: Seat
    died: bool


class AmnesiaUsed(Disclosure, PublicEvent, frozen=True):
    seat: Seat


class Judged(SealedEvent, frozen=True):
    """Which rule decided the game."""

    ending: Ending


class GameEnded(PublicEvent, frozen=True):
    winners: tuple[Seat, ...]
