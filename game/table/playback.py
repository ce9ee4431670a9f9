"""A game as far as one viewer has been shown it."""

from collections.abc import Iterable, Sequence
from typing import Any

from msgspec import Struct

from game.engine.events import Event, visible_to
from game.engine.rules import AnyRules
from game.engine.seats import Seat


class Beat(Struct, frozen=True):
    """One event to animate, with the viewer's view just before and just after it."""

    event: Event
    before: Any
    after: Any
    story: Sequence[Event] = ()
    """Every event, secret or not, with the beat that ends the game."""


class Timeline:
    """Every event of a game, secret or not. Any number of playbacks follow it."""

    def __init__(self, events: Iterable[Event]) -> None:
        self.events = list(events)
        self.cuts: list[int] = []
        """The length that each undo left."""

    def cut(self, length: int) -> None:
        del self.events[length:]
        self.cuts.append(length)


class Playback:
    def __init__(self, rules: AnyRules, timeline: Timeline, viewer: Seat) -> None:
        self.rules = rules
        self.viewer = viewer
        self._timeline = timeline
        self._cuts_followed = len(timeline.cuts)
        self._read = 0
        self._view: Any = None
        self._rewind()

    @property
    def shown(self) -> int:
        """How many events of the timeline lie behind. It counts secrets, so it is not for show."""
        self._follow_cuts()
        return self._shown

    @property
    def pending(self) -> Sequence[Event]:
        """What is still to come, secrets included."""
        return self._timeline.events[self.shown :]

    @property
    def view(self) -> Any:
        """As of the latest beat. The same object for as long as nothing has changed."""
        self._follow_cuts()
        if self._view is None:
            self._view = self.rules.view(self._state, self.viewer)
        return self._view

    def log(self) -> list[Event]:
        return visible_to(self.viewer, self._timeline.events[: self.shown])

    def recap(self) -> list[Event]:
        """What the viewer has been shown since `mark_read`."""
        shown = self.shown
        return visible_to(self.viewer, self._timeline.events[self._read : shown])

    def mark_read(self) -> None:
        self._read = self.shown

    def next_beat(self, limit: int | None = None) -> Beat | None:
        """Go on to the next event that the viewer sees, among the next `limit`."""
        for event in self.pending[:limit]:
            before = self.view if event.seen_by(self.viewer) else None
            self.seek(self._shown + 1)
            if before is not None:
                story = self._timeline.events[: self._shown] if self._state.winners else ()
                return Beat(event, before, self.view, story)
        return None

    def seek(self, count: int) -> None:
        """Go straight to where so many events lie behind."""
        if count < self.shown:
            self._rewind()
        for event in self._timeline.events[self._shown : count]:
            self.rules.evolve(self._state, event)
            self._shown += 1
            self._view = None

    def _rewind(self) -> None:
        self._state, self._shown = self.rules.blank_state(), 0
        self._view = None

    def _follow_cuts(self) -> None:
        """After an undo, whatever happens in place of the undone events is news."""
        if cuts := self._timeline.cuts[self._cuts_followed :]:
            self._cuts_followed += len(cuts)
            self._read = min(self._read, *cuts)
            self.seek(min(self._shown, *cuts))
