"""Scenario documents: a position, scripted chance, and moves."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.chance import Script
from game.engine.errors import BadValueError, ImpossibleChanceError, SaltdeckError
from game.engine.match import AnyMatch, Match
from game.engine.moves import parse_seated_move
from game.files.converting import Speller, convert, known_keys
from game.files.games import GAMES, built_in_cards, find_game, make_rules
from game.files.spelling import spelt, spelt_move
from game.files.yaml_reader import read_document


class Scenario(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    name: str | int | float = ""
    players: int | None = None
    preset: str = "book"
    options: dict[str, Any] = {}
    setup: dict[str, Any] | None = None
    dice: tuple[Annotated[int, Meta(ge=1, le=6)], ...] = ()
    draws: tuple[str, ...] = ()
    lots: tuple[int, ...] = ()
    seed: int = 0
    moves: tuple[str, ...] = ()
    expect: dict[str, Any] = {}
    advise: Literal["easy", "normal", "hard"] | None = None
    lesson: dict[str, Any] = {}
    """What `game.files.lessons` reads. Playing the scenario ignores it."""


def parse_scenario(data: Any) -> Scenario:
    """A key left empty counts as left out. Raises BadValueError."""
    if isinstance(data, dict):
        data = known_keys(data, Scenario.__struct_fields__)
        data = {key: value for key, value in data.items() if value is not None}
    scenario = convert(data, Scenario)
    game = find_game(Speller(GAMES)(scenario.game)).id
    return replace(
        scenario,
        game=game,
        preset=Speller(built_in_cards(game).presets)(scenario.preset),
        setup=spelt(game, scenario.setup),
        draws=tuple(str(spelt(game, card)) for card in scenario.draws),
        expect=spelt(game, scenario.expect),
    )


def begin_scenario(scenario: Scenario) -> AnyMatch:
    """The match before any of the scenario's moves. Raises BadValueError."""
    rules = make_rules(scenario.game, scenario.players, scenario.preset, scenario.options)
    setup = None
    if scenario.setup is not None:
        setup = convert(scenario.setup, GAMES[scenario.game].setup, "setup")
    script = Script(scenario.dice, scenario.draws, scenario.lots)
    try:
        return Match.begin(rules, scenario.seed, script, setup)
    except ImpossibleChanceError as error:
        raise BadValueError(str(error), "draws") from error


def play_moves(match: AnyMatch, moves: tuple[str, ...]) -> Iterator[None]:
    """Makes the moves, pausing after each. Raises BadValueError."""
    for index, text in enumerate(moves):
        try:
            seat, move = parse_seated_move(text)
            match.play(seat, spelt_move(match.rules.game, move))
        except SaltdeckError as error:
            raise BadValueError(f"'{text}': {error}", "moves", index) from error
        yield


def play_scenario(scenario: Scenario) -> AnyMatch:
    match = begin_scenario(scenario)
    for _ in play_moves(match, scenario.moves):
        pass
    return match


def load_scenario(path: Path) -> AnyMatch:
    """The file's first document, after its moves. Raises FileError."""
    document = read_document(path)
    with document.locating():
        return play_scenario(parse_scenario(document.data))
