"""Opening a file in the window, and saying so if it was damaged or refused."""

from pathlib import Path

from game.engine.errors import SaltdeckError
from game.files.saves.loading import is_save, load_save
from game.table import starting
from game.table.replay import Replay
from game.table.table import Table
from scenes.library import notices
from scenes.library.replay import ReplayScene
from scenes.stage.app.app import App


def read_table(app: App, path: Path) -> Table:
    """A save or a scenario. Raises SaltdeckError."""
    return starting.open_file(path, app.thinker, lambda seat: app.words(f"setup.person.{seat}"))


def open_file(app: App, path: Path) -> None:
    """A save from outside the library is copied into it, and a damaged one repaired."""
    try:
        table = read_table(app, path)
        if is_save(path):
            table.save()
    except SaltdeckError as error:
        notices.tell_refusal(app, error)
    else:
        app.navigator.sit_down(table)
        notices.tell_damage(app, table.file)


def watch(app: App, path: Path) -> None:
    """Play a finished game back, over the present scene."""
    try:
        saved = load_save(path)
    except SaltdeckError as error:
        notices.tell_refusal(app, error)
        return
    if not saved.match.winners:  # Its end was lost to damage, so it is in progress again.
        open_file(app, path)
        return
    title = saved.file.title or app.words(f"game.{saved.match.rules.game}")
    app.push(ReplayScene(app, Replay(saved.match, saved.players), title))
    notices.tell_damage(app, saved.file)
