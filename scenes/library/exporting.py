"""Exporting a save: to where the player chooses, or to the export folder if they cannot."""

import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files.disk import write_whole
from game.files.saves.library import export_name, export_save
from game.files.saves.save_format import SUFFIX
from scenes.library import notices
from scenes.library.file_dialogs import choose_file
from scenes.stage.app.app import App
from scenes.widgets.dialog import Answer, Dialog, confirm, tell_failure

SYSTEM_ASKS_TO_REPLACE = sys.platform in ("win32", "darwin")


def export(app: App, save: Path, title: str) -> None:
    # macOS offers the kind's name as the file's.
    kind = (export_name(title), f"*{SUFFIX}")
    to_folder = partial(
        _copy, app, partial(export_save, save, title), app.words("library.no_dialog")
    )
    choose_file(
        app,
        "save_file",
        app.words("library.export"),
        kind,
        partial(export_to, app, save),
        to_folder,
    )


def export_to(app: App, save: Path, chosen: Path) -> None:
    words = app.words
    target = chosen if chosen.suffix.lower() == SUFFIX else Path(f"{chosen}{SUFFIX}")

    def write() -> Path:
        write_whole(target, save.read_bytes())
        return target

    if os.path.lexists(target) and not (SYSTEM_ASKS_TO_REPLACE and target == chosen):
        text, yes = words("library.replace_text", path=target), words("library.replace")
        confirm(app, words("library.replace_ask"), text, yes, partial(_copy, app, write))
    else:
        _copy(app, write)


def _copy(app: App, write: Callable[[], Path], note: str = "") -> None:
    words = app.words
    try:
        copy = write()
    except OSError as error:
        tell_failure(app, error)
        return
    show = partial(notices.show_folder, app, copy.parent)
    answers = [
        Answer("dialog.ok", words("menu.ok"), kind="primary"),
        Answer("dialog.folder", words("library.show_folder"), show),
    ]
    text = f"{note}\n{words('library.exported_to', path=copy)}".lstrip()
    app.push(Dialog(app, words("library.exported"), text, answers))
