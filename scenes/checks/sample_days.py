"""Steps of the gallery that need daily deals already played, or a friend's code."""

from datetime import date

import msgspec

from game.files.disk import write_whole
from game.files.games import GAMES
from game.files.profiles import current_profile
from game.files.results import FORMAT, Daily, Result, Standing
from game.files.sharing.daily import DAY
from game.files.sharing.deal_of_the_day import daily_deal
from game.files.sharing.outcome import Outcome
from game.paths import statistics_folder
from game.table.daily import today
from scenes.checks.tables import sit_down_at
from scenes.stage.app.input_driver import InputDriver
from scenes.table.game_ui import Scenario

DAYS_AGO = (0, 1, 2, 3, 4, 7, 8, 12, 13, 14, 15, 16, 17)


def fill(driver: InputDriver, finished: Scenario) -> None:
    """Today's result is that of the `finished` game."""
    table, person = sit_down_at(driver.app, finished), current_profile(driver.app.words.language)
    for ago in DAYS_AGO:
        outcome = (None if ago else table.outcome(1)) or Outcome(won=ago % 3 == 1)
        own = Standing(person.name, None, None, outcome.won, person.id)
        result = Result(FORMAT, table.game.id, (own,), 1, daily=Daily(today() - ago * DAY, outcome))
        path = statistics_folder() / f"{table.game.id}-daily-{ago}.json"
        write_whole(path, msgspec.json.encode(result))
    driver.finish_loading()
    driver.app.navigator.to_title()


def set_up_a_friends_deal(driver: InputDriver) -> None:
    driver.app.navigator.set_up_deal(daily_deal(next(iter(GAMES)), date(2026, 1, 1)))
