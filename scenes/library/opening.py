"""Opening a file in the window, and saying so if it was damaged or refused."""

from collections.abc import Callable
from functools import partial
from operator import call
from pathlib import Path
from typing import TypeVar

from game.engine.errors import SaltdeckError
from game.files.saves.library import unfinished_saves
from game.files.saves.loading import SavedGame, is_save, load_save
from game.files.saves.save_format import SUFFIX
from game.reading.problems import FileError
from game.table import starting
from game.table.challenge import entries_played
from game.table.replay import Replay
from game.table.table import Table
from scenes.library import notices, pack_installing
from scenes.library.file_dialogs import choose_file
from scenes.library.replay import ReplayScene
from scenes.stage.app.app import App
from scenes.stage.app.scene import Scene
from scenes.widgets.dialog import Answer, Dialog

T = TypeVar("T")


def read_table(app: App, path: Path) -> Table:
    """A save or a scenario. Raises SaltdeckError."""
    return starting.open_file(path, app.thinker, lambda seat: app.words(f"setup.person.{seat}"))


def open_file(app: App, path: Path) -> None:
    if path.suffix.lower() == ".zip":
        pack_installing.install(app, path)
    else:
        _load(app, partial(_table_to_play, app, path), partial(_sit_down_or_ask, app, path))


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
    problems: list[FileError] = []

    def first_that_opens() -> Table | None:
        for save in unfinished_saves():
            try:
                if save.problem:
                    raise save.problem
                return _table_to_play(app, save.path)
            except FileError as error:
                problems.append(error)
        return None

    def go_on(table: Table | None) -> None:
        if table is not None:
            _sit_down(app, table)
        if table is not None and problems:
            notices.tell_passed_over(app, problems)
        elif problems:
            notices.tell_refusal(app, problems[0])

    _load(app, first_that_opens, go_on)


def watch(app: App, path: Path) -> None:
    """Play a finished game back, over the present scene."""

    def replay(app: App, saved: SavedGame, title: str) -> Scene:
        last = len(entries_played(saved)) - 1
        return ReplayScene(app, Replay(saved.match, saved.players, saved.file.cards, last), title)

    open_finished(app, path, replay)


def open_finished(app: App, path: Path, scene: Callable[[App, SavedGame, str], Scene]) -> None:
    """The scene is made from the save and its title."""

    def show(saved: SavedGame) -> None:
        if not saved.match.winners:  # Its end was lost to damage, so it is in progress again.
            open_file(app, path)
            return
        title = saved.file.title or app.words(f"game.{saved.match.rules.game}")
        app.open(partial(scene, app, saved, title))
        notices.tell_damage(app, saved.file)

    _load(app, partial(load_save, path), show)


def open_table(app: App, path: Path, scene: Callable[[App, Table], Scene]) -> None:
    """A scene about a saved game, which is not played on."""
    _load(app, lambda: scene(app, starting.resume(path, app.thinker)), app.push)


def _table_to_play(app: App, path: Path) -> Table:
    """A save from outside the library is copied into it, and a damaged one repaired."""
    if table := app.unsaved.saved_at(path):
        table.reopen()
        return table
    table = read_table(app, path)
    if is_save(path):
        table.save()
    return table


def _sit_down_or_ask(app: App, path: Path, table: Table) -> None:
    """A friend's finished game keeps its ending until it is asked for."""
    if table.to_act is not None or not is_save(path):
        _sit_down(app, table)
        return
    words = app.words
    answers = [
        Answer("dialog.watch", words("library.watch"), partial(watch, app, path), "primary"),
        Answer("dialog.result", words("library.reveal"), partial(_sit_down, app, table)),
    ]
    app.push(Dialog(app, words("library.over"), words("library.over_text"), answers))


def _sit_down(app: App, table: Table) -> None:
    app.navigator.sit_down(table)
    notices.tell_damage(app, table.file)


def _load(app: App, read: Callable[[], T], then: Callable[[T], object]) -> None:
    """Like `App.load`, but a file that is refused is explained."""

    def attempt() -> Callable[[], object]:
        try:
            return partial(then, read())
        except SaltdeckError as error:
            return partial(notices.tell_refusal, app, error)

    app.load(attempt, call)
