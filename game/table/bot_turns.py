"""Getting the bots' talk and moves out of a thinker, one question at a time."""

import logging
from collections.abc import Mapping
from typing import Literal

from game.bots.bot import Roster
from game.bots.seating import BotPlayer, choose, first_word, query, talk_queries
from game.bots.worker import Thinker
from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch
from game.engine.moves import Move
from game.engine.seats import Seat

FALLBACK_BOT = "easy"
"""Quick enough to be asked in the window's own process."""

log = logging.getLogger(__name__)


class BotTurns:
    def __init__(self, match: AnyMatch, roster: Roster, thinker: Thinker) -> None:
        self._match = match
        self._roster = roster
        self._thinker = thinker
        self.restart()

    def restart(self) -> None:
        """The position has changed, so whatever was thought of the last one is void."""
        self._asking: Literal["talk", "move"] | None = None
        self.all_heard = False
        self.ready: tuple[Seat, Move] | None = None

    def listen(self, bots: Mapping[Seat, BotPlayer]) -> None:
        """Work towards `ready` holding a bot's gift or talk, or `all_heard`."""
        if self._asking != "talk":
            queries = talk_queries(self._roster, self._match, bots)
            if not queries:
                self.all_heard = True
                return
            self._asking = "talk"
            self._thinker.ask(first_word, queries)
        if answer := self._thinker.poll():
            self.ready = answer.value if answer.value and self._is_legal(*answer.value) else None
            self.all_heard = self.ready is None

    def think(self, seat: Seat, player: BotPlayer) -> None:
        """Work towards `ready` holding the move of the bot in `seat`."""
        if self._asking != "move":
            self._asking = "move"
            self._thinker.ask(choose, query(self._roster, self._match, seat, player))
        if answer := self._thinker.poll():
            choice = answer.value
            if answer.failed or not self._is_legal(seat, choice.move):
                log.warning("The %s bot moves in place of seat %d's", FALLBACK_BOT, seat)
                fallback = BotPlayer(FALLBACK_BOT, player.character)
                choice = choose(query(self._roster, self._match, seat, fallback))
            self.ready = seat, choice.move

    def _is_legal(self, seat: Seat, move: Move) -> bool:
        """A bot is as wrong after a reload as before it, so its slip must not stop the game."""
        try:
            self._match.check(seat, move)
        except SaltdeckError:
            log.exception("A bot chose an illegal move")
            return False
        return True
