"""An answer or a statement in the making, and the ids of the options that build one."""

from msgspec import Struct

from game.engine.seats import Seat

NOBODY = "nobody"
ANYONE = "anyone"
CONFIRM = "confirm"


def seat_id(seat: Seat) -> str:
    return f"seat.{seat}"


def item_id(index: int) -> str:
    return f"item.{index}"


def is_item(pick: str) -> bool:
    return pick.startswith("item.")


class Speech(Struct, frozen=True):
    seat: Seat
    kind: str | None = None
    seats: tuple[Seat, ...] = ()
    brief: bool = False
    """Among people: only the short phrases for the bots are on offer, and none takes a reason."""


class Draft(Struct, frozen=True):
    picks: tuple[str, ...] = ()
    hunches: tuple[str, ...] = ()
    """Picks that the move does not need, each of which answers one guess."""
    speech: Speech | None = None
    """Of the person who has the floor."""
    hand_raised: bool = False
    """Someone wants to cut in, and is yet to say who they are."""
    interjection: Speech | None = None
