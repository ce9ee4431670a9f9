"""Timing the people at a table, so that set-up can say how long their next game will take."""

from game.asking.prompts import Decision, Invited
from game.files.pace import record_pace
from game.seas.rules.events import TurnPassed
from game.table.playback import Beat
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene

LONGEST_WAIT = 120
"""Any longer, and they have left the table."""


class PaceKeeper(Addon):
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._seconds = self._waited = 0.0
        self._turns = 0

    def update(self, dt: float) -> None:
        if not self._scene.beat and isinstance(self._scene.table.awaited, Decision | Invited):
            self._waited += dt

    def on_beat(self, beat: Beat) -> None:
        self._seconds += min(self._waited, LONGEST_WAIT)
        self._waited = 0.0
        if isinstance(beat.event, TurnPassed) and beat.before.turn in self._scene.table.people:
            self._turns += 1

    def on_close(self) -> None:
        table = self._scene.table
        if self._turns and table.file is not None and table.file.counted:
            record_pace(table.game.id, table.players.values(), self._seconds, self._turns)
        self._seconds, self._turns = 0.0, 0
