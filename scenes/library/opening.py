"""Opening a file in the window, and saying so if it was damaged or refused."""

from functools import partial
from pathlib import Path

from game.engine.errors import SaltdeckError
from game.files.saves.library import unfinished_saves
from game.files.saves.loading import is_save, load_save
from game.files.saves.save_format import SUFFIX
from game.reading.problems import FileError
from game.table import starting
from game.table.replay import Replay
from game.table.table import Table
from scenes.library import notices, pack_installing
from scenes.library.file_dialogs import choose_file
from scenes.library.replay import ReplayScene
from scenes.stage.app.app import App


def read_table(app: App, path: Path) -> Table:
    """A save or a scenario. Raises SaltdeckError."""
    return starting.open_file(path, app.thinker, lambda seat: app.words(f"setup.person.{seat}"))


def open_file(app: App, path: Path) -> None:
    """A save from outside the library is copied into it, and a damaged one repaired."""
    if path.suffix.lower() == ".zip":
        pack_installing.install(app, path)
        return
    try:
        table = read_table(app, path)
        if is_save(path):
            table.save()
    except SaltdeckError as error:
        notices.tell_refusal(app, error)
    else:
        app.navigator.sit_down(table)
        notices.tell_damage(app, table.file)


def choose_and_open(app: App) -> None:
    words = app.words
    title, kind = (
        words("library.open_file"),
        (words("library.file_kind"), f"*{SUFFIX} *.yaml *.yml"),
    )
    explain = partial(notices.tell_no_dialog, app, title, words("library.drop"))
    choose_file(app, "open_file", title, kind, app.navigator.open_file, explain)


def continue_latest(app: App) -> None:
    """The newest unfinished game that opens. Newer ones that do not are left alone, and told of."""
    problems = []
    for save in unfinished_saves():
        try:
            if save.problem:
                raise save.problem
            load_save(save.path)
        except FileError as error:
            problems.append(error)
        else:
            app.navigator.open_file(save.path)
            if problems:
                notices.tell_passed_over(app, problems)
            return
    if problems:
        notices.tell_refusal(app, problems[0])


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
    app.push(ReplayScene(app, Replay(saved.match, saved.players, saved.file.cards), title))
    notices.tell_damage(app, saved.file)
