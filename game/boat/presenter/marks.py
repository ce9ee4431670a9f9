"""A person's own marks on the others, which are saved with the game."""

from collections.abc import Mapping, Sequence

from game.boat.rules.cards import SEATS
from game.engine.seats import Seat

CHOSEN_MARKS = ("", "trust", "suspect")
HUNCH = "hunch"


def key_of(seat: Seat) -> str:
    return f"mark.{seat}"


def read(notes: Mapping[str, str]) -> dict[Seat, str]:
    return {seat: notes.get(key_of(seat), "") for seat in SEATS}


def with_hunches(notes: Mapping[str, str], suspects: Sequence[Seat]) -> dict[str, str]:
    """The marks to change. A new hunch replaces the last one, and never a mark made on purpose."""
    changes = {}
    for seat, mark in read(notes).items() if suspects else ():
        wanted = HUNCH if seat in suspects else ""
        if mark in ("", HUNCH) and mark != wanted:
            changes[key_of(seat)] = wanted
    return changes
