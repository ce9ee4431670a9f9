"""A button that presses itself unless someone does something else first."""

import math

from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, inset

_NOTCHES = 30


class Countdown:
    """It runs on real seconds, whatever the speed of the animations."""

    def __init__(self, app: App, seconds: float) -> None:
        self._app = app
        self._seconds = seconds
        self._passed = 0.0

    def tick(self, dt: float) -> bool:
        """True once the time is up."""
        before = self._notch
        self._passed += dt
        if self._notch != before:
            self._app.redraw()
        return self._passed >= self._seconds

    def reset(self) -> None:
        if self._passed:
            self._passed = 0.0
            self._app.redraw()

    def draw(self, ui: Canvas, button: Box) -> None:
        """A line that fills along the foot of the button."""
        if self._notch:
            room = inset(button, 14, 0)
            line = Box(room.x, room.bottom - 9, room.w * self._notch / _NOTCHES, 5)
            ui.box(line, theme.faded(theme.NIGHT, 0.7), radius=2)

    @property
    def _notch(self) -> int:
        return min(_NOTCHES, math.floor(_NOTCHES * self._passed / self._seconds))
