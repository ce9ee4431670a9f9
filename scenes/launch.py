"""Opening the window: to play, or for one picture."""

import os
import traceback
from argparse import Namespace
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.bots.worker import ProcessThinker
from game.engine.errors import SaltdeckError
from game.files.places import user_folder
from game.files.settings import Settings, load_settings
from scenes import routes
from scenes.learn.welcome import offer_lessons
from scenes.stage import loop, shapes
from scenes.stage.app import App
from scenes.stage.brush import art_path
from scenes.stage.pilot import Pilot
from scenes.widgets.dialog import Dialog

if TYPE_CHECKING:
    from game.table.table import Table

SCREENSHOT_SIZE = (1920, 1080)
MOST_RECOVERIES = 5


def play(options: Namespace) -> int:
    with closing(_open(load_settings(), options, options.size)) as app:
        app.thinker = ProcessThinker()
        app.on_drop = partial(routes.open_file, app)
        app.on_rules = partial(routes.rulebook, app)
        app.window.set_icon(shapes.from_file(art_path("title/icon"), (128, 128)))
        if app.settings.full_screen and options.size is None:
            app.follow_full_screen()
        routes.to_title(app)
        if options.seat is not None:
            routes.sit_down(app, _table_as_asked(app, options))
        elif options.file is not None:
            routes.open_file(app, options.file)
        else:
            offer_lessons(app)
        return run_guarded(app)


def run_guarded(app: App) -> int:
    """Every move is already on disk, so after an unexpected error the title can offer it again."""
    for _ in range(MOST_RECOVERIES):
        try:
            loop.run(app)
        except KeyboardInterrupt:
            return 130
        except Exception:
            note = _write_log(app)
            routes.to_title(app)
            app.wipe()
            app.push(Dialog(app, app.words("crash.title"), note))
        else:
            return 0
    return 1


def screenshot(options: Namespace) -> int:
    """The player's settings play no part, so that the same input gives the same pixels."""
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


def _write_log(app: App) -> str:
    """Record the error being handled, and return what to tell the player."""
    path = user_folder() / "logs" / f"error-{datetime.now():%Y%m%d-%H%M%S}.log"
    report = traceback.format_exc()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(report)
    except OSError:
        return app.words("crash.no_log", error=report.strip().splitlines()[-1])
    return app.words("crash.logged", path=path)
