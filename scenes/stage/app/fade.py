"""One frame giving way to another."""

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Surface

from scenes.stage.draw.shapes import Size

SECONDS = 0.28


class Fade:
    def __init__(self, pixels: Size) -> None:
        self._leaving = Surface(pixels)  # kept, since new memory takes a whole frame to fill
        self._seconds_left = 0.0
        self._dimmed_to = 1.0

    @property
    def running(self) -> bool:
        return self._seconds_left > 0

    def start(self, shown: Surface) -> None:
        self._leaving.blit(shown)
        self._seconds_left, self._dimmed_to = SECONDS, 1.0

    def stop(self) -> None:
        self._seconds_left = 0.0

    def update(self, dt: float) -> None:
        self._seconds_left -= dt

    def draw(self, surface: Surface) -> None:
        """Over the new frame. Two multiplications and a sum take less time than a blend."""
        share = self._seconds_left / SECONDS
        dimming = round(255 * share / self._dimmed_to)
        self._leaving.fill([dimming] * 3, special_flags=BLEND_RGB_MULT)
        self._dimmed_to = share
        surface.fill([round(255 * (1 - share))] * 3, special_flags=BLEND_RGB_MULT)
        surface.blit(self._leaving, special_flags=BLEND_RGB_ADD)
