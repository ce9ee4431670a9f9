"""A player who has read a challenge's solution, and tries it against other dice."""

from contextlib import suppress

from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch
from game.engine.moves import PASS, Move, parse_seated_move
from game.files.challenges.challenge import Challenge
from game.files.games import find_game
from game.files.spelling import spelt_move

LOOK_AHEAD = 4
"""So many moves of the plan are tried, in case play has made the first of them impossible."""


class Follower:
    def __init__(self, challenge: Challenge) -> None:
        self._seat = challenge.seat
        unplanned = find_game(challenge.game).goals.unplanned
        written = map(parse_seated_move, challenge.scenario.moves[challenge.opening :])
        own = [spelt_move(challenge.game, move) for seat, move in written if seat == self._seat]
        self._verbs = {move.verb for move in own}
        self._plan = [move for move in own if move.verb not in unplanned]
        self._began_talk = False

    @property
    def is_done(self) -> bool:
        return not self._plan

    def word(self, match: AnyMatch) -> Move | None:
        """It speaks when the plan does. If the solution ever says no, it turns down all offers."""
        if self.is_done:
            return None
        invitations = list(match.rules.invitations(match.state))
        if owed := [invited for invited in invitations if invited.refusal]:
            no = next((invited.refusal for invited in owed if invited.seat == self._seat), None)
            return no if no and no.verb in self._verbs and not self._began_talk else None
        has_floor = self._seat in (match.to_act, *(invited.seat for invited in invitations))
        if has_floor and self._plan[0].verb in match.rules.asides:
            with suppress(SaltdeckError):
                word = match.check(self._seat, self._plan[0])
                self._plan, self._began_talk = self._plan[1:], True
                return word
        return None

    def leaves_talk_to_bot(self, match: AnyMatch) -> bool:
        """Offers that `word` has not turned down, and everything once the plan has run out."""
        invitations = match.rules.invitations(match.state)
        return self.is_done or any(i.refusal and i.seat == self._seat for i in invitations)

    def move(self, match: AnyMatch) -> Move | None:
        """None where the plan has nothing that can be played."""
        self._began_talk = False
        # What may be passed up is answered by the plan only if the plan has come to it.
        reach = 1 if PASS in match.legal else LOOK_AHEAD
        for place, planned in enumerate(self._plan[:reach]):
            if (move := match.rules.as_listed(match.state, planned)) in match.legal:
                self._plan = self._plan[place + 1 :]
                return move
        return None
