"""Games whose latest moves are not on disk. They outlive their scenes, and are tried again."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.table.table import Table

RETRY_S = 5.0


class UnsavedGames:
    def __init__(self, tell: Callable[[OSError | None], object]) -> None:
        """`tell` hears when saving starts to fail, and when all is saved again."""
        self._tell = tell
        self._failing = False
        self._playing: Table | None = None
        self._left: list[Table] = []
        self._retry_in = RETRY_S

    @property
    def error(self) -> OSError | None:
        return next((table.save_error for table in self._tables() if table.save_error), None)

    @property
    def in_play(self) -> bool:
        """Whether the game on screen, or its result, is among them."""
        return self._playing is not None and self._playing.save_error is not None

    def follow(self, table: Table | None) -> None:
        """The game on screen is now this one, or none."""
        self._left = [old for old in self._tables() if old.save_error and old is not table]
        self._playing = table

    def saved_at(self, path: Path) -> Table | None:
        """The game that has gone on further than this file."""
        behind = (table for table in self._tables() if table.save_error)
        return next((table for table in behind if table.file and table.file.path == path), None)

    def retry(self) -> None:
        self._retry_in = RETRY_S
        for table in self._tables():
            if table.save_error:
                table.save()

    def update(self, dt: float) -> None:
        self._retry_in -= dt
        if self._retry_in <= 0:
            self.retry()
        if self._failing != (self.error is not None):
            self._failing = not self._failing
            self._tell(self.error)

    def _tables(self) -> list[Table]:
        return [*self._left, self._playing] if self._playing else self._left
