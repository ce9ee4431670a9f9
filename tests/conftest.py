import os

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


@pytest.fixture
def drive():
    """Opens a window on a scene: see tests/scenes/driver.py."""
    from tests.scenes.driver import Driver

    drivers = []

    def open_window(make_scene, **choices):
        drivers.append(Driver.open(make_scene, **choices))
        return drivers[-1]

    yield open_window
    for driver in drivers:
        driver.app.close()
