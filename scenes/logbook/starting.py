"""From a stop on the chart to its table, or to its question."""

from collections.abc import Callable
from functools import partial
from operator import call

from game.engine.errors import SaltdeckError
from game.files.challenges.challenge import Challenge
from game.files.players import Player
from game.reading.card_format import Cards
from game.table.challenge import challenge_table
from game.table.question import Question
from scenes.games import GAME_UIS
from scenes.stage.app.app import App


def start(app: App, challenge: Challenge, person: Player, cards: Cards | None) -> None:
    def prepare() -> Callable[[], object]:
        try:
            if challenge.kind != "question":
                table = challenge_table(challenge, person, app.words, app.thinker, cards)
                return partial(app.navigator.sit_down, table)
            ask = GAME_UIS[challenge.game].question
            assert ask is not None
            return partial(
                app.open, partial(ask, app, Question(challenge, person, app.words, cards))
            )
        except SaltdeckError:
            return partial(app.toast, app.words("logbook.cannot_start"))

    app.load(prepare, call)
