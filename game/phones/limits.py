"""How much a phone may send. docs/phones.md states these."""

import time
from collections import OrderedDict
from collections.abc import Callable

from msgspec import Struct

MOST_BYTES = 1024
MOST_GUESTS = 10
MOST_PHONES = 40
"""With those that have given the code and not yet chosen a place."""
MOST_WAITING = 256
"""Messages that the table has not yet read."""
MOST_POLLS = 4
"""Open at once for one phone, which is one a tab."""
_MOST_SENDERS = 1024


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


REQUESTS = Rate(1000, 500)
"""From one address."""
MESSAGES = Rate(80, 40)
"""From one phone."""
JOINS = Rate(40, 1)
"""From one address, with the right code."""
WRONG_CODES = Rate(10, 1 / 6)
"""From one address."""
ALL_WRONG_CODES = Rate(40, 1 / 2)


class Allowance:
    """A token bucket for each sender."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def has_room(self, sender: str) -> bool:
        return self._left(sender) >= 1

    def spend(self, sender: str) -> bool:
        """False if nothing was left."""
        left = self._left(sender)
        if left >= 1:
            self._buckets[sender] = left - 1, self._clock()
            self._buckets.move_to_end(sender)
            if len(self._buckets) > _MOST_SENDERS:
                self._buckets.popitem(last=False)
        return left >= 1

    def _left(self, sender: str) -> float:
        now = self._clock()
        left, then = self._buckets.get(sender, (self._rate.burst, now))
        return min(self._rate.burst, left + (now - then) * self._rate.per_second)
