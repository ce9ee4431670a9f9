"""Whose eyes are on the screen."""

from collections.abc import Sequence

from game.engine.seats import PUBLIC, Seat


class Visits:
    """One person alone always sees their own seat. Two or more see it only on a visit."""

    def __init__(self, people: Sequence[Seat]) -> None:
        self.shared = len(people) > 1
        self._resting = people[0] if len(people) == 1 else PUBLIC
        self.visitor: Seat | None = None
        self.called: Seat | None = None
        """Someone who asked for the screen and has not lifted the curtain yet."""
        self.last_looked: dict[Seat, int] = {}
        """How many events had been shown when each seat's latest visit ended."""

    @property
    def viewer(self) -> Seat:
        return self._resting if self.visitor is None else self.visitor

    def begin(self, seat: Seat | None) -> None:
        self.visitor, self.called = seat, None

    def end(self, shown: int) -> None:
        if self.visitor is not None:
            self.last_looked[self.visitor] = shown
        self.visitor = self.called = None

    def rewind(self, shown: int) -> None:
        """After an undo, whatever happens in place of the undone events is news to everyone."""
        self.last_looked = {seat: min(count, shown) for seat, count in self.last_looked.items()}
