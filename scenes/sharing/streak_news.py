"""The note that a daily deal has made a streak longer."""

from game.asking.prompts import Finished
from game.files.results import read_results
from game.files.sharing.daily import days_played
from scenes.stage.app.chrome import Honour
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene


class StreakNews(Addon):
    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._day = scene.table.counted_day if scene.table.to_act else None

    def on_prompt(self) -> None:
        scene, words, day = self._scene, self._scene.words, self._day
        if day is None or not isinstance(scene.prompt, Finished):
            return
        self._day, game = None, scene.table.game.id
        for player in scene.table.players.values():
            days = days_played(read_results(), player.profile, game)
            if player.is_person and day in days.outcomes:
                title = words("daily.streak", count=days.streak(day))
                news = Honour(title, words("daily.come_back"), game, "common/icons/sun")
                scene.app.display.honour(news)
