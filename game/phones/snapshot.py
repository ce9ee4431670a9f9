"""All that a phone is sent. It holds no clock and no count, only what the seat may know."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from game.asking.ask import Amount, Option
from game.asking.display import Display, Sheet
from game.asking.guessing import Rank
from game.engine.seats import Seat

State = Literal["join", "ask", "wait", "over"]
Holder = Literal["free", "phone", "screen", "bot"]


class Place(Struct, frozen=True):
    seat: Seat
    name: str
    holder: Holder
    emblem: int


class PlayView(Struct, frozen=True, omit_defaults=True):
    display: Display
    line: str
    note: str = ""
    detail: str = ""
    seat: Seat | None = None
    question: str = ""
    amount: Amount | None = None
    steps: Sequence[Option] = ()
    """The options that change the amount."""
    recent: Sequence[str] = ()
    sheets: dict[str, Sheet] = {}
    """The held ones, and the one that is open."""
    hint: str = ""
    hinted: str | None = None
    """The option to press next, to follow the hint."""
    follows: Sequence[str] = ()
    """Earlier questions of the same half-made move. A tap aimed at one is good for this one."""


class Guessing(Struct, frozen=True):
    riddle: str
    label: str
    count: int
    seats: Sequence[Seat]


class Snapshot(Struct, omit_defaults=True):
    state: State
    language: str
    kit: str
    title: str
    places: Sequence[Place]
    started: bool
    seat: Seat = 0
    name: str = ""
    wants: Seat = 0
    """The seat that this phone has asked the big screen for."""
    refused: bool = False
    """The answer was no."""
    audience: bool = False
    minded: bool = False
    """A bot is playing the seat."""
    paused: bool = False
    play: PlayView | None = None
    guessing: Sequence[Guessing] = ()
    ranking: Sequence[Rank] = ()
