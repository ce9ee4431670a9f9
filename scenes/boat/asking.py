"""What the table offers to press just now: people, item cards and buttons."""

from dataclasses import dataclass, field

from game.engine.seats import Seat
from scenes.stage.focus import Callback
from scenes.stage.skin import Kind

NOBODY = "nobody"
CONFIRM = "confirm"


def seat_id(seat: Seat) -> str:
    return f"seat.{seat}"


def item_id(index: int) -> str:
    return f"item.{index}"


@dataclass(frozen=True, slots=True)
class Option:
    id: str
    action: Callback
    label: str = ""
    why_not: str = ""
    picked: bool = False
    kind: Kind = "plain"
    default: bool = False
    card: str | None = None  # its picture goes beside the label


@dataclass(slots=True)
class Ask:
    line: str  # whose decision it is, and what
    note: str = ""
    seat: Seat | None = None  # whom the line is about
    things: dict[str, Option] = field(default_factory=dict)  # people and items, by control id
    words: list[Option] = field(default_factory=list)  # a grid of things to say
    buttons: list[Option] = field(default_factory=list)
    waiting: bool = False  # nothing is asked of anyone at the screen
    called: bool = False  # the table adds its own button, to hand the screen over

    @property
    def offers_cards(self) -> bool:
        """The words are names of cards, which are too many for the dock."""
        return bool(self.words) and self.words[0].card is not None
