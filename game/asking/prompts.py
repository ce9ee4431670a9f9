"""What a screen is to do next."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from game.engine.moves import Move
from game.engine.seats import Seat


class Waiting(Struct, frozen=True):
    """Events are still to be shown, or the table waits for someone elsewhere."""


class Decision(Struct, frozen=True):
    """A person is to play one of `legal`."""

    seat: Seat
    legal: Sequence[Move]


class Invited(Struct, frozen=True):
    """A person may answer an offer or an accusation out of turn, or decline to."""

    seat: Seat


class HandOff(Struct, frozen=True):
    """A shared screen calls `seat` behind the curtain.

    `seat` is PUBLIC when a resumed game only waits for everyone to gather.
    """

    seat: Seat


class Looking(Struct, frozen=True):
    """Someone is behind a shared screen's curtain with nothing to decide."""

    seat: Seat


class Finished(Struct, frozen=True):
    winners: tuple[Seat, ...]


Prompt: TypeAlias = Waiting | Decision | Invited | HandOff | Looking | Finished
