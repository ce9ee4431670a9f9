"""The deal of the day, which comes from the date alone, and one person's run of them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from game.engine.chance import Chance, derive_seed
from game.engine.presets import first_listed
from game.files.disk import write_whole
from game.files.games import built_in_cards, find_game, make_rules
from game.files.profiles import profile_folder
from game.files.results import Result
from game.files.saves.library import Listing, unfinished_saves
from game.files.sharing.deal import Deal, Sitter
from game.files.sharing.outcome import Outcome
from game.reading.problems import FileError, read_bytes

HARD_RIVALS = (0, 0, 1, 1, 2, 2, 5)
"""From Monday to Sunday. The others are `normal`."""
TABLE_SIZES = (3, 4, 4, 5)
DAY = timedelta(days=1)


def daily_deal(game: str, day: date) -> Deal:
    spec = find_game(game)
    seed = derive_seed(0, "daily", game, day.isoformat()) % 2**30  # small, for a short code
    chance = Chance(derive_seed(seed, "table"))
    size = spec.table_size_nearest(chance.pick(TABLE_SIZES))
    cast, hard = chance.shuffled(spec.roster.characters), HARD_RIVALS[day.weekday()]
    rivals = [
        Sitter("hard" if n < hard else "normal", cast[n % len(cast)]) for n in range(size - 1)
    ]
    preset = first_listed(built_in_cards(game).presets)
    return Deal(make_rules(game, size, preset), tuple(chance.shuffled([Sitter(), *rivals])), seed)


@dataclass(frozen=True)
class Days:
    """The daily deals of one game that one person has played to the end."""

    outcomes: dict[date, Outcome]

    def streak(self, today: date) -> int:
        """It stands through today, since there is still time to play."""
        return self._run_ending(today) or self._run_ending(today - DAY)

    @property
    def best_streak(self) -> int:
        ends = (day for day in self.outcomes if day == date.max or day + DAY not in self.outcomes)
        return max(map(self._run_ending, ends), default=0)

    def _run_ending(self, last: date) -> int:
        run = 0
        while run < last.toordinal() and last - run * DAY in self.outcomes:
            run += 1
        return run


def days_played(results: Iterable[Result], profile_id: str, game: str) -> Days:
    """The first ending of a day stands."""
    outcomes: dict[date, Outcome] = {}
    for result in results:
        if result.daily and result.game == game and result.seat_of(profile_id):
            outcomes.setdefault(result.daily.day, result.daily.outcome)
    return Days(outcomes)


def note_begun(profile_id: str, game: str, day: date) -> None:
    """It outlives the save, so that deleting that gives no second first try. Raises OSError."""
    write_whole(_begun_file(profile_id, game), f"{day}\n".encode())


def was_begun(profile_id: str, game: str, day: date) -> bool:
    with suppress(FileError):
        return read_bytes(_begun_file(profile_id, game), 1).strip() == str(day).encode()
    return False


def _begun_file(profile_id: str, game: str) -> Path:
    return profile_folder(profile_id) / f"daily-{game}"


def daily_in_progress(profile_id: str, game: str, day: date) -> Listing | None:
    for save in unfinished_saves():
        header, occasion = save.header, save.occasion
        if not (header and occasion and (header.game, occasion.day) == (game, day)):
            continue
        if any(player.profile == profile_id for player in header.players):
            return save
    return None
