"""How a challenge stands, and its conditions in words."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.engine.events import visible_to
from game.engine.match import AnyMatch, Match
from game.engine.moves import CALL
from game.engine.seats import ALL_SEEING
from game.files.challenges.challenge import Challenge, Conditions
from game.files.games import find_game
from game.goals import Facts, Standing, Wording


class Verdict(Struct, frozen=True):
    outcome: Literal["open", "met", "lost"]
    goal: tuple[Standing, ...]
    """One for each condition, in the order written."""
    stars: tuple[tuple[Standing, ...], ...]

    @property
    def earned(self) -> tuple[bool, ...]:
        """The goal's star, then each of the others."""
        met = self.outcome == "met"
        return met, *(met and all(part.holds for part in star) for star in self.stars)


def judge(challenge: Challenge, match: AnyMatch) -> Verdict:
    """For the match as it stands. The first verdict that is not open ends the challenge."""
    if match.entries[-1].move == CALL:  # It closes the save of a challenge, and decides nothing.
        verdict = judge(challenge, Match(match.rules, match.seed, match.entries[:-1]))
        return verdict if verdict.outcome == "met" else replace(verdict, outcome="lost")
    viewer = ALL_SEEING if match.winners else challenge.seat
    opening = [event for entry in match.entries[: challenge.opening + 1] for event in entry.events]
    before = visible_to(viewer, opening)
    since = match.seen(viewer)[len(before) :]
    facts = Facts(match.rules, challenge.seat, match.view(viewer), before, since, match.winners)
    known = find_game(challenge.game).goals.conditions
    goal, *stars = (
        tuple(known[name].judge(value, facts) for name, value in conditions.items())
        for conditions in (challenge.goal, *challenge.stars)
    )
    if find_game(challenge.game).goals.is_played_out and not match.winners:
        return Verdict("open", goal, tuple(stars))
    if all(part.holds for part in goal):
        return Verdict("met", goal, tuple(stars))
    lost = match.winners or any(part.lost for part in goal)
    return Verdict("lost" if lost else "open", goal, tuple(stars))


def describe(conditions: Conditions, wording: Wording) -> list[str]:
    """A line for each."""
    known = find_game(wording.rules.game).goals.conditions
    return [known[name].describe(value, wording) for name, value in conditions.items()]
