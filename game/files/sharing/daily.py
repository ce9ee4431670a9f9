"""One person's daily deals: those finished, the streak, and the one begun."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

from game.files.disk import write_whole
from game.files.profiles import profile_folder
from game.files.results import Result
from game.files.saves.library import Listing, unfinished_saves
from game.files.sharing.deal_of_the_day import daily_seat
from game.files.sharing.outcome import Outcome
from game.reading.problems import FileError, read_bytes

DAY = timedelta(days=1)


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
        if result.daily and result.game == game and result.is_daily_of(profile_id):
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
        seat = daily_seat(game, day, header.players)
        if seat and header.players[seat - 1].profile == profile_id:
            return save
    return None
