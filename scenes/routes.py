"""The navigator: which scene each way leads to.

Scenes are imported and built when they are first needed, by `App.load`. That keeps them off the
path to the title screen, and off the frame.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from operator import call
from pathlib import Path
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from game.engine.seats import Seat
from game.phones.listening import Listening
from scenes.menu.title import TitleScene
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.widgets.dialog import confirm

if TYPE_CHECKING:
    from game.files.settings import Damage
    from game.files.sharing.deal import Deal
    from game.table.table import Table
    from scenes.table.table_scene import TableScene

P = ParamSpec("P")


def table_scene(app: App, table: Table, viewer: Seat | None = None) -> TableScene:
    """With a `viewer`, it opens as that seat sees it. Raises SaltdeckError."""
    from game.table.challenge import ChallengeTurns
    from game.table.hot_seat import HotSeat
    from scenes.games import GAME_UIS
    from scenes.learn.addons import addons_for
    from scenes.logbook.goal_strip import GoalStrip
    from scenes.logbook.verdict import VerdictScene
    from scenes.people.addons import people_addons
    from scenes.sharing.streak_news import StreakNews

    screen = HotSeat(table)
    if viewer is not None:
        screen.show_as(viewer)
    scene = GAME_UIS[table.game.id].table_scene(app, screen)
    scene.addons += addons_for(scene)
    scene.addons += [*people_addons(scene), StreakNews(scene)]
    if isinstance(table.turns, ChallengeTurns):
        scene.addons.insert(0, GoalStrip(scene, table.turns))
        scene.result_scene = partial(VerdictScene, app, scene.result_scene)
    return scene


def _opens(make: Callable[Concatenate[Routes, P], Scene]) -> Callable[Concatenate[Routes, P], None]:
    """The scene is built off the frame, and laid over the present one."""

    def go(routes: Routes, /, *args: P.args, **kwargs: P.kwargs) -> None:
        routes._app.open(lambda: make(routes, *args, **kwargs))

    return go


def _loads(
    find: Callable[Concatenate[Routes, P], Callable[[], None]],
) -> Callable[Concatenate[Routes, P], None]:
    """The action is imported off the frame, and then done on it."""

    def go(routes: Routes, /, *args: P.args, **kwargs: P.kwargs) -> None:
        routes._app.load(lambda: find(routes, *args, **kwargs), call)

    return go


class Routes:
    def __init__(self, app: App, listening: Listening | None = None) -> None:
        self._app = app
        self._listening = listening or Listening()

    def to_title(self) -> None:
        self._leave_then(self._show_title)

    def to_lessons(self) -> None:
        self.to_title()
        self.lessons()

    def to_logbook(self, at: str = "") -> None:
        def go() -> None:
            self._show_title()
            self.logbook(at)

        self._leave_then(go)

    def to_review(self, path: Path) -> None:
        def go() -> None:
            self._show_title()
            self.review(path)

        self._leave_then(go)

    def sit_down(self, table: Table, claims: Mapping[int, Seat] | None = None) -> None:
        def make() -> tuple[Scene, str]:
            from scenes.phones.opening import follow_table

            trouble = follow_table(self._app, table, self._listening)
            return table_scene(self._app, table), trouble

        def show(made: tuple[Scene, str]) -> None:
            scene, trouble = made
            self._app.go(scene)
            if trouble:
                self._app.toast(trouble)

        def sit() -> None:
            self._app.inputs.claims = dict(claims or {})
            self._app.load(make, show)

        self._leave_then(sit)

    def rematch(self, finished: Table) -> None:
        def deal() -> Table:
            from game.table.starting import next_in_series
            from scenes.phones.opening import host_at

            table = next_in_series(finished)
            if host := host_at(self._app, finished):
                host.move_to(table)
            return table

        sit = partial(self.sit_down, claims=self._app.inputs.claims)
        self._leave_then(partial(self._app.load, deal, sit))

    @_loads
    def open_file(self, path: Path) -> Callable[[], None]:
        from scenes.library.opening import open_file

        return partial(open_file, self._app, path)

    @_loads
    def continue_latest(self) -> Callable[[], None]:
        from scenes.library.opening import continue_latest

        return partial(continue_latest, self._app)

    def quit(self) -> None:
        app = self._app
        app.unsaved.retry()
        if app.unsaved.error is None:
            app.quit()
        else:
            label = app.words("title.quit")
            confirm(app, label, app.words("pause.quit_unsaved"), label, app.quit)

    @_opens
    def new_game(self) -> Scene:
        from scenes.menu.game_choice import GamesScene

        return GamesScene(self._app)

    @_opens
    def set_up(self, game: str) -> Scene:
        from scenes.menu.setup import SetupScene

        return SetupScene(self._app, game)

    @_opens
    def enter_code(self) -> Scene:
        from scenes.sharing.code_entry import CodeEntry

        return CodeEntry(self._app)

    @_opens
    def set_up_deal(self, deal: Deal) -> Scene:
        from scenes.menu.coded_setup import CodedSetup

        return CodedSetup(self._app, deal)

    @_opens
    def daily(self, game: str) -> Scene:
        from scenes.sharing.daily import DailyScene

        return DailyScene(self._app, game)

    @_opens
    def share(self, table: Table) -> Scene:
        from scenes.sharing.share import ShareScene

        return ShareScene(self._app, table)

    @_loads
    def share_save(self, path: Path, *, code_only: bool) -> Callable[[], None]:
        from scenes.library.opening import open_table
        from scenes.sharing.share import ShareScene

        return partial(open_table, self._app, path, partial(ShareScene, code_only=code_only))

    def gather_phones(self, table: Table, claims: Mapping[int, Seat] | None = None) -> None:
        self._open_lobby(table, partial(self.sit_down, table, claims))

    def phones(self, table: Table) -> None:
        self._open_lobby(table, None)

    @_opens
    def briefing(self, game: str) -> Scene:
        from scenes.learn.briefing import BriefingScene

        return BriefingScene(self._app, game)

    @_opens
    def lessons(self) -> Scene:
        from scenes.learn.lessons import LessonsScene

        return LessonsScene(self._app)

    @_opens
    def logbook(self, at: str = "") -> Scene:
        from scenes.logbook.chart import LogbookScene

        return LogbookScene(self._app, at)

    @_loads
    def rulebook(self) -> Callable[[], None]:
        from scenes.learn.rulebook import toggle_rulebook

        return partial(toggle_rulebook, self._app)

    @_opens
    def library(self) -> Scene:
        from scenes.library.saved_games import LibraryScene

        return LibraryScene(self._app)

    @_loads
    def watch(self, path: Path) -> Callable[[], None]:
        from scenes.library.opening import watch

        return partial(watch, self._app, path)

    @_loads
    def review(self, path: Path) -> Callable[[], None]:
        from scenes.library.opening import open_finished
        from scenes.review.review_scene import ReviewScene

        return partial(open_finished, self._app, path, ReviewScene)

    @_opens
    def profile(self) -> Scene:
        from scenes.people.profile import ProfileScene

        return ProfileScene(self._app)

    @_opens
    def packs(self) -> Scene:
        from scenes.library.packs import PacksScene

        return PacksScene(self._app)

    def settings_damage(self, damage: Damage) -> None:
        from scenes.menu.settings_notice import tell_settings_damage

        tell_settings_damage(self._app, damage)

    @_opens
    def settings(self) -> Scene:
        from scenes.menu.settings import SettingsScene

        return SettingsScene(self._app)

    @_opens
    def _open_lobby(self, table: Table, start: Callable[[], None] | None) -> Scene:
        from scenes.phones.opening import lobby

        return lobby(self._app, table, self._listening, start)

    def _show_title(self) -> None:
        self._app.end_service()
        self._app.go(TitleScene(self._app))

    def _leave_then(self, go: Callable[[], object]) -> None:
        """Says so first if the game on screen has moves that are not on disk."""
        app = self._app

        def leave() -> None:
            app.unsaved.follow(None)
            go()

        app.unsaved.retry()
        if app.unsaved.in_play:
            label = app.words("pause.leave")
            confirm(app, label, app.words("pause.leave_unsaved"), label, leave)
        else:
            leave()
