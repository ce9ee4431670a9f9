"""A bot's choice as one line of advice, for either game."""

from collections.abc import Mapping
from typing import Any

from game.bots.bot import Choice, Situation
from game.engine.seats import Seat
from game.words import boat_hints
from game.words.catalogue import Catalogue


def explain(
    choice: Choice, situation: Situation[Any, Any], words: Catalogue, names: Mapping[Seat, str]
) -> str:
    return boat_hints.hint(words, situation.rules.cards, names, choice)
