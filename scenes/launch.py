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
from game.files.log_file import logging_to_file
from game.files.settings import Damage, Settings, open_settings
from game.phones.listening import Listening
from scenes import routes
from scenes.learn.welcome import offer_lessons
from scenes.recovery import run_guarded
from scenes.stage.app import loop
from scenes.stage.app.app import App
from scenes.stage.draw import shapes
from scenes.stage.draw.brush import art_path
from scenes.stage.voice.synthesizer import SystemSynthesizer
from scenes.widgets.page import read_harbour

if TYPE_CHECKING:
    from scenes.table.table_scene import TableScene

SCREENSHOT_SIZE = (1920, 1080)


def play(options: Namespace) -> int:
    Thread(target=read_harbour, args=(1920,)).start()  # Decoded while the window opens.
    settings, damage = open_settings()
    host, port = options.phones or (None, 0)
    listening = Listening(host, port, announces=host is not None)
    with logging_to_file(), closing(_open(settings, options, options.size, listening)) as app:
        app.thinker = ProcessThinker()
        if os.environ.get("SDL_AUDIODRIVER") != "dummy":
            app.voice.synthesizer = SystemSynthesizer()
        app.window.set_icon(shapes.from_file(art_path("title/icon"), (128, 128)))
        if app.settings.full_screen and options.size is None:
            app.desktop.follow_full_screen()
        app.navigator.to_title()
        if options.seat is not None:
            app.go(_table_as_asked(app, options))
        if options.phones:
            _serve_phones(app, options, listening)
        return run_guarded(app, partial(_begin, app, options, damage))


def _begin(app: App, options: Namespace, damage: Damage | None) -> None:
    if options.file is None:
        loop.show_now(app)
        if damage is None:  # Noting the offer would replace a file that the player may yet mend.
            offer_lessons(app)
    elif options.seat is None and not options.phones:
        app.navigator.open_file(options.file)
    if damage is not None:
        app.navigator.settings_damage(damage)


def _serve_phones(app: App, options: Namespace, listening: Listening) -> None:
    from scenes.library.opening import read_table
    from scenes.phones.command import serve

    serve(app, listening, options.file and read_table(app, options.file))


def screenshot(options: Namespace) -> int:
    """The player's settings play no part, so that the same input gives the same pixels."""
    from scenes.stage.app.input_driver import InputDriver

    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    with closing(_open(Settings(speed="instant"), options, options.size or SCREENSHOT_SIZE)) as app:
        if options.file is None:
            app.navigator.to_title()
        else:
            scene = _table_as_asked(app, options)
            scene.halted = True
            app.go(scene)
        InputDriver(app).rest()
        app.paint()
        save_picture(app.window.get_surface(), options.screenshot)
    return 0


def save_picture(surface: pygame.Surface, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        pygame.image.save(surface, path)
    except (OSError, pygame.error) as error:
        raise SaltdeckError(f"{path}: cannot be written: {error}") from error


def _open(
    settings: Settings,
    options: Namespace,
    size: tuple[int, int] | None,
    listening: Listening | None = None,
) -> App:
    try:
        return App(settings, partial(routes.Routes, listening=listening), size, options.lang)
    except pygame.error as error:
        raise SaltdeckError(f"cannot open a window: {error}") from error


def _table_as_asked(app: App, options: Namespace) -> "TableScene":
    from scenes.library.opening import read_table

    return routes.table_scene(app, read_table(app, options.file), options.seat)
