"""Events say what happened, outcome included. The base class they choose is their audience.

An event's class name and field names are part of the save format and of `run --seat`.
"""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeVar, get_type_hints

from msgspec import Struct

from game.engine.seats import ALL_SEEING, Seat


class Event(Struct, frozen=True, gc=False, tag=True, tag_field="event"):
    """Secret unless a subclass says otherwise."""

    def seen_by(self, viewer: Seat) -> bool:
        return viewer == ALL_SEEING

    @property
    def discloses(self) -> bool:
        """Whether whoever sees this learns a roll, a draw or a secret, which undo cannot unsay."""
        return False


class SealedEvent(Event, frozen=True):
    """Known to the moderator alone until the game is over."""


class PrivateEvent(Event, frozen=True):
    """Known to `seat` alone."""

    seat: Seat

    def seen_by(self, viewer: Seat) -> bool:
        return viewer in (self.seat, ALL_SEEING)


class PublicEvent(Event, frozen=True):
    """Known to the whole table."""

    def seen_by(self, viewer: Seat) -> bool:
        return True


class Disclosure:
    """Mix-in for events that always disclose."""

    __slots__ = ()

    @property
    def discloses(self) -> bool:
        return True


def visible_to(viewer: Seat, events: Iterable[Event]) -> list[Event]:
    """The one exit through which events leave a match."""
    return [event for event in events if event.seen_by(viewer)]


S = TypeVar("S")
Handler = TypeVar("Handler", bound=Callable[..., None])


class Evolver(Generic[S]):
    """A game's `evolve`: one function for each event type, found by its annotation."""

    def __init__(self) -> None:
        self.handlers: dict[type[Event], Callable[[S, Any], None]] = {}

    def on(self, handler: Handler) -> Handler:
        self.handlers[get_type_hints(handler)["event"]] = handler
        return handler

    def ignore(self, *kinds: type[Event]) -> None:
        """For events that are told and animated but change nothing."""
        self.handlers.update(dict.fromkeys(kinds, lambda state, event: None))

    def __call__(self, state: S, event: Event) -> None:
        self.handlers[type(event)](state, event)
