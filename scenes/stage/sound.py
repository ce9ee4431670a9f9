"""Sounds by name, from assets/sounds. Silent until there is a sound device."""

import ctypes
import os
import sys
from collections import deque
from contextlib import suppress

import pygame

from game.files.settings import Settings
from game.paths import ASSETS
from scenes.stage import sdl
from scenes.stage.music import Music

LOOP_LEVEL = 0.5


def _known_to_be_silent() -> bool:
    """On Windows, SDL freezes the window for eight seconds before it gives up finding a device."""
    if sys.platform == "win32" and "SDL_AUDIODRIVER" not in os.environ:
        return bool(ctypes.windll.winmm.waveOutGetNumDevs() == 0)
    return False


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self.played: deque[str] = deque(maxlen=10_000)  # whether or not it could be heard
        self.music = Music(settings)
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}
        self._loop: str | None = None
        self._missing = False  # a device was looked for, and none would open
        self._listed: int | None = None  # how many SDL lists, while it watches for more
        self._was_away = False

    @property
    def audible(self) -> bool:
        return self._level() > 0 and pygame.mixer.get_init() is not None

    def open(self) -> None:
        """Look for a device. That can be slow, so the loop does it after the first frame."""
        if self._listed is not None:
            sdl.stop_watching_speakers()  # or the mixer would take the device to be open
            self._listed = None
        if not _known_to_be_silent():
            with suppress(pygame.error):
                pygame.mixer.init()
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(1)
        self._missing, self._was_away = not pygame.mixer.get_init(), False
        if self._missing and sdl.watch_speakers():
            self._listed = sdl.count_speakers()
        self._start_loop()
        self.music.restart()

    def handle(self, event: pygame.Event) -> None:
        """Follow devices as they come and go. A try costs several frames, so none is blind."""
        match event.type:
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED if event.iscapture:
                pass
            case pygame.AUDIODEVICEADDED | pygame.AUDIODEVICEREMOVED if self._listed is not None:
                # SDL also announces the devices that have just failed to open.
                before, self._listed = self._listed, sdl.count_speakers()
                if self._listed > before:
                    self.open()
            case pygame.AUDIODEVICEREMOVED if event.which and pygame.mixer.get_init():  # ours
                self._sounds.clear()
                pygame.mixer.quit()
                self.open()
            case pygame.WINDOWFOCUSLOST:
                self._was_away = True
            case pygame.WINDOWFOCUSGAINED if self._missing and self._was_away:
                self.open()  # SDL cannot announce a sound server that was started meanwhile.

    def play(self, name: str) -> None:
        self.played.append(name)
        sound = self._load(name) if self.audible else None
        # Skipped animations ask for many sounds at once.
        if sound is not None and sound.get_num_channels() < 2:
            sound.set_volume(self._level())
            sound.play()

    def loop(self, name: str | None) -> None:
        """Keep one sound going in the background, or none."""
        if name != self._loop:
            self._loop = name
            self._start_loop()

    def follow_settings(self) -> None:
        if pygame.mixer.get_init():
            pygame.mixer.Channel(0).set_volume(self._level() * LOOP_LEVEL)

    def _start_loop(self) -> None:
        if not pygame.mixer.get_init():
            return
        channel = pygame.mixer.Channel(0)
        sound = self._load(self._loop) if self._loop else None
        if sound is None:
            channel.stop()
        else:
            channel.play(sound, loops=-1)
            self.follow_settings()

    def _level(self) -> float:
        return 0.0 if self._settings.muted else self._settings.volume / 100

    def _load(self, name: str) -> pygame.mixer.Sound | None:
        if name not in self._sounds:
            paths = (ASSETS / "sounds" / f"{name}.{kind}" for kind in ("wav", "ogg"))
            path = next((path for path in paths if path.exists()), None)
            self._sounds[name] = None if path is None else pygame.mixer.Sound(path)
        return self._sounds[name]
