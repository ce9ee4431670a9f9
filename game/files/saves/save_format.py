"""The lines of a save: a header, then one JSON object for each move, undo, note or sealed answer.

Every line ends in a checksum that carries on from the line before. docs/saves.md has the details.
"""

import re
import zlib
from codecs import BOM_UTF8
from contextlib import suppress
from datetime import date
from functools import cache, reduce
from operator import or_
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from game.engine.chance import Position, Script
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.files.disk import decode_json
from game.files.players import Player
from game.reading.problems import FileError
from game.words.phrases import phrase

FORMAT = 2
SUFFIX = ".saltdeck"
MOST_MEGABYTES = 64
DAILY = "daily"

_START = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"saltdeck"\s*:\s*([0-9]{1,9})')
_SEAL = b',"sum":"%08x"}'
_SEAL_LENGTH = len(_SEAL % 0)


class Occasion(Struct, frozen=True, omit_defaults=True):
    """What a game is being played for, such as a challenge or a daily deal."""

    kind: str
    id: str = ""
    details: dict[str, str | int | bool] = {}

    @property
    def day(self) -> date | None:
        """Of a daily deal."""
        with suppress(ValueError):
            return date.fromisoformat(self.id) if self.kind == DAILY else None
        return None


class Header(Struct, frozen=True, omit_defaults=True):
    saltdeck: int
    id: Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
    """The same in every copy of one game, so that its result is counted once."""
    title: str
    counted: bool
    game: str
    players: tuple[Player, ...]
    seed: int
    script: Script
    options: msgspec.Raw
    cards: msgspec.Raw
    occasion: Occasion | None = None


class Undoable(Struct, frozen=True, array_like=True):
    """A person's move that may yet be taken back."""

    seat: Seat
    entry: int
    secret: bool


class Line(Struct, omit_defaults=True):
    """With a `move`, move number `n`. Without one, the game stands after move `n`."""

    n: Annotated[int, Meta(ge=0)]
    seat: Seat = 0
    move: Move | None = None
    events: Any = ()
    chance: Position = (0, 0, 0, 0)
    notes: dict[str, str] | None = None
    sealed: tuple[Move, ...] | None = None
    """The answers that `seat` has given ahead of its turn, replacing its earlier ones."""
    winners: tuple[Seat, ...] = ()
    minded: bool = False
    """A bot made this move, in a seat that is a person's."""
    stand_ins: tuple[Seat, ...] | None = None
    """The people's seats that a bot minds from here on."""
    undoable: tuple[Undoable, ...] = ()
    """It holds only on the last line, so that a lost line can never lengthen it."""


def seal(record: Header | Line, before: int) -> tuple[bytes, int]:
    """The record's line, and the checksum to carry on from."""
    return seal_json(msgspec.json.encode(record), before)


def seal_json(text: bytes, before: int) -> tuple[bytes, int]:
    total = zlib.crc32(text[:-1], before)
    return text[:-1] + _SEAL % total + b"\n", total


def verify(line: bytes, before: int) -> int | None:
    """The checksum to carry on from, or None if the line is not as it was written."""
    total = zlib.crc32(line[:-_SEAL_LENGTH], before)
    return total if line.endswith(_SEAL % total) else None


def looks_like_save(start: bytes) -> bool:
    return _START.match(start) is not None


def read_header(path: Path, line: bytes) -> tuple[Header, int]:
    """The header and its checksum. Raises FileError."""
    start = _START.match(line)
    if start is None:
        raise FileError(path, None, phrase("cause.not_a_save"), "not_a_save")
    if int(start[1]) > FORMAT:
        cause = phrase("cause.newer_save", format=int(start[1]))
        raise FileError(path, None, cause, "newer")
    line = line.removeprefix(BOM_UTF8).strip()
    header, total = decode_json(line, Header), verify(line, 0)
    if header is None or total is None:
        raise beyond_repair(path, 1, phrase("cause.first_line"))
    return header, total


def beyond_repair(path: Path, line: int, why: str) -> FileError:
    return FileError(path, line, phrase("cause.ruined", why=why), "ruined")


@cache
def line_decoder(events: tuple[type[Event], ...]) -> msgspec.json.Decoder[Line]:
    event: Any = reduce(or_, events)
    typed: Any = msgspec.defstruct("Line", [("events", list[event], [])], bases=(Line,))
    return msgspec.json.Decoder(typed)
