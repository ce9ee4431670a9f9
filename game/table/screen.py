"""The one screen that everybody shares: whose eyes are on it, and what it may show them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from game.engine.errors import SaltdeckError
from game.engine.events import Event
from game.engine.match import AnyMatch
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.files.players import Player
from game.table.playback import Beat, Playback
from game.table.visits import Visits


class Story(Struct, frozen=True):
    """A finished game with every secret shown."""

    view: Any
    events: tuple[Event, ...]


class Screen:
    """The half of a table that keeps the secrets. It never changes the match."""

    def __init__(self, match: AnyMatch, players: Sequence[Player]) -> None:
        self.rules = match.rules
        self.players = dict(enumerate(players, 1))
        self.people = tuple(seat for seat, player in self.players.items() if player.is_person)
        self.stand_ins: tuple[Seat, ...] = ()
        """People's seats that a bot is minding. They are not among `people` meanwhile."""
        self._match = match
        self._visits = Visits(self.people)
        self._show_from_the_deal()

    # What to show

    @property
    def viewer(self) -> Seat:
        return self._visits.viewer

    @property
    def is_private(self) -> bool:
        """Whether someone is behind the curtain."""
        return self._visits.visitor not in (None, PUBLIC)

    @property
    def view(self) -> Any:
        """The viewer's view as of the latest beat."""
        return self._playback.view(self.viewer)

    def log(self) -> list[Event]:
        return self._playback.seen(self.viewer)

    def recap(self) -> list[Event]:
        """What the viewer has had to see since their last visit ended."""
        return self._playback.seen(self.viewer, self._visits.last_looked.get(self.viewer, 0))

    def next_beat(self) -> Beat | None:
        beat = self._playback.next_beat(self.viewer, self._showable())
        if beat is None and self._playback.pending and not self.rules.secret_moves:
            self.close()  # The move has no private result to linger over.
            return self.next_beat()
        return beat

    def story(self) -> Story:
        if not self._match.winners:
            raise SaltdeckError("secrets are kept until the game is over")
        return Story(self._match.view(ALL_SEEING), self._match.seen(ALL_SEEING))

    # The curtain

    def may_look(self, seat: Seat) -> bool:
        """The dead see only the public table while another person is still playing."""
        everyone = self.people + self.stand_ins
        playing = [s for s in everyone if not self.rules.is_out(self._match.state, s)]
        has_cards = self._visits.shared and self.rules.has_secrets and seat in self.people
        return has_cards and (seat in playing or not playing)

    def ask_to_look(self, seat: Seat) -> None:
        """Bring down the curtain for someone who wants to see their own cards again."""
        if self.may_look(seat) and self._visits.visitor is None:
            self._visits.called = seat

    def close(self) -> None:
        """Back to the public table. Safe to call at any moment."""
        self._visits.end(self._playback.shown)

    def gather(self) -> None:
        """Open a resumed game on the curtain, if its people have secrets from each other."""
        if self._visits.shared and self.rules.has_secrets:
            seat = self._match.to_act
            self._visits.called = seat if seat in self.people and self._is_alone() else PUBLIC

    def show_as(self, viewer: Seat) -> None:
        """Open straight on one seat's screen, or the public one. Play waits until `close`."""
        if viewer != PUBLIC and viewer not in self.players:
            raise SaltdeckError(f"there is no seat {viewer}; seats are 1 to {len(self.players)}")
        self._visits.begin(viewer)

    def _show_from_the_deal(self) -> None:
        self._playback = Playback(self.rules, self._match.seen(ALL_SEEING))

    def _is_alone(self) -> bool:
        """Whether the seat to act decides in private, with no offer to be answered first."""
        state = self._match.state
        answer_owed = any(invited.refusal for invited in self.rules.invitations(state))
        return self.rules.is_private(state) and not answer_owed

    def _showable(self) -> int:
        """How many pending events may be shown now. Public news waits for the public table."""
        pending, visitor = self._playback.pending, self._visits.visitor
        public = [index for index, event in enumerate(pending) if event.seen_by(PUBLIC)]
        if visitor is None or not public:
            return len(pending)
        goes_on = self._match.to_act == visitor and self._is_alone()
        if goes_on and not any(pending[index].discloses for index in public):
            return len(pending)
        return public[0]
