"""Each name's record. Every finished game leaves one small file, which outlives its save."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.match import AnyMatch
from game.engine.seats import Seat
from game.files.disk import write_whole
from game.files.games import find_game
from game.files.players import LEVELS, Player, ProfileId, name_key
from game.files.stock_names import id_for_name
from game.paths import user_folder
from game.reading.problems import FileError, read_bytes
from game.words.catalogue import FALLBACK_LANGUAGE, languages, load_catalogue

FORMAT = 1
PEOPLE = "people"
"""Stands for the bot level in a game without bots."""


class Standing(Struct, frozen=True):
    name: str
    level: str | None
    role: str | None
    """The one that was dealt, in a game that has roles."""
    won: bool
    profile: ProfileId = ""
    character: str = ""

    @property
    def person(self) -> str:
        """The id of a person's profile."""
        return self.profile or id_for_name(self.name)


class Result(Struct, frozen=True):
    format: int
    game: str
    seats: tuple[Standing, ...]


@dataclass
class Tally:
    played: int = 0
    won: int = 0


@dataclass
class Record:
    """One name in one game."""

    total: Tally = field(default_factory=Tally)
    by_role: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_level: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By the strongest bot at the table."""


def statistics_folder() -> Path:
    return user_folder() / "statistics"


def record_result(
    game_id: str, match: AnyMatch, players: Sequence[Player], winners: Collection[Seat]
) -> None:
    """The first ending of a game stands, however many copies of it there are. Raises OSError."""
    path = statistics_folder() / f"{game_id}.json"
    if path.exists():
        return
    game = find_game(match.rules.game)
    roles = game.roles.dealt(match.entries[0].events) if game.roles else {}
    seats = tuple(
        Standing(
            player.name,
            player.level,
            roles.get(seat),
            seat in winners,
            player.profile,
            player.character,
        )
        for seat, player in enumerate(players, 1)
    )
    write_whole(path, msgspec.json.encode(Result(FORMAT, match.rules.game, seats)) + b"\n")


def read_results() -> list[Result]:
    """A file that is damaged, or from a newer version, is passed over and left alone."""
    results = []
    with suppress(OSError):
        for path in sorted(statistics_folder().glob("*.json")):
            with suppress(FileError, ValueError, RecursionError, msgspec.MsgspecError):
                results.append(msgspec.json.decode(read_bytes(path, 1), type=Result))
    return [result for result in results if result.format <= FORMAT]


def records(
    results: Iterable[Result], language: str = FALLBACK_LANGUAGE
) -> dict[str, dict[str, Record]]:
    """People's records by name and game, those who have played most first.

    A default name is given in `language`, and any other as it was most often written.
    """
    defaults = _default_names(language)
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    by_name: dict[str, dict[str, Record]] = {}
    for result in results:
        levels = [level for level in LEVELS if any(s.level == level for s in result.seats)]
        for seat in result.seats:
            if seat.level is None:
                name = defaults.get(name_key(seat.name), seat.name)
                spellings[name_key(name)][name] += 1
                record = by_name.setdefault(name_key(name), {}).setdefault(result.game, Record())
                tallies = [record.total, record.by_level[levels[-1] if levels else PEOPLE]]
                for tally in [*tallies, record.by_role[seat.role]] if seat.role else tallies:
                    tally.played += 1
                    tally.won += seat.won

    def rank(name: str) -> tuple[int, str]:
        return -sum(record.total.played for record in by_name[name].values()), name

    return {
        max(sorted(spellings[key]), key=spellings[key].__getitem__): by_name[key]
        for key in sorted(by_name, key=rank)
    }


def _default_names(language: str) -> dict[str, str]:
    """Each seat's default name in this language, by the key of its name in any."""
    return {
        name_key(name): load_catalogue(language)(key)
        for other in languages()
        for key, name in load_catalogue(other).entries.items()
        if key.startswith("setup.person.")
    }
