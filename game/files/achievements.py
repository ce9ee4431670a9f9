"""Achievements. They are worked out from finished games, so none can tell a secret in play."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from game.files.games import GAMES
from game.files.records import Record, records_of
from game.files.results import Result, Standing
from game.spec import GameSpec

ANY_GAME = "any"
WINS_IN_A_ROW, MANY_GAMES = 3, 25


@dataclass(frozen=True)
class Progress:
    game: str
    id: str
    art: str
    done: int
    needed: int = 1

    @property
    def key(self) -> str:
        return f"{self.game}.{self.id}"

    @property
    def is_earned(self) -> bool:
        return self.done >= self.needed


def achievements(results: Sequence[Result], profile_id: str) -> list[Progress]:
    """Every one that there is, earned or not."""
    played = [(result.game, own) for result in results if (own := result.seat_of(profile_id))]
    by_game = records_of(results, profile_id)
    listed = []
    for game in GAMES.values():
        seats = [own for id, own in played if id == game.id]
        for each in game.achievements:
            done, needed = _count(each.id, game, by_game[game.id], seats)
            listed.append(Progress(game.id, each.id, each.art, done, needed))
    runs = (len(list(run)) for won, run in groupby(own.won for _, own in played) if won)
    return [
        *listed,
        Progress(ANY_GAME, "in_a_row", "common/icons/trophy", max(runs, default=0), WINS_IN_A_ROW),
        Progress(ANY_GAME, "many_games", "common/icons/anchor", len(played), MANY_GAMES),
    ]


def earned_in(results: Sequence[Result], profile_id: str, game_id: str) -> list[Progress]:
    """Those that they would not have without this one game."""
    others = [result for result in results if result.id != game_id]
    pairs = zip(achievements(results, profile_id), achievements(others, profile_id), strict=True)
    return [now for now, without in pairs if now.is_earned and not without.is_earned]


def _count(id: str, game: GameSpec, record: Record, seats: list[Standing]) -> tuple[int, int]:
    match id:
        case "win":
            return record.total.won, 1
        case "hard":
            return record.by_level["hard"].won, 1
        case "rivals":
            cast = game.roster.characters
            return sum(record.rivals[character].won > 0 for character in cast), len(cast)
        case "roles" if game.roles:
            roles = game.roles.cards
            return sum(record.by_role[role].won > 0 for role in roles), len(roles)
    return sum(id in own.feats for own in seats), 1
