"""What a game provides for its review."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from msgspec import Struct

from game.bots.bot import Situation
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat
from game.review.position import Position
from game.words.catalogue import Catalogue


class Fact(NamedTuple):
    """Something that may come of a move, such as the loss of a ship."""

    name: str
    seat: Seat = 0
    card: str = ""


class Outcome(NamedTuple):
    """What came of one move in one imagined world."""

    chance: float
    facts: Mapping[Fact, float]
    """1 for what happened, or an amount."""
    hidden: frozenset[Fact] = frozenset()
    """What was so in that world before the move, which the seat could only guess."""


class Contrast(NamedTuple):
    """A fact's average after each of two moves."""

    fact: Fact
    better: float
    worse: float


class Condition(NamedTuple):
    """Something hidden on which a move's gain depends, and each move's chance where it is so."""

    fact: Fact
    odds: float
    better: float
    worse: float


class Comparison(Struct, frozen=True):
    better: Move
    worse: Move
    better_chance: float
    worse_chance: float
    contrasts: tuple[Contrast, ...]
    """What makes the difference, the weightiest first."""
    condition: Condition | None = None
    """Looked for only where there is no contrast."""


class Stage(NamedTuple):
    """When it was: a catalogue key and its `number`."""

    key: str
    number: int = 0


class Mark(NamedTuple):
    """A big event, by a kind that the game's `GameUI` has a picture for."""

    kind: str
    seat: Seat = 0
    is_foreseen: bool = False
    """The graph counts on it beforehand, so its worth shows only against a pass in its place."""


class Judge(Protocol):
    """It works in another process, so it must survive pickling."""

    worlds: int
    """How many a comparison takes."""
    weights: Mapping[str, float]
    """By name, how much a fact speaks for a move, or against it if below zero."""

    def chances(self, position: Position) -> Mapping[Seat, float]:
        """Every seat's chance of winning, with all cards known."""

    def ends_step(self, event: Event) -> bool:
        """Whether the graph has a point after a move with this event."""

    def mark(self, event: Event) -> Mark | None: ...

    def is_lucky_deal(self, event: Event) -> bool:
        """Whether what a step with this event and no mark does to the chances is all luck."""

    def stage(self, view: Any, events: Sequence[Event] = ()) -> Stage:
        """Of the move that is to be made, and which brings these events."""

    def estimates(self, situation: Situation[Any, Any], played: Move) -> Mapping[Move, float]:
        """A first look at `played` and its rivals. Empty for a decision that cannot be judged."""

    def is_obvious(self, situation: Situation[Any, Any], move: Move) -> bool:
        """Whether it is too plain a move to praise."""

    def outcomes(
        self, situation: Situation[Any, Any], moves: Sequence[Move]
    ) -> Iterator[Sequence[Outcome]]:
        """World by world, what comes of each move with the same cards, dice and rivals."""

    def grounds(self, situation: Situation[Any, Any], comparison: Comparison) -> Any:
        """Whatever else `Commentator.reason` needs that takes time to work out."""


class Commentator(Protocol):
    def move(self, view: Any, move: Move, instead_of: Move) -> str: ...

    def reason(self, view: Any, comparison: Comparison, grounds: Any) -> list[str]:
        """Sentences on why the better move is better. The contrasts are told after them."""

    def contrast(self, contrast: Contrast) -> tuple[str, str, str]:
        """What is measured, and its figures after the better move and the worse."""

    def news(self, events: Sequence[Event]) -> list[str]:
        """A few sentences on one step of the graph."""


@dataclass(frozen=True)
class Reviewer:
    judge: Judge
    commentator: Callable[[Catalogue, Any, Mapping[Seat, str]], Commentator]


def percent(share: float) -> str:
    return f"{share:.0%}"
