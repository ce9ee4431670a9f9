"""Things that a frame can do without, which are painted between frames and show a moment later."""

from collections.abc import Callable, Hashable
from functools import partial

MOST_REMEMBERED = 2000


class Deferred:
    def __init__(self) -> None:
        self._new: dict[Hashable, Callable[[], object]] = {}
        self._painted: dict[Hashable, bool] = {}
        self._waiting = 0
        self._news = False

    @property
    def outstanding(self) -> bool:
        return bool(self._waiting) or self._news

    def is_painted(self, key: Hashable) -> bool:
        return self._painted.get(key, False)

    def is_pending(self, key: Hashable) -> bool:
        return not self._painted.get(key, True)

    def note_painted(self, key: Hashable) -> None:
        """For something that a frame painted itself."""
        self._painted.setdefault(key, True)

    def forget(self) -> None:
        """What was painted may have left the cache since."""
        self._painted = {key: done for key, done in self._painted.items() if not done}

    def add(self, key: Hashable, paint: Callable[[], object]) -> None:
        if key not in self._painted:
            if len(self._painted) > MOST_REMEMBERED:
                self.forget()
            self._painted[key], self._new[key] = False, paint
            self._waiting += 1

    def take(self) -> list[Callable[[], None]]:
        """The work for the other thread."""
        new, self._new = self._new, {}
        return [partial(self._paint, key, paint) for key, paint in new.items()]

    def take_news(self) -> bool:
        """Whether any has been painted since this was last asked."""
        news, self._news = self._news, False
        return news

    def _paint(self, key: Hashable, paint: Callable[[], object]) -> None:
        paint()
        self._painted[key], self._news = True, True
        self._waiting -= 1
