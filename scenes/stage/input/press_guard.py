"""Keeping a press that was meant for one screen or question from acting on the next."""

import pygame
from pygame import Vector2

from scenes.stage.input.actions import Action, Press

SHUT_S = 0.35
"""Nobody reads something new and answers it sooner."""
DOUBLE_CLICK_S = 0.5
TAPPING_S = 0.8
"""Presses this close together, begun to hurry an animation, are all meant for that."""

_SLIP = 8
"""How far a hand lets the mouse slide during a double click."""
_ALSO_ANSWER = (Action.BACK, Action.UNDO)


class PressGuard:
    def __init__(self) -> None:
        self._shut_for = 0.0
        self._run_for = 0.0
        self._hurrying = False
        self._unasked = self._pressed_now = False
        self._clicked_at = Vector2()

    @property
    def is_shut(self) -> bool:
        return self._shut_for > 0

    def shut(self) -> None:
        """What is on screen has changed, be it because of a press or by itself."""
        self._shut_for = max(SHUT_S, self._run_for)
        self._unasked = not self._pressed_now

    def follow_mouse(self, event: pygame.Event) -> None:
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._clicked_at, self._pressed_now = Vector2(event.pos), True
        elif event.type == pygame.MOUSEMOTION and self._clicked_at.distance_to(event.pos) > _SLIP:
            self._steered()

    def update(self, dt: float) -> None:
        self._shut_for -= dt
        self._run_for -= dt
        self._pressed_now = self._pressed_now and not dt

    def stops(self, press: Press, *, animating: bool) -> bool:
        """Call it for every press."""
        self._pressed_now = True
        if press.action is Action.CONFIRM:
            stopped = self.is_shut
            self._hurrying = animating or (self._hurrying and self._run_for > 0)
            clicking = DOUBLE_CLICK_S if press.device == "mouse" else 0.0
            self._run_for = TAPPING_S if self._hurrying else clicking
            if stopped and self._hurrying:
                self._shut_for = TAPPING_S  # for as long as the tapping goes on
            return stopped
        if press.action in _ALSO_ANSWER:
            return self.is_shut and self._unasked
        if press.action is not Action.SKIP:
            self._steered()
        return False

    def _steered(self) -> None:
        """Whoever aims at something new is done with their last press."""
        self._run_for, self._hurrying = 0.0, False
        if not self._unasked:
            self._shut_for = 0.0
