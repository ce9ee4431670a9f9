"""Scenario documents: a position, scripted chance, and moves."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine.chance import Script
from game.engine.errors import BadValueError, IllegalMoveError, ImpossibleChanceError, SaltdeckError
from game.engine.match import AnyMatch, Match
from game.engine.moves import Move, parse_seated_move
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.games import GAMES, built_in_cards, find_game, make_rules
from game.files.spelling import spelt, spelt_move
from game.reading.card_format import Cards
from game.reading.converting import Speller, convert, known_keys
from game.reading.yaml_reader import read_document
from game.words.phrases import phrase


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
    challenge: dict[str, Any] = {}
    """Likewise for `game.files.challenges`."""


def parse_scenario(data: Any) -> Scenario:
    """A key left empty counts as left out. Raises BadValueError."""
    if isinstance(data, dict):
        data = _filled_in(known_keys(data, Scenario.__struct_fields__))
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


def _filled_in(data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if value is not None}


def scenario_rules(scenario: Scenario, cards: Cards | None = None) -> AnyRules:
    """Raises BadValueError."""
    return make_rules(scenario.game, scenario.players, scenario.preset, scenario.options, cards)


def scenario_setup(scenario: Scenario) -> Struct | None:
    """Raises BadValueError."""
    if scenario.setup is None:
        return None
    kind = GAMES[scenario.game].setup
    given = known_keys(scenario.setup, kind.__struct_fields__, "setup")
    return convert(_filled_in(given), kind, "setup")


def begin_scenario(scenario: Scenario, cards: Cards | None = None) -> AnyMatch:
    """The match before any of the scenario's moves. Raises BadValueError."""
    rules, setup = scenario_rules(scenario, cards), scenario_setup(scenario)
    script = Script(scenario.dice, scenario.draws, scenario.lots)
    try:
        return Match.begin(rules, scenario.seed, script, setup)
    except ImpossibleChanceError as error:
        raise BadValueError(error.cause, "draws") from error


def play_moves(
    match: AnyMatch, moves: tuple[str, ...], viewer: Seat | None = None
) -> Iterator[None]:
    """Makes the moves, pausing after each. Raises BadValueError, fit for `viewer` to read."""
    for index, text in enumerate(moves):
        try:
            seat, move = parse_seated_move(text)
            _play(match, seat, spelt_move(match.rules.game, move), viewer)
        except SaltdeckError as error:
            raise BadValueError(
                phrase("cause.move", move=text, why=error.cause), "moves", index
            ) from error
        yield


def _play(match: AnyMatch, seat: Seat, move: Move, viewer: Seat | None) -> None:
    try:
        match.play(seat, move)
    except IllegalMoveError as error:
        rules = match.rules
        deciding = seat == match.to_act and move.verb not in rules.asides
        if deciding and rules.is_private(match.state) and viewer not in (None, seat):
            cause = phrase("cause.secret_move", seat=seat)
            raise IllegalMoveError(cause) from error
        raise


def play_scenario(scenario: Scenario, cards: Cards | None = None) -> AnyMatch:
    match = begin_scenario(scenario, cards)
    for _ in play_moves(match, scenario.moves):
        pass
    return match


def load_scenario(path: Path) -> AnyMatch:
    """The file's first document, after its moves. Raises FileError."""
    document = read_document(path)
    with document.locating():
        return play_scenario(parse_scenario(document.data))
