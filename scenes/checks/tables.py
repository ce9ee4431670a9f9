"""Tables for the checks to sit down at."""

from game.engine.rules import AnyRules
from game.files.games import GAMES
from game.files.players import Player
from game.files.saves.save_file import SaveFile
from game.files.scenarios import parse_scenario, play_scenario
from game.files.stock_names import rival
from game.table.table import Table
from scenes.games import GAME_UIS
from scenes.stage.app.app import App
from scenes.table.game_ui import Scenario

SHOWCASES = {id: ui.showcases for id, ui in GAME_UIS.items()}


def sit_down_at(
    app: App, scenario: Scenario, people: int = 1, level: str = "easy", *, deal: bool = False
) -> Table:
    """The first seats are people and the rest bots. With `deal`, all is played from the start."""
    match = play_scenario(parse_scenario(dict(scenario)))
    players = _players(app, match.rules, people, level)
    table = Table(match, players, app.thinker, SaveFile(players), fresh=deal)
    table.save()
    app.navigator.sit_down(table)
    return table


def _players(app: App, rules: AnyRules, people: int, level: str) -> list[Player]:
    game, words = rules.game, app.words
    characters = GAMES[game].roster.characters[: rules.players - people]
    return [
        *(Player(words(f"setup.person.{seat}")) for seat in range(1, people + 1)),
        *(rival(words, game, each, level) for each in characters),
    ]
