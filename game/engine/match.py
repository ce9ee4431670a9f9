"""One game from deal to winner: a log of events, and the state they add up to."""

from collections.abc import Iterable, Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct

from game.engine.chance import UNSCRIPTED, Chance, Position, Script
from game.engine.errors import IllegalMoveError, ImpossibleChanceError, Phrase
from game.engine.events import Event, visible_to
from game.engine.moves import Move
from game.engine.rules import Events, Rules, State
from game.engine.seats import PUBLIC, Seat

S = TypeVar("S", bound=State)
V = TypeVar("V")

DEAL = Move("deal")
"""Stands for the move in a log's first entry."""


class Entry(Struct, frozen=True):
    """One move and all that came of it."""

    seat: Seat
    move: Move
    events: Sequence[Event]
    chance: Position


class Match(Generic[S, V]):
    _legal: Sequence[Move] | None

    def __init__(
        self, rules: Rules[S, V], seed: int, entries: Iterable[Entry], script: Script = UNSCRIPTED
    ) -> None:
        """Pick up a log. This runs only `evolve`, so a corrected rule cannot break a save."""
        self.rules = rules
        self.seed = seed
        self.script = script
        self.entries = list(entries)
        self._strict = True
        self._rebuild()

    @classmethod
    def begin(
        cls, rules: Rules[S, V], seed: int, script: Script = UNSCRIPTED, setup: Any = None
    ) -> Self:
        match = cls(rules, seed, (), script)
        match._record(PUBLIC, DEAL, rules.begin(match.state, match._chance, setup))
        return match

    @property
    def to_act(self) -> Seat | None:
        return self.state.to_act

    @property
    def winners(self) -> tuple[Seat, ...]:
        return self.state.winners

    @property
    def legal(self) -> Sequence[Move]:
        if self._legal is None:
            self._legal = () if self.state.to_act is None else self.rules.legal_moves(self.state)
        return self._legal

    def view(self, viewer: Seat) -> V:
        return self.rules.view(self.state, viewer)

    def seen(self, viewer: Seat) -> tuple[Event, ...]:
        """Every event so far that `viewer` saw."""
        done, events = self._seen.get(viewer, (0, ()))
        fresh = (event for entry in self.entries[done:] for event in entry.events)
        events += tuple(visible_to(viewer, fresh))
        self._seen[viewer] = len(self.entries), events
        return events

    def check(self, seat: Seat, move: Move) -> Move:
        """The move as it would be recorded. Raises if it is malformed or illegal."""
        move = self.rules.as_listed(self.state, move)
        if not 1 <= seat <= self.rules.players:
            last = self.rules.players
            english = f"there is no seat {seat}; seats are 1 to {last}"
            raise IllegalMoveError(Phrase(english, "cause.seat_range", seat=seat, last=last))
        if self.to_act is None:
            raise IllegalMoveError(Phrase("the game is over", "cause.game_over"))
        if move.verb in self.rules.asides:
            self.rules.check_aside(self.state, seat, move)
        elif seat != self.to_act:
            english = f"it is seat {self.to_act}'s decision, not seat {seat}'s"
            raise IllegalMoveError(Phrase(english, "cause.not_turn", to_act=self.to_act, seat=seat))
        elif move not in self.legal:
            raise IllegalMoveError(self.rules.why_not(self.state, move))
        return move

    def play(self, seat: Seat, move: Move) -> Entry:
        """Make a move. If it raises, nothing has changed."""
        if seat != self.state.to_act or move not in self.legal:
            move = self.check(seat, move)
        try:
            return self._record(seat, move, self.rules.decide(self.state, seat, move, self._chance))
        except ImpossibleChanceError:
            self._rebuild()
            raise

    def relax_script(self) -> None:
        """People need not play as the script foresaw, so leave what cannot be drawn to the seed."""
        self._strict = self._chance.strict = False

    def rewind(self, length: int) -> None:
        """Keep only the first `length` entries."""
        del self.entries[length:]
        self._rebuild()

    def _record(self, seat: Seat, move: Move, outcome: Events) -> Entry:
        state, handlers, events = self.state, self.rules.evolve.handlers, []
        for event in outcome:
            handlers[type(event)](state, event)
            events.append(event)
        entry = Entry(seat, move, events, self._chance.position)
        self.entries.append(entry)
        self._legal = None
        return entry

    def _rebuild(self) -> None:
        self.state = state_after(self.rules, self.entries)
        position = self.entries[-1].chance if self.entries else (0, 0, 0, 0)
        self._chance = Chance(self.seed, self.script, position)
        self._chance.strict = self._strict
        self._legal = None
        self._seen: dict[Seat, tuple[int, tuple[Event, ...]]] = {}


AnyMatch = Match[Any, Any]


def state_after(rules: Rules[S, Any], entries: Iterable[Entry]) -> S:
    state = rules.blank_state()
    for entry in entries:
        for event in entry.events:
            rules.evolve(state, event)
    return state
