"""The viewer's log, worked out once for each view and not for each frame."""

from collections.abc import Sequence
from typing import Literal

from game.engine.events import Event
from game.engine.seats import Seat
from game.seas.presenter.last_moves import LastMove, last_moves
from game.seas.presenter.log import actor, entries
from game.seas.rules import events as ev
from game.seas.words.narrator import Narrator
from game.seas.words.remarks import Conversation
from game.table.screen import Screen
from game.words.catalogue import Catalogue
from scenes.seas.board.table_info import TableInfo
from scenes.widgets.log import LogLine

Part = Literal["recent", "recap", "all"]
"""A recap is everything since the viewer last looked."""

RECENT_EVENTS = 60
_KINDS: dict[str, tuple[type[Event], ...]] = {
    "seas/back": (
        ev.HandAnnounced,
        ev.Reshuffled,
        ev.Flipped,
        ev.Restocked,
        ev.Taken,
        ev.ShipsSetAside,
    ),
    "common/icons/split": (ev.Split,),
    "common/icons/anchor": (ev.Launched, ev.Retired),
    "common/icons/reach": (ev.Sailed,),
    "common/die5": (ev.Rolled,),
    "common/coin": (ev.BankPaid, ev.FeePaid, ev.BidMade),
    "common/icons/gift": (ev.Gifted,),
    "common/icons/cannon": (ev.Duelled, ev.Sunk),
    "common/icons/skull": (ev.Captured,),
    "seas/effects/chain": (ev.Released, ev.Refitted),
    "seas/effects/gavel": (ev.AuctionOpened, ev.Sold, ev.Scrapped),
    "common/icons/deal": (ev.Offered, ev.OfferClosed, ev.Explained, ev.Promised, ev.PromiseSettled),
    "common/icons/minus": (ev.Passed,),
    "seas/effects/crown": (ev.TableLaid, ev.ChaseBegan, ev.GameEnded),
}
_ICONS = {kind: icon for icon, kinds in _KINDS.items() for kind in kinds}


def icon_for(event: Event) -> str:
    return _ICONS.get(type(event), "common/icons/star")


def log_entries(
    events: Sequence[Event], narrator: Narrator, talk: Conversation | None = None, start: int = 0
) -> list[LogLine]:
    return [
        LogLine(each.text, actor(each.event), icon_for(each.event))
        if each.event
        else LogLine(each.text, heading=True)
        for each in entries(events, narrator, talk, start)
    ]


class SeasLog:
    def __init__(self, screen: Screen, info: TableInfo, words: Catalogue) -> None:
        self._screen = screen
        self._info = info
        self._words = words
        self._talk: tuple[object, Conversation] | None = None
        self._view: object = None
        self._events: list[Event] = []
        self._lines: dict[tuple[str, Part], list[LogLine]] = {}
        self._moves: dict[str, dict[Seat, LastMove]] = {}

    def events(self) -> list[Event]:
        if self._view is not self._screen.view:
            self._view, self._events = self._screen.view, self._screen.log()
            self._lines, self._moves = {}, {}
        return self._events

    def talk(self) -> Conversation:
        players = tuple(self._info.players.values())  # A person may take a bot's place.
        if self._talk is None or self._talk[0] != players:
            self._talk = players, Conversation(self._words, self._info.names)
        return self._talk[1].follow(self.events())

    def lines(self, words: Catalogue, part: Part) -> list[LogLine]:
        events, key = self.events(), (words.language, part)
        if key not in self._lines:
            count = len(self._screen.recap()) if part == "recap" else RECENT_EVENTS
            start = 0 if part == "all" else max(0, len(events) - count)
            lines = log_entries(events, self._info.narrator(words), self.talk(), start)
            bare_heading = part != "all" and lines and lines[-1].heading
            self._lines[key] = lines[:-1] if bare_heading else lines
        return self._lines[key]

    def last_moves(self, words: Catalogue) -> dict[Seat, LastMove]:
        events = self.events()
        if words.language not in self._moves:
            self._moves[words.language] = last_moves(events, self._info.narrator(words))
        return self._moves[words.language]
