"""The system's own dialogs for choosing a file."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import Literal

import pygame

from scenes.library.waiting import Waiting, in_thread
from scenes.stage.app.app import App
from scenes.widgets.dialog import Answer

log = logging.getLogger(__name__)

Purpose = Literal["open_file", "save_file"]


def choose_file(
    app: App,
    purpose: Purpose,
    title: str,
    kind: tuple[str, str],
    then: Callable[[Path], object],
    without_dialog: Callable[[], object],
) -> None:
    """`kind` is a name and its patterns. Nothing is called if the player cancels."""

    def answered(future: Future[str]) -> None:
        if error := future.exception():  # Each system's dialog fails in ways of its own.
            log.info("No file dialog: %r", error)
            without_dialog()
        elif chosen := future.result():
            then(Path(chosen))

    if has_desktop():
        wait_for_choice(app, title, in_thread(partial(_ask, purpose, title, kind)), answered)
    else:
        without_dialog()


def wait_for_choice(
    app: App, title: str, choice: Future[str], then: Callable[[Future[str]], object]
) -> None:
    cancel = Answer("dialog.no", app.words("menu.cancel"))
    app.push(Waiting(app, title, app.words("library.choosing"), choice, then, [cancel]))


def has_desktop() -> bool:
    """A window that nobody sees must not open a dialog that somebody would."""
    return pygame.display.get_driver() not in ("dummy", "offscreen")


def _ask(purpose: Purpose, title: str, kind: tuple[str, str]) -> str:
    import xdialog  # Raises on a Linux that has no dialog program.

    return str(getattr(xdialog, purpose)(title, [kind]) or "")
