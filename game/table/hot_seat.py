"""One screen that people share: whose eyes are on it, and what it may show them.

Take `next_beat` until it gives None, then obey `prompt`. One person alone always sees their own
seat. Two or more see the public table, and their own seat only on a visit behind the curtain.
A seat that is on a phone is never shown or asked here.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.asking.presenter import Moment
from game.asking.prompts import Decision, Finished, HandOff, Invited, Looking, Prompt, Waiting
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.seats import PUBLIC, Seat
from game.table.feed import Feed
from game.table.playback import Beat
from game.table.sealed import EarlyQuestion
from game.table.table import Table
from game.words.phrases import phrase


class HotSeat:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.rules = table.rules
        self.players = table.players
        self._resting = self._resting_viewer()
        self._feeds = {self._resting: Feed(table, self._resting)}
        self._visitor: Seat | None = None
        self._called: Seat | None = None
        """Someone who asked for the screen and has not lifted the curtain yet."""
        self._has_moved = False
        """In this visit."""
        if table.resumed:
            self.gather()

    # What to show

    @property
    def viewer(self) -> Seat:
        return self._resting if self._visitor is None else self._visitor

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.table.people if seat not in self._on_phones)

    @property
    def stand_ins(self) -> tuple[Seat, ...]:
        return self.table.seating.stand_ins

    @property
    def is_private(self) -> bool:
        return self._visitor not in (None, PUBLIC)

    @property
    def holds_table(self) -> bool:
        """While the room is looking away, nothing should happen that it would miss."""
        return self._visitor is not None or self._called is not None

    @property
    def is_behind(self) -> bool:
        return bool(self._feed.pending)

    @property
    def shown(self) -> int:
        """How far into the timeline this screen has come. It counts secrets."""
        return self._feed.shown

    @property
    def upcoming(self) -> Event | None:
        """The next event that the viewer will be shown."""
        return next((event for event in self._feed.pending if event.seen_by(self.viewer)), None)

    @property
    def view(self) -> Any:
        return self._feed.view

    @property
    def notes(self) -> Mapping[str, str]:
        return self.table.notes(self.viewer)

    def log(self) -> list[Event]:
        return self._feed.log()

    def recap(self) -> list[Event]:
        return self._feed.recap()

    def foreseen(self) -> Sequence[Event]:
        """What the visitor's answer to the next step will show them, which they may see now."""
        return self.table.sealed.outcome(self.viewer) if self.is_private else ()

    def next_beat(self) -> Beat | None:
        self.close_if_over()
        return self._feed.next_beat(self._showable())

    @property
    def prompt(self) -> Prompt:
        if self._showable():
            return Waiting()
        if self._visitor is not None:
            decision = None if self.is_behind else self.table.decision(self._visitor)
            if early := self._follow_up():
                decision = early.decision
            return decision or Looking(self._visitor)
        awaited = self.table.awaited
        if self._called is not None and not isinstance(awaited, Finished):
            return HandOff(self._called)
        if isinstance(awaited, Decision | Invited) and awaited.seat in self._on_phones:
            return Waiting()
        if isinstance(awaited, Decision) and self._shared and self.table.is_private:
            return HandOff(awaited.seat)
        return awaited

    def moment(self, prompt: Prompt) -> Moment:
        private, table_talk = self.is_private, self.table.seating.table_talk
        view = self._view_to_answer_from(prompt)
        moment = Moment(view, prompt, self.people, private, private, table_talk, self.notes)
        moment = replace(moment, company=tuple(self.table.people), cards_open=True)
        ahead, gifts = self.table.answered_ahead(self.people), self.table.seating.gifts
        moment = replace(moment, ahead=ahead, gifts=gifts)
        if not self._on_phones:
            return moment
        others_play = not all(map(self.table.is_out, self._on_phones))
        invited = None if self._feed.is_behind else self.table.invited
        return replace(moment, others_play=others_play, ready=self._feed.ready, invited=invited)

    # What people do

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        self._check_hands_on(seat, move)
        if self._follow_up():
            self.table.answer_follow_up(seat, move)
        else:
            self.table.play(seat, move, forced=forced)
        self._has_moved = self.is_private

    def allows(self, seat: Seat, move: Move) -> bool:
        try:
            self._check_hands_on(seat, move)
            (self.table.sealed.check_follow_up if self._follow_up() else self.table.check)(
                seat, move
            )
        except SaltdeckError:
            return False
        return True

    def decline(self) -> None:
        if isinstance(prompt := self.prompt, Invited):
            self.table.decline(prompt.seat)

    def note(self, changes: Mapping[str, str]) -> None:
        self.table.note(self.viewer, changes)

    @property
    def undo_seat(self) -> Seat | None:
        return self.table.undo_seat(self.viewer)

    def undo(self) -> None:
        self.table.undo(self.viewer)

    def hand_to_bot(self, seat: Seat) -> None:
        """The curtain stays in use, since the person may come back."""
        self.close()
        self.table.hand_to_bot(seat)

    def hand_back(self, seat: Seat) -> None:
        self.close()
        self.table.hand_back(seat)

    def follow_seating(self) -> None:
        """Call it when a seat has moved to a phone or from one."""
        gone = {self._visitor, self._called}.intersection(self._on_phones)
        nobody_to_gather = self._called == PUBLIC and not self.people
        if gone or nobody_to_gather or self._resting != self._resting_viewer():
            self._change_hands(None)

    # The curtain

    def may_look(self, seat: Seat) -> bool:
        """The dead see only the public table while another person is still playing."""
        table = self.table
        playing = [s for s in table.people + self.stand_ins if not table.is_out(s)]
        has_cards = self._shared and self.rules.has_secrets and seat in self.people
        return has_cards and (seat in playing or not playing)

    def ask_to_look(self, seat: Seat) -> None:
        """Bring down the curtain for someone who wants to see their own cards again."""
        if self.may_look(seat) and self._visitor is None:
            self._called = seat

    def open(self) -> None:
        """The person named by the HandOff prompt has lifted the curtain."""
        if isinstance(prompt := self.prompt, HandOff):
            self._change_hands(prompt.seat or None)
            self.table.note_visit(prompt.seat)

    def close(self) -> None:
        """Back to the public table. Safe to call at any moment."""
        if self._visitor is not None:
            self._feed.mark_read()
        self._change_hands(None)

    def close_if_over(self) -> None:
        """A move that is no secret ends the visit, having no private result to linger over."""
        if self._visitor is not None and self.is_behind and not self.rules.secret_moves:
            showable = self._feed.pending[: self._showable()]
            hidden = len(showable) < len(self._feed.pending)
            if hidden and not any(event.seen_by(self.viewer) for event in showable):
                self.close()

    def gather(self) -> None:
        """Open on the curtain, if the people here have secrets from each other."""
        if self._shared and self.rules.has_secrets and self.people:
            seat = self.table.to_act
            self._called = seat if seat in self.people and self._decides_alone() else PUBLIC

    def show_as(self, viewer: Seat) -> None:
        """Open straight on one seat's screen, or the public one. Play waits until `close`."""
        if viewer != PUBLIC and viewer not in self.players:
            raise SaltdeckError(phrase("cause.seat_range", seat=viewer, last=len(self.players)))
        self._change_hands(viewer)

    @property
    def _feed(self) -> Feed:
        return self._feeds[self.viewer]

    @property
    def _on_phones(self) -> tuple[Seat, ...]:
        return self.table.seating.on_phones

    @property
    def _shared(self) -> bool:
        return sum(player.is_person for player in self.players.values()) > 1

    def _resting_viewer(self) -> Seat:
        persons = [seat for seat, player in self.players.items() if player.is_person]
        return persons[0] if len(persons) == 1 and not self._on_phones else PUBLIC

    def _change_hands(self, visitor: Seat | None) -> None:
        """The next viewer takes up the game where the last one left it."""
        shown = self._feed.shown
        self._visitor, self._called, self._resting = visitor, None, self._resting_viewer()
        self._has_moved = False
        if self.viewer not in self._feeds:
            self._feeds[self.viewer] = Feed(self.table, self.viewer)
        self._feed.seek(shown)

    def _check_hands_on(self, seat: Seat, move: Move) -> None:
        if seat not in self.people:
            raise IllegalMoveError(f"no person at this screen sits in seat {seat}")
        if move.verb not in self.rules.asides and self.table.is_private and seat != self.viewer:
            raise IllegalMoveError(f"seat {seat} decides this behind the curtain")

    def _decides_alone(self) -> bool:
        """Whether the seat to act decides in private, with no offer to be answered here first."""
        here = (seat for seat in self.players if seat not in self._on_phones)
        return self.table.is_private and not any(map(self.table.owes_answer, here))

    def _follow_up(self) -> EarlyQuestion | None:
        """The visitor's next question, asked now to save them another visit."""
        if not self._has_moved or self.viewer not in self.people:
            return None
        has_news = any(event.seen_by(PUBLIC) and event.discloses for event in self._feed.pending)
        return None if has_news else self.table.sealed.follow_up_for(self.viewer)

    def _view_to_answer_from(self, prompt: Prompt) -> Any:
        early = self._follow_up() if isinstance(prompt, Decision) else None
        return early.view if early else self.view

    def _showable(self) -> int:
        """How many pending events may be shown now. Public news waits for the public table."""
        pending = self._feed.pending
        public = [index for index, event in enumerate(pending) if event.seen_by(PUBLIC)]
        if self._visitor is None or not public:
            return len(pending)
        goes_on = self.table.to_act == self._visitor and self._decides_alone()
        if (goes_on or self._follow_up()) and not any(pending[index].discloses for index in public):
            return len(pending)
        return public[0]
