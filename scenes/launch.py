"""Opening the window: to play, or for one picture."""

import os
from argparse import Namespace
from contextlib import closing
from functools import partial
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import pygame

from game.bots.worker import ProcessThinker
from game.engine.errors import SaltdeckError
from game.files.settings import Settings, load_settings
from scenes import routes
from scenes.learn.welcome import offer_lessons
from scenes.menu.page import read_harbour
from scenes.recovery import run_guarded
from scenes.stage import loop, shapes
from scenes.stage.app import App
from scenes.stage.brush import art_path

if TYPE_CHECKING:
    from game.table.table import Table

SCREENSHOT_SIZE = (1920, 1080)


def play(options: Namespace) -> int:
    Thread(target=read_harbour, args=(1920,)).start()  # Decoded while the window opens.
    with closing(_open(load_settings(), options, options.size)) as app:
        app.thinker = ProcessThinker()
        routes.connect(app)
        app.window.set_icon(shapes.from_file(art_path("title/icon"), (128, 128)))
        if app.settings.full_screen and options.size is None:
            app.follow_full_screen()
        routes.to_title(app)
        if options.seat is not None:
            routes.sit_down(app, _table_as_asked(app, options))
            return run_guarded(app)
        if options.file is not None:
            return run_guarded(app, partial(routes.open_file, app, options.file))
        return run_guarded(app, partial(_greet, app))


def _greet(app: App) -> None:
    loop.show_now(app)
    offer_lessons(app)


def screenshot(options: Namespace) -> int:
    """The player's settings play no part, so that the same input gives the same pixels."""
    from scenes.stage.pilot import Pilot

    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with closing(_open(Settings(speed="instant"), options, options.size or SCREENSHOT_SIZE)) as app:
        if options.file is None:
            routes.to_title(app)
        else:
            scene = routes.table_scene(app, _table_as_asked(app, options))
            scene.halted = True
            app.go(scene)
        Pilot(app).rest()
        app.paint()
        save_picture(app.window.get_surface(), options.screenshot)
    return 0


def save_picture(surface: pygame.Surface, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(surface, path)
    except (OSError, pygame.error) as error:
        raise SaltdeckError(f"{path}: cannot be written: {error}") from error


def _open(settings: Settings, options: Namespace, size: tuple[int, int] | None) -> App:
    try:
        return App(settings, size, options.lang)
    except pygame.error as error:
        raise SaltdeckError(f"cannot open a window: {error}") from error


def _table_as_asked(app: App, options: Namespace) -> "Table":
    table = routes.read_table(app, options.file)
    if options.seat is not None:
        table.show_as(options.seat)
    return table
