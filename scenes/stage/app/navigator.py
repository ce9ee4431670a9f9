"""The ways from one screen to the next. A screen asks for these, and imports no other screen."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from game.files.settings import Damage
    from game.files.sharing.deal import Deal
    from game.table.table import Table


class Navigator(Protocol):
    # These close every scene.

    def to_title(self) -> None: ...

    def to_lessons(self) -> None: ...

    def to_logbook(self, at: str = "") -> None: ...

    def to_review(self, path: Path) -> None: ...

    def sit_down(self, table: Table, claims: Mapping[int, int] | None = None) -> None:
        """Every pad starts out shared, unless `claims` gives it to a seat."""

    def rematch(self, finished: Table) -> None:
        """The same seats and rules again, with the score carried over."""

    def continue_latest(self) -> None: ...

    def open_file(self, path: Path) -> None:
        """Sit down at a save or a scenario, or say why not. A zipped pack is installed instead."""

    def quit(self) -> None: ...

    # These lie over the present scene.

    def new_game(self) -> None: ...

    def set_up(self, game: str) -> None: ...

    def enter_code(self) -> None: ...

    def set_up_deal(self, deal: Deal) -> None:
        """The set-up screen, with the rules and the seats' order fixed."""

    def daily(self, game: str) -> None: ...

    def share(self, table: Table) -> None:
        """Its code, and the result if it has one, to copy."""

    def share_save(self, path: Path, *, code_only: bool) -> None: ...

    def gather_phones(self, table: Table, claims: Mapping[int, int] | None = None) -> None:
        """The lobby of a new game, which goes on to `sit_down`."""

    def phones(self, table: Table) -> None:
        """The same, for a game that is under way."""

    def briefing(self, game: str) -> None: ...

    def lessons(self) -> None: ...

    def logbook(self, at: str = "") -> None:
        """`at` is a game, or the key of a challenge."""

    def rulebook(self) -> None:
        """Open it at whatever is going on, or close it if it is open."""

    def library(self) -> None: ...

    def watch(self, path: Path) -> None: ...

    def review(self, path: Path) -> None: ...

    def profile(self) -> None: ...

    def packs(self) -> None: ...

    def settings(self) -> None: ...

    def settings_damage(self, damage: Damage) -> None: ...
