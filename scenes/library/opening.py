"""Opening a file in the window, and saying so if it was damaged or refused."""

from pathlib import Path

from game.engine.errors import SaltdeckError
from game.files.saves import is_save, load_save
from game.table.replay import Replay
from scenes import routes
from scenes.library import notices
from scenes.stage.app import App


def open_file(app: App, path: Path) -> None:
    """A save from outside the library is copied into it, and a damaged one repaired."""
    try:
        table = routes.read_table(app, path)
        if is_save(path):
            table.save()
    except SaltdeckError as error:
        notices.tell_refusal(app, error)
    else:
        routes.sit_down(app, table)
        notices.tell_damage(app, table.file)


def watch(app: App, path: Path) -> None:
    """Play a finished game back, over the present scene."""
    from scenes.library.replay import replay_scene  # It imports both games' tables.

    try:
        saved = load_save(path)
    except SaltdeckError as error:
        notices.tell_refusal(app, error)
        return
    if not saved.match.winners:  # Its end was lost to damage, so it is in progress again.
        open_file(app, path)
        return
    title = saved.file.title or app.words(f"game.{saved.match.rules.game}")
    app.push(replay_scene(app, Replay(saved.match, saved.players, app.thinker), title))
    notices.tell_damage(app, saved.file)
