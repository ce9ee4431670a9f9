"""A finished game, and the positions that it went through."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from game.bots.bot import Situation
from game.engine.events import Event, visible_to
from game.engine.match import Entry
from game.engine.rules import AnyRules
from game.engine.seats import Seat


class Game(Struct, frozen=True):
    rules: AnyRules
    seed: int
    entries: Sequence[Entry]
    character: str
    """What a bot plays as when it gives advice."""
    minded: frozenset[int] = frozenset()
    """The entries that a bot made in a person's seat."""


@dataclass
class Position:
    rules: AnyRules
    state: Any
    events: list[Event]
    character: str

    def situation(self, seat: Seat) -> Situation[Any, Any]:
        """All that the seat knew. Its seed is fixed, so nothing else can sway a verdict."""
        rules, state = self.rules, self.state
        legal = rules.legal_moves(state) if seat == state.to_act else ()
        seen = tuple(visible_to(seat, self.events))
        return Situation(rules, seat, rules.view(state, seat), seen, legal, 0, self.character)


def walk(game: Game) -> Iterator[tuple[int, Position]]:
    """The position after each entry, with that entry's number. It is one object, which moves on."""
    position = Position(game.rules, game.rules.blank_state(), [], game.character)
    for number, entry in enumerate(game.entries):
        for event in entry.events:
            game.rules.evolve(position.state, event)
        position.events += entry.events
        yield number, position
