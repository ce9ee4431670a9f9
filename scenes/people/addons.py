"""What a table has to do with the people at it, beyond the game."""

from game.asking.prompts import Finished
from game.files.achievements import Progress, take_news
from game.files.stock_names import id_for_name
from game.words.catalogue import Catalogue
from scenes.people.greetings import Greetings
from scenes.stage.app.chrome import Honour
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene


def honour_for(words: Catalogue, name: str, earned: Progress) -> Honour:
    key = f"achievement.{earned.key}"
    title = words("people.earned", name=name, achievement=words(f"{key}.name"))
    return Honour(title, words(f"{key}.about"), earned.game, earned.art)


class AchievementNews(Addon):
    """Nothing is told until the game is over, and then it waits for no press."""

    def __init__(self, scene: TableScene, game_id: str) -> None:
        self._scene, self._game_id = scene, game_id

    def on_prompt(self) -> None:
        scene, words = self._scene, self._scene.words
        if not isinstance(scene.prompt, Finished):
            return
        for player in scene.table.players.values():
            from_older_save = player.is_person and scene.table.resumed
            if not (player.profile or from_older_save):
                continue
            for each in take_news(player.profile or id_for_name(player.name), self._game_id):
                scene.app.display.honour(honour_for(words, player.name, each))


class StandInReminder(Addon):
    """Or someone who comes back to a game would wonder why it plays itself."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._away = [scene.names[seat] for seat in scene.screen.stand_ins]

    def update(self, dt: float) -> None:
        if self._away:
            words = self._scene.words
            menu = words("stand_ins.title")
            self._scene.app.toast(words("people.minded", names=words.join(self._away), menu=menu))
            self._away = []


def people_addons(scene: TableScene) -> list[Addon]:
    table, file = scene.table, scene.table.file
    addons: list[Addon] = [StandInReminder(scene)] if scene.screen.stand_ins else []
    if file is not None and file.counted:
        addons.append(AchievementNews(scene, file.id))
        if table.opens_at == 0:
            addons.append(Greetings(scene))
    return addons
