"""Every finished game leaves one small file, which outlives its save."""

import os
import time
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from game.engine.match import AnyMatch
from game.engine.seats import Seat
from game.files.disk import decode_json, write_whole
from game.files.games import find_game
from game.files.players import LEVELS, NO_PROFILE, Player, ProfileId, name_key
from game.files.saves.credit import own_feats, true_winners
from game.files.sharing.deal_of_the_day import daily_seat
from game.files.sharing.outcome import Outcome, outcome_of
from game.files.stock_names import id_for_name, in_language
from game.paths import statistics_folder
from game.reading.problems import FileError, read_bytes

FORMAT = 1
"""The first release passes over any higher one, so all that has been added since is optional."""


class Standing(Struct, frozen=True):
    name: str
    level: str | None
    role: str | None
    """The one that was dealt, in a game that has roles."""
    won: bool
    profile: ProfileId = ""
    character: str = ""
    feats: tuple[str, ...] = ()
    """The achievements that this one game was enough for."""

    @property
    def person(self) -> str:
        """The id of a person's profile, or nothing for a bot and for someone without one."""
        if self.level or self.profile == NO_PROFILE:
            return ""
        return self.profile or id_for_name(self.name)


class Daily(Struct, frozen=True):
    day: date
    outcome: Outcome
    seat: Seat | None = None
    """Whose deal it was. Without it, the table had one person."""


class Result(Struct, frozen=True, omit_defaults=True):
    format: int
    game: str
    seats: tuple[Standing, ...]
    ended: float = 0
    """In seconds since 1970."""
    id: str = ""
    """The game's, from the name of the file."""
    daily: Daily | None = None

    @property
    def level(self) -> str | None:
        """Of the strongest bot at the table."""
        levels = {seat.level for seat in self.seats}
        return next((level for level in reversed(LEVELS) if level in levels), None)

    def seat_of(self, profile_id: str) -> Standing | None:
        return next((seat for seat in self.seats if seat.person == profile_id), None)

    def is_daily_of(self, profile_id: str) -> bool:
        return self.daily is not None and any(
            standing.person == profile_id and self.daily.seat in (None, seat)
            for seat, standing in enumerate(self.seats, 1)
        )


def record_result(
    game_id: str,
    match: AnyMatch,
    players: Sequence[Player],
    minded: Collection[int] = (),
    day: date | None = None,
) -> None:
    """The first ending of a game stands, however many copies of it there are. Raises OSError."""
    path = statistics_folder() / f"{game_id}.json"
    if path.exists():
        return
    game, winners = find_game(match.rules.game), true_winners(match, minded)
    roles = game.roles.dealt(match.entries[0].events) if game.roles else {}

    def standing(seat: Seat, player: Player) -> Standing:
        feats = own_feats(match, minded, seat) if player.is_person else ()
        name, level, won = player.name, player.level, seat in winners
        return Standing(name, level, roles.get(seat), won, player.profile, player.character, feats)

    seats = tuple(standing(seat, player) for seat, player in enumerate(players, 1))
    daily = None
    if day and (own := daily_seat(game.id, day, players)):
        daily = Daily(day, outcome_of(match, minded, own), own)
    result = Result(FORMAT, game.id, seats, time.time(), daily=daily)
    write_whole(path, msgspec.json.encode(result) + b"\n")


def read_results() -> list[Result]:
    """Oldest first. A file that is damaged, or newer than this version, is left alone."""
    return sorted(filter(None, _read_all()), key=lambda result: result.ended)


def count_unreadable_results() -> int:
    return sum(result is None for result in _read_all())


def usual_names(results: Iterable[Result], language: str) -> dict[str, str]:
    """By profile id, as each was most often written. Those who have played most come first."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for seat in (seat for result in results for seat in result.seats if seat.person):
        spellings[seat.person][in_language(seat.name, language)] += 1
    names = {id: max(sorted(seen), key=seen.__getitem__) for id, seen in spellings.items()}
    order = sorted(names, key=lambda id: (-spellings[id].total(), name_key(names[id])))
    return {id: names[id] for id in order}


def _read_all() -> list[Result | None]:
    """In the order written, which is all that dates a result of the first release."""
    found: dict[tuple[int, str], Result | None] = {}
    with suppress(OSError), os.scandir(statistics_folder()) as entries:
        for entry in (entry for entry in entries if entry.name.endswith(".json")):
            try:
                stat = entry.stat()
                version = (stat.st_mtime_ns, stat.st_size)
                found[stat.st_mtime_ns, entry.name] = _read(entry.path, version)
            except (OSError, FileError):
                found[0, entry.name] = None
    return [found[key] for key in sorted(found)]


@lru_cache(maxsize=20_000)
def _read(name: str, version: object) -> Result | None:
    """`version` keeps a file that has changed from being found in the cache."""
    path = Path(name)
    result = decode_json(read_bytes(path, 1), Result)
    return replace(result, id=path.stem) if result and result.format <= FORMAT else None
