"""An app that times each turn of its loop."""

import statistics
import time
from collections.abc import Iterable

import pygame

from scenes.stage.app.app import App
from scenes.stage.app.input_driver import FRAME
from scenes.stage.draw import shapes
from scenes.stage.draw.brush import art_path

BASELINE_CARDS = 40
CARD_AT_1080P = (200, 280)


class TimedApp(App):
    """Cuts the driver's time into frames of a sixtieth of a second.

    While the other thread is at work the frames keep to the real clock, so that it gets only the
    time it would get in play. Whatever it then makes a frame late by counts towards that frame.
    """

    def start_timing(self) -> None:
        self.frames: list[float] = []
        """The turns that drew a scene."""
        self.unseen: list[float] = [0.0]
        """The rest, which drew nothing or a spinner. They would flatter the percentiles."""
        self.waits: list[float] = [0.0]
        """How long each load took."""
        self._due: float | None = None

    def step(self, dt: float, events: Iterable[pygame.Event] = (), *, draw: bool = True) -> bool:
        drew = False
        for _ in range(max(1, round(dt / FRAME))):
            drew |= self._timed_step(min(dt, FRAME), events, draw)
            events = ()
        return drew

    def _timed_step(self, dt: float, events: Iterable[pygame.Event], draw: bool) -> bool:
        started, was_loading = time.perf_counter(), self.background.loading
        if self._due is not None and self._due > started:
            time.sleep(self._due - started)
            started = self._due
        drew = super().step(dt, events, draw=draw)
        took = time.perf_counter() - started
        (
            self.frames if drew and not (was_loading and self.background.loading) else self.unseen
        ).append(took)
        if self.background.loading:
            self.waits += [] if was_loading else [0.0]
            self.waits[-1] += max(FRAME, took)
        busy = self.background.loading or self.background.painting
        self._due = started + FRAME if busy else None
        return drew

    def summary(self) -> dict[str, float]:
        cuts = statistics.quantiles(self.frames, n=100, method="inclusive")
        return {
            "p50_ms": in_ms(cuts[49]),
            "p99_ms": in_ms(cuts[98]),
            "max_ms": in_ms(max(self.frames + self.unseen)),
            "first_ms": in_ms(self.frames[0]),
            "frames": len(self.frames),
            "longest_load_ms": in_ms(max(self.waits)),
        }

    def baseline(self) -> list[float]:
        screen = self.window.get_surface()
        background = screen.copy()
        width, height = (round(side * screen.height / 1080) for side in CARD_AT_1080P)
        back = shapes.from_file(art_path("seas/back"), (width, height))
        places = [
            (i % 8 * (screen.width - width) // 7, i // 8 * (screen.height - height) // 4)
            for i in range(BASELINE_CARDS)
        ]
        cards = [(back.copy(), place) for place in places]
        times = []
        for _ in range(20):
            started = time.perf_counter()
            screen.blit(background)
            screen.blits(cards)
            times.append(time.perf_counter() - started)
        self.display.repaint()
        return times


def in_ms(seconds: float) -> float:
    return round(1000 * seconds, 2)
