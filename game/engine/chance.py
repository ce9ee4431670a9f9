"""Chance as a function of the seed and a count, so that undo and reload give the same dice."""

from collections.abc import Collection, Sequence
from hashlib import blake2b
from typing import Annotated, TypeAlias, TypeVar

from msgspec import Meta, Struct

from game.engine.errors import BadValueError, ImpossibleChanceError, Phrase
from game.engine.seats import Seat

T = TypeVar("T")

Position: TypeAlias = tuple[int, int, int, int]
"""How many dice, draws, lots and dealing choices have been used."""

_DICE, _DRAWS, _LOTS, _DEAL = range(4)
_MASK = 2**64 - 1


class Script(Struct, frozen=True):
    """Outcomes fixed in advance. Each list is used up before the seed is."""

    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()
    draws: tuple[str, ...] = ()
    lots: tuple[Seat, ...] = ()

    def check(self, cards: Collection[str], seats: Collection[Seat]) -> None:
        """Raises BadValueError for an entry that could never come up, even if none is reached."""
        for index, card in enumerate(self.draws):
            if card not in cards:
                cause = Phrase(f"there is no {card} to be drawn", "cause.no_draw", card=card)
                raise BadValueError(cause, "draws", index)
        for index, seat in enumerate(self.lots):
            if seat not in seats:
                cause = Phrase(f"there is no seat {seat}", "cause.no_seat", seat=seat)
                raise BadValueError(cause, "lots", index)


UNSCRIPTED = Script()


def derive_seed(seed: int, *purpose: object) -> int:
    """A seed that says nothing about the one it came from."""
    return int.from_bytes(blake2b(repr((seed, *purpose)).encode(), digest_size=8).digest()) >> 1


class Chance:
    """Each kind of chance has its own count, so a secret deal never shifts a public roll."""

    __slots__ = ("_base", "script", "strict", "used")

    def __init__(
        self, seed: int, script: Script = UNSCRIPTED, position: Position = (0, 0, 0, 0)
    ) -> None:
        self._base = derive_seed(seed, "chance")
        self.script = script
        self.strict = True
        """Whether a scripted outcome that cannot happen is an error, or left to the seed."""
        self.used = list(position)

    @property
    def position(self) -> Position:
        dice, draws, lots, deal = self.used
        return dice, draws, lots, deal

    def die(self) -> int:
        index = self.used[_DICE]
        rolled = self._below(6, _DICE) + 1
        return self.script.dice[index] if index < len(self.script.dice) else rolled

    def draw(self, pool: Sequence[str]) -> str:
        return self._choose(pool, _DRAWS, self.script.draws, "draws")

    def lot(self, seats: Sequence[Seat]) -> Seat:
        return self._choose(seats, _LOTS, self.script.lots, "lots")

    def pick(self, choices: Sequence[T]) -> T:
        """A choice made while dealing, which scripts leave to the seed."""
        return choices[self._below(len(choices), _DEAL)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        rest = list(items)
        return [rest.pop(self._below(len(rest), _DEAL)) for _ in items]

    def _choose(self, pool: Sequence[T], stream: int, scripted: Sequence[T], key: str) -> T:
        index = self.used[stream]
        chosen = pool[self._below(len(pool), stream)]
        if index < len(scripted):
            if scripted[index] in pool:
                return scripted[index]
            if self.strict:
                number, value = index + 1, scripted[index]
                english = f"entry {number} of {key} is {value}, which cannot be drawn now"
                raise ImpossibleChanceError(
                    Phrase(english, "cause.cannot_draw", number=number, list=key, value=value)
                )
        return chosen

    def _below(self, bound: int, stream: int) -> int:
        # SplitMix64: random.Random cannot jump to its nth value, and is slow to seed.
        count = self.used[stream] = self.used[stream] + 1
        mixed = (self._base + (count * 4 + stream) * 0x9E3779B97F4A7C15) & _MASK
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _MASK
        return (mixed ^ (mixed >> 31)) % bound
