"""A button that presses itself unless someone does something else first."""

import math

from pygame import Vector2

from scenes.stage import theme
from scenes.stage.app.app import App
from scenes.stage.draw.canvas import Canvas
from scenes.stage.layout import Box, inset

_NOTCHES = 30
_TREMOR = 6
"""How far the pointer may drift under a resting hand."""


class Countdown:
    """It runs on real seconds, whatever the speed of the animations."""

    def __init__(self, app: App, seconds: float) -> None:
        self._app = app
        self._seconds = seconds
        self._passed = 0.0

    @property
    def seconds_left(self) -> int:
        return max(1, math.ceil(self._seconds - self._passed))

    def tick(self, dt: float) -> bool:
        """True once the time is up."""
        before = self._notch, self.seconds_left
        self._passed += dt
        if (self._notch, self.seconds_left) != before:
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


class IdleCountdown(Countdown):
    """It starts again whenever the pointer or the focus moves, and waits while a button is down.

    Moving the pointer makes no sound, so whoever needs longer does not tell the room.
    """

    def __init__(self, app: App, seconds: float) -> None:
        super().__init__(app, seconds)
        self._pointer: Vector2 | None = None
        self._hot: str | None = None

    def tick(self, dt: float) -> bool:
        app, rested = self._app, self._pointer
        pointer, hot = app.router.pointer, app.scene.focus.hot
        moved = pointer is not None and (rested is None or pointer.distance_to(rested) > _TREMOR)
        if moved or hot != self._hot or app.inputs.held:
            self._pointer, self._hot = pointer, hot
            self.reset()
            return False
        return super().tick(dt)
