"""Telling a key that is tapped to hurry the table along from one that answers it."""

from scenes.stage.input.actions import Action, Press

SECONDS = 0.5
"""A longer gap between two presses means that the player has stopped to look."""


class SkipGuard:
    def __init__(self) -> None:
        self._seconds_left = 0.0

    def start(self) -> None:
        self._seconds_left = SECONDS

    def update(self, dt: float) -> None:
        self._seconds_left -= dt

    def swallows(self, press: Press) -> bool:
        """True for one more tap in the same run. Any other press ends the run."""
        tapping = is_tap(press) and self._seconds_left > 0
        self._seconds_left = SECONDS if tapping else 0.0
        return tapping


def is_tap(press: Press) -> bool:
    return press.action is Action.CONFIRM and press.device != "mouse"
