"""Starting a table: a new game, the next of a series, a save or a scenario."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Raw
from msgspec.structs import replace

from game.bots.worker import Thinker
from game.engine.match import Match
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.players import Player
from game.files.saves.loading import is_save, load_save
from game.files.saves.save_file import SaveFile
from game.files.saves.save_format import Occasion
from game.files.scenarios import load_scenario
from game.table.challenge import ChallengeTurns, another_try, saved_turns
from game.table.table import Table


def draw_lots(players: Sequence[Player]) -> list[Player]:
    """The same ring of players, with seat 1 chosen by lot."""
    first = secrets.randbelow(len(players))
    return [*players[first:], *players[:first]]


def new_table(
    rules: AnyRules,
    players: Sequence[Player],
    thinker: Thinker,
    *,
    seed: int | None = None,
    setup: Any = None,
    saved_cards: Raw | None = None,
    occasion: Occasion | None = None,
    counted: bool = True,
) -> Table:
    """Deal and save. `game.files.games.make_rules` makes the rules. Raises BadValueError."""
    match = Match.begin(rules, secrets.randbits(63) if seed is None else seed, setup=setup)
    file = SaveFile(players, counted=counted, cards=saved_cards, occasion=occasion)
    return Table(match, players, thinker, file, fresh=True)


def try_dealing(rules: AnyRules) -> None:
    """Raises BadValueError as `new_table` would, and saves nothing."""
    Match.begin(rules, 0)


def series_scores(table: Table) -> Mapping[Seat, int]:
    """Games won by each seat, counting this finished one."""
    winners = table.credited
    return {seat: player.wins + (seat in winners) for seat, player in table.players.items()}


def next_in_series(table: Table) -> Table:
    """Another game for the same seats, with the score carried over."""
    if isinstance(table.turns, ChallengeTurns):
        return another_try(table)
    scores = series_scores(table)
    players = [replace(player, wins=scores[seat]) for seat, player in table.players.items()]
    cards = table.file.cards if table.file else None
    return new_table(table.rules, players, table.thinker, saved_cards=cards)


def resume(path: Path, thinker: Thinker) -> Table:
    """Nothing is written until the table is next saved. Raises FileError."""
    saved = load_save(path)
    turns = saved_turns(saved.match, saved.players, saved.file, thinker)
    return Table(saved.match, saved.players, thinker, saved.file, resumed=True, turns=turns)


def open_file(path: Path, thinker: Thinker, name_of: Callable[[Seat], str]) -> Table:
    """A save, or a scenario with a person in each seat, saved once it is played on."""
    if is_save(path):
        return resume(path, thinker)
    match = load_scenario(path)
    players = [Player(name_of(seat)) for seat in range(1, match.rules.players + 1)]
    return Table(match, players, thinker, SaveFile(players, counted=False))
