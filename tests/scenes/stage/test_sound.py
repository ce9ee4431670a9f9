import pygame
import pytest

from game.files.settings import Settings
from scenes.stage.sound import Speaker


@pytest.fixture(autouse=True)
def closed_mixer():
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize(("muted", "heard"), [(False, True), (True, False)])
def test_a_sound_is_heard_unless_muted(muted, heard):
    speaker = Speaker(Settings(muted=muted))
    speaker.open()
    speaker.play("victory")
    assert pygame.mixer.get_busy() == heard


def test_with_no_device_play_goes_on_in_silence(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    speaker = Speaker(Settings())
    speaker.loop("sea")
    speaker.open()
    speaker.play("dice")
    assert (speaker.audible, list(speaker.played)) == (False, ["dice"])
