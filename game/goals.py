"""What a challenge may ask of a player. Each game supplies its own conditions, by name."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from game.engine.events import Event
from game.engine.match import AnyMatch
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.words.catalogue import Catalogue

E = TypeVar("E", bound=Event)


class Facts(Struct, frozen=True):
    """What the player's seat knows, so that no verdict gives a secret away. At the end, all."""

    rules: Any
    seat: Seat
    view: Any
    opening: Sequence[Event]
    """The deal and the moves that were made for the player."""
    events: Sequence[Event]
    """All that has happened since."""
    winners: tuple[Seat, ...]

    def every(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    def own(self, kind: type[E]) -> list[E]:
        """Those of the player's seat."""
        return [event for event in self.every(kind) if getattr(event, "seat", 0) == self.seat]


class Standing(Struct, frozen=True):
    holds: bool
    """Whether it would count if the challenge ended now."""
    lost: bool = False
    """Whether it can never hold from here on."""
    tally: tuple[int, int] | None = None
    """So many of so many, for a condition that counts."""


class Wording(Struct, frozen=True):
    words: Catalogue
    rules: Any
    names: Mapping[Seat, str]


@dataclass(frozen=True)
class Condition:
    value: Any
    """The type of what a file writes after the condition's name."""
    judge: Callable[[Any, Facts], Standing]
    describe: Callable[[Any, Wording], str]
    """A short order with no full stop: "Sink 2 pirates"."""
    check: Callable[[Any, AnyRules], None] = lambda value, rules: None
    """Raises BadValueError for a value that these rules make no sense of."""


@dataclass(frozen=True)
class Goals:
    conditions: Mapping[str, Condition]
    unplanned: frozenset[str] = frozenset()
    """Verbs that answer the dice or a rival, and so are no part of a solution's plan."""
    check_question: Callable[[Mapping[str, Any], AnyMatch], None] | None = None
    """From a challenge's `question`, and the match after all its moves.

    Raises BadValueError unless it has exactly one answer. None if the game asks no questions.
    """
    try_question: Callable[[Mapping[str, Any], AnyMatch, int], Iterator[bool]] | None = None
    """From the same and a seed: whether a bot finds the answer, try after try."""
    check_puzzle: Callable[[Mapping[str, Any], AnyMatch, Seat, int], None] | None = None
    """From a puzzle's `goal`, the match after its solution, the player's seat and `opening`.

    Raises BadValueError unless that is the only sure way to win. None if it has no puzzles.
    """
    is_played_out: bool = False
    """The verdict waits for the end of the game, since this one cannot be called early."""


def at_least(key: str, count: Callable[[Facts], int]) -> Condition:
    """Its words are at `key`, with a `count`."""

    def judge(wanted: int, facts: Facts) -> Standing:
        reached = count(facts)
        return Standing(reached >= wanted, tally=(reached, wanted))

    return Condition(
        Annotated[int, Meta(ge=1, le=10_000)],
        judge,
        lambda wanted, wording: wording.words(key, count=wanted),
    )


def at_most(key: str, key_for_none: str, count: Callable[[Facts], int]) -> Condition:
    """For a count that never falls."""

    def judge(most: int, facts: Facts) -> Standing:
        reached = count(facts)
        return Standing(reached <= most, reached > most, (reached, most) if most else None)

    return Condition(
        Annotated[int, Meta(ge=0, le=10_000)],
        judge,
        lambda most, wording: wording.words(key if most else key_for_none, count=most),
    )


def whether(key: str, judge: Callable[[Facts], Standing]) -> Condition:
    """A condition that is written `NAME: true`."""
    return Condition(bool, lambda _, facts: judge(facts), lambda _, wording: wording.words(key))


WIN = whether("goal.win", lambda facts: Standing(facts.seat in facts.winners))
