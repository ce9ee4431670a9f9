"""A person's own marks on the others, which are saved with the game."""

from collections.abc import Sequence

from game.boat.cards import SEATS
from game.engine.seats import Seat
from game.table.table import Table

CHOSEN_MARKS = ("", "trust", "suspect")
HUNCH = "hunch"


def read(table: Table) -> dict[Seat, str]:
    return {seat: table.notes.get(f"mark.{seat}", "") for seat in SEATS}


def write(table: Table, seat: Seat, mark: str) -> None:
    table.note(f"mark.{seat}", mark)


def note_hunches(table: Table, suspects: Sequence[Seat]) -> None:
    """A new hunch replaces the last one, and never a mark made on purpose."""
    for seat, mark in read(table).items() if suspects else ():
        wanted = HUNCH if seat in suspects else ""
        if mark in ("", HUNCH) and mark != wanted:
            write(table, seat, wanted)
