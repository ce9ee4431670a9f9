"""Plays Shells in the window, leaves, resumes, finishes and watches it again.

It runs in a copy of the app that has the game.
"""

from game.files.saves.library import list_saves
from scenes.checks.autoplayer import play_on, play_to_the_result
from scenes.library.replay import ReplayScene
from scenes.menu.title import TitleScene
from scenes.stage.input.actions import Action
from tests.scenes.driver import Driver


def press(*controls):
    for control in controls:
        player.press(control)
        player.settle()
        assert player.faults() == [], (control, player.faults())


player = Driver.open(TitleScene)
press("title.new", "game.shells", "setup.options", "options.done", "setup.start", "table.hint")
assert "Dig" in player.texts()
play_on(player)
player.settle()
points = player.scene.screen.view.points
player.act(Action.RULES)
assert "Dig or rest." in player.texts()
press("topic.gallery", "back", "table.pause", "pause.leave", "title.continue")
assert player.scene.screen.view.points == points and sum(points)
play_to_the_result(player)
press(
    "result.title", "title.profile", "tab.achievements", "tab.wins", "back", "title.learn", "back"
)
press("title.library", "library.open", "replay.play")
assert isinstance(player.scene, ReplayScene)
player.until(lambda: player.scene.screen.view.winners)
(save,) = list_saves()
assert save.winners == player.scene.screen.view.winners
print(save.path)
