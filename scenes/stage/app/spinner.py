"""The sign that something is loading. It uses no font and no cache, which the load may be using."""

import math

import pygame
from pygame import Rect, Surface, Vector2

from scenes.stage import theme
from scenes.stage.layout import scale_for

SHOWS_AFTER = 0.1
_DOTS = 10
_RADIUS = 46


class Spinner:
    def __init__(self) -> None:
        self.backdrop: Surface | None = None
        """The last frame before a resize, which is stretched to fill the window."""
        self._filled: tuple[int, int] | None = None
        self._seconds = 0.0
        self._beneath: tuple[Rect, Surface] | None = None

    def draw(self, surface: Surface, dt: float) -> bool:
        """Over whatever the window last showed. False while it is too soon to show."""
        self._seconds += dt
        if self.backdrop is not None and self._filled != surface.size:
            pygame.transform.scale(self.backdrop, surface.size, surface)
            self._filled, self._beneath = surface.size, None
            return True
        if self._seconds < SHOWS_AFTER:
            return False
        self._restore(surface)
        radius, centre = _RADIUS * scale_for(surface.size), Vector2(surface.get_rect().center)
        area = Rect(centre, (0, 0)).inflate(2 * radius + 4, 2 * radius + 4)
        self._beneath = area, surface.subsurface(area).copy()
        pygame.draw.aacircle(surface, theme.BRASS_DARK, centre, radius)
        pygame.draw.aacircle(surface, theme.NIGHT, centre, radius * 0.94)
        for dot in range(_DOTS):
            light = (dot / _DOTS - self._seconds) % 1
            spot = centre + Vector2(0, -0.6 * radius).rotate_rad(math.tau * dot / _DOTS)
            colour = theme.blend(theme.NAVY, theme.LANTERN, light**2)
            pygame.draw.aacircle(surface, colour, spot, radius * (0.07 + 0.06 * light))
        return True

    def erase(self, surface: Surface) -> None:
        """So that the next scene does not fade in from it."""
        self._restore(surface)
        self._beneath = None

    def show_over(self, backdrop: Surface | None) -> None:
        self.backdrop, self._filled = backdrop, None

    def stop(self) -> None:
        self._seconds, self.backdrop, self._filled = 0.0, None, None

    def _restore(self, surface: Surface) -> None:
        if self._beneath is not None:
            area, pixels = self._beneath
            surface.blit(pixels, area)
