"""Steps of the gallery that need someone with a past, made up in its scratch data folder."""

import random

import msgspec

from game.files.achievements import achievements
from game.files.disk import write_whole
from game.files.games import GAMES, make_rules
from game.files.players import LEVELS
from game.files.profiles import current_profile, keep_profile, profile_named
from game.files.results import FORMAT, Result, Standing
from game.files.stock_names import rival
from game.paths import statistics_folder
from game.table.starting import new_table
from scenes.people.addons import honour_for
from scenes.stage.app.input_driver import InputDriver


def fill(driver: InputDriver) -> None:
    person, rng = current_profile(driver.app.words.language), random.Random(1)
    keep_profile(profile_named("Maria"))
    for game in GAMES.values():
        feats = tuple(each.id for each in game.achievements if each.feat)[::2]
        for number in range(10):
            met, level = game.roster.characters[:-1], rng.choice(LEVELS)
            role = rng.choice(game.roles.cards) if game.roles else None
            cast, winner = rng.sample(met, min(3, len(met))), rng.randrange(4)
            own = Standing(person.name, None, role, winner == 0, person.id, feats=feats)
            bots = (Standing(c, level, None, n == winner, "", c) for n, c in enumerate(cast, 1))
            result = msgspec.json.encode(Result(FORMAT, game.id, (own, *bots), 1 + number))
            write_whole(statistics_folder() / f"{game.id}-{number}.json", result)


def tear_a_result(driver: InputDriver) -> None:
    write_whole(statistics_folder() / "torn.json", b"{")


def meet_rivals(driver: InputDriver) -> None:
    app, game = driver.app, next(iter(GAMES.values()))
    cast = game.roster.characters[: game.table_sizes[0] - 1]
    bots = (rival(app.words, game.id, each, "easy") for each in cast)
    players = [current_profile(app.words.language).player(), *bots]
    rules = make_rules(game.id, len(players), "book")
    app.navigator.sit_down(new_table(rules, players, app.thinker, seed=1))


def announce(driver: InputDriver) -> None:
    person = current_profile(driver.app.words.language)
    honour = honour_for(driver.app.words, person.name, achievements([], person.id)[3])
    honour.wait = 0
    driver.app.display.honour(honour)
    driver.app.redraw()
