"""`saltdeck --gallery FOLDER`: a picture of every screen, in every language."""

from argparse import Namespace
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch

from game.engine.errors import SaltdeckError
from game.files.settings import Settings
from game.words.catalogue import languages
from scenes.checks.sandbox import window
from scenes.checks.screens import SCREENS, Screen
from scenes.launch import SCREENSHOT_SIZE, save_picture
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.draw.canvas import Canvas


def frames(
    size: tuple[int, int], language: str, text_size: int = 100, screens: Sequence[Screen] = SCREENS
) -> Iterator[tuple[str, Canvas]]:
    settings = Settings(speed="instant", muted=True, rule_notes=False, text_size=text_size)
    with window(settings, size, language) as app:
        for screen in screens:
            screen.show(InputDriver(app))
            yield screen.name, app.paint()


def gallery(options: Namespace) -> int:
    """Exits with 1 if any text is cut off or overlaps, or a control is off screen."""
    faults, size = [], options.size or SCREENSHOT_SIZE
    screens = [screen for screen in SCREENS if fnmatch(screen.name, options.only or "*")]
    if not screens:
        raise SaltdeckError(f"no screen is named {options.only}")
    for language in [options.lang] if options.lang else languages():
        for name, ui in frames(size, language, screens=screens):
            assert ui.surface is not None
            path = options.gallery / language / f"{name}.png"
            save_picture(ui.surface, path)
            faults += [
                f"{path}: {fault}" for fault in ui.audit.faults(ui.rect, ui.controls.values())
            ]
    print("\n".join([*faults, f"{len(screens)} screens in {options.gallery}"]))
    return 1 if faults else 0
