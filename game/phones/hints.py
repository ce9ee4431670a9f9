"""Hints for phones, from one thinker that takes them in turn."""

from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from game.asking.prompts import Decision, Invited
from game.bots.bot import Choice
from game.bots.seating import Query, choose, choose_words
from game.bots.worker import Answer, another_like
from game.phones.messages import RefusedError
from game.phones.phone_screen import Advice, PhoneScreen
from game.table.pacing import SECRET_HINT_S
from game.table.table import Table
from game.words.catalogue import Catalogue


class Hints:
    def __init__(self, table: Table) -> None:
        self._thinker = another_like(table.thinker)
        self._table = table
        self._queue: deque[tuple[PhoneScreen, Query, Callable[[Query], Choice]]] = deque()
        self._waited: float | None = None
        self._answer: Answer | None = None

    def ask(self, screen: PhoneScreen, words: Catalogue) -> None:
        table, moment = self._table, screen.moment
        prompt = moment.prompt
        if not isinstance(prompt, Decision | Invited):
            raise RefusedError(words("hint.not_now"))
        own_adviser = table.game.adviser(moment, screen.draft)
        if isinstance(prompt, Invited) and own_adviser is None:
            raise RefusedError(words("hint.optional"))
        if screen.advice is not None:
            return
        asked = table.hint_query(prompt.seat)
        if isinstance(prompt, Decision):  # Its turn may be yet to come.
            situation = replace(asked.situation, view=moment.view, legal=prompt.legal)
            asked = replace(asked, situation=situation)
        screen.advice = Advice(prompt, asked)
        adviser = own_adviser or (choose_words if table.game.is_talk(moment.view) else choose)
        # It replaces any that was dismissed, but for the first, which the thinker may have begun.
        self._queue = deque(
            each for place, each in enumerate(self._queue) if place == 0 or each[0] is not screen
        )
        self._queue.append((screen, asked, adviser))

    def update(self, seconds: float) -> bool:
        """True if a screen has changed."""
        if not self._queue:
            return False
        screen, asked, adviser = self._queue[0]
        if self._waited is None:
            self._waited, self._answer = 0.0, None
            self._thinker.ask(adviser, asked)
        self._waited += seconds
        answer = self._answer = self._answer or self._thinker.poll()
        if answer is None or (self._table.rules.secret_moves and self._waited < SECRET_HINT_S):
            return False
        self._queue.popleft()
        self._waited = None
        if screen.advice is not None and screen.advice.asked is asked:
            screen.advice = None if answer.failed else screen.advice._replace(choice=answer.value)
        return True

    def close(self) -> None:
        self._thinker.close()
