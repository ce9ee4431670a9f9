"""A game played back: a playback for each viewer, and no table."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from types import MappingProxyType
from typing import Any

from msgspec import Raw

from game.asking.presenter import Moment
from game.asking.prompts import Prompt
from game.bots.worker import Thinker
from game.engine.errors import SaltdeckError
from game.engine.events import Event
from game.engine.match import AnyMatch, Match
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.files.players import Player
from game.files.saves.save_file import SaveFile
from game.table.playback import Beat, Playback, Timeline
from game.table.table import Table
from game.words.phrases import phrase


def viewers_of(match: AnyMatch) -> list[Seat]:
    """Whose view of a game may be played back, the fullest first."""
    seats = range(1, match.rules.players + 1)
    return [ALL_SEEING, PUBLIC, *seats] if match.winners else [PUBLIC]


def check_viewer(match: AnyMatch, viewer: Seat) -> None:
    if viewer not in viewers_of(match):
        raise SaltdeckError(
            phrase("cause.seat_range", seat=viewer, last=match.rules.players)
            if match.winners
            else "this game is not over, so only what the whole table saw can be shown"
        )


def uncounted_copy(
    match: AnyMatch, players: Sequence[Player], title: str, cards: Raw | None, thinker: Thinker
) -> Table:
    """Part of a finished game, saved as a new one."""
    file = SaveFile(players, title=title, counted=False, cards=cards)
    table = Table(match, players, thinker, file, resumed=True)
    table.save()
    return table


class Replay:
    """`position` counts moves after the deal. A move that the viewer saw nothing of is no step."""

    people: tuple[Seat, ...] = ()
    stand_ins: tuple[Seat, ...] = ()
    is_private = is_behind = False
    notes: Mapping[str, str] = MappingProxyType({})

    def __init__(
        self,
        match: AnyMatch,
        players: Sequence[Player],
        saved_cards: Raw | None = None,
        last: int | None = None,
    ) -> None:
        """It stops after move `last`, if that is given."""
        self._saved_cards = saved_cards
        self.rules = match.rules
        self.players = dict(enumerate(players, 1))
        self.viewers = viewers_of(match)
        self.last = len(match.entries) - 1 if last is None else last
        self.position = 0
        self._match = match
        self._ends = list(accumulate(len(entry.events) for entry in match.entries))
        self._timeline = Timeline(match.seen(ALL_SEEING))
        self.watch(self.viewers[0])

    @property
    def viewer(self) -> Seat:
        return self._playback.viewer

    @property
    def view(self) -> Any:
        return self._playback.view

    @property
    def may_play_on(self) -> bool:
        """Not from a game still in progress, whose coming dice and cards it would give away."""
        return bool(self._match.winners) and self.position < self.last

    def moment(self, prompt: Prompt) -> Moment:
        return Moment(self.view, prompt)

    def log(self) -> list[Event]:
        return self._playback.log()

    def recap(self) -> list[Event]:
        return self._playback.recap()

    def next_beat(self) -> Beat | None:
        return self._playback.next_beat(self._ends[self.position] - self._playback.shown)

    def watch(self, viewer: Seat) -> None:
        check_viewer(self._match, viewer)
        self._playback = Playback(self.rules, self._timeline, viewer)
        self.seek(self.position)

    def advance(self) -> None:
        """Let the next move come as beats."""
        later = range(self.position + 1, self.last)
        self.position = next(filter(self._shows, later), self.last)

    def step_back(self) -> None:
        self.seek(next(filter(self._shows, range(self.position - 1, 0, -1)), 0))

    def seek(self, position: int) -> None:
        """Go straight to the table as it stood after so many moves."""
        self.position = min(self.last, max(0, position))
        self._playback.seek(self._ends[self.position])

    def play_on(self, title: str, thinker: Thinker) -> Table:
        """A new saved game from this position. Its secrets are known, so it is not counted."""
        if not self.may_play_on:
            raise SaltdeckError("only a finished game can be played on, from before its end")
        old, players = self._match, list(self.players.values())
        match = Match(old.rules, old.seed, old.entries[: self.position + 1], old.script)
        return uncounted_copy(match, players, title, self._saved_cards, thinker)

    def _shows(self, position: int) -> bool:
        return any(event.seen_by(self.viewer) for event in self._match.entries[position].events)
