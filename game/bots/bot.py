"""What a bot is handed, and what it answers."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from msgspec import Struct

from game.engine.chance import derive_seed
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat

R = TypeVar("R")
V = TypeVar("V")


class Situation(Struct, Generic[R, V], frozen=True):
    """All that a bot knows. It keeps no memory of its own, so saves and undo need nothing of it."""

    rules: R
    seat: Seat
    view: V
    seen: tuple[Event, ...]
    legal: Sequence[Move]
    """Empty unless the seat is to act."""
    seed: int
    """The seat's own, the same all game. The dice cannot be worked out from it."""
    character: str

    def rng(self, purpose: str = "") -> random.Random:
        return random.Random(derive_seed(self.seed, len(self.seen), purpose))


class Choice(Struct, frozen=True):
    move: Move
    reason: str = ""
    """Names what weighed most, for a hint to put into words."""
    details: dict[str, Any] = {}


class Bot(Protocol):
    def choose(self, situation: Situation[Any, Any]) -> Choice:
        """One of `situation.legal`."""

    def talk(self, situation: Situation[Any, Any]) -> Move | None:
        """A gift, deal or statement. Asked again after each, so it must fall silent in the end."""


def any_move(legal: Sequence[Move], rng: random.Random) -> Move:
    return legal[int(rng.random() * len(legal))]


def nobody(view: object) -> Sequence[Seat]:
    return ()


@dataclass(frozen=True)
class Roster:
    """One game's bots. Each must survive pickling, since it thinks in another process."""

    bots: Mapping[str, Bot]
    """By name: the three levels, and any styles kept for measuring them against."""
    characters: tuple[str, ...]
    speakers: Callable[[Any], Sequence[Seat]] = nobody
    """From the public view, the seats that might want to talk now, in the order they are heard."""
    random_move: Callable[[Sequence[Move], random.Random], Move] = any_move
    no_character: str = ""
    """What a bot with no character plays as, for a hint or advice. The first, unless given."""
