"""Whose word the table waits for, and what the seats without a person do."""

from collections.abc import Mapping
from typing import Protocol

from game.asking.presenter import Ahead
from game.asking.prompts import Decision, Finished, Invited, Prompt, Waiting
from game.bots.bot import Roster
from game.bots.seating import BotPlayer
from game.bots.worker import Thinker
from game.engine.match import AnyMatch
from game.engine.moves import PASS, Move
from game.engine.rules import Invitation
from game.engine.seats import Seat
from game.files.players import Player
from game.table.bot_turns import BotTurns

STAND_IN_BOT = "normal"


class Seating:
    def __init__(self, players: Mapping[Seat, Player]) -> None:
        self.players = players
        self.stand_ins: tuple[Seat, ...] = ()
        """People's seats that a bot is minding. They are not among `people` meanwhile."""
        self.on_phones: tuple[Seat, ...] = ()
        """People's seats that have a screen of their own, which the shared one never shows."""
        self.composing = False
        """Someone is putting a deal or an interjection together on a phone, so the bots wait."""
        self.ahead: dict[Seat, Ahead] = {}
        """People's answers to questions that have not been put yet."""
        self.table_talk = True
        """When off, bots make no offers or speeches and nobody is invited to answer."""
        self.gifts = True

    @property
    def people(self) -> tuple[Seat, ...]:
        persons = (seat for seat, player in self.players.items() if player.is_person)
        return tuple(seat for seat in persons if seat not in self.stand_ins)

    @property
    def bots(self) -> dict[Seat, BotPlayer]:
        return {
            seat: BotPlayer(player.level or STAND_IN_BOT, player.character)
            for seat, player in self.players.items()
            if not player.is_person or seat in self.stand_ins
        }


class Turns(Protocol):
    """`FreeTurns` in a game, and a script in a lesson."""

    may_undo: bool

    def awaited(self, seating: Seating) -> Prompt:
        """What is asked of a person, or Waiting while `next_move` has work to do."""

    def invitation(self, seating: Seating) -> Invitation | None: ...

    def next_move(self, seating: Seating) -> tuple[Seat, Move] | None:
        """The move that nobody is asked for, once it is known. Never blocks."""

    def hear(self, seat: Seat, move: Move | None) -> None:
        """A person is about to make this legal move, or for None has nothing to say.

        Raises IllegalMoveError to stop it.
        """

    def restart(self, *, undone: bool = False) -> None:
        """The position or the seating has changed."""


class FreeTurns:
    """People play as they like, and bots think for the other seats."""

    may_undo = True

    def __init__(self, match: AnyMatch, roster: Roster, thinker: Thinker) -> None:
        self._match = match
        self._bots = BotTurns(match, roster, thinker)
        self._heard: set[tuple[Seat, str]] = set()

    def awaited(self, seating: Seating) -> Prompt:
        seat = self._match.to_act
        if seat is None:
            return Finished(self._match.winners)
        if self._bots_may_talk(seating):
            return Waiting()
        if invitation := self.invitation(seating):
            return Invited(invitation.seat)
        if seat not in seating.people or self._unasked(seating, seat):
            return Waiting()
        return Decision(seat, self._match.legal)

    def invitation(self, seating: Seating) -> Invitation | None:
        # People can talk to each other aloud, so only a bot's turn is held up for a word.
        people = seating.people
        bot_to_act = self._match.to_act not in people
        for invited in self._invitations() if seating.table_talk else ():
            unheard = (invited.seat, invited.occasion) not in self._heard
            if invited.seat in people and (invited.refusal or (bot_to_act and unheard)):
                return invited
        return None

    def next_move(self, seating: Seating) -> tuple[Seat, Move] | None:
        move = self._next_move(seating)
        # Their talk goes on, since a person's turn may be waiting for it.
        held = seating.composing and self._match.to_act not in seating.people
        return None if held and move and move[1].verb not in self._match.rules.asides else move

    def hear(self, seat: Seat, move: Move | None) -> None:
        optional = (i for i in self._invitations() if i.seat == seat and not i.refusal)
        self._heard.update((seat, invited.occasion) for invited in optional)

    def restart(self, *, undone: bool = False) -> None:
        self._bots.restart()
        if undone:
            self._heard.clear()

    def _next_move(self, seating: Seating) -> tuple[Seat, Move] | None:
        seat, bots = self._match.to_act, self._bots
        if self._bots_may_talk(seating) and not bots.ready:
            bots.listen(seating.bots)
        if bots.ready or seat is None or self._bots_may_talk(seating) or self.invitation(seating):
            return bots.ready
        if seat in seating.people:
            return (seat, move) if (move := self._unasked(seating, seat)) else None
        bots.think(seat, seating.bots[seat])
        return bots.ready

    def _invitations(self) -> list[Invitation]:
        return list(self._match.rules.invitations(self._match.state))

    def _bots_may_talk(self, seating: Seating) -> bool:
        if not seating.table_talk or self._bots.all_heard or not seating.bots:
            return False
        invitation = self.invitation(seating)
        return not (invitation and invitation.at_once)

    def _unasked(self, seating: Seating, seat: Seat) -> Move | None:
        """The move that is made for a person: a lone pass, or what they answered ahead."""
        ahead = seating.ahead.get(seat)
        if ahead and ahead.move in self._match.legal and ahead.holds(self._match.view(seat)):
            return ahead.move
        return PASS if self._is_forced() else None

    def _is_forced(self) -> bool:
        """Where moves are secret, even a lone pass is asked for: skipping it would show."""
        return not self._match.rules.secret_moves and list(self._match.legal) == [PASS]
