"""A scene's animations, as `self.motion`.

A tween is only a number that runs from 0 to 1. Work out positions from it while drawing, from
that frame's layout, and a resize in mid-flight costs nothing:

    self.flight = self.motion.play(0.5, then=self.land)
    ui.art("common/coin", around(between(purse, bank, self.flight.value, arc=80), 48))

For things that should simply slide to wherever the layout now puts them, use `glide`.
"""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from pygame import Vector2

from game.files.settings import Settings
from scenes.stage.input.focus import Callback
from scenes.stage.layout import Point

Ease = Callable[[float], float]

PACE = {"slow": 0.6, "normal": 1.0, "fast": 2.2, "instant": math.inf}
SWAY_SECONDS = 8.0


def linear(t: float) -> float:
    return t


def smooth(t: float) -> float:
    return t * t * (3 - 2 * t)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


@dataclass(slots=True, eq=False)
class Tween:
    seconds: float
    elapsed: float
    ease: Ease
    then: Callback | None
    still: bool
    done: bool = False

    @property
    def progress(self) -> float:
        """The share of its time that has passed."""
        return 1.0 if self.done else min(1.0, max(0.0, self.elapsed / max(self.seconds, 1e-9)))

    @property
    def value(self) -> float:
        """Eased progress. With reduced motion it jumps to 1, and the tween still takes its time."""
        return float(self.elapsed >= 0 or self.done) if self.still else self.ease(self.progress)


@dataclass(slots=True)
class _Glide:
    start: float
    end: float
    seconds: float
    elapsed: float
    drawn: bool = True

    @property
    def value(self) -> float:
        if self.elapsed >= self.seconds:
            return self.end
        return self.start + (self.end - self.start) * ease_out(self.elapsed / self.seconds)


class Motion:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._tweens: list[Tween] = []
        self._glides: dict[Hashable, _Glide] = {}
        self._sway_left = 0.0
        self._sway_strength = 0.0
        self._clock = 0.0

    @property
    def busy(self) -> bool:
        """A tween is running. Glides and sway hold nothing up."""
        return bool(self._tweens)

    @property
    def moving(self) -> bool:
        gliding = any(glide.elapsed < glide.seconds for glide in self._glides.values())
        return self.busy or gliding or self._sway_left > 0 or self._sway_strength > 0

    @property
    def calm(self) -> bool:
        """The player wants no decorative movement."""
        return self._settings.reduced_motion or self._settings.speed == "instant"

    def play(
        self, seconds: float, then: Callback | None = None, *, delay: float = 0, ease: Ease = smooth
    ) -> Tween:
        """Start a tween; times are for normal speed. `then` runs at its end, even if skipped."""
        tween = Tween(seconds, -delay, ease, then, self._settings.reduced_motion)
        self._tweens.append(tween)
        return tween

    def glide(self, key: Hashable, target: float, seconds: float = 0.2) -> float:
        """Call while drawing: a number that follows `target`. A key not drawn is forgotten."""
        glide = self._glides.get(key)
        if glide is None or self.calm:
            glide = self._glides[key] = _Glide(target, target, seconds, seconds)
        elif abs(glide.end - target) > 1e-3:
            glide = self._glides[key] = _Glide(glide.value, target, seconds, 0)
        glide.drawn = True
        return glide.value

    def glide_to(self, key: Hashable, target: Point, seconds: float = 0.3) -> Vector2:
        x, y = self.glide((key, 0), target[0], seconds), self.glide((key, 1), target[1], seconds)
        return Vector2(x, y)

    def stir(self) -> None:
        """Keep `sway` going for a few seconds more."""
        self._sway_left = 0.0 if self.calm else SWAY_SECONDS

    def sway(self, period: float, phase: float = 0) -> float:
        """A gentle wave between -1 and 1 that dies down to 0 unless it is stirred."""
        return smooth(self._sway_strength) * math.sin(math.tau * (self._clock / period + phase))

    def update(self, dt: float) -> None:
        self._clock += dt
        self._sway_left = max(0.0, self._sway_left - dt)
        change = dt / 2 if self._sway_left else -dt / 2
        self._sway_strength = min(1.0, max(0.0, self._sway_strength + change))
        pace = PACE[self._settings.speed]
        if pace == math.inf:
            self.skip()
            return
        for glide in self._glides.values():
            glide.elapsed += dt * pace
        for tween in self._tweens:
            tween.elapsed += dt * pace
        self._finish([tween for tween in self._tweens if tween.elapsed >= tween.seconds])

    def skip(self) -> None:
        """Finish every tween now, in order, and any that they start."""
        while self._tweens:
            self._finish([min(self._tweens, key=lambda tween: tween.seconds - tween.elapsed)])
        self.snap()

    def snap(self) -> None:
        """Put everything that glides in its place."""
        self._glides.clear()

    def end_frame(self) -> None:
        self._glides = {key: glide for key, glide in self._glides.items() if glide.drawn}
        for glide in self._glides.values():
            glide.drawn = False

    def _finish(self, tweens: list[Tween]) -> None:
        for tween in sorted(tweens, key=lambda tween: tween.seconds - tween.elapsed):
            if not tween.done:
                tween.done = True
                self._tweens.remove(tween)
                if tween.then is not None:
                    tween.then()
