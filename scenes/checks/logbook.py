"""The logbook in the states that the gallery shows."""

from collections.abc import Callable

from game.files.challenges.challenge import Challenge
from game.files.challenges.checking import play_solution
from game.files.challenges.routes import all_routes
from game.files.challenges.stars import Stars
from game.files.profiles import current_profile
from game.table.challenge import ChallengeTurns, challenge_file
from game.table.table import Table
from scenes.logbook.starting import start
from scenes.stage.app.app import App
from scenes.stage.app.input_driver import InputDriver


def win_some_stars(driver: InputDriver) -> None:
    stars = Stars(current_profile().id)
    won = (3, 2, 3, 1, 3, 2, 0, 1)
    for count, stop in zip(won, all_routes()[0].stops, strict=False):
        stars.award(stop, [True] * min(count, stop.most_stars))


def sit_down(driver: InputDriver) -> None:
    driver.app.navigator.sit_down(_table(driver.app, moves=0))


def finish(*, solved: bool) -> Callable[[InputDriver], None]:
    def show(driver: InputDriver) -> None:
        table = _table(driver.app, moves=None if solved else 0)
        if not solved:
            table.call_early()
        driver.app.navigator.sit_down(table)

    return show


def ask(id: str) -> Callable[[InputDriver], None]:
    """Opens the question with this id, as if for the first time."""

    def show(driver: InputDriver) -> None:
        challenge = next(stop for route in all_routes() for stop in route.stops if stop.id == id)
        profile = current_profile(driver.app.words.language)
        Stars(profile.id).keep_notes(challenge, {})
        start(driver.app, challenge, profile.player(), None)
        driver.finish_loading()

    return show


def _table(app: App, moves: int | None) -> Table:
    """The first challenge's solution, so far."""
    challenge: Challenge = all_routes()[0].stops[0]
    match, _ = play_solution(challenge)
    if moves is not None:
        match.rewind(moves + 1)
    person = current_profile(app.words.language).player()
    players = challenge.players(person, app.words)
    file = challenge_file(challenge, players, app.words)
    turns = ChallengeTurns(challenge, match, person, file, app.thinker)
    return Table(match, players, app.thinker, file, turns=turns)
