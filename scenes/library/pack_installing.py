"""Installing a zipped pack from the window, and saying how it went."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.files.packs.installing import Installed, install_pack
from game.reading.problems import FileError
from scenes.library import notices
from scenes.library.file_dialogs import choose_file
from scenes.library.waiting import Waiting, in_thread
from scenes.stage.app.app import App
from scenes.widgets.dialog import Dialog, tell_failure


def choose_and_install(app: App) -> None:
    words = app.words
    title, kind = words("packs.install"), (words("packs.zip_kind"), "*.zip")
    explain = partial(notices.tell_no_dialog, app, title, words("packs.drop"))
    choose_file(app, "open_file", title, kind, partial(install, app), explain)


def install(app: App, archive: Path) -> None:
    """A game beneath only pauses."""
    work = in_thread(partial(install_pack, archive))
    app.push(Waiting(app, app.words("packs.installing"), archive.name, work, partial(_finish, app)))


def _finish(app: App, work: Future[Installed]) -> None:
    try:
        installed = work.result()
    except FileError as error:
        notices.tell_refusal(app, error)
    except OSError as error:
        tell_failure(app, error)
    else:
        if installed.replaced:
            app.forget_pictures()
        _tell_installed(app, installed)


def _tell_installed(app: App, installed: Installed) -> None:
    words, pack = app.words, installed.pack
    lines = [words.printed(pack.name)]
    if not pack.problems:
        lines.append(words("packs.ready", game=words(f"game.{pack.game}")))
    if pack.problems or pack.warnings:
        lines.append(words("packs.see_broken" if pack.problems else "packs.see_warnings"))
    if installed.replaced:
        lines.append("\n" + words("packs.replaced", path=installed.replaced))
    app.push(Dialog(app, words("packs.installed"), "\n".join(lines)))
