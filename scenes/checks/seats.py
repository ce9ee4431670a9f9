"""Tables for the checks to sit down at."""

from typing import Any

from game.bots.seating import TROUPES
from game.engine.rules import AnyRules
from game.files.players import Player
from game.files.save_file import SaveFile
from game.files.scenarios import parse_scenario, play_scenario
from game.table.table import Table
from scenes import routes
from scenes.boat.showcase import SCENARIOS as BOAT
from scenes.seas.showcase import SCENARIOS as SEAS
from scenes.stage.app import App

SHOWCASES: dict[str, dict[str, dict[str, Any]]] = {"seas": SEAS, "boat": BOAT}
DEALS: dict[str, dict[str, Any]] = {
    "seas": {"game": "seas", "players": 4, "preset": "quick"},
    "boat": {"game": "boat"},
}


def sit_down_at(
    app: App, scenario: dict[str, Any], people: int = 1, level: str = "easy", *, deal: bool = False
) -> Table:
    """The first seats are people and the rest bots. With `deal`, all is played from the start."""
    match = play_scenario(parse_scenario(scenario))
    players = _players(app, match.rules, people, level)
    table = Table(match, players, app.thinker, SaveFile(players), fresh=deal)
    table.save()
    routes.sit_down(app, table)
    return table


def _players(app: App, rules: AnyRules, people: int, level: str) -> list[Player]:
    game, words = rules.game, app.words
    characters = TROUPES[game].characters[: rules.players - people]
    return [
        *(Player(words(f"setup.person.{seat}")) for seat in range(1, people + 1)),
        *(Player(words(f"bot.{game}.{each}.name"), level, each) for each in characters),
    ]
