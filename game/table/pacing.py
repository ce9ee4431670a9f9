"""How long a bot holds back its move, so that people can follow."""

import math
from collections.abc import Callable, Iterable

from game.engine.events import Event, visible_to
from game.engine.seats import PUBLIC

PAUSE_S = 0.55
"""Between the end of one move's news and the next move, at normal speed."""
SECRET_MOVE_S = 0.5
"""The least a bot takes over a secret move, at any speed: longer than any of them thinks."""
SECRET_HINT_S = 0.8
"""Before any hint that rests on a secret role, so that an easy one comes no sooner."""
LONG_WAIT_S, LONG_SECRET_WAIT_S = 1.5, 4.0
"""A wait that people notice, over one open move or over a whole run of secret ones."""
LONGEST_TICK_S = 0.25
"""More than this at once is a skip ahead, which nobody has sat through."""


class Pacing:
    """It runs on the clock and waits for no screen. Only public events take time."""

    def __init__(self) -> None:
        self.speed = math.inf
        self.seconds_for: Callable[[Event], float] = lambda event: 0.0
        """How long an event takes to follow, at normal speed."""
        self._unfollowed: list[Event] = []
        self._following = 0.0
        self._paused = 0.0
        self._waited = 0.0

    def start(self, events: Iterable[Event]) -> None:
        self._unfollowed += visible_to(PUBLIC, events)
        self._paused = 0.0

    def end_wait(self) -> None:
        self._waited = 0.0

    def hurry(self) -> None:
        """People have followed it all already."""
        self._unfollowed, self._following = [], 0.0

    def tick(self, seconds: float) -> None:
        self._following += sum(map(self.seconds_for, self._unfollowed))
        self._unfollowed = []
        needed = self._following / self.speed
        self._following = (needed - seconds) * self.speed if needed > seconds else 0.0
        self._paused += max(0.0, seconds - needed)
        self._waited += min(LONGEST_TICK_S, max(0.0, seconds - needed))

    def is_long_wait(self, *, secret: bool) -> bool:
        return self._waited >= (LONG_SECRET_WAIT_S if secret else LONG_WAIT_S)

    def is_over(self, *, secret: bool) -> bool:
        pause = max(PAUSE_S / self.speed, SECRET_MOVE_S if secret else 0.0)
        return not self._following and self._paused >= pause
