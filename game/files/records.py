"""What one person's results add up to: by game, role and bot level, and against each rival."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.files.results import Result, Standing
from game.files.stock_names import character_named

PEOPLE = "people"
"""Stands for the bot level in a game without bots."""
STREAK = 3


@dataclass
class Tally:
    played: int = 0
    won: int = 0


@dataclass
class Rivalry:
    """A game goes to whichever of the two won it without the other, and else to neither."""

    met: int = 0
    won: int = 0
    lost: int = 0
    run: int = 0
    """The latest games that all went one way: above 0 to the person, below 0 to the rival."""

    def add(self, own: Standing, rival: Standing) -> None:
        outcome = own.won - rival.won
        self.met += 1
        self.won += outcome > 0
        self.lost += outcome < 0
        self.run = self.run + outcome if self.run * outcome > 0 else outcome

    @property
    def mood(self) -> str:
        """What the rival has to say. The last game and the whole score take turns."""
        if not self.met:
            return "first"
        if abs(self.run) >= STREAK:
            return "your_streak" if self.run > 0 else "my_streak"
        if self.run and self.met % 2:
            return "you_won" if self.run > 0 else "i_won"
        if self.won == self.lost:
            return "level"
        return "you_lead" if self.won > self.lost else "i_lead"


@dataclass
class Record:
    """One person in one game."""

    total: Tally = field(default_factory=Tally)
    by_role: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    by_level: dict[str, Tally] = field(default_factory=lambda: defaultdict(Tally))
    """By the strongest bot at the table."""
    rivals: dict[str, Rivalry] = field(default_factory=lambda: defaultdict(Rivalry))
    """By character."""


def records_of(results: Iterable[Result], profile_id: str) -> dict[str, Record]:
    """By game, with an empty record for any that they have not played."""
    by_game: dict[str, Record] = defaultdict(Record)
    for result in results:
        if (own := result.seat_of(profile_id)) is None:
            continue
        record = by_game[result.game]
        tallies = [record.total, record.by_level[result.level or PEOPLE]]
        for tally in [*tallies, record.by_role[own.role]] if own.role else tallies:
            tally.played += 1
            tally.won += own.won
        for bot in (seat for seat in result.seats if seat.level):
            if character := bot.character or character_named(result.game, bot.name):
                record.rivals[character].add(own, bot)
    return by_game
