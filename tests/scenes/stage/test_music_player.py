import pygame
import pytest

from game.files.settings import Settings
from scenes.menu.title import TitleScene
from scenes.stage.music import FADE_OUT_SECONDS, UNDER_A_VOICE
from scenes.stage.sound import Speaker


@pytest.fixture(autouse=True)
def loaded(monkeypatch):
    """The tracks that the mixer was given."""
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda f: (names.append(f.stem), load(f)))
    pygame.mixer.quit()
    yield names
    pygame.mixer.quit()


def playing(settings, track="night"):
    speaker = Speaker(settings)
    speaker.open()
    speaker.music.follow(track)
    speaker.music.update(1)
    return speaker


def volume():
    return pytest.approx(pygame.mixer.music.get_volume(), abs=0.01)


def test_the_title_is_drawn_before_any_music_is_loaded_and_it_plays_on_under_the_menus(
    drive, loaded
):
    player = drive(TitleScene)
    player.wait(0.3)
    assert not pygame.mixer.get_init() and not loaded
    player.app.sound.open()
    player.press("title.settings")
    player.wait(1)
    assert loaded == ["title"] and pygame.mixer.music.get_busy()


def test_music_has_its_own_volume_and_gives_way_to_a_voice():
    music = playing(Settings(volume=0, music_volume=80)).music
    assert volume() == 0.8
    music.update(1, under_a_voice=True)
    assert volume() == 0.8 * UNDER_A_VOICE


@pytest.mark.parametrize(("name", "silent"), [("muted", True), ("music_volume", 0)])
def test_silenced_music_stops_at_once_and_can_come_back(name, silent):
    settings = Settings()
    music, before = playing(settings).music, getattr(settings, name)
    setattr(settings, name, silent)
    music.update(0)
    assert not pygame.mixer.music.get_busy()
    setattr(settings, name, before)
    music.update(0)
    assert pygame.mixer.music.get_busy()


def test_one_track_fades_out_before_the_next_begins(loaded):
    music = playing(Settings(music_volume=100)).music
    music.follow("island")
    music.update(FADE_OUT_SECONDS / 2)
    assert loaded == ["night"] and volume() == 0.5
    music.update(FADE_OUT_SECONDS)
    music.update(1)
    assert loaded == ["night", "island"] and volume() == 1


def test_a_missing_track_is_silence_and_is_looked_for_once(loaded):
    playing(Settings(), "lost").music.update(1)
    assert loaded == ["lost"] and not pygame.mixer.music.get_busy()


def test_music_follows_the_sound_to_another_device():
    speaker = playing(Settings())
    speaker.handle(pygame.Event(pygame.AUDIODEVICEREMOVED, which=1, iscapture=0))
    speaker.music.update(0.1)
    assert pygame.mixer.music.get_busy()
