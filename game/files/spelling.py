"""The ids and verbs of a scenario in their proper spelling, however they were typed."""

from functools import cache
from typing import Any

from game.engine.moves import Move
from game.files.games import built_in_cards, find_game
from game.reading.converting import Speller, as_number, fold


def spelt(game: str, data: Any) -> Any:
    """Plain data in which card ids have their own case, and every other word is in lower case."""
    if isinstance(data, dict):
        return {key: spelt(game, value) for key, value in data.items()}
    if isinstance(data, list):
        return [spelt(game, item) for item in data]
    return as_number(_word(game, data) if isinstance(data, str) else data)


def spelt_move(game: str, move: Move) -> Move:
    return Move(fold(move.verb), tuple(_word(game, name) for name in move.names), move.numbers)


def _word(game: str, written: str) -> str:
    card = _card_ids(game)(written)
    # An unknown card is quoted in an error as it was written.
    looks_like_a_card = any(map(str.isdigit, written)) and bool(_card_ids(game))
    return card if card in _card_ids(game) or looks_like_a_card else fold(written)


@cache
def _card_ids(game: str) -> Speller:
    return Speller(find_game(game).card_format.cased_ids(built_in_cards(game)))
