"""Which moves win for certain: against every reply, every roll and every draw.

Gifts and deals are left out, since no rival need ever agree to one.
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import TypeVar

from game.engine.chance import Chance
from game.engine.errors import BadValueError
from game.engine.moves import Move
from game.engine.rules import advance
from game.engine.seats import Seat
from game.seas.rules.pieces import Docking
from game.seas.rules.seas_rules import SeasRules
from game.seas.rules.state import SeasState
from game.words.phrases import phrase

T = TypeVar("T")

MOST_POSITIONS = 300_000
_DICE_IN_A_MOVE = 2


class _TiedDuelError(Exception):
    """It would be rolled again, and can only come to what an untied roll comes to."""


class _EveryWay(Chance):
    """Takes the options that it is told to, then first options, and notes how many there were."""

    def __init__(self) -> None:
        super().__init__(0)
        self.begin([])

    def begin(self, taken: list[int]) -> None:
        self.taken, self.widths, self._dice = taken, list[int](), 0

    def following(self) -> list[int] | None:
        for place in reversed(range(len(self.widths))):
            if self.taken[place] + 1 < self.widths[place]:
                return [*self.taken[:place], self.taken[place] + 1]
        return None

    def die(self) -> int:
        self._dice += 1
        if self._dice > _DICE_IN_A_MOVE:
            raise _TiedDuelError
        return self._take(range(1, 7))

    def draw(self, pool: Sequence[str]) -> str:
        return self._take(pool)

    def _take(self, options: Sequence[T]) -> T:
        self.widths.append(len(options))
        if len(self.taken) < len(self.widths):
            self.taken.append(0)
        return options[self.taken[len(self.widths) - 1]]


class Forcing:
    def __init__(self, rules: SeasRules, seat: Seat, start: SeasState, turns: int) -> None:
        """`seat` has `turns` turns of its own from `start` in which to win."""
        self._rules, self._seat = rules, seat
        wait = (seat - start.turn) % rules.players
        self._deadline = start.turns + wait + turns * rules.players
        self._must_dock = rules.options.dock_to_win and (
            rules.options.round_limit > start.rounds + turns + 1
        )
        merchants = (ship for ship in rules.cards.ships if ship.kind == "merchant")
        self._pace = max((ship.reach for ship in merchants), default=1)
        self._known: dict[Hashable, bool] = {}
        self._reached = 0

    def sure_moves(self, state: SeasState) -> list[Move]:
        """Raises BadValueError if there are too many positions to go through."""
        return [move for move in self._rules.legal_moves(state) if self._keeps_win(state, move)]

    def _is_won(self, state: SeasState) -> bool:
        if state.to_act is None or state.turns >= self._deadline:
            return self._seat in state.winners
        if self._is_too_far(state):
            return False
        key = _key(state)
        if key not in self._known:
            kept = (self._keeps_win(state, move) for move in self._rules.legal_moves(state))
            self._known[key] = any(kept) if state.to_act == self._seat else all(kept)
        return self._known[key]

    def _is_too_far(self, state: SeasState) -> bool:
        """Where only docking can win in time, whether no merchant can be home by then."""
        rules, seat = self._rules, self._seat
        if not self._must_dock or isinstance(state.question, Docking):
            return False
        first = state.turns + (seat - state.turn) % rules.players
        is_spent = state.turn == seat and state.question is not None
        left = len(range(first, self._deadline, rules.players)) - is_spent
        needed = [
            math.ceil(((seat - berth.at) % rules.players or rules.players) / self._pace)
            for ship, berth in state.ships.items()
            if berth.owner == seat and rules.ship_of[ship].kind == "merchant"
        ]
        return left < min([*needed, 1 + math.ceil((rules.players - 1) / self._pace)])

    def _keeps_win(self, state: SeasState, move: Move) -> bool:
        return all(map(self._is_won, self._outcomes(state, move)))

    def _outcomes(self, state: SeasState, move: Move) -> Iterator[SeasState]:
        assert state.to_act is not None
        chance = _EveryWay()
        while True:
            self._reached += 1
            if self._reached > MOST_POSITIONS:
                raise BadValueError(phrase("cause.challenge.too_deep", most=MOST_POSITIONS))
            after = state.clone()
            try:
                advance(self._rules, after, state.to_act, move, chance)
            except _TiedDuelError:
                pass
            else:
                yield after
            if (following := chance.following()) is None:
                return
            chance.begin(following)


def _key(state: SeasState) -> Hashable:
    return (
        (state.turns, state.to_act, state.idle, state.question),
        tuple(state.cash.values()),
        tuple(map(frozenset, state.hands.values())),
        frozenset(map(frozenset, state.yard)),
        frozenset(state.ships.items()),
        frozenset(state.discard),
    )
