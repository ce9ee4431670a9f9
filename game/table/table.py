"""The running match and everyone round it. A scene asks it what to show, and sends it moves.

Each frame: play `next_beat()` until it gives None, call `update(seconds)`, then obey `prompt`.
Draw from `view` and `log()` alone. They belong to `viewer`, which is PUBLIC whenever two or more
people share the screen and nobody is behind the curtain.
"""

from collections.abc import Mapping, Sequence

from game.bots.seating import Casting, Query, query
from game.bots.worker import Thinker
from game.engine.errors import IllegalMoveError, SaltdeckError
from game.engine.match import AnyMatch
from game.engine.moves import CALL, PASS, Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.files.players import Player
from game.files.saves import SaveFile
from game.table.bot_turns import BotTurns
from game.table.prompts import Decision, Finished, HandOff, Invited, Looking, Prompt, Waiting
from game.table.screen import Screen
from game.table.undo import Undoable, UndoTrail

STAND_IN_BOT = "normal"
SECRET_MOVE_S = 0.5
"""The least a bot takes over a secret move, at any speed: longer than any of them thinks."""


class Table(Screen):
    def __init__(
        self,
        match: AnyMatch,
        players: Sequence[Player],
        thinker: Thinker,
        save: SaveFile | None = None,
        *,
        fresh: bool = False,
    ) -> None:
        """A `fresh` table shows the deal as beats; any other opens where the match stands."""
        super().__init__(match, players)
        match.relax_script()
        self.thinker = thinker
        self.pace = 0.0
        """Seconds for which a bot holds back its move, so that people can follow."""
        self.table_talk = True
        """When off, bots make no offers or speeches and nobody is invited to answer."""
        self.save_error: OSError | None = None
        """Why the latest move is not on disk. Saving is tried again with the next one."""
        self.file = save
        self._notes = save.notes if save else {}
        self._undo = UndoTrail()
        self._heard: set[tuple[Seat, str]] = set()
        self._waited = 0.0
        self._bots = self._seat_bots()
        if fresh:
            self.save()
        else:
            self._playback.skip()

    @property
    def prompt(self) -> Prompt:
        seat, visitor = self._match.to_act, self._visits.visitor
        if self._showable():
            return Waiting()
        if visitor is not None:
            deciding = visitor == seat and seat in self.people and not self._playback.pending
            return Decision(visitor, self._match.legal) if deciding else Looking(visitor)
        if seat is None:
            return Finished(self._match.winners)
        if self._visits.called is not None:
            return HandOff(self._visits.called)
        if self.table_talk and not self._bots.all_heard:
            return Waiting()
        if invitation := self._invitation():
            return Invited(invitation.seat)
        if seat not in self.people or self._is_forced():
            return Waiting()
        if self._visits.shared and self.rules.is_private(self._match.state):
            return HandOff(seat)
        return Decision(seat, self._match.legal)

    @property
    def notes(self) -> Mapping[str, str]:
        """The viewer's own marks, which are saved with the game. The public has none."""
        return self._notes.get(self.viewer, {})

    # What people do

    def play(self, seat: Seat, move: Move, *, forced: bool = False) -> None:
        """A person's move, gift or talk. Undo passes over a `forced` one, made for them."""
        self._check_hands_on(seat, move)
        secret = self._is_secret()
        occasions = self.rules.invitations(self._match.state)
        self._apply(seat, move)
        self._heard.update(
            (seat, i.occasion) for i in occasions if i.seat == seat and not i.refusal
        )
        self._undo.interrupt(seat)
        if not forced:
            self._undo.note(Undoable(seat, len(self._match.entries) - 1, secret))

    def note(self, key: str, value: str) -> None:
        """Change one of the viewer's marks. An empty value removes it."""
        if self.viewer in self.people:
            marks = {**self.notes, key: value}
            self._notes[self.viewer] = {name: mark for name, mark in marks.items() if mark}
            self.save()

    def allows(self, seat: Seat, move: Move) -> bool:
        try:
            self._check_hands_on(seat, move)
            self._match.check(seat, move)
        except SaltdeckError:
            return False
        return True

    def decline(self) -> None:
        """The invited person has nothing to say, or says no."""
        if invitation := self._invitation():
            if invitation.refusal:
                self.play(invitation.seat, invitation.refusal, forced=True)
            else:
                self._heard.add((invitation.seat, invitation.occasion))

    @property
    def undo_seat(self) -> Seat | None:
        """Whose move `undo` would take back, if any."""
        move = self._undo.latest(self._match, self.viewer)
        return move.seat if move else None

    def undo(self) -> None:
        move = self._undo.latest(self._match, self.viewer)
        if move is None:
            raise IllegalMoveError("there is no move that can be taken back")
        self._undo.pop()
        self._match.rewind(move.entry)
        self._show_from_the_deal()
        self._playback.skip()
        self._visits.rewind(self._playback.shown)
        self._heard.clear()
        self._moved()

    def hint_query(self) -> Query | None:
        """The question to put to the hard bot for the person now deciding."""
        prompt = self.prompt
        return self._hard_query(prompt.seat) if isinstance(prompt, Decision) else None

    def answer_query(self) -> Query | None:
        """The same for the person now invited to speak, who has no move to choose."""
        prompt = self.prompt
        return self._hard_query(prompt.seat) if isinstance(prompt, Invited) else None

    def _hard_query(self, seat: Seat) -> Query:
        return query(self._match, seat, Casting("hard"))

    def hand_to_bot(self, seat: Seat) -> None:
        """The curtain stays in use, since the person may come back."""
        if seat in self.people:
            self._reseat({*self.stand_ins, seat})

    def hand_back(self, seat: Seat) -> None:
        self._reseat(set(self.stand_ins) - {seat})

    @property
    def may_call_early(self) -> bool:
        return CALL.verb in self.rules.asides and not self._match.winners

    def call_early(self) -> None:
        """End the game now, by the rules' own way of choosing who is ahead."""
        self._apply(min(self.people + self.stand_ins, default=1), CALL)

    def open(self) -> None:
        """The person named by the HandOff prompt has lifted the curtain."""
        prompt = self.prompt
        if isinstance(prompt, HandOff):
            self._visits.begin(prompt.seat or None)
            if self.rules.secret_moves:
                # They may learn something there. Asking whether they did would give it away.
                self._undo.interrupt(prompt.seat)

    # Time

    def update(self, seconds: float) -> None:
        """Let the bots get on, and pass for a person who can do nothing else."""
        seat = self._match.to_act
        if seat is None or self._playback.pending or not isinstance(self.prompt, Waiting):
            return
        self._waited += seconds
        bots = self._bots
        if self.table_talk and not bots.all_heard and not bots.ready:
            bots.listen()
        if not bots.ready and (bots.all_heard or not self.table_talk) and not self._invitation():
            if seat not in self.people:
                bots.think(seat)
            elif self._is_forced():
                bots.ready = seat, PASS
        least = SECRET_MOVE_S if self._is_secret() else 0.0
        if bots.ready and self._waited >= max(self.pace, least):
            self._apply(*bots.ready)

    def save(self) -> None:
        if self.file is not None:
            try:
                self.file.sync(self._match)
                self.save_error = None
            except OSError as error:
                self.save_error = error

    def _reseat(self, stand_ins: set[Seat]) -> None:
        self.close()
        self.people = tuple(sorted({*self.people, *self.stand_ins} - stand_ins))
        self.stand_ins = tuple(sorted(stand_ins))
        self._bots = self._seat_bots()
        self._undo = UndoTrail()

    def _seat_bots(self) -> BotTurns:
        cast = {
            seat: Casting(player.level or STAND_IN_BOT, player.character)
            for seat, player in self.players.items()
            if seat not in self.people
        }
        return BotTurns(self._match, cast, self.thinker)

    def _apply(self, seat: Seat, move: Move) -> None:
        self._playback.extend(self._match.play(seat, move).events)
        self._moved()

    def _moved(self) -> None:
        self._waited = 0.0
        self._bots.restart()
        self.save()

    def _check_hands_on(self, seat: Seat, move: Move) -> None:
        if seat not in self.people:
            raise IllegalMoveError(f"no person sits in seat {seat}")
        private = move.verb not in self.rules.asides and self.rules.is_private(self._match.state)
        if private and seat != self.viewer:
            raise IllegalMoveError(f"seat {seat} decides this behind the curtain")

    def _is_secret(self) -> bool:
        return self.rules.secret_moves and self.rules.is_private(self._match.state)

    def _is_forced(self) -> bool:
        """Where moves are secret, even a lone pass is asked for: skipping it would show."""
        return not self.rules.secret_moves and list(self._match.legal) == [PASS]

    def _invitation(self) -> Invitation | None:
        # People can talk to each other aloud, so only a bot's turn is held up for a word.
        bot_to_act = self._match.to_act not in self.people
        for invited in self.rules.invitations(self._match.state) if self.table_talk else ():
            unheard = (invited.seat, invited.occasion) not in self._heard
            if invited.seat in self.people and (invited.refusal or (bot_to_act and unheard)):
                return invited
        return None
