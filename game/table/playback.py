"""The game as far as the screen has shown it, which trails the match by its animations."""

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


class Playback:
    def __init__(self, rules: AnyRules, events: Iterable[Event]) -> None:
        self._rules = rules
        self._state = rules.blank_state()
        self._events = list(events)
        self._view: tuple[Seat, Any] | None = None
        self.shown = 0

    @property
    def pending(self) -> Sequence[Event]:
        return self._events[self.shown :]

    def extend(self, events: Iterable[Event]) -> None:
        self._events += events

    def view(self, viewer: Seat) -> Any:
        """The same object for as long as nothing has changed."""
        if self._view is None or self._view[0] != viewer:
            self._view = viewer, self._rules.view(self._state, viewer)
        return self._view[1]

    def seen(self, viewer: Seat, since: int = 0) -> list[Event]:
        return visible_to(viewer, self._events[since : self.shown])

    def next_beat(self, viewer: Seat, limit: int) -> Beat | None:
        """Go on to the next event that `viewer` sees, among the next `limit`."""
        for event in self.pending[:limit]:
            if event.seen_by(viewer):
                before = self.view(viewer)
                self.skip(1)
                return Beat(event, before, self.view(viewer))
            self.skip(1)
        return None

    def skip(self, count: int | None = None) -> None:
        for event in self._events[self.shown : None if count is None else self.shown + count]:
            self._rules.evolve(self._state, event)
            self.shown += 1
            self._view = None
