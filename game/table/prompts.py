"""What the table wants the screen to do next."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from game.engine.moves import Move
from game.engine.seats import Seat


class Waiting(Struct, frozen=True):
    """Events are still to be shown, or a bot is thinking. Keep calling `Table.update`."""


class HandOff(Struct, frozen=True):
    """Call `seat` to the screen behind the curtain, then `Table.open`.

    `seat` is PUBLIC when a resumed game only waits for everyone to gather.
    """

    seat: Seat


class Decision(Struct, frozen=True):
    """A person is to `Table.play` one of `legal`."""

    seat: Seat
    legal: Sequence[Move]


class Invited(Struct, frozen=True):
    """A person may answer an offer or an accusation out of turn, or `Table.decline`."""

    seat: Seat


class Looking(Struct, frozen=True):
    """A private screen is open with nothing to decide, until `Table.close`."""

    seat: Seat


class Finished(Struct, frozen=True):
    winners: tuple[Seat, ...]


Prompt: TypeAlias = Waiting | HandOff | Decision | Invited | Looking | Finished
