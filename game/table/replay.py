"""A game played back. It is a table at which nobody is ever asked anything."""

from collections.abc import Mapping, Sequence
from itertools import accumulate

from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.events import Event
from game.engine.match import AnyMatch, Match
from game.engine.moves import Move
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.files.players import Player
from game.files.save_file import SaveFile
from game.table.playback import Beat
from game.table.prompts import Prompt, Waiting
from game.table.table import Table


def viewers_of(match: AnyMatch) -> list[Seat]:
    """Whose view of a game may be played back, the fullest first."""
    seats = range(1, match.rules.players + 1)
    return [ALL_SEEING, PUBLIC, *seats] if match.winners else [PUBLIC]


def check_viewer(match: AnyMatch, viewer: Seat) -> None:
    if viewer not in viewers_of(match):
        raise SaltdeckError(
            f"there is no seat {viewer}; seats are 1 to {match.rules.players}"
            if match.winners
            else "this game is not over, so only what the whole table saw can be shown"
        )


class Replay(Table):
    """`position` counts moves after the deal. A move that the viewer saw nothing of is no step."""

    def __init__(self, match: AnyMatch, players: Sequence[Player], thinker: Thinker) -> None:
        super().__init__(match, players, thinker, fresh=True)
        self.people = ()
        self.viewers = viewers_of(match)
        self.last = len(match.entries) - 1
        self.position = 0
        self._watcher = self.viewers[0]
        self._ends = list(accumulate(len(entry.events) for entry in match.entries))
        self.seek(0)

    @property
    def viewer(self) -> Seat:
        return self._watcher

    @property
    def prompt(self) -> Prompt:
        return Waiting()

    @property
    def may_play_on(self) -> bool:
        """Not from a game still in progress, whose coming dice and cards it would give away."""
        return bool(self._match.winners) and self.position < self.last

    @property
    def notes(self) -> Mapping[str, str]:
        return {}

    def recap(self) -> list[Event]:
        return []

    def update(self, seconds: float) -> None:
        """Nobody moves by themselves."""

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        raise IllegalMoveError("this is a replay")

    def next_beat(self) -> Beat | None:
        due = self._ends[self.position] - self._playback.shown
        return self._playback.next_beat(self.viewer, due)

    def watch(self, viewer: Seat) -> None:
        check_viewer(self._match, viewer)
        self._watcher = viewer

    def advance(self) -> None:
        """Let the next move come as beats."""
        later = range(self.position + 1, self.last)
        self.position = next(filter(self._shows, later), self.last)

    def step_back(self) -> None:
        self.seek(next(filter(self._shows, range(self.position - 1, 0, -1)), 0))

    def seek(self, position: int) -> None:
        """Go straight to the table as it stood after so many moves."""
        self.position = min(self.last, max(0, position))
        if self._ends[self.position] < self._playback.shown:
            self._show_from_the_deal()
        self._playback.skip(self._ends[self.position] - self._playback.shown)

    def play_on(self, title: str) -> Table:
        """A new saved game from this position. Its secrets are known, so it is not counted."""
        if not self.may_play_on:
            raise SaltdeckError("only a finished game can be played on, from before its end")
        old, players = self._match, list(self.players.values())
        match = Match(old.rules, old.seed, old.entries[: self.position + 1], old.script)
        table = Table(match, players, self.thinker, SaveFile(players, title=title, counted=False))
        table.gather()
        table.save()
        return table

    def _shows(self, position: int) -> bool:
        return any(event.seen_by(self.viewer) for event in self._match.entries[position].events)
