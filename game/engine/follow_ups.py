"""Questions of the next step that a seat can answer as soon as it has made its move in this one."""

from collections.abc import Sequence
from typing import Any

from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import Seat


class FollowUps:
    """It saves a person a second visit to a shared screen. As it stands, there are none.

    Who has a follow-up must follow from public facts. The match still hears an ordinary move.
    """

    def state_for(self, state: Any, seat: Seat) -> Any:
        """The state in which the seat will be asked, as far as it is settled. None: it waits."""
        return None

    def answers(self, state: Any, legal: Sequence[Move]) -> Sequence[Move]:
        """What may be answered in a state from `state_for`. An answer may carry a condition."""
        return legal

    def outcome(self, state: Any, answer: Move) -> Sequence[Event]:
        """What the answer will show its seat, where that is certain in a state from `state_for`."""
        return ()

    def move_for(self, state: Any, answer: Move) -> Move:
        """The move that an answer comes to, now that its turn has come."""
        return answer
