"""All that decides how a game begins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from game.engine.chance import UNSCRIPTED
from game.engine.errors import SaltdeckError
from game.engine.match import AnyMatch, Match
from game.engine.rules import AnyRules
from game.engine.seats import Seat
from game.files.games import find_game
from game.files.players import Player


@dataclass(frozen=True)
class Sitter:
    level: str | None = None
    """None for a person."""
    character: str = ""


@dataclass(frozen=True)
class Deal:
    rules: AnyRules
    seats: tuple[Sitter, ...]
    seed: int
    role: tuple[Seat, str] | None = None
    """A card that was chosen for a seat, and not left to chance."""

    @property
    def setup(self) -> Any:
        roles = find_game(self.rules.game).roles
        if roles is None or self.role is None:
            return None
        chosen = dict([self.role])
        return roles.setup([chosen.get(seat) for seat in range(1, len(self.seats) + 1)])


def deal_of(match: AnyMatch, players: Sequence[Player]) -> Deal | None:
    """None for a game whose cards or dice were laid out by hand, as in a scenario."""
    if match.script != UNSCRIPTED:
        return None
    dealt, roles = list(match.entries[0].events), find_game(match.rules.game).roles
    seats = tuple(Sitter(player.level, player.character) for player in players)
    for role in [None, *(roles.dealt(dealt).items() if roles else ())]:
        deal = Deal(match.rules, seats, match.seed, role)
        try:
            again = Match.begin(deal.rules, deal.seed, setup=deal.setup)
        except SaltdeckError:
            continue
        if list(again.entries[0].events) == dealt:
            return deal
    return None
