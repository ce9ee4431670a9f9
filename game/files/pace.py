"""How long each group of people takes over a turn, for set-up's estimate of a game's length."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.files.disk import read_json, write_whole
from game.files.players import Player, name_key
from game.paths import user_folder

FEWEST_TURNS = 10
REMEMBERED_TURNS = 200
"""Older turns fade, since people grow quicker."""
MOST_TABLES = 50


class Pace(Struct, frozen=True):
    game: str
    people: tuple[str, ...]
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    """Spent waiting for them, in their own turns or in others'."""
    turns: Annotated[float, Meta(ge=0, le=1e9)]


def pace_path() -> Path:
    return user_folder() / "pace.json"


def read_paces() -> list[Pace]:
    """The latest first. A damaged file counts as none."""
    return read_json(pace_path(), list[Pace]) or []


def thinking_seconds(paces: Iterable[Pace], game: str, players: Iterable[Player]) -> float | None:
    """For one turn of one of these people, once they have played enough together."""
    pace = _find(paces, game, _people(players))
    return pace.seconds / pace.turns if pace.turns >= FEWEST_TURNS else None


def record_pace(game: str, players: Iterable[Player], seconds: float, turns: int) -> None:
    """An estimate is not worth an error message, so a failure to write is passed over."""
    paces = read_paces()
    old = _find(paces, game, _people(players))
    kept = min(1.0, REMEMBERED_TURNS / max(1.0, old.turns))
    new = Pace(game, old.people, old.seconds * kept + seconds, old.turns * kept + turns)
    latest = [new, *(pace for pace in paces if pace is not old)][:MOST_TABLES]
    with suppress(OSError):
        write_whole(pace_path(), msgspec.json.encode(latest) + b"\n")


def _people(players: Iterable[Player]) -> tuple[str, ...]:
    return tuple(sorted(name_key(player.name) for player in players if player.is_person))


def _find(paces: Iterable[Pace], game: str, people: tuple[str, ...]) -> Pace:
    same = (pace for pace in paces if (pace.game, pace.people) == (game, people))
    return next(same, Pace(game, people, 0, 0))
