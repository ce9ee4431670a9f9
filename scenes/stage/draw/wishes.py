"""Things that a frame can do without, which are painted between frames and show a moment later."""

from collections.abc import Callable, Hashable
from functools import partial

MOST_REMEMBERED = 2000


class Wishes:
    def __init__(self) -> None:
        self._new: dict[Hashable, Callable[[], object]] = {}
        self._granted: dict[Hashable, bool] = {}
        self._waiting = 0
        self._news = False

    @property
    def outstanding(self) -> bool:
        return bool(self._waiting) or self._news

    def is_granted(self, key: Hashable) -> bool:
        return self._granted.get(key, False)

    def is_pending(self, key: Hashable) -> bool:
        return not self._granted.get(key, True)

    def grant(self, key: Hashable) -> None:
        """It was painted without being wished for."""
        self._granted.setdefault(key, True)

    def forget(self) -> None:
        """What was granted may have left the cache since."""
        self._granted = {key: done for key, done in self._granted.items() if not done}

    def make(self, key: Hashable, paint: Callable[[], object]) -> None:
        if key not in self._granted:
            if len(self._granted) > MOST_REMEMBERED:
                self.forget()
            self._granted[key], self._new[key] = False, paint
            self._waiting += 1

    def take(self) -> list[Callable[[], None]]:
        """The work for the other thread."""
        new, self._new = self._new, {}
        return [partial(self._grant, key, paint) for key, paint in new.items()]

    def take_news(self) -> bool:
        """Whether any has been granted since this was last asked."""
        news, self._news = self._news, False
        return news

    def _grant(self, key: Hashable, paint: Callable[[], object]) -> None:
        paint()
        self._granted[key], self._news = True, True
        self._waiting -= 1
