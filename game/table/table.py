"""The running match, with its bots, its save and its undo. It knows of no screen.

Whoever owns it calls `update` as time passes. Screens follow it through a `Feed` or a `HotSeat`.
"""

from collections.abc import Mapping, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.asking.presenter import Ahead
from game.asking.prompts import Decision, Finished, Invited, Prompt, Waiting
from game.bots.seating import BotPlayer, Query, query
from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.events import Event
from game.engine.match import AnyMatch
from game.engine.moves import CALL, Move
from game.engine.seats import ALL_SEEING, PUBLIC, Seat
from game.files.games import find_game
from game.files.players import Player
from game.files.saves.credit import is_called_tie, true_winners
from game.files.saves.save_file import SaveFile
from game.files.saves.save_format import Occasion, Undoable
from game.files.sharing.codes import write_code
from game.files.sharing.deal import deal_of
from game.files.sharing.outcome import Outcome, outcome_of
from game.table.pacing import Pacing
from game.table.playback import Timeline
from game.table.sealed import SealedAnswers
from game.table.turns import FreeTurns, Seating, Turns
from game.table.undo import UndoTrail


class Story(Struct, frozen=True):
    """A finished game with every secret shown."""

    view: Any
    events: tuple[Event, ...]


class Table:
    def __init__(
        self,
        match: AnyMatch,
        players: Sequence[Player],
        thinker: Thinker,
        save: SaveFile | None = None,
        *,
        fresh: bool = False,
        resumed: bool = False,
        turns: Turns | None = None,
    ) -> None:
        """Screens show the deal of a `fresh` table, and open any other where it stands."""
        match.relax_script()
        self.rules = match.rules
        self.game = find_game(match.rules.game)
        self.players = dict(enumerate(players, 1))
        self.seating = Seating(self.players)
        self.seating.stand_ins = save.stand_ins if save else ()
        self.thinker = thinker
        self.turns = turns or FreeTurns(match, self.game.roster, thinker)
        self.timeline = Timeline(match.seen(ALL_SEEING))
        self.opens_at = 0 if fresh else len(self.timeline.events)
        self.resumed = resumed
        self.pacing = Pacing()
        self.pacing.start(self.timeline.events[self.opens_at :])
        self.sealed = SealedAnswers(match, save.sealed if save else {}, self.game.follow_ups)
        self.file = save
        self.save_error: OSError | None = None
        """Why the latest move is not on disk. Saving is tried again with the next one."""
        self.review_of: Path | None = None
        """The finished game whose review this try was begun from, until it is left."""
        self._match = match
        self._notes = save.notes if save else {}
        self._minded = save.minded if save else set()
        self._undo = UndoTrail(save.undoable if save else ())
        self._play_sealed()
        if fresh:
            self.save()

    def reopen(self) -> None:
        """For a screen that comes back to it, as to a resumed game."""
        self.opens_at, self.resumed = len(self.timeline.events), True

    # What everyone may know

    @property
    def people(self) -> tuple[Seat, ...]:
        return self.seating.people

    @property
    def occasion(self) -> Occasion | None:
        return self.file.occasion if self.file else None

    @property
    def counted_day(self) -> date | None:
        """For the first try at a daily deal."""
        return self.occasion.day if self.occasion and self.file and self.file.counted else None

    @property
    def credited(self) -> tuple[Seat, ...]:
        """The winners, unless a bot made most of a person's moves or it is a tie called early."""
        return true_winners(self._match, self._minded)

    @property
    def is_called_tie(self) -> bool:
        return is_called_tie(self._match)

    def is_own_win(self, seat: Seat) -> bool:
        return self.players[seat].is_person and seat in self.credited

    @property
    def awaited(self) -> Prompt:
        """The one thing that play waits for, in seat order."""
        return self.turns.awaited(self.seating)

    @property
    def invited(self) -> Seat | None:
        """Who is to answer out of turn. In a secret step nobody is named."""
        awaited = self.awaited
        return awaited.seat if isinstance(awaited, Invited) and not self._is_secret() else None

    @property
    def is_private(self) -> bool:
        """Whether the seat to act needs a screen to itself."""
        return self.rules.is_private(self._match.state)

    @property
    def to_act(self) -> Seat | None:
        return self._match.to_act

    @property
    def is_thinking(self) -> bool:
        """The bots have kept the table waiting for a noticeable while.

        It goes by the wait that everyone sits through, never by how long any one bot has taken.
        """
        return self.pacing.is_long_wait(secret=self._is_secret())

    def owes_answer(self, seat: Seat) -> bool:
        invitations = self.rules.invitations(self._match.state)
        return any(invited.seat == seat and invited.refusal for invited in invitations)

    def is_out(self, seat: Seat) -> bool:
        return self.rules.is_out(self._match.state, seat)

    def story(self) -> Story:
        if not self._match.winners:
            raise SaltdeckError("secrets are kept until the game is over")
        return Story(self._match.view(ALL_SEEING), self._match.seen(ALL_SEEING))

    def outcome(self, seat: Seat) -> Outcome | None:
        return outcome_of(self._match, self._minded, seat) if self._match.winners else None

    @property
    def is_free_game(self) -> bool:
        """Neither a lesson nor a challenge."""
        return type(self.turns) is FreeTurns

    @property
    def is_code_secret(self) -> bool:
        """A code tells every card and die, so a game of several people or a daily one hides it."""
        people = sum(player.is_person for player in self.players.values())
        return not self._match.winners and (people > 1 or self.counted_day is not None)

    def code(self) -> str | None:
        """None while it is secret, and for a game that was laid out by hand."""
        if self.is_code_secret or not self.is_free_game:
            return None
        deal = deal_of(self._match, list(self.players.values()))
        return write_code(deal) if deal else None

    # What one seat may know

    def decision(self, seat: Seat) -> Decision | None:
        """The seat's own turn, whatever talk may come first."""
        deciding = seat == self._match.to_act and seat in self.people
        return Decision(seat, self._match.legal) if deciding else None

    def prompt_for(self, seat: Seat) -> Prompt:
        if seat in self.people and self._is_secret():
            early = self.sealed.question_for(seat)
            return early.decision if early else self.decision(seat) or Waiting()
        awaited = self.awaited
        own = isinstance(awaited, Decision | Invited) and awaited.seat == seat
        return awaited if own or isinstance(awaited, Finished) else Waiting()

    def notes(self, seat: Seat) -> Mapping[str, str]:
        """The seat's own marks, which are saved with the game."""
        return self._notes.get(seat, {})

    def answered_ahead(self, seats: Sequence[Seat]) -> tuple[Seat, ...] | None:
        """None in a lesson, whose script asks every question."""
        ahead = tuple(seat for seat in seats if seat in self.seating.ahead)
        return ahead if isinstance(self.turns, FreeTurns) else None

    def hint_query(self, seat: Seat) -> Query:
        """The question to put to the hard bot, for a seat that is awaited."""
        asked = query(self.game.roster, self._match, seat, BotPlayer("hard"))
        if early := self.sealed.follow_up_for(seat):
            situation = replace(asked.situation, view=early.view, legal=early.decision.legal)
            return replace(asked, situation=situation)
        return asked

    # What people do

    def check(self, seat: Seat, move: Move) -> None:
        """Raises SaltdeckError unless `play` would take it."""
        if seat not in self.people:
            raise IllegalMoveError(f"no person sits in seat {seat}")
        (self.sealed if self._is_early(seat, move) else self._match).check(seat, move)

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        """A person's move, gift or talk. Undo passes over a `forced` one, made for them."""
        self.check(seat, move)
        self.turns.hear(seat, move)
        if self._is_early(seat, move):
            self.sealed.seal(seat, move)
            self._undo.interrupt(seat)
        else:
            self._apply_own(seat, move, forced)
            self._play_sealed()
        self.save()

    def answer_follow_up(self, seat: Seat, answer: Move) -> None:
        """It is saved at once, and played when the seat's turn comes."""
        if seat not in self.people:
            raise IllegalMoveError(f"no person sits in seat {seat}")
        self.sealed.seal_follow_up(seat, answer)
        self._undo.interrupt(seat)
        self.save()

    def answer_ahead(self, ahead: Ahead | None) -> None:
        """It is not saved, and any word of theirs meanwhile withdraws it."""
        if ahead is None or ahead.seat not in self.people:
            return
        self.seating.ahead.pop(ahead.seat, None)
        if ahead.move and ahead.holds(self._match.view(ahead.seat)):
            self.seating.ahead[ahead.seat] = ahead

    def decline(self, seat: Seat) -> None:
        """The invited person has nothing to say, or says no."""
        invitation = self.turns.invitation(self.seating)
        if invitation is None or invitation.seat != seat:
            return
        if invitation.refusal:
            self.play(seat, invitation.refusal, forced=True)
        else:
            self.turns.hear(seat, None)

    def note(self, seat: Seat, changes: Mapping[str, str]) -> None:
        """Change a person's own marks. An empty value removes one."""
        if changes and seat in self.people:
            marks = {**self.notes(seat), **changes}
            self._notes[seat] = {name: mark for name, mark in marks.items() if mark}
            self.save()

    def note_visit(self, seat: Seat) -> None:
        """They may learn something on their private screen. Asking whether would give it away."""
        if self.rules.secret_moves and seat != PUBLIC and self._undo.interrupt(seat):
            self.save()

    def undo_seat(self, viewer: Seat) -> Seat | None:
        """Whose move `undo` would take back for this viewer, if any."""
        if self.sealed.of(viewer) and viewer in self.people:
            return None if self.sealed.outcome(viewer) else viewer
        move = self._undo.latest(self._match, viewer)
        return move.seat if move else None

    def undo(self, viewer: Seat) -> None:
        if self.sealed.outcome(viewer):
            raise IllegalMoveError("the answer has shown a secret, and cannot be taken back")
        if self.sealed.of(viewer):
            self.sealed.withdraw(viewer)
        elif move := self._undo.latest(self._match, viewer):
            self._undo.pop()
            self.seating.ahead.clear()
            self._match.rewind(move.entry)
            self._minded -= {n for n in self._minded if n >= move.entry}
            self.timeline.cut(len(self._match.seen(ALL_SEEING)))
            self.turns.restart(undone=True)
            self.pacing.start(())
        else:
            raise IllegalMoveError("there is no move that can be taken back")
        self.save()

    def hand_to_bot(self, seat: Seat) -> None:
        if seat in self.people:
            self._reseat({*self.seating.stand_ins, seat})

    def hand_back(self, seat: Seat) -> None:
        self._reseat(set(self.seating.stand_ins) - {seat})

    def seat_person(self, seat: Seat, name: str, profile: str = "") -> None:
        """Rename a person, or put one in a bot's place for good."""
        old = self.players[seat]
        if not old.is_person:
            self._minded |= {n for n, entry in enumerate(self._match.entries) if entry.seat == seat}
        if not old.is_person or name != old.name:
            self.players[seat] = Player(name, wins=old.wins, emblem=old.emblem, profile=profile)
            if self.file is not None:
                self.file.change_players(tuple(self.players.values()))
            self.hand_back(seat)

    @property
    def may_call_early(self) -> bool:
        return CALL.verb in self.rules.asides and not self._match.winners

    def call_early(self) -> None:
        """End the game now, by the rules' own way of choosing who is ahead."""
        self._apply(min(self.people + self.seating.stand_ins, default=1), CALL)
        self.save()

    # Time

    def update(self, seconds: float) -> None:
        """Let the bots get on, and pass for a person who can do nothing else."""
        if not isinstance(self.awaited, Waiting):
            self.pacing.hurry()
            self.pacing.end_wait()
            return
        self.pacing.tick(seconds)
        move = self.turns.next_move(self.seating)
        if move and self.pacing.is_over(secret=self._is_secret()):
            if move[0] in self.seating.stand_ins:
                self._minded.add(len(self._match.entries))
            self._apply(*move)
            self._play_sealed()
            self.save()

    def save(self) -> None:
        if self.file is not None:
            self.file.stand_ins = self.seating.stand_ins
            self.file.undoable = self._undo.to_save(self._match)
            try:
                self.file.sync(self._match)
                self.save_error = None
            except OSError as error:
                self.save_error = error

    def _apply(self, seat: Seat, move: Move) -> None:
        was_secret = self._is_secret()
        events = self._match.play(seat, move).events
        self.seating.ahead.pop(seat, None)
        if not (was_secret and self._is_secret()):
            self.pacing.end_wait()
        self.timeline.events += events
        self.pacing.start(events)
        self.turns.restart()

    def _apply_own(self, seat: Seat, move: Move, forced: bool = False) -> None:
        secret = self._is_secret()
        self._apply(seat, move)
        self._undo.interrupt(seat)
        told_at_once = self.rules.secret_moves and self.seating.on_phones  # as if by a visit
        if self.turns.may_undo and not forced and not told_at_once:
            self._undo.note(Undoable(seat, len(self._match.entries) - 1, secret))

    def _play_sealed(self) -> None:
        while due := self.sealed.take_due():
            self._apply_own(*due)

    def _reseat(self, stand_ins: set[Seat]) -> None:
        self.seating.stand_ins = tuple(sorted(stand_ins))
        self.turns.restart()
        self._undo = UndoTrail()
        self.save()

    def _is_early(self, seat: Seat, move: Move) -> bool:
        listed = move.verb not in self.rules.asides
        return listed and self.sealed.question_for(seat) is not None

    def _is_secret(self) -> bool:
        return self.rules.secret_moves and self.is_private
