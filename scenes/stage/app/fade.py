"""One frame giving way to another."""

from collections.abc import Sequence

from pygame import Surface

from scenes.stage.draw.shapes import Size
from scenes.stage.draw.strokes import Repainter, Stroke, blit

SECONDS = 0.28


class Fade:
    """Lays the new frame over the window again and again, until nothing of the old is left."""

    def __init__(self, pixels: Size) -> None:
        self.arriving = Surface(pixels)  # kept, since new memory takes a whole frame to fill
        self._repainter = Repainter()
        self._seconds_left = self._drawn_at = 0.0

    @property
    def running(self) -> bool:
        return self._seconds_left > 0

    def start(self) -> None:
        self._seconds_left = self._drawn_at = SECONDS

    def stop(self) -> None:
        self._seconds_left = 0.0
        self._repainter.forget()

    def lead_to(self, strokes: Sequence[Stroke]) -> None:
        self._repainter.paint(self.arriving, strokes)

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if not self.running:
            self.stop()

    def draw(self, window: Surface) -> None:
        if self._seconds_left < self._drawn_at:
            blit(window, self.arriving, (0, 0), 1 - self._seconds_left / self._drawn_at)
            self._drawn_at = self._seconds_left
