"""The music, streamed from assets/music: one track at a time, each fading out before the next."""

from collections import deque
from contextlib import suppress

import pygame

from game.files.settings import Settings
from game.paths import ASSETS

FADE_OUT_SECONDS, FADE_IN_SECONDS = 0.7, 0.4
UNDER_A_VOICE = 0.45


class Music:
    def __init__(self, settings: Settings) -> None:
        self.track: str | None = None
        self.changes: deque[str | None] = deque(maxlen=10_000)  # whether or not they were heard
        self._settings = settings
        self._streaming: str | None = None
        self._fade = 0.0

    def follow(self, track: str | None) -> None:
        if track != self.track:
            self.track = track
            self.changes.append(track)

    def restart(self) -> None:
        """The mixer has been opened anew, and is playing nothing."""
        self._streaming, self._fade = None, 0.0

    def update(self, dt: float, *, under_a_voice: bool = False) -> None:
        if not pygame.mixer.get_init():
            return
        level = 0.0 if self._settings.muted else self._settings.music_volume / 100
        wanted = self.track if level else None
        if wanted != self._streaming and not (level and self._fade and self._streaming):
            self._stream(wanted)
        goal = 0.0 if wanted != self._streaming else UNDER_A_VOICE if under_a_voice else 1.0
        lowest, highest = self._fade - dt / FADE_OUT_SECONDS, self._fade + dt / FADE_IN_SECONDS
        self._fade = min(highest, max(lowest, goal))
        if self._streaming:
            pygame.mixer.music.set_volume(level * self._fade)

    def _stream(self, track: str | None) -> None:
        self._streaming, self._fade = track, 0.0
        pygame.mixer.music.unload()
        if track is not None:
            with suppress(pygame.error, OSError):  # A game is still worth playing in silence.
                pygame.mixer.music.load(ASSETS / "music" / f"{track}.ogg")
                pygame.mixer.music.set_volume(0)
                pygame.mixer.music.play(loops=-1)
