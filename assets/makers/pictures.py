"""The README's pictures and animation, from the real scenes: `python -m assets.makers.pictures`."""

from pathlib import Path

import pygame
from PIL import Image

from game.engine.moves import parse_move
from game.files.settings import Settings
from game.words.catalogue import languages
from scenes.checks.autoplayer import controls_for, play_to_the_result, table_beneath
from scenes.checks.gallery import frames
from scenes.checks.sandbox import window
from scenes.checks.screens import SCREENS, Screen
from scenes.checks.tables import SHOWCASES, sit_down_at
from scenes.stage.app.input_driver import InputDriver

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
STILLS = ("seas-voyage", "boat-talk", "boat-finished", "title", "logbook-under-way")
STILL_SIZE, FILM_SIZE = (1600, 900), (1280, 720)
FRAME_MS = 60
FILMED_MOVES = ("sail P8 1", "hijack M11", "reward P3")


def _image(surface: pygame.Surface | None) -> Image.Image:
    assert surface is not None
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def _play_a_game(driver: InputDriver) -> None:
    """The gallery's finished game is too short to have a graph worth showing."""
    deal = {"game": "seas", "players": 4, "preset": "voyage", "seed": 3}
    sit_down_at(driver.app, deal, level="normal")
    play_to_the_result(driver)


def stills(language: str) -> None:
    screens = [screen for screen in SCREENS if screen.name in STILLS]
    screens.append(Screen("review-seas", _play_a_game, "result.review"))
    for name, ui in frames(STILL_SIZE, language, screens=screens):
        _image(ui.surface).save(FOLDER / f"{name}.{language}.jpg", quality=86, optimize=True)


def film() -> None:
    """A hijack, and the rivals' answer to it."""
    shots: list[Image.Image] = []
    with window(Settings(muted=True, rule_notes=False, deals=False), FILM_SIZE, "en") as app:
        driver = InputDriver(app)

        def record(seconds: float) -> None:
            for _ in range(round(seconds * 1000 / FRAME_MS)):
                app.step(FRAME_MS / 1000)
                shot = _image(app.window.get_surface())
                shots.append(shot.resize((800, 450), Image.Resampling.LANCZOS))

        sit_down_at(app, {**SHOWCASES["seas"]["voyage"], "dice": [2, 3]})
        driver.rest()
        scene = table_beneath(driver)
        assert scene is not None
        for text in FILMED_MOVES:
            for control in controls_for(scene, parse_move(text)):
                driver.point(control)
                record(0.7)
                driver.press(control)
            while app.scene.motion.busy:
                record(0.2)
        record(3)
    first, *rest = shots
    first.save(
        FOLDER / "hijack.webp", save_all=True, append_images=rest, duration=FRAME_MS, quality=70
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for each in languages():
        stills(each)
    film()
