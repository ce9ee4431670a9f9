"""Which of the people's moves may still be taken back."""

from msgspec import Struct

from game.engine.match import AnyMatch
from game.engine.seats import Seat


class Undoable(Struct, frozen=True):
    seat: Seat
    entry: int
    secret: bool


class UndoTrail:
    """The unbroken run of one person's latest moves."""

    def __init__(self) -> None:
        self._moves: list[Undoable] = []

    def interrupt(self, seat: Seat) -> None:
        """`seat` has had a say or a look, so nobody else's move can be taken back."""
        self._moves = [move for move in self._moves if move.seat == seat]

    def note(self, move: Undoable) -> None:
        self._moves.append(move)

    def latest(self, match: AnyMatch, viewer: Seat) -> Undoable | None:
        """Judged only by what `viewer` saw, so that being refused gives nothing away."""
        if not self._moves or match.winners:
            return None
        move = self._moves[-1]
        if move.secret and viewer != move.seat:
            return None
        since = (event for entry in match.entries[move.entry :] for event in entry.events)
        return None if any(e.discloses and e.seen_by(viewer) for e in since) else move

    def pop(self) -> None:
        self._moves.pop()
