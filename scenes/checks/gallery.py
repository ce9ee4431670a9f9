"""`saltdeck --gallery FOLDER`: a picture of every screen, in every language."""

from argparse import Namespace
from collections.abc import Iterator

from game.files.settings import Settings
from game.words.catalogue import languages
from scenes.checks.sandbox import window
from scenes.checks.screens import SCREENS
from scenes.launch import SCREENSHOT_SIZE, save_picture
from scenes.stage.app.input_driver import InputDriver
from scenes.stage.draw.canvas import Canvas


def frames(
    size: tuple[int, int], language: str, text_size: int = 100
) -> Iterator[tuple[str, Canvas]]:
    settings = Settings(speed="instant", muted=True, rule_notes=False, text_size=text_size)
    with window(settings, size, language) as app:
        for screen in SCREENS:
            screen.show(InputDriver(app))
            yield screen.name, app.paint()


def gallery(options: Namespace) -> int:
    """Exits with 1 if any text is cut off or overlaps, or a control is off screen."""
    faults = []
    for language in [options.lang] if options.lang else languages():
        for name, ui in frames(options.size or SCREENSHOT_SIZE, language):
            assert ui.surface is not None
            path = options.gallery / language / f"{name}.png"
            save_picture(ui.surface, path)
            faults += [
                f"{path}: {fault}" for fault in ui.audit.faults(ui.rect, ui.controls.values())
            ]
    print("\n".join([*faults, f"{len(SCREENS)} screens in {options.gallery}"]))
    return 1 if faults else 0
