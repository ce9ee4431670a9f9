"""All that a phone can say. None names the seat that it speaks for: its token decides that."""

from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from game.engine.errors import SaltdeckError

Word: TypeAlias = Annotated[str, Meta(max_length=80)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=1, le=99)]


class RefusedError(SaltdeckError):
    """Nothing was changed. The message is in the phone's language."""


class Join(Struct, frozen=True, forbid_unknown_fields=True):
    code: Word
    language: Word = ""


class _Message(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower, tag_field="do"):
    pass


class Sit(_Message, frozen=True):
    """Claim a free seat, or ask the big screen for any other."""

    seat: SeatNumber
    name: Word = ""


class Watch(_Message, frozen=True):
    name: Word = ""


class Rename(_Message, frozen=True):
    name: Word


class Stand(_Message, frozen=True):
    """Leave the audience, or a seat in the lobby."""


class Withdraw(_Message, frozen=True):
    """Stop waiting for a yes."""


class Resume(_Message, frozen=True):
    """Take the seat back from the bot that is minding it."""


class Speak(_Message, frozen=True):
    language: Word


class Press(_Message, frozen=True):
    option: Word
    question: Word
    """From the snapshot that was on screen. It is spent by a press, so a repeat does nothing."""


class Open(_Message, frozen=True):
    sheet: Word


class Note(_Message, frozen=True):
    note: Word
    value: Word


class Hint(_Message, frozen=True):
    wanted: bool = True


class Guess(_Message, frozen=True):
    riddle: Word
    seats: Annotated[tuple[SeatNumber, ...], Meta(max_length=8)]


Message: TypeAlias = (
    Sit | Watch | Rename | Stand | Withdraw | Resume | Speak | Press | Open | Note | Hint | Guess
)
