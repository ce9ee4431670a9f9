"""All that the profile page shows of one person, read once."""

from dataclasses import dataclass

from game.files.achievements import Progress, achievements
from game.files.challenges.stars import built_in_stars
from game.files.games import GAMES
from game.files.profiles import Profile
from game.files.records import Record, records_of
from game.files.results import read_results
from game.files.sharing.daily import days_played
from game.table.daily import today


@dataclass(frozen=True)
class Career:
    profile: Profile
    records: dict[str, Record]
    achievements: list[Progress]
    stars: int
    all_stars: int
    streak: int
    """The present run of daily deals, in whichever game has the longest."""
    best_streak: int


def read_career(profile: Profile) -> Career:
    results = read_results()
    stars = [built_in_stars(profile.id, game) for game in GAMES]
    days = [days_played(results, profile.id, game) for game in GAMES]
    return Career(
        profile,
        records_of(results, profile.id),
        achievements(results, profile.id),
        sum(won for won, _ in stars),
        sum(possible for _, possible in stars),
        max(each.streak(today()) for each in days),
        max(each.best_streak for each in days),
    )
