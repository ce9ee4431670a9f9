"""The games Saltdeck hosts, and rules made from their cards, presets and options."""

from collections.abc import Mapping
from functools import cache
from typing import Any, cast

from game.boat.spec import SPEC as BOAT
from game.engine.errors import BadValueError
from game.engine.rules import AnyRules
from game.paths import CARDS
from game.reading.card_format import Cards
from game.reading.converting import convert, known_keys
from game.reading.yaml_reader import read_document
from game.seas.spec import SPEC as SEAS
from game.spec import GameSpec
from game.words.phrases import phrase

GAMES = {spec.id: spec for spec in (SEAS, BOAT)}


def find_game(game: str) -> GameSpec:
    if game not in GAMES:
        raise BadValueError(phrase("cause.unknown_game", game=game, known=", ".join(GAMES)), "game")
    return GAMES[game]


@cache
def built_in_cards(game: str) -> Cards:
    kind = find_game(game)
    document = read_document(CARDS / f"{game}.yaml")
    with document.locating():
        cards: Cards = convert(document.data, kind.card_format.cards)
        check_cards(kind, cards)
    return cards


def cards_of(rules: AnyRules) -> Cards:
    return cast(Cards, rules.cards)


def check_cards(game: GameSpec, cards: Cards) -> None:
    cards.check()
    for name, preset in cards.presets.items():
        for players in game.table_sizes:
            convert(preset.options_for(players), game.options, "presets", name, "options")


def make_rules(
    game: str,
    players: int | None = None,
    preset: str = "book",
    options: Mapping[str, Any] | None = None,
    cards: Cards | None = None,
) -> AnyRules:
    """Raises BadValueError, with a path that starts at the argument's name."""
    kind = find_game(game)
    sizes = kind.table_sizes
    players = sizes[0] if players is None and len(sizes) == 1 else players
    if players is None or players not in sizes:
        span = "cause.exactly" if len(sizes) == 1 else "cause.between"
        allowed = phrase(span, fewest=sizes[0], most=sizes[-1])
        given = phrase("cause.none_given" if players is None else "cause.given", players=players)
        cause = phrase("cause.table_size", game=game, allowed=allowed, given=given)
        raise BadValueError(cause, "players")
    cards = cards or built_in_cards(game)
    if preset not in cards.presets:
        known = ", ".join(cards.presets)
        raise BadValueError(
            phrase("cause.unknown_preset", preset=preset, game=game, known=known), "preset"
        )
    given_options = known_keys(dict(options or {}), kind.options.__struct_fields__, "options")
    chosen = cards.presets[preset].options_for(players) | given_options
    return kind.rules(cards, convert(chosen, kind.options, "options"), players)
