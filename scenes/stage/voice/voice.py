"""What is said aloud, and for how much longer."""

import re
from collections import deque
from collections.abc import Callable

from game.files.settings import Settings
from scenes.stage.voice.synthesizer import Synthesizer, Utterance

_LETTER_SECONDS, _HANZI_SECONDS, _PAUSE_SECONDS = 0.06, 0.28, 0.3
_HANZI = re.compile(r"[\u3400-\u9fff]")
_PAUSES = re.compile(r"[.,:;!?。，、：；！？]")
_BARE_LINE_END = re.compile(r"(?<![.!?。！？])\n")
# Some voices take these for markup, and a player's name must stay text.
_MARKUP = str.maketrans("<>[]", "    ")


def speaking_seconds(text: str) -> float:
    """An estimate, since not every system can say when it has finished."""
    hanzi, pauses = len(_HANZI.findall(text)), len(_PAUSES.findall(text))
    letters = len(text) - hanzi - pauses
    return letters * _LETTER_SECONDS + hanzi * _HANZI_SECONDS + (pauses + 1) * _PAUSE_SECONDS


class Voice:
    def __init__(self, settings: Settings, language: Callable[[], str]) -> None:
        self.synthesizer: Synthesizer | None = None  # Only a real window is given one.
        self.said: deque[str] = deque(maxlen=10_000)  # whether or not it could be heard
        self.seconds_left = 0.0
        self._settings = settings
        self._language = language

    @property
    def is_missing(self) -> bool:
        """The system is known to have no voice for the language. Asking starts the search."""
        reading = self._settings.screen_reader
        return (
            self.synthesizer is None
            or self.synthesizer.speaks(self._language(), by_screen_reader=reading) is False
        )

    @property
    def narrates(self) -> bool:
        """Whether the room would hear `narrate`."""
        return self._narrator_is_on and not self.is_missing

    def narrate(self, text: str) -> None:
        """Say something that the whole room may hear."""
        if self._narrator_is_on:
            self._say(text)

    def echo(self, text: str) -> None:
        """Narrate words that are on screen too, unless the screen reader will find them there."""
        if not self._settings.screen_reader:
            self.narrate(text)

    def read(self, text: str) -> None:
        """For the screen reader, which neither the volume nor muting silences."""
        if self._settings.screen_reader:
            self._say(text)

    def hush(self) -> None:
        self.seconds_left = 0.0
        if self.synthesizer is not None and self.said:
            self.synthesizer.stop()

    def update(self, dt: float) -> None:
        self.seconds_left = max(0.0, self.seconds_left - dt)

    def close(self) -> None:
        if self.synthesizer is not None:
            self.synthesizer.close()

    @property
    def _narrator_is_on(self) -> bool:
        settings = self._settings
        return settings.screen_reader or (
            settings.narrator and settings.volume > 0 and not settings.muted
        )

    def _say(self, text: str) -> None:
        text = text.translate(_MARKUP).replace(" · ", ", ").strip()
        text = " ".join(_BARE_LINE_END.sub(". ", text).split())
        if not text:
            return
        self.said.append(text)
        if self.synthesizer is not None and not self.is_missing:
            reading = self._settings.screen_reader
            volume = 1.0 if reading else self._settings.volume / 100
            seconds = speaking_seconds(text)
            self.synthesizer.say(Utterance(text, self._language(), volume, seconds, reading))
            self.seconds_left += seconds
