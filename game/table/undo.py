"""Which of the people's moves may still be taken back."""

from collections.abc import Iterable

from game.engine.match import AnyMatch
from game.engine.seats import PUBLIC, Seat
from game.files.saves.save_format import Undoable

MOST_SAVED = 20
"""Every line of a save repeats the trail, so it keeps only the latest so many moves."""


class UndoTrail:
    """The unbroken run of one person's latest moves."""

    def __init__(self, moves: Iterable[Undoable] = ()) -> None:
        self._moves = list(moves)

    def interrupt(self, seat: Seat) -> bool:
        """`seat` has had a say or a look, which ends anyone else's trail. True if there was one."""
        before, self._moves = self._moves, [move for move in self._moves if move.seat == seat]
        return self._moves != before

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

    def to_save(self, match: AnyMatch) -> tuple[Undoable, ...]:
        """The moves since the whole table last learned something."""
        moves = [] if match.winners else self._moves[-MOST_SAVED:]
        for n in reversed(range(moves[0].entry, len(match.entries)) if moves else ()):
            if any(event.discloses and event.seen_by(PUBLIC) for event in match.entries[n].events):
                return tuple(move for move in moves if move.entry > n)
        return tuple(moves)

    def pop(self) -> None:
        self._moves.pop()
