"""What a game must provide to be hosted."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol, Self, TypeAlias, TypeVar

from msgspec import Struct

from game.engine.chance import Chance
from game.engine.events import Event, Evolver
from game.engine.moves import Move
from game.engine.seats import Seat

Events: TypeAlias = Iterator[Event]
"""Each event is applied before the next is asked for, so a rule always reads current state."""


class State(Protocol):
    to_act: Seat | None
    winners: tuple[Seat, ...]
    turns: int

    def clone(self) -> Self: ...


class Invitation(Struct, frozen=True):
    """A moment at which `seat` should get a word in before play goes on."""

    seat: Seat
    occasion: str
    """The same for as long as the moment lasts, so that nobody is invited twice."""
    refusal: Move | None = None
    """The move that says no, where an answer is owed."""
    at_once: bool = False
    """The bots say no more until a person has had this word."""


S = TypeVar("S", bound=State)
V_co = TypeVar("V_co", covariant=True)


class Rules(Protocol[S, V_co]):
    """One game with its cards and options. It holds no secret, so bots and scenes may have it."""

    game: str
    players: int
    evolve: Evolver[S]
    asides: frozenset[str]
    """Verbs that need no turn and are not listed by `legal_moves`: gifts and table talk."""

    secret_moves: bool
    """Whether a private decision stays secret once it is made."""

    @property
    def has_secrets(self) -> bool: ...

    @property
    def cards(self) -> Struct: ...

    @property
    def options(self) -> Struct: ...

    def blank_state(self) -> S: ...

    def begin(self, state: S, chance: Chance, setup: Any) -> Events:
        """Deal, or lay out `setup`."""

    def legal_moves(self, state: S) -> Sequence[Move]:
        """Every move of `state.to_act`, each once."""

    def as_listed(self, state: S, move: Move) -> Move:
        """The move as `legal_moves` would spell it. Raises MalformedMoveError."""

    def check_aside(self, state: S, seat: Seat, move: Move) -> None:
        """Raises IllegalMoveError unless `seat` may give or say this now."""

    def why_not(self, state: S, move: Move) -> str:
        """Why `state.to_act` may not make a move that is not listed."""

    def decide(self, state: S, seat: Seat, move: Move, chance: Chance) -> Events:
        """What a legal move brings about. It never writes to the state."""

    def view(self, state: S, viewer: Seat) -> V_co:
        """All that `viewer` knows, and nothing else."""

    def open_decisions(self, state: S) -> Mapping[Seat, Sequence[S]]:
        """Every seat that may answer now, with the state in which it is asked each question.

        A seat is listed beside `to_act` only if nothing that it sees or may do can depend on an
        earlier seat's answer. Who is listed, and how often, follows from public facts.
        """

    def is_private(self, state: S) -> bool:
        """Whether the present decision needs the screen alone. Follows from public facts."""

    def is_out(self, state: S, seat: Seat) -> bool:
        """Whether the seat will never be asked again in a game that goes on."""

    def invitations(self, state: S) -> Sequence[Invitation]: ...

    def report(self, state: S) -> dict[str, Any]:
        """The `state` of a command-line report."""


AnyRules: TypeAlias = Rules[Any, Any]


def advance(rules: Rules[S, Any], state: S, seat: Seat, move: Move, chance: Chance) -> None:
    """Play a move known to be legal, keeping no log. Bots search with this."""
    handlers = rules.evolve.handlers
    for event in rules.decide(state, seat, move, chance):
        handlers[type(event)](state, event)
