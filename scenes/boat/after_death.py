"""A lone player who is out plays on by guessing the others' cards."""

from game.boat.presenter.presenter import MY_GUESSES, guesses_alone
from game.boat.rules import events as ev
from game.table.playback import Beat
from scenes.boat.panels.guess_sheet import GuessSheet
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene


class AfterDeath(Addon):
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene

    def on_beat(self, beat: Beat) -> None:
        scene = self._scene
        if beat.event == ev.LastActEnded(scene.screen.viewer) and guesses_alone(scene.moment):
            self._open()

    def on_press(self, option: str) -> None:
        if option == MY_GUESSES:
            self._open()

    def _open(self) -> None:
        self._scene.app.push(GuessSheet(self._scene))
