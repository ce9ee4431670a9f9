"""One person's daily deal of one game: how it stands, and the table for it."""

from contextlib import suppress
from datetime import date

from game.bots.worker import Thinker
from game.files.games import find_game
from game.files.players import Player
from game.files.profiles import Profile
from game.files.results import read_results
from game.files.saves.save_format import DAILY, Occasion
from game.files.sharing.codes import write_code
from game.files.sharing.daily import daily_in_progress, days_played, note_begun, was_begun
from game.files.sharing.deal_of_the_day import daily_deal
from game.files.stock_names import rival
from game.table.starting import new_table
from game.table.table import Table
from game.words.catalogue import Catalogue


def today() -> date:
    """By this computer's clock and time zone."""
    return date.today()


class DailyDeal:
    def __init__(self, game: str, profile: Profile, day: date | None = None) -> None:
        self.game = find_game(game)
        self.profile = profile
        self.day = day or today()
        self.days = days_played(read_results(), profile.id, game)
        self.outcome = self.days.outcomes.get(self.day)
        self.streak = self.days.streak(self.day)
        save = daily_in_progress(profile.id, game, self.day)
        self.in_progress = save.path if save else None
        goes_on = bool(save and save.header and save.header.counted)
        self.is_given_up = not (self.outcome or goes_on) and was_begun(profile.id, game, self.day)
        """The first try was deleted before its end."""
        self._deal = daily_deal(game, self.day)

    @property
    def state(self) -> str:
        if self.outcome:
            return "won" if self.outcome.won else "played"
        if self.is_given_up:
            return "given_up"
        return "begun" if self.in_progress else "new"

    @property
    def code(self) -> str | None:
        """None until it has been played, since a code tells every card."""
        return write_code(self._deal) if self.outcome else None

    def players(self, words: Catalogue) -> list[Player]:
        return [
            rival(words, self.game.id, each.character, each.level)
            if each.level
            else self.profile.player()
            for each in self._deal.seats
        ]

    def table(self, words: Catalogue, thinker: Thinker) -> Table:
        """Only the first try counts, since a second knows the cards and the dice."""
        counted = not (self.outcome or self.is_given_up)
        table = new_table(
            self._deal.rules,
            self.players(words),
            thinker,
            seed=self._deal.seed,
            occasion=Occasion(DAILY, self.day.isoformat()),
            counted=counted,
        )
        if counted and not table.save_error:
            with suppress(OSError):
                note_begun(self.profile.id, self.game.id, self.day)
        return table
