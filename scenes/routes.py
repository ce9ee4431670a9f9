"""The navigator: which scene each way leads to.

Scenes are imported when they are first needed, which keeps them off the path to the title screen.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.seats import Seat
from scenes.menu.title import TitleScene
from scenes.stage.app.app import App
from scenes.widgets.leaving import leave_then

if TYPE_CHECKING:
    from game.files.settings import Damage
    from game.table.table import Table
    from scenes.table.table_scene import TableScene


def table_scene(app: App, table: Table, viewer: Seat | None = None) -> TableScene:
    """With a `viewer`, it opens as that seat sees it. Raises SaltdeckError."""
    from game.table.hot_seat import HotSeat
    from scenes.games import GAME_UIS
    from scenes.learn.addons import addons_for

    screen = HotSeat(table)
    if viewer is not None:
        screen.show_as(viewer)
    scene = GAME_UIS[table.game.id].table_scene(app, screen)
    scene.addons += addons_for(scene)
    return scene


class Routes:
    def __init__(self, app: App) -> None:
        self._app = app

    def continue_latest(self) -> None:
        from scenes.library import opening

        opening.continue_latest(self._app)

    def to_title(self) -> None:
        self._app.go(TitleScene(self._app))

    def to_lessons(self) -> None:
        self.to_title()
        self.lessons()

    def sit_down(self, table: Table, claims: Mapping[int, Seat] | None = None) -> None:
        self._app.inputs.claims = dict(claims or {})
        self._app.go(table_scene(self._app, table))

    def rematch(self, finished: Table) -> None:
        from game.table.starting import next_in_series

        self.sit_down(next_in_series(finished), self._app.inputs.claims)

    def open_file(self, path: Path) -> None:
        from scenes.library import opening

        leave_then(self._app, partial(opening.open_file, self._app, path))

    def quit(self) -> None:
        leave_then(self._app, self._app.quit)

    def new_game(self) -> None:
        from scenes.menu.game_choice import GamesScene

        self._app.push(GamesScene(self._app))

    def set_up(self, game: str) -> None:
        from scenes.menu.setup import SetupScene

        self._app.push(SetupScene(self._app, game))

    def briefing(self, game: str) -> None:
        from scenes.learn.briefing import BriefingScene

        self._app.push(BriefingScene(self._app, game))

    def lessons(self) -> None:
        from scenes.learn.lessons import LessonsScene

        self._app.push(LessonsScene(self._app))

    def rulebook(self) -> None:
        from scenes.learn.rulebook import toggle_rulebook

        toggle_rulebook(self._app)

    def library(self) -> None:
        from scenes.library.saved_games import LibraryScene

        self._app.push(LibraryScene(self._app))

    def watch(self, path: Path) -> None:
        from scenes.library import opening

        opening.watch(self._app, path)

    def statistics(self) -> None:
        from scenes.library.statistics import StatisticsScene

        self._app.push(StatisticsScene(self._app))

    def packs(self) -> None:
        from scenes.library.packs import PacksScene

        self._app.push(PacksScene(self._app))

    def settings_damage(self, damage: Damage) -> None:
        from scenes.menu.settings_notice import tell_settings_damage

        tell_settings_damage(self._app, damage)

    def settings(self) -> None:
        from scenes.menu.settings import SettingsScene

        self._app.push(SettingsScene(self._app))
