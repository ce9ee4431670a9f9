import io
import os
from functools import lru_cache

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
# Nothing may speak through the developer's own speech-dispatcher, or start one.
os.environ |= {"SPEECHD_ADDRESS": f"unix_socket:{os.devnull}", "SPEECHD_CMD": "false"}


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has an empty data folder of its own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SALTDECK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def _art_drawn_once():
    """Every window rasterises the same art, which would be a fifth of the scene tests' time."""
    import pygame

    rasterise = pygame.image.load_sized_svg

    @lru_cache(maxsize=3000)
    def drawn(markup, size):
        return rasterise(io.BytesIO(markup), size)

    def load(file, size):
        small = isinstance(file, io.BytesIO) and size[0] * size[1] <= 2_000_000
        return drawn(file.getvalue(), tuple(size)).copy() if small else rasterise(file, size)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pygame.image, "load_sized_svg", load)
        yield


@pytest.fixture
def drive(_art_drawn_once):
    """Opens a window on a scene: see tests/scenes/driver.py."""
    from tests.scenes.driver import Driver

    drivers = []

    def open_window(make_scene, **choices):
        drivers.append(Driver.open(make_scene, **choices))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.app.close()
