"""The ways between the menus and the tables.

Each leads to the other, so the scenes are imported only when they are needed. That also keeps the
tables off the path to the title screen.
"""

from pathlib import Path

from game.engine.errors import SaltdeckError
from game.table import sittings
from game.table.table import Table
from scenes.stage.app import App
from scenes.stage.scene import Scene
from scenes.widgets.dialog import Dialog


def table_scene(app: App, table: Table) -> Scene:
    if table.rules.game == "seas":
        from scenes.seas.table import SeasTable

        return SeasTable(app, table)
    from scenes.boat.table import BoatTable

    return BoatTable(app, table)


def sit_down(app: App, table: Table) -> None:
    app.go(table_scene(app, table))


def rematch(app: App, finished: Table) -> None:
    """The same seats and rules again, with the score carried over."""
    sit_down(app, sittings.next_in_series(finished))


def read_table(app: App, path: Path) -> Table:
    """A save or a scenario. Raises SaltdeckError."""
    return sittings.open_file(path, app.thinker, lambda seat: app.words(f"setup.person.{seat}"))


def open_file(app: App, path: Path) -> None:
    """Sit down at a save or a scenario, or say why not."""
    try:
        table = read_table(app, path)
    except SaltdeckError as error:
        app.push(Dialog(app, app.words("title.cannot_open"), str(error)))
    else:
        sit_down(app, table)


def to_title(app: App) -> None:
    from scenes.menu.title import TitleScene

    app.inputs.claims.clear()
    app.go(TitleScene(app))
