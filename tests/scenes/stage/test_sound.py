import pygame
import pytest

from game.files.settings import Settings
from scenes.stage import sdl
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


class Socket:
    """Stands for the machine's sound devices: the mixer opens only while one works."""

    def __init__(self, monkeypatch):
        self.listed, self.works, self.tries = 0, False, 0
        self._init = pygame.mixer.init
        monkeypatch.setattr(pygame.mixer, "init", self._try)
        monkeypatch.setattr(sdl, "count_speakers", lambda: self.listed)

    def _try(self):
        self.tries += 1
        if not self.works:
            raise pygame.error("no device")
        self._init()

    def plug(self, speaker, works=True):
        self.listed, self.works = self.listed + 1, works
        speaker.handle(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))

    def unplug(self, speaker):
        self.listed, self.works = 0, False
        speaker.handle(pygame.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))


@pytest.fixture
def silent(monkeypatch):
    socket, speaker = Socket(monkeypatch), Speaker(Settings())
    speaker.loop("victory")
    speaker.open()
    assert not speaker.audible
    return socket, speaker


def test_sound_starts_when_a_speaker_appears_and_again_after_it_was_pulled_out(silent):
    socket, speaker = silent
    socket.plug(speaker)
    assert pygame.mixer.get_busy()
    socket.unplug(speaker)
    assert not speaker.audible
    socket.plug(speaker)
    assert pygame.mixer.get_busy()


def test_a_device_that_will_not_open_is_tried_again_only_when_the_player_comes_back(silent):
    socket, speaker = silent
    socket.plug(speaker, works=False)
    speaker.handle(pygame.Event(pygame.AUDIODEVICEADDED, which=0, iscapture=0))
    speaker.handle(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert socket.tries == 2
    socket.works = True
    speaker.handle(pygame.Event(pygame.WINDOWFOCUSLOST))
    speaker.handle(pygame.Event(pygame.WINDOWFOCUSGAINED))
    assert pygame.mixer.get_busy()
