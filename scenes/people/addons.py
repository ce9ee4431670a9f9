"""What a table has to do with the people at it, beyond the game."""

from collections.abc import Iterator

from game.asking.prompts import Finished
from game.files.achievements import Progress, earned_in
from game.files.profiles import find_profile
from game.files.results import read_results
from game.files.stock_names import id_for_name
from game.words.catalogue import Catalogue
from scenes.people.greetings import Greetings
from scenes.stage.app.chrome import Honour
from scenes.table.addon import Addon
from scenes.table.table_scene import TableScene

GRACE_SECONDS = 6


def honour_for(words: Catalogue, name: str, earned: Progress) -> Honour:
    key = f"achievement.{earned.key}"
    title = words("people.earned", name=name, achievement=words(f"{key}.name"))
    return Honour(title, words(f"{key}.about"), earned.game, earned.art)


class RecordNews(Addon):
    """What a finished game did for people's records. It waits for no press."""

    def __init__(self, scene: TableScene, game_id: str) -> None:
        self._scene, self._game_id = scene, game_id
        self._told = False

    def on_prompt(self) -> None:
        if isinstance(self._scene.prompt, Finished) and not self._told:
            self._told = True
            for news in [*self._withheld_win(), *self._achievements()]:
                self._scene.app.display.honour(news)

    def _withheld_win(self) -> Iterator[Honour]:
        table, words = self._scene.table, self._scene.words
        winners = [seat for seat in table.story().view.winners if table.players[seat].is_person]
        if names := [table.players[seat].name for seat in winners if not table.is_own_win(seat)]:
            why, art = ("tie", "anchor") if table.is_called_tie else ("minded", "bot")
            text = words(f"people.not_counted.{why}", names=words.join(names))
            yield Honour(words("people.not_counted.title"), text, None, f"common/icons/{art}")

    def _achievements(self) -> Iterator[Honour]:
        table, words = self._scene.table, self._scene.words
        for player in table.players.values():
            from_older_save = player.is_person and table.resumed
            if not (player.profile or from_older_save):
                continue
            if person := find_profile(player.profile or id_for_name(player.name), words.language):
                for each in earned_in(read_results(), person.id, self._game_id):
                    yield honour_for(words, person.name, each)


class StandInReminder(Addon):
    """A resumed game says why it plays itself, and first leaves time to take the seat back."""

    def __init__(self, scene: TableScene) -> None:
        self._scene = scene
        self._away = [scene.names[seat] for seat in scene.screen.stand_ins]
        self._seconds_left = 0.0 if scene.table.people else GRACE_SECONDS

    @property
    def working(self) -> bool:
        return self.holds_table

    @property
    def holds_table(self) -> bool:
        return self._seconds_left > 0

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        if self._away:
            words = self._scene.words
            menu = words("stand_ins.title")
            self._scene.app.toast(words("people.minded", names=words.join(self._away), menu=menu))
            self._away = []


def people_addons(scene: TableScene) -> list[Addon]:
    table, file = scene.table, scene.table.file
    addons: list[Addon] = [StandInReminder(scene)] if scene.screen.stand_ins else []
    if file is not None and file.counted and table.to_act is not None:
        addons.append(RecordNews(scene, file.id))
        if table.opens_at == 0:
            addons.append(Greetings(scene))
    return addons
