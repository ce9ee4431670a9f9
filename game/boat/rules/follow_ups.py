"""The second night is answered with the first ballot, and the theft with the last pick.

A count of the votes tells nobody anything but the missionary, who names beforehand those they would
rescue. An inspection shows cards that no vote can change.
"""

from collections.abc import Sequence
from itertools import combinations

from msgspec.structs import replace

from game.boat.rules.legal import RESCUE
from game.boat.rules.powers import inspection
from game.boat.rules.state import BoatState
from game.engine.events import Event
from game.engine.follow_ups import FollowUps
from game.engine.moves import PASS, Move
from game.engine.seats import Seat


class BoatFollowUps(FollowUps):
    def state_for(self, state: BoatState, seat: Seat) -> BoatState | None:
        if state.to_act is None or seat not in state.alive:
            return None
        if state.step == "vote1" and seat < state.to_act:
            return replace(state, step="night2", to_act=seat)
        if state.step in ("night2", "theft") and seat > state.to_act:
            return replace(state, to_act=seat)
        return None

    def answers(self, state: BoatState, legal: Sequence[Move]) -> Sequence[Move]:
        """Before the count, `rescue 1 4` means: only if the vote falls on 1 or 4."""
        if RESCUE not in legal or state.chosen:
            return legal
        others = [seat for seat in state.alive if seat != state.to_act]
        groups = (each for size in range(len(others), 0, -1) for each in combinations(others, size))
        return [*(Move("rescue", (), group) for group in groups), PASS]

    def outcome(self, state: BoatState, answer: Move) -> Sequence[Event]:
        assert state.to_act is not None
        inspects = answer.verb == "inspect" and set(answer.numbers[:1]) & set(state.alive)
        return [inspection(state, state.to_act, answer.numbers[0])] if inspects else []

    def move_for(self, state: BoatState, answer: Move) -> Move:
        if answer.verb != "rescue" or not answer.numbers:
            return answer
        return PASS if set(state.chosen).isdisjoint(answer.numbers) else RESCUE
