"""A challenge that is a question about a finished position, as its screen is handed it."""

from collections.abc import Mapping

from game.engine.seats import ALL_SEEING
from game.files.challenges.challenge import Challenge
from game.files.challenges.stars import Stars
from game.files.players import Player
from game.files.scenarios import play_scenario
from game.reading.card_format import Cards
from game.words.catalogue import Catalogue


class Question:
    def __init__(
        self, challenge: Challenge, person: Player, words: Catalogue, cards: Cards | None = None
    ) -> None:
        match = play_scenario(challenge.scenario, cards)
        self.challenge = challenge
        self.rules = match.rules
        self.players = dict(enumerate(challenge.players(person, words), 1))
        self.events = match.seen(ALL_SEEING)
        self.stars = Stars(person.profile)

    @property
    def notes(self) -> Mapping[str, str]:
        return self.stars.notes(self.challenge)

    def keep_notes(self, notes: Mapping[str, str]) -> None:
        """In place of the earlier ones. Raises OSError."""
        self.stars.keep_notes(self.challenge, notes)

    def award(self, stars: int) -> None:
        """Raises OSError."""
        self.stars.award(self.challenge, [True] * stars)
