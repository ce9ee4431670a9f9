"""The viewer's log, worked out once for each view and not for each frame."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.engine.events import Event
from game.seas.rules import events as ev
from game.seas.words.narrator import Narrator
from game.table.screen import Screen
from game.words.catalogue import Catalogue
from scenes.seas.board.table_info import TableInfo

RECENT_EVENTS = 40
MOST_NAMED = 2
"""A larger hand is told by its size."""


def news(events: Iterable[Event], narrator: Narrator) -> list[str]:
    return [line for event in events if (line := headline(event, narrator))]


def headline(event: Event, narrator: Narrator) -> str | None:
    """An event in words, less what the table shows better: long hands, and the yard's fee."""
    match event:
        case ev.HandDealt() | ev.FeePaid(reason="yard"):
            return None
        case ev.HandAnnounced(size=size) if size > MOST_NAMED:
            return narrator.tell(replace(event, shown=()))
    return narrator.tell(event)


class SeasLog:
    def __init__(self, screen: Screen, info: TableInfo) -> None:
        self._screen = screen
        self._info = info
        self._view: object = None
        self._events: list[Event] = []
        self._lines: dict[tuple[str, bool], list[str]] = {}

    def events(self) -> list[Event]:
        if self._view is not self._screen.view:
            self._view, self._events, self._lines = self._screen.view, self._screen.log(), {}
        return self._events

    def lines(self, words: Catalogue, *, recap: bool) -> list[str]:
        """The latest news, or with `recap` everything since the viewer last looked."""
        recent, key = self.events()[-RECENT_EVENTS:], (words.language, recap)
        if key not in self._lines:
            events = self._screen.recap() if recap else recent
            self._lines[key] = news(events, self._info.narrator(words))
        return self._lines[key]
