"""The system's own voices and screen readers. They are slow to reach, so a thread talks to them."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from queue import SimpleQueue
from threading import Event, Thread
from typing import TYPE_CHECKING, Protocol

from game.words.catalogue import languages

if TYPE_CHECKING:
    import prism

log = logging.getLogger(__name__)

_PREFERRED_TAGS = {
    "en": ("en-gb", "en-us"),
    # espeak-ng's plain `cmn` voice reads out most tones as English numbers.
    "zh": ("zh-cn", "zh-hans", "cmn-latn-pinyin", "cmn", "zh-tw"),
}
_CANTONESE = ("zh-hk", "zh-mo", "zh-yue")
_CLOSING_SECONDS = 1.0


@dataclass(frozen=True, slots=True)
class Utterance:
    text: str
    language: str
    volume: float
    seconds: float
    by_screen_reader: bool
    """If the player runs one, it speaks in place of a voice, at the pace that they chose."""


class Synthesizer(Protocol):
    def speaks(self, language: str, *, by_screen_reader: bool) -> bool | None:
        """None while the voices are being looked for, which the first call starts."""

    def say(self, utterance: Utterance) -> None:
        """After whatever is still being said."""

    def stop(self) -> None: ...

    def close(self) -> None: ...


def choose_voice(tags: list[str], language: str, current: int = 0) -> int | None:
    """From each voice's language tag. The system's own choice stands if it has the language."""
    tags = [tag.lower().replace("_", "-") for tag in tags]
    preferred = _PREFERRED_TAGS.get(language, ())
    fitting = [
        index
        for index, tag in enumerate(tags)
        if (tag.partition("-")[0] == language or tag in preferred) and tag not in _CANTONESE
    ]
    if current in fitting:
        return current
    best = (index for tag in preferred for index in fitting if tags[index] == tag)
    return next(best, fitting[0] if fitting else None)


class SystemSynthesizer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._thread: Thread | None = None
        self._looked = False
        self._stopped = Event()  # A new one follows each stop.
        self._context: prism.Context | None = None
        self._reader: prism.Backend | None = None
        self._voices: dict[str, tuple[prism.Backend, int]] = {}
        self._in_use: tuple[str, float] | None = None

    def speaks(self, language: str, *, by_screen_reader: bool) -> bool | None:
        if self._thread is None:
            self._jobs.put(self._find_voices)
            self._thread = Thread(target=self._work, name="voice", daemon=True)
            self._thread.start()
        if not self._looked:
            return None
        return language in self._voices or (by_screen_reader and self._reader is not None)

    def say(self, utterance: Utterance) -> None:
        self._jobs.put(partial(self._say, utterance, self._stopped))

    def stop(self) -> None:
        self._stopped.set()
        self._stopped = Event()
        self._jobs.put(self._stop)

    def close(self) -> None:
        if self._thread is not None:
            self.stop()
            self._jobs.put(None)
            self._thread.join(_CLOSING_SECONDS)

    def _work(self) -> None:
        while job := self._jobs.get():
            try:
                job()
            except Exception:  # A game goes on without its voice.
                log.exception("the voice failed")
            self._looked = True
        self._voices, self._reader = {}, None  # freed on the thread that made them
        self._context = None

    def _find_voices(self) -> None:
        import prism

        context = self._context = prism.Context()
        for index in range(context.backends_count):  # the best comes first
            try:
                self._consider(context.create(context.id_of(index)))
            except (prism.PrismError, ValueError) as error:
                log.info("no speech through %s: %s", context.name_of(context.id_of(index)), error)

    def _consider(self, backend: "prism.Backend") -> None:
        features = backend.features
        if not features.is_supported_at_runtime:
            return
        if not features.supports_set_voice:
            self._reader = self._reader or backend
            return
        tags = [backend.get_voice_language(index) for index in range(backend.voices_count)]
        current = backend.voice if features.supports_get_voice else 0
        for language in languages():
            if (voice := choose_voice(tags, language, current)) is not None:
                self._voices.setdefault(language, (backend, voice))

    def _say(self, utterance: Utterance, stopped: Event) -> None:
        if stopped.is_set():
            return
        if utterance.by_screen_reader and self._reader is not None:
            self._reader.output(utterance.text)  # on a braille display too
        elif utterance.language in self._voices:
            backend, voice = self._voices[utterance.language]
            if self._in_use != (utterance.language, utterance.volume):
                self._in_use = (utterance.language, utterance.volume)
                backend.voice, backend.volume = voice, utterance.volume
            # Stopping speech-dispatcher leaves its queue to be said, so the queue is kept here, and
            # a line that may be a secret never waits there behind a slow voice.
            may_not_wait = utterance.by_screen_reader and not backend.features.supports_is_speaking
            backend.speak(utterance.text, interrupt=may_not_wait)
            stopped.wait(utterance.seconds)

    def _stop(self) -> None:
        backends = {backend for backend, _ in self._voices.values()} | {self._reader}
        for backend in backends:
            if backend is not None and backend.features.supports_stop:
                backend.stop()
