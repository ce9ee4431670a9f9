"""The ways between the menus and the tables.

Each leads to the other, so the scenes are imported only when they are needed. That also keeps the
tables off the path to the title screen.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.seats import Seat
from scenes.menu.leaving import leave_then
from scenes.stage.app import App

if TYPE_CHECKING:
    from game.table.table import Table
    from scenes.table.base import TableScene


def connect(app: App) -> None:
    """Give the app the ways that lead from every screen."""
    app.on_drop = partial(open_file, app)
    app.on_rules = partial(rulebook, app)
    app.on_quit = partial(leave_then, app, app.quit)


def table_scene(app: App, table: Table) -> TableScene:
    from scenes.learn.companions import companions_for

    scene = _bare_table(app, table)
    scene.companions += companions_for(scene)
    return scene


def _bare_table(app: App, table: Table) -> TableScene:
    if table.rules.game == "seas":
        from scenes.seas.scene import SeasScene

        return SeasScene(app, table)
    from scenes.boat.scene import BoatScene

    return BoatScene(app, table)


def sit_down(app: App, table: Table, claims: Mapping[int, Seat] | None = None) -> None:
    """Every pad starts out shared, unless `claims` gives it to a seat."""
    app.inputs.claims = dict(claims or {})
    app.go(table_scene(app, table))


def rematch(app: App, finished: Table) -> None:
    """The same seats and rules again, with the score carried over."""
    from game.table.sittings import next_in_series

    sit_down(app, next_in_series(finished), app.inputs.claims)


def read_table(app: App, path: Path) -> Table:
    """A save or a scenario. Raises SaltdeckError."""
    from game.table import sittings

    return sittings.open_file(path, app.thinker, lambda seat: app.words(f"setup.person.{seat}"))


def open_file(app: App, path: Path) -> None:
    """Sit down at a save or a scenario, or say why not."""
    from scenes.library import opening

    leave_then(app, partial(opening.open_file, app, path))


def rulebook(app: App) -> None:
    from scenes.learn.rulebook import toggle_rulebook

    toggle_rulebook(app)


def lessons(app: App) -> None:
    from scenes.learn.lessons import LessonsScene

    app.push(LessonsScene(app))


def to_lessons(app: App) -> None:
    to_title(app)
    lessons(app)


def to_title(app: App) -> None:
    from scenes.menu.title import TitleScene

    app.go(TitleScene(app))
